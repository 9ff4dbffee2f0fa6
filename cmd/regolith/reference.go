package main

import (
	"slices"

	"regolith/engine/build"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/render/arenas"
)

type botsCommand struct{}

func (*botsCommand) Help() string { return example("regolith bots") }

func (*botsCommand) Run() error {
	out := newPage()
	for i, arena := range arenas.All() {
		if i > 0 {
			out.line("")
		}
		out.line("%s", arena.Title)
		for _, bot := range arena.Bots.Builtins {
			out.line("  %s\t%s", bot.Name, bot.Help)
		}
		listOwnBots(out, arena)
	}
	return out.print()
}

// listOwnBots adds the files in the user's bots folder, which need not exist.
func listOwnBots(out *page, arena *arenas.Arena) {
	home, err := files.UserHome()
	if err != nil {
		return
	}
	paths, _ := files.List(home.Bots(arena.Name), arena.Bots.Endings()...) // A missing folder is no mistake here.
	for _, path := range slices.DeleteFunc(paths, build.IsSupport) {
		out.line("  %s", words.Printable(path))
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
	schema := c.Arena.Settings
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
