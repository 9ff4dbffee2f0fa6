package strategy

import _ "embed" // For the files below.

// Starter is a short, commented and weak strategy, for a new bot to begin from.
//
//go:embed examples/starter.strategy
var Starter string

// Evolved is the strategy of the built-in bot evolved. Its first line is the command that bred it from random trees.
//
//go:embed examples/evolved.strategy
var Evolved string

// Ext is the ending of a strategy's file name.
const Ext = ".strategy"
