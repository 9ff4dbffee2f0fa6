package bots

import (
	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// Soldier is an Expander that shoots any robot of another colour in its line of fire.
func Soldier(me *infsabot.View) infsabot.Action {
	if _, seen := me.Stranger(); seen {
		if shot, ok := shoot(me); ok {
			return shot
		}
	}
	return expandArmed(me)
}

// expandArmed expands like an Expander, but in a crowd it saves up for shots,
// and marches on the enemy's corner with what it has to spare.
func expandArmed(me *infsabot.View) infsabot.Action {
	const kills = 3
	rules := me.Rules()
	keep := stake(rules)
	if me.Material() > 2*keep && crowded(me) {
		chest := keep + kills*(rules.FireCost+nav.Lethal(rules))
		if me.Material() > chest+keep && !canSplit(me, chest) && !me.MaterialAt(0, 0) {
			return nav.Move(nav.OpenFrom(me, [2]engine.Dir{engine.N, engine.E}[me.Random(2)]))
		}
		keep = chest
	}
	return expand(me, keep)
}

func crowded(me *infsabot.View) bool {
	const crowd = 5
	seen := 0
	for range me.Robots() {
		seen++
		if seen == crowd {
			return true
		}
	}
	return false
}

// shoot returns a shot at a robot of another colour, if one is in line and the robot can pay.
func shoot(me *infsabot.View) (infsabot.Action, bool) {
	if amount, ok := charge(me); ok {
		for _, dir := range engine.Dirs {
			target, found := nav.FirstInLine(me, nav.Offset{}, dir, me.Rules().FireRange)
			if found && target.Appearance != me.Appearance() {
				return nav.Fire(dir, amount), true
			}
		}
	}
	return infsabot.Action{}, false
}

// charge returns the amount for a shot: a lethal one, or what the robot can spare and still dig.
func charge(me *infsabot.View) (amount int, ok bool) {
	rules := me.Rules()
	spare := me.Material() - rules.FireCost - rules.DigCost - 2*rules.MoveCost
	return min(spare, nav.Lethal(rules)), spare > 0
}
