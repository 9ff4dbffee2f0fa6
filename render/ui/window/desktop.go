package window

import (
	"errors"
	"os/exec"
	"runtime"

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
	return clipboard.WriteAll(text)
}

// Paste implements ui.Desktop.
func (Desktop) Paste() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	return clipboard.ReadAll()
}

// OpenFolder implements ui.Desktop.
func (Desktop) OpenFolder(path string) error {
	err := browser.OpenURL(path)
	if runtime.GOOS == "linux" && errors.Is(err, exec.ErrNotFound) {
		return errNoOpener
	}
	return err
}
