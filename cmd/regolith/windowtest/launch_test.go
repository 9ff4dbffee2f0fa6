//go:build window

package windowtest

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"regolith/engine/files"
)

// patience is how long anything may take. It is generous: the machine may be busy and has no GPU.
const patience = 90 * time.Second

// launch says how to start the program. The zero value opens Home in the smallest window.
type launch struct {
	Args          []string
	Home          string // Its $REGOLITH_HOME; a new folder if empty.
	Width, Height int    // In logical pixels.
	Scale         int
	Display       string  // An earlier app's; a new one if empty.
	Studio        *studio // Where its sound goes; it has no audio device if nil.
	AsLeft        bool    // Leaves the window the size that it opens at.
	FirstLaunch   bool    // Is welcomed as a new player.
}

// app is a running copy of the program, on a display of its own.
type app struct {
	t       testing.TB
	Home    string
	display string
	window  string
	outline string
	output  bytes.Buffer // Read it only after the program has exited.
	exited  chan struct{}
	process *exec.Cmd

	firstFrame time.Duration // How long that took.
}

// start runs the program with arguments, and waits for its first frame.
func start(t testing.TB, args ...string) *app {
	t.Helper()
	return launch{Args: args}.start(t)
}

func (l launch) start(t testing.TB) *app {
	t.Helper()
	scale, folder := max(l.Scale, 1), t.TempDir()
	width, height := cmp.Or(l.Width, 960)*scale, cmp.Or(l.Height, 600)*scale
	a := &app{
		t: t, Home: cmp.Or(l.Home, filepath.Join(folder, "home")), outline: filepath.Join(t.TempDir(), "outline.json"),
		display: l.Display, exited: make(chan struct{}),
	}
	if a.display == "" {
		a.display = startDisplay(t, max(width, 1280), max(height, 720))
	}
	if !l.FirstLaunch {
		_ = files.Create(filepath.Join(a.Home, "preferences.json"), []byte("{}")) // An earlier app may have left its own.
	}
	a.process = exec.Command(*binary, l.Args...)
	a.process.Dir, a.process.Stdout, a.process.Stderr = folder, &a.output, &a.output
	a.process.Env = append(os.Environ(), "DISPLAY="+a.display, "HOME="+folder, "REGOLITH_HOME="+a.Home, "REGOLITH_OUTLINE="+a.outline)
	// With no programs to find, a random click can't open a file manager or reach a clipboard.
	a.process.Env = append(a.process.Env, "PATH=")
	audio := t.TempDir()
	if l.Studio != nil {
		audio = l.Studio.folder
	}
	a.process.Env = append(a.process.Env, audioEnvironment(t, audio)...)
	if l.Scale != 0 {
		a.process.Env = append(a.process.Env, fmt.Sprint("REGOLITH_SCALE=", l.Scale))
	}
	began := time.Now()
	if err := a.process.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = a.process.Wait()
		close(a.exited)
	}()
	t.Cleanup(func() {
		_ = a.process.Process.Kill()
		<-a.exited
		if t.Failed() {
			t.Logf("the program printed:\n%s", &a.output)
		}
	})
	a.until("the first frame", func() bool { return len(a.report().Nodes) > 0 })
	a.firstFrame = time.Since(began)
	a.window = strings.Fields(a.xdotool("search", "--sync", "--onlyvisible", "--class", "Regolith"))[0]
	// There is no window manager to do this.
	a.xdotool("windowmove", a.window, 0, 0, "windowfocus", a.window)
	if !l.AsLeft {
		a.resize(width, height)
	}
	return a
}

// quit closes the window as a user would, and expects a clean exit.
func (a *app) quit() {
	a.t.Helper()
	a.xdotool("key", "ctrl+q")
	select {
	case <-a.exited:
		if !a.process.ProcessState.Success() {
			a.t.Fatalf("the program ended with %v", a.process.ProcessState)
		}
	case <-time.After(patience):
		a.t.Fatalf("the window didn't close:\n%s", a.report().Nodes)
	}
}

// run runs a command that needs no window, with the app's home, and returns what it printed.
func (a *app) run(args ...string) string {
	a.t.Helper()
	return a.execute(exec.Command(*binary, args...))
}

func (a *app) xdotool(args ...any) string {
	a.t.Helper()
	command := exec.Command("xdotool")
	for _, arg := range args {
		command.Args = append(command.Args, fmt.Sprint(arg))
	}
	return a.execute(command)
}

func (a *app) execute(command *exec.Cmd) string {
	a.t.Helper()
	var complaints bytes.Buffer
	command.Stderr, command.Env = &complaints, append(os.Environ(), "DISPLAY="+a.display, "REGOLITH_HOME="+a.Home)
	out, err := command.Output()
	if err != nil {
		a.t.Fatalf("%s: %v\n%s", command, err, &complaints)
	}
	return string(out)
}

// screenshot saves the window as NAME.png in the folder given by -shots, if there is one.
func (a *app) screenshot(name string) {
	a.t.Helper()
	if *shots == "" {
		return
	}
	if err := os.MkdirAll(*shots, 0o777); err != nil {
		a.t.Fatal(err)
	}
	a.capture(filepath.Join(*shots, name+".png"))
}

func (a *app) capture(file string) {
	a.t.Helper()
	// A frame is reported just before it reaches the display.
	a.move(a.report().Size.Sub(pixel))
	a.move(a.report().Size.Sub(pixel.Mul(2)))
	time.Sleep(300 * time.Millisecond)
	a.execute(exec.Command("import", "-silent", "-window", a.window, file))
}
