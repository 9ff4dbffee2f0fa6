//go:build unix

package main

import (
	"bufio"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"

	"regolith/render/archive"
)

// saving returns a command that plays in a fresh folder, and the replay that it is to save.
func saving(t *testing.T, args ...string) (command *exec.Cmd, saved string) {
	folder := t.TempDir()
	chatty := "def turn(me):\n    print('.' * 900)\ndef drive(rover):\n    while True:\n        print('.' * 900)\n        rover.charge()\n"
	if err := os.WriteFile(filepath.Join(folder, "chatty.star"), []byte(chatty), 0o666); err != nil {
		t.Fatal(err)
	}
	command = exec.CommandContext(t.Context(), "regolith", append(args, "--seed", "random", "--save", "game.replay")...)
	command.Dir = folder
	command.Env = append(os.Environ(), "REGOLITH_HOME="+folder)
	return command, filepath.Join(folder, "game.replay")
}

func TestAGameIsSavedWhenItsTerminalGoes(t *testing.T) {
	// Under nohup the program would inherit an ignored SIGHUP. It doesn't inherit one that is caught.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGHUP)
	defer signal.Stop(caught)
	for _, signals := range [][]os.Signal{{syscall.SIGTERM, syscall.SIGHUP}, {syscall.SIGHUP, syscall.SIGHUP, syscall.SIGHUP}} {
		command, saved := saving(t, "infsabot", "match", "random", "random",
			"--set", "size=300", "--set", "turn_limit=1000000", "--set", "material=1000000000")
		said, err := command.StderrPipe()
		if err != nil || command.Start() != nil {
			t.Fatal("it didn't start")
		}
		_, _ = bufio.NewReader(said).ReadString('\n') // It tells the seed once it has begun.
		for _, sent := range signals {
			_ = command.Process.Signal(sent)
		}
		_ = command.Wait()
		if _, err := archive.Open(saved); err != nil || command.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("after %v: %v, and %v", signals, command.ProcessState, err)
		}
	}
}

func TestAGameIsSavedWhenNobodyReadsWhatItPrints(t *testing.T) {
	for _, args := range [][]string{{"infsabot", "match", "chatty.star", "idle"}, {"rover", "run", "chatty.star"}} {
		command, saved := saving(t, args...)
		reader, writer, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		reader.Close()
		command.Stdout = writer
		command.Stderr = writer
		_ = command.Run()
		writer.Close()
		game, err := archive.Open(saved)
		if err != nil || game.Outcomes() == nil || command.ProcessState.ExitCode() != exitClosedPipe {
			t.Errorf("%v: %v, and %v", args, command.ProcessState, err)
		}
	}
}
