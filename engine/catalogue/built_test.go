package catalogue

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"regolith/engine"
	"regolith/engine/build"
)

func withRust() Catalogue[string] {
	kit := build.NewKit(build.Rust(), fstest.MapFS{"kit/starter.rs": {}, "kit/regolith_rover.rs": {}}, engine.Rover, "drive")
	text := func(source engine.Source) (string, error) { return source.Text, nil }
	return Catalogue[string]{Loaders: []Loader[string]{{Language: Module(), Load: text}, {Language: Built(kit), Load: text}}}
}

func TestOnlyANamedSourceIsBuilt(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", "")
	t.Setenv("HOME", folder)
	t.Setenv("USERPROFILE", folder)
	source, module := filepath.Join(folder, "a.rs"), filepath.Join(folder, "b.wasm")
	for _, path := range []string{source, module} {
		if err := os.WriteFile(path, []byte("\x00asm\r\n\xff"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	c := withRust()
	for _, name := range []string{folder, filepath.Join(folder, "*")} {
		if got, err := c.Listing().Expand([]string{name}); !slices.Equal(got, []string{module}) {
			t.Errorf("%s stands for %q: %v", name, got, err)
		}
	}
	if bot, err := c.Compile("a.rs", engine.Source{Path: source, Text: "from a replay"}); bot.Player != "from a replay" {
		t.Errorf("a source that came with its text gave %v", err)
	}
	if bot, err := c.Load(t.Context(), module); bot.Player != "\x00asm\r\n\xff" {
		t.Errorf("the module was read as %q: %v", bot.Player, err)
	}
	if _, err := c.Load(t.Context(), source); err == nil || !strings.Contains(err.Error(), "needs Rust") {
		t.Errorf("naming the source gave %v", err)
	}
}
