package ui

import (
	"fmt"
	"path/filepath"
)

// Desktop is what the system offers beyond the window.
type Desktop interface {
	Copy(text string) error
	// Paste returns "" and no error if the clipboard holds no text.
	Paste() (string, error)
	// OpenFolder shows a folder in the file manager. It may not return until that is closed.
	OpenFolder(path string) error
}

// ShowFolder opens a folder in the file manager, and tells the user if that fails.
func (c *Context) ShowFolder(folder string) {
	go func() {
		// A whole path can't be taken for an option or an address.
		path, err := filepath.Abs(folder)
		if err == nil {
			err = c.desktop.OpenFolder(path)
		}
		if err != nil {
			c.failures <- fmt.Errorf("can't show %s in a file manager: %w", folder, err)
		}
	}()
}

// Copy puts text on the clipboard. If the desktop's doesn't work, the text can still be pasted in the app.
func (c *Context) Copy(text string) {
	err := c.desktop.Copy(text)
	if err == nil {
		c.copied = ""
		return
	}
	if c.copied == "" {
		c.Toast("Copied, but only for use in Regolith: " + err.Error())
	}
	c.copied = text
}

// Paste returns the text on the clipboard, or tells the user why not.
func (c *Context) Paste() string {
	if c.copied != "" {
		return c.copied
	}
	text, err := c.desktop.Paste()
	switch {
	case err != nil:
		c.Fail(fmt.Errorf("nothing was pasted: %w", err))
	case text == "":
		c.Toast("There is no text on the clipboard")
	}
	return text
}
