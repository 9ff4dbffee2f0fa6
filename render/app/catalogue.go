package app

import (
	"os"
	"slices"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/settings"
	"regolith/engine/words"
	"regolith/infsabot"
	infsaroster "regolith/infsabot/roster"
	"regolith/render/ui"
	"regolith/rover"
	roverroster "regolith/rover/roster"
)

// offer is a bot or a map that the user can choose.
type offer struct {
	name string // As a plan has it: a built-in's name or a path.
	ui.Option
}

// offers is one kind of thing to choose from: the built-in ones, then files.
type offers struct {
	builtin []offer
	endings []string
	folder  string // Where the user's own are kept.
}

// catalogue is what the forms know of an arena.
type catalogue struct {
	title      string
	schema     *settings.Schema
	bots, maps offers
	usualBots  []string
}

func arenaTitle(arena engine.Arena) string {
	if arena == engine.Rover {
		return "Rover"
	}
	return "Infsabot"
}

func catalogueOf(arena engine.Arena, home files.Home) catalogue {
	k := catalogue{
		title: arenaTitle(arena),
		bots:  offers{endings: []string{infsaroster.ScriptExt}, folder: home.Bots(arena)},
		maps:  offers{endings: []string{".map", ".txt"}, folder: home.Maps(arena)},
	}
	if arena == engine.Rover {
		k.schema = rover.Settings().Schema
		k.usualBots = []string{roverroster.DefaultBot}
		for _, bot := range roverroster.Builtins() {
			k.bots.add(bot.Name, bot.Help)
		}
		for _, generator := range rover.Generators() {
			k.maps.add(generator.Name, generator.Help)
		}
		return k
	}
	k.schema = infsabot.Settings().Schema
	k.usualBots = infsaroster.DefaultBots()
	k.bots.endings = append(k.bots.endings, infsaroster.StrategyExt)
	for _, bot := range infsaroster.Builtins() {
		k.bots.add(bot.Name, bot.Help)
	}
	for _, generator := range infsabot.Generators {
		k.maps.add(generator.Name, generator.Help)
	}
	return k
}

func (o *offers) add(name, help string) {
	o.builtin = append(o.builtin, offer{name: name, Option: ui.Option{Label: name, Detail: help}})
}

// list returns the built-in offers, the files in the user's folder, and any others that are chosen.
func (o offers) list(chosen ...string) []offer {
	all := slices.Clone(o.builtin)
	own, _ := files.List(o.folder, o.endings...) // The folder is made when it is first needed.
	for _, path := range append(own, chosen...) {
		if indexOf(all, path) < 0 {
			all = append(all, offer{name: path, Option: ui.Option{Label: words.Printable(words.Base(path)), Detail: path}})
		}
	}
	return all
}

// has reports whether name is built in, or is a file that still exists.
func (o offers) has(name string) bool {
	if indexOf(o.builtin, name) >= 0 {
		return true
	}
	_, err := os.Stat(name)
	return err == nil
}

func (o offers) takes(path string) bool { return slices.Contains(o.endings, files.Ext(path)) }

func (o offers) names() []string {
	names := make([]string, len(o.builtin))
	for i, each := range o.builtin {
		names[i] = each.name
	}
	return names
}

func indexOf(all []offer, name string) int {
	return slices.IndexFunc(all, func(o offer) bool { return o.name == name })
}

// pick shows a dropdown of offers.
func pick(c *ui.Context, r ui.Rect, label string, all []offer, name *string) {
	options := make([]ui.Option, len(all))
	for i, each := range all {
		options[i] = each.Option
	}
	chosen := indexOf(all, *name)
	if c.Dropdown(r, label, options, &chosen) {
		*name = all[chosen].name
	}
}

// within returns the files of this kind in a folder, or else just the path.
func (o offers) within(path string) []string {
	if inside, err := files.List(path, o.endings...); err == nil {
		return inside
	}
	return []string{path}
}
