package window

import (
	"github.com/atotto/clipboard"
	"github.com/pkg/browser"
)

// Desktop is the ui.Desktop of the real system.
type Desktop struct{}

// Copy implements ui.Desktop.
func (Desktop) Copy(text string) error { return clipboard.WriteAll(text) }

// Paste implements ui.Desktop.
func (Desktop) Paste() (string, error) { return clipboard.ReadAll() }

// OpenFolder implements ui.Desktop.
func (Desktop) OpenFolder(path string) error { return browser.OpenURL(path) }
