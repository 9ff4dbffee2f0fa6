package bots

import (
	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// Digger is digStrategy: it digs, or steps to a deposit next to it, or else goes west.
func Digger(me *infsabot.View) infsabot.Action {
	switch {
	case me.MaterialAt(0, 0):
		return nav.Dig()
	case me.MaterialAt(0, 1):
		return nav.Move(engine.N)
	case me.MaterialAt(1, 0):
		return nav.Move(engine.E)
	case me.MaterialAt(0, -1):
		return nav.Move(engine.S)
	}
	return nav.Move(engine.W)
}
