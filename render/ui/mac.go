package ui

import "strings"

// macStandIns has the keys that serve on macOS for those which that system keeps for itself:
// Cmd+M minimises, Cmd+H hides, and Cmd+Space searches.
var macStandIns = map[string]string{
	"Ctrl+M":     "Ctrl+Shift+M",
	"Ctrl+H":     "Ctrl+Alt+F",
	"Ctrl+Space": "Alt+Esc",
}

// MacMeaning returns the key that one pressed on macOS stands for.
func MacMeaning(pressed string) string {
	for meant, standIn := range macStandIns {
		if standIn == pressed {
			return meant
		}
	}
	return pressed
}

// KeyName returns a key (see [Input]) as the user's keyboard names it.
func (c *Context) KeyName(key string) string {
	if !c.Mac {
		return key
	}
	if key == "F11" {
		return "Ctrl+Cmd+F" // The system's own menu handles this; F11 shows the desktop.
	}
	if standIn, ok := macStandIns[key]; ok {
		key = standIn
	}
	return strings.ReplaceAll(strings.ReplaceAll(key, "Ctrl+", "Cmd+"), "Alt+", "Option+")
}
