package script

import "embed"

// Examples holds the bots that a new one can begin as a copy of.
//
//go:embed examples/*.star
var Examples embed.FS
