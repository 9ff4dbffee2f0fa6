//go:build !js

package window

import (
	"errors"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	"github.com/atotto/clipboard"
	"github.com/pkg/browser"
)

// Desktop is the ui.Desktop of the real system.
type Desktop struct{}

// The libraries' own errors for a missing program are lists of everything that they looked for.
var (
	errNoClipboard = errors.New("the clipboard needs xclip, xsel or wl-clipboard to be installed")
	errNoOpener    = errors.New("xdg-open isn't installed")
)

// Copy implements ui.Desktop.
func (Desktop) Copy(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	// No clipboard can hold a NUL, and some programs of Windows need its own line ends.
	text = strings.ReplaceAll(text, "\x00", "")
	if runtime.GOOS == "windows" {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return clipboard.WriteAll(text)
}

// Paste implements ui.Desktop.
func (Desktop) Paste() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	text, err := clipboard.ReadAll()
	if meansNoText(err) {
		return "", nil
	}
	return text, err
}

// meansNoText knows how an empty clipboard fails: on Windows with the error "success", and elsewhere
// with the status 1 of the program that reads it.
func meansNoText(err error) bool {
	exit, exited := errors.AsType[*exec.ExitError](err)
	return errors.Is(err, syscall.Errno(0)) || exited && exit.ExitCode() == 1
}

// OpenFolder implements ui.Desktop.
func (Desktop) OpenFolder(path string) error {
	err := browser.OpenURL(path)
	if runtime.GOOS == "linux" && errors.Is(err, exec.ErrNotFound) {
		return errNoOpener
	}
	return err
}
