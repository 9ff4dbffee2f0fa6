package bots

import "regolith/infsabot"

// disguisedKey is on the drive of a Mimic that wears a copied colour.
const disguisedKey = "disguised"

// Mimic is an Expander whose children take on the first other colour that it
// sees, and pass it down. Bots that go by colour then let them dig in peace.
// It can no more tell its own from the enemy than they can, so it never fires.
func Mimic(me *infsabot.View) infsabot.Action {
	action := Expander(me)
	if action.Kind != infsabot.Spawn {
		return action
	}
	action.Drive = me.Drive()
	if action.Drive != (infsabot.Drive{}) {
		return action
	}
	if other, seen := me.Stranger(); seen {
		action.Appearance = other.Appearance
		if me.Rules().DriveBytes >= len(disguisedKey) {
			action.Drive = action.Drive.With(disguisedKey, "")
		}
	}
	return action
}
