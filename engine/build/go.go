package build

import (
	"context"
	"fmt"
	"go/version"
	"path/filepath"
	"regexp"

	"regolith/engine/files"
	"regolith/engine/words"
)

// oldestGo is the first that can export functions from a module.
const oldestGo = "go1.24"

// Go is built by the go command, as a module of its own that has only the source and its support file.
func Go() Language {
	return Language{
		Name:          "Go",
		Ending:        ".go",
		supportEnding: ".go",
		uses:          func(k *Kit) string { return "func " + words.Capital(k.entry) },
		compile:       compileGo,
	}
}

func missingGo(j *job) error {
	return j.missing("Go "+oldestGo[len("go"):]+" or later", advice{
		linux:   "install it from go.dev/dl",
		mac:     "install it from go.dev/dl, or run: brew install go",
		windows: "run: winget install GoLang.Go",
	})
}

func compileGo(ctx context.Context, j *job) error {
	tool := find("go", "/usr/local/go/bin", "/opt/homebrew/bin", "/usr/local/bin")
	if tool == "" {
		return missingGo(j)
	}
	// A blank GOFLAGS would let that of "go env -w" through.
	environment := []string{"GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0", "GO111MODULE=on", "GOWORK=off", "GOFLAGS=-trimpath"}
	if _, err := j.run(ctx, environment, tool, "env", "GOVERSION"); err != nil {
		return err
	}
	release := version.Lang(regexp.MustCompile(`go1\.\d+`).FindString(j.output))
	if version.Compare(release, oldestGo) < 0 {
		return missingGo(j)
	}
	if err := writeGoModule(j, release); err != nil {
		return err
	}
	built, err := j.run(ctx, environment, tool, "build", "-buildmode=c-shared", "-buildvcs=false", "-ldflags=-w", "-o", productName, ".")
	if built || err != nil {
		return err
	}
	return j.mistake(`(?m)^(?P<file>.+?):(?P<line>\d+):(?:(?P<column>\d+):)? (?P<message>.*)`, inBytes)
}

// writeGoModule copies the files under plain names, since the go command gives meanings to such as "_a.go" and "a_test.go".
func writeGoModule(j *job, release string) error {
	copyAs := func(plain, name, text string) error {
		return j.write(plain, fmt.Sprintf("//line %s:1:1\n%s", name, text))
	}
	if j.support != "" {
		support, err := files.ReadSource(j.support)
		if err == nil {
			err = copyAs("support.go", filepath.Base(j.support), support.Text)
		}
		if err != nil {
			return err
		}
	}
	if err := copyAs("bot.go", j.name(), j.source.Text); err != nil {
		return err
	}
	return j.write("go.mod", "module bot\n\ngo "+release[len("go"):]+"\n")
}
