package strategy

import _ "embed" // For the files below.

// Starter is a short, commented strategy that already plays decently, for a new bot to begin from.
//
//go:embed examples/starter.strategy
var Starter string
