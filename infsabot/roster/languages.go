package roster

import (
	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/infsabot"
	"regolith/infsabot/api"
	"regolith/infsabot/script"
	"regolith/infsabot/strategy"
)

// loaders lists the languages of Infsabot bots.
func loaders() []catalogue.Loader[infsabot.Player] {
	return []catalogue.Loader[infsabot.Player]{
		{
			Language: catalogue.Language{
				Name:       "script",
				Help:       "Like Python, with messages and a hard drive.",
				Ending:     ".star",
				Starter:    script.Starter,
				Lookalikes: []string{".py", ".txt"},
				Reference:  api.Script,
				Check:      api.Check,
			},
			Load: func(source engine.Source) (infsabot.Player, error) { return script.Load(source) },
		},
		{
			Language: catalogue.Language{
				Name:       "strategy",
				Help:       "One expression: very fast, and evolution can breed from it.",
				Ending:     strategy.Ext,
				Starter:    strategy.Starter,
				Lookalikes: []string{".hs"},
				Reference:  strategy.Reference,
				Check:      strategy.Check,
			},
			Load: loadStrategy,
		},
	}
}

func loadStrategy(source engine.Source) (infsabot.Player, error) {
	program, err := strategy.Load(source)
	if err != nil {
		return nil, err
	}
	return infsabot.Each(program), nil
}
