// Package sandboxtest gathers the scripts that an arena's tests must play.
package sandboxtest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/files"
)

// Published returns each script in the examples folder, and each python block of a page of the manual.
func Published(t testing.TB, page string) []engine.Source {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("examples", "*.star"))
	if err != nil || len(paths) == 0 {
		t.Fatal("there are no examples", err)
	}
	var sources []engine.Source
	for _, path := range paths {
		sources = append(sources, Read(t, path))
	}
	blocks := strings.Split(Read(t, filepath.Join("..", "..", "render", "manual", page)).Text, "```python\n")[1:]
	if len(blocks) == 0 {
		t.Fatal("the page has no snippets")
	}
	for i, block := range blocks {
		text, _, _ := strings.Cut(block, "```")
		sources = append(sources, engine.Source{Path: fmt.Sprintf("snippet %d", i+1), Text: text})
	}
	return sources
}

// Read returns a script's file.
func Read(t testing.TB, path string) engine.Source {
	t.Helper()
	source, err := files.ReadSource(path)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// Bot returns text as the file bot.star.
func Bot(text string) engine.Source { return engine.Source{Path: "bot.star", Text: text} }

// Contains fails the test unless got has every one of the parts.
func Contains(t testing.TB, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("want %q in:\n%s", part, got)
		}
	}
}
