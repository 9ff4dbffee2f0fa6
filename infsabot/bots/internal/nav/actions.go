package nav

import (
	"regolith/engine"
	"regolith/infsabot"
)

// Dig returns the action of digging.
func Dig() infsabot.Action { return infsabot.Action{Kind: infsabot.Dig} }

// Move returns the action of a step.
func Move(dir engine.Dir) infsabot.Action { return infsabot.Action{Kind: infsabot.Move, Dir: dir} }

// Fire returns the action of a shot.
func Fire(dir engine.Dir, amount int) infsabot.Action {
	return infsabot.Action{Kind: infsabot.Fire, Dir: dir, Amount: amount}
}

// Spawn returns the action of making a child with an empty drive.
func Spawn(dir engine.Dir, amount int, colour infsabot.Appearance) infsabot.Action {
	return infsabot.Action{Kind: infsabot.Spawn, Dir: dir, Amount: amount, Appearance: colour}
}

// Message returns the action of sending a text.
func Message(dir engine.Dir, text string) infsabot.Action {
	return infsabot.Action{Kind: infsabot.Message, Dir: dir, Text: text}
}

// Lethal returns the amount that destroys an unhurt robot.
func Lethal(rules *infsabot.Rules) int { return max(rules.HP-rules.DamageBase, 0) }
