package roster

import (
	"sync"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/strategy"
)

// evolvedName is the one built-in bot that is a strategy.
const evolvedName = "evolved"

func evolvedSource() engine.Source {
	return engine.Source{Path: evolvedName + StrategyExt, Text: strategy.Evolved}
}

// evolved compiles its strategy when it first plays, so that listing the bots costs nothing.
func evolved() bots.Builtin {
	program := sync.OnceValue(func() *strategy.Program {
		program, err := strategy.Load(evolvedSource())
		if err != nil {
			panic(err) // The file is part of the program.
		}
		return program
	})
	return bots.Builtin{
		Name: evolvedName,
		Help: "A strategy that `infsabot evolve` bred from random trees",
		Bot:  infsabot.BotFunc(func(me *infsabot.View) infsabot.Action { return program().Turn(me) }),
	}
}
