package wasm

import (
	"embed"

	"regolith/engine/build"
)

//go:embed kit
var kitFiles embed.FS

// Kit returns what it takes to write and build a bot in a language.
func Kit(language build.Language) *build.Kit {
	return build.NewKit(language, kitFiles, gameInterface().Arena, gameInterface().Entry)
}
