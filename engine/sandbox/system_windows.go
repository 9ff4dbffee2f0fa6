package sandbox

import (
	"errors"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

// apartFromTerminal keeps a worker off the console, so that Ctrl+C reaches only the program.
func apartFromTerminal() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.DETACHED_PROCESS}
}

// CPUTime returns the processor time that this process has used.
func CPUTime() time.Duration {
	var created, exited, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user) // It fails only for a bad handle.
	length := func(t windows.Filetime) time.Duration {
		return (time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)) * 100
	}
	return length(kernel) + length(user)
}

// watchProcess returns a test of whether this process's parent has ended.
func watchProcess(parent int) (gone func() bool) {
	handle, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(parent))
	if err != nil {
		return func() bool { return errors.Is(err, windows.ERROR_INVALID_PARAMETER) } // There is no such process.
	}
	return func() bool {
		state, err := windows.WaitForSingleObject(handle, 0)
		return err == nil && state == windows.WAIT_OBJECT_0
	}
}
