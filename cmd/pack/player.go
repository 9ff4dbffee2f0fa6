package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"regolith/render/webpage"
)

const playerFolder = "render/webpage/built"

type playerCommand struct{}

func (playerCommand) Run() error {
	module, err := browser().build("")
	if err != nil {
		return err
	}
	packages, err := browser().packages()
	if err != nil {
		return err
	}
	golang, err := toolchain()
	if err != nil {
		return err
	}
	// This script fits only the Go that it came with, whose licence covers it.
	runtime, err := os.ReadFile(filepath.Join(golang.Dir, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	licences, err := gatherLicences(golang, packages)
	if err != nil {
		return err
	}
	player := webpage.Player{Module: gzipped(module), Runtime: runtime, Licences: licences}
	return player.Store(playerFolder, os.DirFS("."), ownFiles(packages))
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	// The level is a valid one, and a bytes.Buffer doesn't fail.
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(data)
	_ = packer.Close()
	return packed.Bytes()
}

// ownFiles returns the project's files that go into some packages.
func ownFiles(packages []goPackage) []string {
	paths := []string{"go.mod"}
	for _, p := range packages {
		if !p.isOwn() {
			continue
		}
		for _, name := range slices.Concat(p.GoFiles, p.EmbedFiles) {
			paths = append(paths, path.Join(strings.TrimPrefix(p.ImportPath, p.Module.Path+"/"), name))
		}
	}
	return paths
}
