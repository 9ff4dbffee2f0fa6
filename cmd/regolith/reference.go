package main

import (
	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
	matchroster "regolith/infsabot/roster"
	runroster "regolith/rover/roster"
)

type botsCommand struct{}

func (*botsCommand) Help() string { return example("regolith bots") }

func (*botsCommand) Run() error {
	out := newPage()
	out.line("Infsabot")
	for _, bot := range matchroster.Builtins() {
		out.line("  %s\t%s", bot.Name, bot.Help)
	}
	listOwnBots(out, engine.Infsabot, matchroster.Expand)
	out.line("\nRover")
	for _, bot := range runroster.Builtins() {
		out.line("  %s\t%s", bot.Name, bot.Help)
	}
	listOwnBots(out, engine.Rover, runroster.Expand)
	return out.print()
}

// listOwnBots adds the files in the user's bots folder, which need not exist.
func listOwnBots(out *page, arena engine.Arena, expand func([]string) ([]string, error)) {
	home, err := files.UserHome()
	if err != nil {
		return
	}
	paths, _ := expand([]string{home.Bots(arena)}) // An empty folder is no mistake here.
	for _, path := range paths {
		if path != home.Bots(arena) {
			out.line("  %s", words.Printable(path))
		}
	}
}

type rulesCommand struct {
	Arena arenaName `arg:"" help:"infsabot or rover."`
	settingFlags
}

func (*rulesCommand) Help() string {
	return example("regolith rules infsabot --rules finite > mine.toml", "regolith infsabot match soldier hunter --rules mine.toml")
}

func (c *rulesCommand) Run() error {
	schema := schemaOf(engine.Arena(c.Arena))
	chosen, err := schema.Choose(c.Rules, c.Set)
	if err != nil {
		return err
	}
	all, err := schema.Complete(chosen)
	if err != nil {
		return err
	}
	out := newPage()
	out.line("%s\n# Presets for --rules:", schema.TOML(all))
	for _, preset := range schema.Presets {
		out.line("#   %s\t%s", preset.Name, preset.Help)
	}
	return out.print()
}
