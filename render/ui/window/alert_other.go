//go:build !windows

package window

import (
	"os"
	"os/exec"
	"runtime"
)

// Alert shows an error in a box of the system's, if the program was started in such a way that nobody can read what it prints.
// On macOS that is by the Finder, whose programs are children of the first process. Linux has no box that is always there.
func Alert(message string) {
	if runtime.GOOS != "darwin" || os.Getppid() != 1 {
		return
	}
	// The message is an argument, so that none of it is taken for script.
	const show = `display alert "Regolith can't start" message (item 1 of arguments) as critical`
	_ = exec.Command("osascript", "-e", "on run arguments", "-e", show, "-e", "end run", "--", message).Run()
}
