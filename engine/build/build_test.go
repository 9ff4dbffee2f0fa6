package build

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"regolith/engine"
	"regolith/engine/language"
)

// TestMain lets the test's own program stand in for a compiler. It says what SAYS has, and fails
// if that is anything. Otherwise the module that it writes lists its arguments and the files that it was given.
func TestMain(m *testing.M) {
	says, standsIn := os.LookupEnv("SAYS")
	switch {
	case !standsIn:
		os.Exit(m.Run())
	case os.Args[1] == "env":
		fmt.Println(os.Getenv("GO_VERSION"))
	case says == "nothing, for a long time":
		time.Sleep(time.Minute)
	case says != "":
		fmt.Fprint(os.Stderr, says)
		os.Exit(1)
	default:
		given := map[string]string{"arguments": strings.Join(os.Args[1:], "\n")}
		entries, _ := os.ReadDir(".")
		for _, entry := range entries {
			text, _ := os.ReadFile(entry.Name())
			given[entry.Name()] = string(text)
		}
		module, _ := json.Marshal(given)
		_ = os.WriteFile(productName, module, 0o600)
	}
}

// standIn puts compilers that say something on the PATH, and moves to an empty folder.
func standIn(t *testing.T, says string) {
	t.Helper()
	self, err := os.Executable()
	if err != nil || runtime.GOOS == "windows" {
		t.Skip("the stand-ins are links to the test's program")
	}
	programs := t.TempDir()
	for _, name := range []string{"zig", "rustc", "go"} {
		if err := os.Symlink(self, filepath.Join(programs, name)); err != nil {
			t.Fatal(err)
		}
	}
	for name, value := range map[string]string{"PATH": programs, "WASI_SDK_PATH": "", "SAYS": says, "GO_VERSION": "go1.26.1"} {
		t.Setenv(name, value)
	}
	t.Chdir(t.TempDir())
}

