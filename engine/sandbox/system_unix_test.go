//go:build unix

package sandbox_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"syscall"
	"testing"
	"time"

	"regolith/engine/sandbox"
	"regolith/engine/sandbox/sandboxtest"
)

func TestKilledWorkerIsAFault(t *testing.T) {
	session := begin(t, open(t, hang), 1)
	defer session.Kill()
	announced, _ := session.Receive()
	pid, err := strconv.Atoi(string(announced))
	if err != nil {
		t.Fatal(err)
	}
	if group, _ := syscall.Getpgid(pid); group == syscall.Getpgrp() {
		t.Error("Ctrl+C in the terminal would reach the worker")
	}
	if err := syscall.Kill(pid, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	_, err = session.Receive()
	sandboxtest.Contains(t, fmt.Sprint(err), "bot.star: the script's worker stopped", "killed")
}

func TestWorkerEndsWithItsProgram(t *testing.T) {
	const role = "SANDBOX_TEST_IS_PROGRAM"
	if os.Getenv(role) != "" {
		// This built-in passes no limit, so only the loss of the program can end the worker.
		session := begin(t, open(t, "def f(n):\n  announce()\n  sleep(60000)"), 1)
		announced, _ := session.Receive()
		fmt.Printf("%s\n", announced)
		_, _ = session.Receive()
		return
	}
	// The program and its worker both inherit this pipe, so it ends when both have.
	ended, held, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	program := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	program.Env, program.ExtraFiles = append(os.Environ(), role+"=1"), []*os.File{held}
	out, err := program.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	held.Close()
	var worker int
	if _, err := fmt.Fscanln(bufio.NewReader(out), &worker); err != nil {
		t.Fatal(err)
	}
	_, _ = program.Process.Kill(), program.Wait()
	_ = ended.SetReadDeadline(time.Now().Add(30 * time.Second))
	if _, err := io.ReadAll(ended); err != nil {
		_ = syscall.Kill(worker, syscall.SIGKILL)
		t.Error("the worker outlived the program:", err)
	}
}

func TestWorkersTimeCountsAsTheProgramsOnceTheyAreEnded(t *testing.T) {
	childrensTime := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_CHILDREN, &usage); err != nil {
			t.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before := childrensTime()
	call(t, open(t, "def f(n): burn(n)"), 200)
	sandbox.EndWorkers()
	if counted := childrensTime() - before; counted < 200*time.Millisecond {
		t.Errorf("only %v was counted", counted)
	}
}
