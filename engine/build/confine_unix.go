//go:build unix

package build

import (
	"os/exec"
	"syscall"
)

// confine makes cancelling a compiler end the programs that it has started, too.
func confine(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