func kit(l Language) *Kit {
	return NewKit(l, fstest.MapFS{
		"kit/starter" + l.Ending:               {Data: []byte("starter")},
		"kit/regolith_rover" + l.supportEnding: {Data: []byte("support")},
	}, engine.Rover, "drive")
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func built(t *testing.T, l Language, path string) (given map[string]string) {
	t.Helper()
	product, err := kit(l).Build(t.Context(), path)
	if err == nil {
		err = json.Unmarshal(product.Module, &given)
	}
	if err != nil {
		t.Fatal(err)
	}
	return given
}

func TestANameIsNeverTakenForAnOption(t *testing.T) {
	standIn(t, "")
	for _, l := range []Language{C(), Rust(), Go()} {
		for _, stem := range []string{"-fplugin=odd", "@odd", "odd\"\n#include <x>"} {
			write(t, stem+l.Ending, "text")
			given := built(t, l, stem+l.Ending)
			for argument := range strings.Lines(given["arguments"]) {
				if strings.Contains(argument, "odd") && !filepath.IsAbs(argument) {
					t.Errorf("%s was given %q", l.Name, argument)
				}
			}
			if copied := given["bot"+l.Ending]; strings.Count(copied, "\n") > 1 {
				t.Errorf("%s was given the source %q", l.Name, copied)
			}
		}
	}
}

func TestAGoBotIsBuiltAloneWithTheSupportFileBesideIt(t *testing.T) {
	standIn(t, "")
	write(t, "mine_test.go", "\uFEFFpackage main\r\nfunc Drive(r *Rover) {}")
	write(t, "other.go", "package main\nfunc Drive(r *Rover) {}")
	write(t, "go.mod", "module elsewhere")
	given := built(t, Go(), "mine_test.go")
	if len(given) != 4 || given["bot.go"] != "//line mine_test.go:1:1\npackage main\nfunc Drive(r *Rover) {}" ||
		given["go.mod"] != "module bot\n\ngo 1.26\n" || !strings.HasSuffix(given["support.go"], "\nsupport") {
		t.Errorf("go was given %q", given)
	}
	write(t, "regolith_rover.go", "changed")
	if given := built(t, Go(), "other.go"); !strings.HasSuffix(given["support.go"], "\nchanged") {
		t.Errorf("the user's own support file became %q", given["support.go"])
	}
	if _, err := kit(Go()).Build(t.Context(), "regolith_rover.go"); !strings.Contains(fmt.Sprint(err), "no bot itself") {
		t.Errorf("building the support file gave %v", err)
	}
}

func TestACompilersErrorHasItsPlace(t *testing.T) {
	for _, c := range []struct {
		language   Language
		says, want string
	}{
		{language: C(), says: "mine.c:1:2: warning: odd\nmine.c:2:10: error: expected ';'\n", want: "bots/mine.c:2:9: expected ';'"},
		{language: C(), says: "In file included from mine.c:1:\nFOLDER/util.h:7:1: fatal error: no\n", want: "bots/util.h:7:1: no"},
		{language: C(), says: "wasm-ld: error: /tmp/bot-1.o: undefined symbol: turn\nclang: error: failed", want: "bots/mine.c: undefined symbol: turn"},
		{
			language: Rust(), want: "bots/mine.rs:2:9: no value `x`",
			says: "warning: odd\n --> mine.rs:1:1\n\nerror[E0425]: no value `x`\r\n  --> mine.rs:2:9\r\n   |\n",
		},
		{language: Go(), says: "# bot\nmine.go:2:10: undefined: x\n", want: "bots/mine.go:2:9: undefined: x"},
		{language: Go(), says: "# bot\n./mine.go:2: \x1b[2Jodd\n", want: `bots/mine.go:2:1: \x1b[2Jodd`},
		{language: Go(), says: "# bot\nout of disk\n", want: "bots/mine.go: out of disk"},
	} {
		standIn(t, "")
		folder, _ := filepath.Abs("bots")
		t.Setenv("SAYS", strings.ReplaceAll(c.says, "FOLDER", folder))
		path := filepath.Join("bots", "mine"+c.language.Ending)
		write(t, path, "first\nf(\"é\",  x)\n")
		product, err := kit(c.language).Build(t.Context(), path)
		mistake, typed := errors.AsType[*language.Error](err)
		if !typed || !strings.HasPrefix(mistake.Entry().Message(), c.want+"; hint: to use the game's functions") || product.Output == "" {
			t.Errorf("%q gave %v, not %q", c.says, err, c.want)
		}
	}
}

func TestAMissingCompilerIsOneLineOfAdvice(t *testing.T) {
	for _, c := range []struct {
		language   Language
		says, want string
	}{
		{language: C(), says: "clang: error: unable to execute command: Executable \"wasm-ld-14\" doesn't exist!", want: "a C compiler"},
		{language: C(), says: "error: unable to create target: 'No available targets'", want: "a C compiler"},
		{language: Rust(), says: "error[E0463]: no `std`\n = note: the `wasm32` target may not be installed", want: "rustup target add"},
		{language: Go(), says: "too old to ask", want: "Go 1.24 or later"},
	} {
		standIn(t, c.says)
		t.Setenv("GO_VERSION", "go1.23.9")
		write(t, "mine"+c.language.Ending, "")
		product, err := kit(c.language).Build(t.Context(), "mine"+c.language.Ending)
		if text := fmt.Sprint(err); !strings.Contains(text, c.want) || strings.Contains(text, "\n") || product.Output != "" {
			t.Errorf("%q gave %v", c.says, err)
		}
	}
	t.Setenv("PATH", "")
	t.Setenv("HOME", t.TempDir())
	write(t, "mine.rs", "")
	if _, err := kit(Rust()).Build(t.Context(), "mine.rs"); !strings.HasPrefix(fmt.Sprint(err), "building mine.rs needs Rust: ") {
		t.Errorf("with no rustc it gave %v", err)
	}
	both := advice{linux: "apt", windows: "winget"}
	if both.on("windows") != "winget" || both.on("darwin") != "apt" {
		t.Error("the advice is not that of the desktop")
	}
}

func TestCancellingEndsTheCompiler(t *testing.T) {
	standIn(t, "nothing, for a long time")
	write(t, "mine.rs", "")
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := kit(Rust()).Build(ctx, "mine.rs"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("it ended in %v", err)
	}
}
