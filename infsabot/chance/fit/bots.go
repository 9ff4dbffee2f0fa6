package main

import (
	"context"
	"io/fs"
	"path"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/roster"
)

// entrant is a bot to draw matches from.
type entrant struct {
	name   string
	player infsabot.Player
	// bot is there if it is written in Go, and so can be varied.
	bot infsabot.Bot
	// slow marks a script.
	slow bool
}

type field []entrant

func (f field) String() string {
	names := make([]string, len(f))
	for i, e := range f {
		names[i] = e.name
	}
	return strings.Join(names, ", ")
}

func (f field) where(wanted func(entrant) bool) (some field) {
	for _, e := range f {
		if wanted(e) {
			some = append(some, e)
		}
	}
	return some
}

func isSlow(e entrant) bool  { return e.slow }
func isQuick(e entrant) bool { return !e.slow }
func isInGo(e entrant) bool  { return e.bot != nil }

func (f field) any(random *engine.Rand) entrant { return f[random.IntN(len(f))] }

// gatherBots returns the built-in bots and the examples. Some are kept unseen by the fit, and so are their variants.
func gatherBots() (known, unseen field, err error) {
	keptBack := []string{"digger", "renegade", "champion", "evolved.strategy", "handshake.star", "dig.strategy"}
	all, err := builtinsAndExamples()
	for _, e := range all {
		if slices.Contains(keptBack, e.name) {
			unseen = append(unseen, e)
		} else {
			known = append(known, e)
		}
	}
	return known, unseen, err
}

func builtinsAndExamples() (field, error) {
	var all field
	for _, builtin := range bots.All {
		all = append(all, entrant{name: builtin.Name, player: infsabot.Each(builtin.Bot), bot: builtin.Bot})
	}
	sources, err := writtenBots()
	if err != nil {
		return nil, err
	}
	met := map[string]bool{}
	for _, source := range sources {
		if met[source.Text] {
			continue
		}
		met[source.Text] = true
		bot, err := roster.Catalogue().Compile(source.Path, source)
		if err != nil {
			return nil, err
		}
		all = append(all, entrant{name: path.Base(source.Path), player: bot.Player, slow: isScript(source.Path)})
	}
	return all, nil
}

// writtenBots returns the sources of the built-ins that have one, and of the examples.
func writtenBots() (sources []engine.Source, err error) {
	for _, builtin := range roster.Catalogue().Builtins {
		if builtin.Source.Text != "" {
			sources = append(sources, builtin.Source)
		}
	}
	for _, loader := range roster.Catalogue().Loaders {
		if loader.Examples == nil || loader.Kit != nil {
			continue
		}
		names, err := fs.Glob(loader.Examples, "*/*"+loader.Ending)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			text, err := fs.ReadFile(loader.Examples, name)
			if err != nil {
				return nil, err
			}
			sources = append(sources, engine.Source{Path: name, Text: string(text)})
		}
	}
	return sources, nil
}

func isScript(name string) bool { return files.Ext(name) == ".star" }

func loadFolder(ctx context.Context, folder string) (all field, err error) {
	if folder == "" {
		return nil, nil
	}
	names, err := roster.Expand([]string{folder})
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		bot, err := roster.Load(ctx, name)
		if err != nil {
			return nil, err
		}
		all = append(all, entrant{name: path.Base(name), player: bot.Player, slow: isScript(name)})
	}
	return all, nil
}
