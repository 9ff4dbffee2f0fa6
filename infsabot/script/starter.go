package script

import _ "embed" // for the starter

// Starter is the text of a new bot: short, commented, and already decent.
//
//go:embed examples/starter.star
var Starter string
