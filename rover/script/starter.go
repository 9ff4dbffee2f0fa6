package script

import _ "embed" // for the starter

// Starter is the text of a new bot: short, commented and weak, so that its gains are the player's own.
//
//go:embed examples/starter.star
var Starter string
