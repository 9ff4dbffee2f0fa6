package build

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// confine keeps a compiler from opening a console window over the app.
func confine(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
