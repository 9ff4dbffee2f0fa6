package bots

import (
	"regolith/engine"
	"regolith/infsabot"
)

func dig() infsabot.Action { return infsabot.Action{Kind: infsabot.Dig} }

func move(dir engine.Dir) infsabot.Action { return infsabot.Action{Kind: infsabot.Move, Dir: dir} }

func fire(dir engine.Dir, amount int) infsabot.Action {
	return infsabot.Action{Kind: infsabot.Fire, Dir: dir, Amount: amount}
}

func spawn(dir engine.Dir, amount int, colour infsabot.Appearance) infsabot.Action {
	return infsabot.Action{Kind: infsabot.Spawn, Dir: dir, Amount: amount, Appearance: colour}
}

func message(dir engine.Dir, text string) infsabot.Action {
	return infsabot.Action{Kind: infsabot.Message, Dir: dir, Text: text}
}
