package bots

import (
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// Random digs what it stands on. Otherwise it moves, spawns or fires, in any direction.
func Random(me *infsabot.View) infsabot.Action {
	if me.MaterialAt(0, 0) {
		return nav.Dig()
	}
	dir := nav.AnyDir(me)
	switch me.Random(20) {
	case 0:
		return nav.Spawn(dir, me.Material()/2, me.Appearance())
	case 1:
		return nav.Fire(dir, me.Random(me.Material()/4+1))
	}
	return nav.Move(dir)
}
