package uitest

import (
	"errors"
	"os"
	"sync/atomic"
)

// Desktop is a ui.Desktop that touches nothing outside the test.
type Desktop struct {
	Clipboard   string
	NoClipboard error // If set, what copying and pasting fail with.
	opened      atomic.Value
}

// Copy implements ui.Desktop.
func (d *Desktop) Copy(text string) error {
	if d.NoClipboard == nil {
		d.Clipboard = text
	}
	return d.NoClipboard
}

// Paste implements ui.Desktop.
func (d *Desktop) Paste() (string, error) { return d.Clipboard, d.NoClipboard }

// OpenFolder implements ui.Desktop.
func (d *Desktop) OpenFolder(path string) error {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return errors.New("there is no such folder")
	}
	d.opened.Store(path)
	return nil
}

// Opened returns the last folder that was opened, or "".
func (d *Desktop) Opened() string {
	path, _ := d.opened.Load().(string)
	return path
}
