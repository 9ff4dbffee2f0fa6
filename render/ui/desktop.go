package ui

import (
	"fmt"
	"path/filepath"
	"strings"
)

// Desktop is what the system offers beyond the window.
type Desktop interface {
	Copy(text string) error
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

// copy puts text on the clipboard, or tells the user why not.
func (c *Context) copy(text string) bool {
	err := c.desktop.Copy(text)
	if err != nil {
		c.Fail(fmt.Errorf("nothing was copied: %w", err))
	}
	return err == nil
}

// paste returns the first line of the clipboard, or tells the user why not.
func (c *Context) paste() string {
	text, err := c.desktop.Paste()
	if err != nil {
		c.Fail(fmt.Errorf("nothing was pasted: %w", err))
	}
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.TrimSpace(line)
}
