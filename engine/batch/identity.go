package batch

import (
	"regolith/engine"
	"regolith/engine/files"
)

// Identity is the same for two bots that must play alike: a built-in under
// one name, or files of one language and content, whatever they are called.
func Identity(name string, source engine.Source) string {
	if source.Path == "" {
		return name
	}
	return string(source.Hash()) + files.Ext(source.Path)
}
