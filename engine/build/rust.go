package build

import (
	"context"
	"os"
	"path/filepath"

	"regolith/engine/files"
)

const rustTarget = "wasm32-unknown-unknown"

// Rust is built by rustc, with no Cargo.
func Rust() Language {
	return Language{
		Name:          "Rust",
		Ending:        ".rs",
		supportEnding: ".rs",
		uses:          func(k *Kit) string { return "mod " + files.Stem(k.Support.Path) },
		compile:       compileRust,
	}
}

func compileRust(ctx context.Context, j *job) error {
	const addTarget = "rustup target add " + rustTarget
	home, _ := os.UserHomeDir()
	rustc := find("rustc", filepath.Join(home, ".cargo", "bin"))
	if rustc == "" {
		return j.missing("Rust", advice{
			linux:   "install it from rustup.rs, and then run: " + addTarget,
			windows: "run: winget install Rustlang.Rustup, and then: " + addTarget,
		})
	}
	built, err := j.run(ctx, nil, rustc, "--edition=2021", "--target="+rustTarget, "--crate-type=cdylib", "--crate-name=bot",
		"-Copt-level=3", "-Cpanic=abort", "-Cstrip=debuginfo", "--color=never",
		// The module then tells nothing of the user's folders.
		"--remap-path-prefix="+filepath.Dir(j.absolute)+"=", "-o", productName, j.absolute)
	switch {
	case built || err != nil:
		return err
	case j.said("target may not be installed"):
		return j.missing("Rust's library for WebAssembly", advice{linux: "run: " + addTarget})
	}
	return j.mistake(`(?m)^error(?:\[\w+\])?: (?P<message>.*)\n\s*--> (?P<file>.+):(?P<line>\d+):(?P<column>\d+)$`, inCharacters)
}
