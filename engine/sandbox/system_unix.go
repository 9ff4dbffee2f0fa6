//go:build unix

package sandbox

import (
	"os"
	"syscall"
	"time"
)

// apartFromTerminal gives a worker a process group of its own, so that Ctrl+C reaches only the program.
func apartFromTerminal() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// CPUTime returns the processor time that this process has used.
func CPUTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only for bad arguments.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// watchProcess returns a test of whether this process's parent has ended.
func watchProcess(parent int) (gone func() bool) {
	return func() bool { return os.Getppid() != parent }
}
