package bots

import "regolith/infsabot"

// Random digs what it stands on. Otherwise it moves, spawns or fires, in any direction.
func Random(me *infsabot.View) infsabot.Action {
	if me.MaterialAt(0, 0) {
		return dig()
	}
	dir := anyDir(me)
	switch me.Random(20) {
	case 0:
		return spawn(dir, me.Material()/2, me.Appearance())
	case 1:
		return fire(dir, me.Random(me.Material()/4+1))
	}
	return move(dir)
}
