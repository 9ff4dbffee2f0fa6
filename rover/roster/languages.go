package roster

import (
	"regolith/engine"
	"regolith/engine/build"
	"regolith/engine/catalogue"
	"regolith/rover"
	"regolith/rover/api"
	"regolith/rover/script"
	"regolith/rover/wasm"
)

// loaders lists the languages of rovers.
func loaders() []catalogue.Loader[newPlayer] {
	return []catalogue.Loader[newPlayer]{
		{
			Language: catalogue.Language{
				Name:       "script",
				Help:       "Like Python: one loop that drives the whole run.",
				Manual:     "rover-scripts.md#reference",
				Ending:     ".star",
				Starter:    script.Starter,
				Examples:   script.Examples,
				Lookalikes: []string{".py", ".txt"},
				Reference:  api.Script,
				Check:      api.Check,
			},
			Load: loadScript,
		},
		{Language: catalogue.Module(), Load: loadModule},
		{Language: catalogue.Built(wasm.Kit(build.C())), Load: loadModule},
		{Language: catalogue.Built(wasm.Kit(build.Rust())), Load: loadModule},
		{Language: catalogue.Built(wasm.Kit(build.Go())), Load: loadModule},
	}
}

func loadScript(source engine.Source) (newPlayer, error) {
	player, err := script.Load(source)
	return func() rover.Player { return player }, err
}

func loadModule(source engine.Source) (newPlayer, error) {
	module, err := wasm.Load(source)
	return module.NewPlayer, err
}
