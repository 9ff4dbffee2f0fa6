package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"regolith/engine/files"
	"regolith/engine/replay"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"regolith": main}) }

// TestCommands runs the transcripts in testdata against the real program.
func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("REGOLITH_HOME", env.WorkDir+"/home")
			stored, err := filepath.Abs("testdata/version1")
			env.Setenv("VERSION1", stored)
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"await": await, "truncate": truncate, "unpacked": unpacked, "unledgered": unledgered,
		},
	})
}

// await PATH waits until PATH is a file with something in it, or a folder with replays. A CSV's header doesn't count.
func await(script *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		data, _ := os.ReadFile(script.MkAbs(args[0]))
		if files.Ext(args[0]) == ".csv" {
			_, data, _ = bytes.Cut(data, []byte("\n"))
		}
		if len(data) > 0 || holdsReplay(script, args[0]) {
			return
		}
	}
	script.Fatalf("%s never appeared", args[0])
}

func holdsReplay(script *testscript.TestScript, folder string) bool {
	paths, _ := files.List(script.MkAbs(folder), replay.Ext)
	return len(paths) > 1
}

// unpacked FILE|FOLDER... prints all that some replays hold.
func unpacked(script *testscript.TestScript, _ bool, args []string) {
	for _, arg := range args {
		paths := []string{script.MkAbs(arg)}
		if files.IsFolder(paths[0]) {
			paths, _ = files.List(paths[0], replay.Ext)
		}
		for _, path := range paths {
			file, err := replay.Read(path)
			script.Check(err)
			fmt.Fprintf(script.Stdout(), "%s %+v\n", filepath.Base(path), file.Header)
			for _, section := range file.Sections {
				fmt.Fprintf(script.Stdout(), "%s\n", section.Bytes())
			}
		}
	}
}

// truncate FILE cuts off the end of FILE.
func truncate(script *testscript.TestScript, _ bool, args []string) {
	script.Check(os.Truncate(script.MkAbs(args[0]), int64(len(script.ReadFile(args[0]))-10)))
}

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	for _, command := range newParser().Model.Leaves(false) {
		if !strings.Contains(command.Detail, "Example:\n\n\tregolith ") {
			t.Errorf("%s has no example", command.FullPath())
		}
	}
}

// unledgered prints the last command's JSON without the ledgers and the chance, which the first release didn't have.
func unledgered(script *testscript.TestScript, _ bool, _ []string) {
	ledger := regexp.MustCompile(`(,"chance_a":[^,]*)?,"ledger":\{"A":\{[^}]*\},"B":\{[^}]*\}\}`)
	fmt.Fprint(script.Stdout(), ledger.ReplaceAllString(script.ReadFile("stdout"), ""))
}
