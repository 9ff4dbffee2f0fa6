package wasm

import (
	"embed"

	"regolith/engine/build"
)

var (
	//go:embed kit
	kitFiles embed.FS
	//go:embed examples
	examples embed.FS
)

// Kit returns what it takes to write and build a bot in a language.
func Kit(language build.Language) *build.Kit {
	kit := build.NewKit(language, kitFiles, gameInterface().Arena, gameInterface().Entry)
	kit.Examples = examples
	return kit
}
