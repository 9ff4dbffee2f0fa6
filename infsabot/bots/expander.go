package bots

import (
	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// hesitation is one in how many steps to a deposit a robot waits instead. Two
// that want the same square cancel each other until one of them does.
const hesitation = 8

// Expander digs, spawns when it is rich, and otherwise goes to the nearest free deposit. It never fires.
func Expander(me *infsabot.View) infsabot.Action { return expand(me, stake(me.Rules())) }

// expand is the economy that most bots share. keep is the least that a spawn leaves to parent and child.
func expand(me *infsabot.View, keep int) infsabot.Action {
	if me.MaterialAt(0, 0) {
		return nav.Dig()
	}
	if canSplit(me, keep) {
		if dir := nav.OpenFrom(me, nav.AnyDir(me)); nav.Open(me, dir) {
			return nav.Spawn(dir, (me.Material()-me.Rules().SpawnCost)/2, me.Appearance())
		}
	}
	for deposit := range me.Deposits() {
		switch {
		case deposit.Robot:
		case me.Random(hesitation) == 0:
			return infsabot.Action{}
		default:
			long, short := nav.OffsetOf(deposit).Bearings()
			return nav.Move(nav.Either(me, long, short))
		}
	}
	return explore(me)
}

func canSplit(me *infsabot.View, keep int) bool { return me.Material() > me.Rules().SpawnCost+2*keep }

// stake is what a robot needs to make its own way: a long walk and a dig, and no less than half a deposit.
func stake(rules *infsabot.Rules) int {
	const walk = 24
	return max(walk*rules.MoveCost+rules.DigCost, rules.DigYield/2)
}

// explore steps at random, more often away from home than back.
func explore(me *infsabot.View) infsabot.Action {
	choices := [...]engine.Dir{engine.N, engine.E, engine.N, engine.E, engine.S, engine.W}
	return nav.Move(nav.OpenFrom(me, choices[me.Random(len(choices))]))
}
