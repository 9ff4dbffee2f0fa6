package roster

import (
	"regolith/engine"
	"regolith/engine/build"
	"regolith/engine/catalogue"
	"regolith/infsabot"
	"regolith/infsabot/api"
	"regolith/infsabot/script"
	"regolith/infsabot/strategy"
	"regolith/infsabot/wasm"
)

// loaders lists the languages of Infsabot bots.
func loaders() []catalogue.Loader[infsabot.Player] {
	return []catalogue.Loader[infsabot.Player]{
		{
			Language: catalogue.Language{
				Name:       "script",
				Help:       "Like Python, with messages and a hard drive.",
				Manual:     "infsabot-scripts.md#reference",
				Ending:     ".star",
				Starter:    script.Starter,
				Examples:   script.Examples,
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
				Manual:     "strategies.md#reference",
				Ending:     strategy.Ext,
				Starter:    strategy.Starter,
				Examples:   strategy.Examples,
				Lookalikes: []string{".hs"},
				Reference:  strategy.Reference,
				Check:      strategy.Check,
			},
			Load: loadStrategy,
		},
		{Language: catalogue.Module(), Load: loadModule},
		{Language: catalogue.Built(wasm.Kit(build.C())), Load: loadModule},
		{Language: catalogue.Built(wasm.Kit(build.Rust())), Load: loadModule},
		{Language: catalogue.Built(wasm.Kit(build.Go())), Load: loadModule},
	}
}

func loadStrategy(source engine.Source) (infsabot.Player, error) {
	program, err := strategy.Load(source)
	if err != nil {
		return nil, err
	}
	return infsabot.Each(program), nil
}

func loadModule(source engine.Source) (infsabot.Player, error) { return wasm.Load(source) }
