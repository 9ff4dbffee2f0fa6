//go:build browser

package browsertest

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

var (
	binary = flag.String("binary", "", "the program to test, instead of building it")
	shots  = flag.String("shots", "", "a folder to keep screenshots in")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestMain(m *testing.M) {
	flag.Parse()
	if *binary == "" {
		folder := must(os.MkdirTemp("", "regolith-browser"))
		defer os.RemoveAll(folder)
		*binary = filepath.Join(folder, "regolith")
		if out, err := exec.Command("go", "build", "-o", *binary, "..").CombinedOutput(); err != nil {
			panic(fmt.Sprintf("building the program: %v\n%s", err, out))
		}
	}
	m.Run()
}

// user has a folder, with a Regolith home of its own.
type user struct {
	t      *testing.T
	folder string
}

func newUser(t *testing.T) user { return user{t: t, folder: t.TempDir()} }

func (u user) write(name, text string) string {
	path := filepath.Join(u.folder, name)
	must(0, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func (u user) run(arguments ...string) {
	u.t.Helper()
	command := exec.Command(*binary, arguments...)
	command.Dir = u.folder
	command.Env = append(os.Environ(), "REGOLITH_HOME="+filepath.Join(u.folder, "home"))
	if out, err := command.CombinedOutput(); err != nil {
		u.t.Fatalf("%q: %v\n%s", arguments, err, out)
	}
}

// play saves a game as game.replay.
func (u user) play(arguments ...string) { u.run(append(arguments, "--save", "game.replay")...) }

// export returns the path of a page of game.replay.
func (u user) export(flags ...string) string {
	u.run(append([]string{"replay", "export", "game.replay", "game.html"}, flags...)...)
	return filepath.Join(u.folder, "game.html")
}
