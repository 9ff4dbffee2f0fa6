package bots

import (
	"regolith/engine"
	"regolith/infsabot"
)

// Digger is digStrategy: it digs, or steps to a deposit next to it, or else goes west.
func Digger(me *infsabot.View) infsabot.Action {
	switch {
	case me.MaterialAt(0, 0):
		return dig()
	case me.MaterialAt(0, 1):
		return move(engine.N)
	case me.MaterialAt(1, 0):
		return move(engine.E)
	case me.MaterialAt(0, -1):
		return move(engine.S)
	}
	return move(engine.W)
}
