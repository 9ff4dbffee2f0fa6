package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// target is a program of the project, for one system and processor.
type target struct{ program, os, arch string }

func desktop(os, arch string) target {
	return target{program: "regolith/cmd/regolith", os: os, arch: arch}
}

func browser() target { return target{program: "regolith/cmd/player", os: "js", arch: "wasm"} }

func (t target) goCommand(arguments ...string) *exec.Cmd {
	command := exec.Command("go", append(arguments, t.program)...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.os, "GOARCH="+t.arch)
	return command
}

// build returns the program, with no folder of this computer's in it.
func (t target) build(linkerFlags string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "regolith")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "program")
	if _, err := output(t.goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w "+linkerFlags, "-o", path)); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// goPackage is what `go list` says of a package.
type goPackage struct {
	Dir, ImportPath     string
	GoFiles, EmbedFiles []string
	// Module is nil for the standard library.
	Module *goModule
}

type goModule struct {
	Dir, Path, Version string
	Main               bool
}

func (p goPackage) isOwn() bool { return p.Module != nil && p.Module.Main }

// packages returns all that go into the program.
func (t target) packages() ([]goPackage, error) {
	listing, err := output(t.goCommand("list", "-deps", "-buildvcs=false", "-json=Dir,ImportPath,GoFiles,EmbedFiles,Module"))
	if err != nil {
		return nil, err
	}
	var all []goPackage
	for decoder := json.NewDecoder(strings.NewReader(listing)); decoder.More(); {
		var next goPackage
		if err := decoder.Decode(&next); err != nil {
			return nil, err
		}
		all = append(all, next)
	}
	return all, nil
}

// toolchain returns Go itself, as the module of the standard library.
func toolchain() (goModule, error) {
	printed, err := output(exec.Command("go", "env", "GOVERSION", "GOROOT"))
	version, root, _ := strings.Cut(printed, "\n")
	return goModule{Dir: root, Path: "Go", Version: strings.TrimPrefix(version, "go")}, err
}
