package main

import (
	"regolith/engine/files/workdir"
	"regolith/engine/words"
	"regolith/render/ui/window"
)

// This runs after every library's initialiser, and before any argument is read.
func init() { workdir.Restore() }

// alertOnFailure is deferred by a command that opens the window, which may have been started by a double click.
func alertOnFailure(err *error) {
	if *err != nil {
		window.Alert(words.PrintableLines((*err).Error()))
	}
}
