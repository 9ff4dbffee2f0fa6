package app

import (
	"os"
	"slices"

	"regolith/engine/build"
	"regolith/engine/catalogue"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/ui"
)

// offer is a bot or a map that the user can choose.
type offer struct {
	name string // As a plan has it: a built-in's name or a path.
	ui.Option
}

// offers is one kind of thing to choose from: the built-in ones, and files.
type offers struct {
	builtin []offer
	endings []string
	// entryEndings are those of the files that are taken because they lie in a chosen folder.
	entryEndings []string
	folder       string // Where the user's own are kept.
	// ownFirst lists those before the built-in ones, which are so many that they would hide them.
	ownFirst bool
}

// menu is what the forms offer of an arena.
type menu struct {
	arena      *arenas.Arena
	bots, maps offers
}

func menuOf(arena *arenas.Arena, home files.Home) menu {
	return menu{
		arena: arena,
		bots: offers{
			builtin:      builtinOffers(arena.Bots.Builtins),
			endings:      arena.Bots.Endings(),
			entryEndings: arena.Bots.EntryEndings(),
			folder:       home.Bots(arena.Name),
			ownFirst:     true,
		},
		maps: offers{builtin: builtinOffers(arena.Maps), endings: arenas.MapEndings, folder: home.Maps(arena.Name)},
	}
}

func builtinOffers(entries []catalogue.Entry) []offer {
	all := make([]offer, len(entries))
	for i, entry := range entries {
		all[i] = offer{name: entry.Name, Option: ui.Option{Label: entry.Name, Detail: entry.Help}}
	}
	return all
}

// list returns the built-in offers, the files in the user's folder, and any others that are chosen.
func (o offers) list(chosen ...string) []offer {
	paths, _ := files.List(o.folder, o.endings...) // The folder is made when it is first needed.
	own := withFiles(nil, slices.DeleteFunc(paths, build.IsSupport))
	if o.ownFirst {
		return withFiles(slices.Concat(own, o.builtin), chosen)
	}
	return withFiles(slices.Concat(o.builtin, own), chosen)
}

// withFiles adds an offer for each path that has none.
func withFiles(all []offer, paths []string) []offer {
	for _, path := range paths {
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
	if inside, err := files.List(path, o.entryEndings...); err == nil {
		return inside
	}
	return []string{path}
}
