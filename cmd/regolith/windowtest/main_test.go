//go:build window

package windowtest

import (
	"bufio"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

var (
	binary  = flag.String("binary", "", "the program to test, instead of building it")
	display = flag.String("display", "", "the display for Xvfb to take, such as :10, instead of a free one")
	shots   = flag.String("shots", "", "a folder to keep screenshots in")
)

func TestMain(m *testing.M) {
	flag.Parse()
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	for _, tool := range []string{"Xvfb", "xdotool", "pulseaudio", "parec"} {
		if _, err := exec.LookPath(tool); err != nil {
			return fmt.Errorf("the window tests need %s: %w", tool, err)
		}
	}
	if *binary == "" {
		folder, err := os.MkdirTemp("", "regolith-window")
		if err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		*binary = filepath.Join(folder, "regolith")
		if out, err := exec.Command("go", "build", "-o", *binary, "..").CombinedOutput(); err != nil {
			return fmt.Errorf("building the program: %w\n%s", err, out)
		}
	}
	m.Run()
	return nil
}

// startDisplay starts an X server that lasts as long as the test, and returns its name.
func startDisplay(t testing.TB, width, height int) string {
	t.Helper()
	// The server prints its number when it is ready.
	server := exec.Command(
		"Xvfb",
		"-displayfd",
		"1",
		"-nolisten",
		"tcp",
		"-noreset",
		"-screen",
		"0",
		fmt.Sprintf("%dx%dx24", width, height),
	)
	if *display != "" {
		server.Args = append(server.Args, *display)
	}
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb didn't start: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}
