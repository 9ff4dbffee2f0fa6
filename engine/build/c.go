package build

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
)

// C is built by the clang of wasi-sdk, by Zig, or by the system's clang: the first that is found.
func C() Language {
	return Language{
		Name:          "C",
		Ending:        ".c",
		supportEnding: ".h",
		uses:          func(k *Kit) string { return k.Support.Path },
		compile:       compileC,
	}
}

func missingC(j *job) error {
	return j.missing("a C compiler for WebAssembly", advice{
		linux:   "install Zig from ziglang.org, or on Debian and Ubuntu run: sudo apt install clang lld wasi-libc libclang-rt-dev-wasm32",
		mac:     "run: brew install zig",
		windows: "run: winget install zig.zig",
	})
}

// findC returns the start of the command that compiles C.
func findC() []string {
	// With the stack first, running off its end is a trap, and overwrites nothing. Zig always puts it there.
	const stackFirst = "-Wl,--stack-first"
	if sdk := os.Getenv("WASI_SDK_PATH"); sdk != "" {
		return []string{filepath.Join(sdk, "bin", "clang"), stackFirst}
	}
	if zig := find("zig", "/opt/homebrew/bin", "/usr/local/bin"); zig != "" {
		return []string{zig, "cc", "--target=wasm32-wasi"}
	}
	if clang := find("clang"); clang != "" {
		return []string{clang, "--target=wasm32-wasi", stackFirst}
	}
	return nil
}

func compileC(ctx context.Context, j *job) error {
	command := findC()
	if command == nil {
		return missingC(j)
	}
	// Clang passes a source's bare name on to its own second stage, which would read options from a file if that began with @.
	if err := j.write("bot.c", fmt.Sprintf("#line 1 \"%s\"\n%s", j.name(), j.source.Text)); err != nil {
		return err
	}
	command = append(command, "-O2", "-mbulk-memory", "-mexec-model=reactor", "-fno-color-diagnostics",
		"-Wall", "-Werror=implicit-function-declaration", "-Werror=return-type",
		"-Wl,-z,stack-size=1048576", "-Wl,--strip-debug",
		"-iquote", filepath.Dir(j.absolute), "-o", productName, "bot.c")
	built, err := j.run(ctx, nil, command[0], command[1:]...)
	switch {
	case built || err != nil:
		return err
	case j.said("unable to create target", `"wasm-ld`, "crt1-reactor.o", "libclang_rt.builtins", "'stdlib.h' file not found",
		"'stdio.h' file not found", "'bits/libc-header-start.h' file not found"):
		return missingC(j)
	}
	return j.mistake(`(?m)^(?P<file>.+?):(?P<line>\d+):(?P<column>\d+): (?:fatal )?error: (?P<message>.*)`, inBytes)
}
