package app

import (
	"cmp"
	"maps"
	"slices"

	"regolith/engine"
	"regolith/render/ui"
)

// form is what Setup, Lab, Tournament and Evolve share: the user's choice of bots, map, seed and
// settings, and the widgets that change it.
type form struct {
	choices
	menu
	app  *app
	name string // What its choices are remembered under.

	botOffers, mapOffers []offer
	rulesScroll          ui.Scroll
	browser              *ui.Browser
	browsed              func(path string)
}

// newForm returns a form filled in as it was last started, as far as that still makes sense, and
// otherwise as usual. A usual map of "" is offered as the mixture that tournaments are played on.
func newForm(a *app, name string, offered menu, usual choices) *form {
	if usual.Map == "" {
		mixed := offer{Option: ui.Option{Label: "scatter and veins", Detail: "Each kind in turn"}}
		offered.maps.builtin = slices.Insert(offered.maps.builtin, 0, mixed)
	}
	f := &form{choices: usual, menu: offered, app: a, name: name}
	if last, ok := a.preferences.Setups[name]; ok {
		f.recall(last)
	}
	f.reseed()
	f.refresh()
	return f
}

func (f *form) recall(last choices) {
	if kept := slices.DeleteFunc(slices.Clone(last.Bots), func(bot string) bool { return !f.bots.has(bot) }); len(kept) > 0 {
		f.Bots = kept
	}
	if f.maps.has(last.Map) {
		f.Map = last.Map
	}
	if _, err := f.arena.Settings.Complete(last.Settings); err == nil {
		f.Settings = maps.Clone(last.Settings)
	}
	if last.Count > 0 {
		f.Count = last.Count
	}
	f.Minutes = cmp.Or(last.Minutes, f.Minutes)
	f.Focus = last.Focus
	f.Seed = min(last.Seed, engine.MaxSeed)
	f.KeepSeed = last.KeepSeed
}

// reseed picks a fresh seed, unless the user is keeping theirs.
func (f *form) reseed() {
	if !f.KeepSeed {
		f.Seed = engine.RandomSeed()
	}
}

// refresh reads the user's folders again.
func (f *form) refresh() {
	f.botOffers = f.bots.list(f.Bots...)
	f.mapOffers = f.maps.list(f.Map)
}

// plan returns the choices as they stand, sharing no memory with the form.
func (f *form) plan() engine.Plan {
	plan := f.Plan
	plan.Bots = slices.Clone(plan.Bots)
	plan.Settings = maps.Clone(plan.Settings)
	return plan
}

// commit remembers the choices for the next time, and returns them as a plan.
func (f *form) commit() engine.Plan {
	chosen := f.choices
	chosen.Plan = f.plan()
	f.app.remember(func(p *preferences) { p.Setups[f.name] = chosen })
	return f.plan()
}

// drop takes a dropped map, or gives a dropped bot to addBot.
func (f *form) drop(path string, addBot func(path string)) bool {
	switch {
	case f.bots.takes(path):
		addBot(path)
	case f.maps.takes(path):
		f.Map = path
	default:
		return false
	}
	f.refresh()
	return true
}

func (f *form) browse(title string, kind offers, browsed func(path string)) {
	// The user's own folder is already in the dropdown, so what they browse for is elsewhere.
	f.browser = &ui.Browser{Title: title, Folder: cmp.Or(f.app.preferences.Folder, "."), Endings: kind.endings}
	f.browsed = browsed
}

// showBrowser shows the file dialog while it is open.
func (f *form) showBrowser(c *ui.Context) {
	if f.browser == nil {
		return
	}
	path, answer := c.Browse(f.browser)
	if answer == ui.Yes {
		folder := f.browser.Folder
		f.app.remember(func(p *preferences) { p.Folder = folder })
		f.browsed(path)
		f.refresh()
	}
	if answer != ui.Undecided {
		f.browser = nil
	}
}

func (f *form) mapRow(c *ui.Context, row ui.Rect) {
	browse := row.TakeRight(ui.Control)
	pick(c, row, "Map", f.mapOffers, &f.Map)
	if c.IconButton(browse, ui.Button{Label: "Browse for a map", Icon: ui.IconFolder}) {
		f.browse("Choose a map", f.maps, func(path string) { f.Map = path })
	}
}

func (f *form) seedRow(c *ui.Context, row ui.Rect, label string) {
	c.Text(row.TakeLeft(labelWidth), label, ui.Body.In(ui.Muted))
	dice := row.TakeRight(ui.Control)
	if ui.NumberField(c, row, label, &f.Seed, 0, engine.MaxSeed) {
		f.KeepSeed = true
	}
	if c.IconButton(dice, ui.Button{Label: "Another seed", Icon: ui.IconDice, Key: "N"}) {
		f.Seed = engine.RandomSeed()
	}
}
