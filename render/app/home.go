package app

import (
	"image"
	"math"
	"slices"

	"regolith/engine"
	"regolith/engine/mission"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/render/arenas"
	"regolith/render/campaign"
	"regolith/render/code"
	"regolith/render/editor"
	"regolith/render/quads"
	"regolith/render/ui"
	"regolith/sprites"
)

const (
	menuWidth  = 42 * ui.Unit
	menuHeight = 66 * ui.Unit
	cardHeight = 7 * ui.Unit
	tileWidth  = 8 * ui.Unit
)

// homeScreen is the menu, over a live match.
type homeScreen struct {
	app      *app
	featured featured
	offered  map[*arenas.Arena]string // Who plays when each arena's Watch is pressed.
	standing campaign.Standing
	wordmark *ui.Picture
	// welcoming is set until a new player has chosen a way in.
	welcoming bool
}

func newHome(a *app) *homeScreen { return &homeScreen{app: a, welcoming: isFirstLaunch(a.home)} }

func (*homeScreen) Title() string { return "Home" }

func (h *homeScreen) Close() { h.featured.close() }

func (h *homeScreen) resume() { h.offered = nil }

func (h *homeScreen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("README.md")
	if h.offered == nil {
		if editor.HasDraft(h.app.home) {
			c.Toast("A map that wasn't saved is waiting in the Map editor")
		}
		h.standing = campaign.Read(h.app.home)
		h.welcoming = h.welcoming && !h.standing.Begun()
		// What was typed in a mission comes back with that mission.
		if paths := slices.DeleteFunc(code.Abandoned(h.app.home), mission.ProgressIn(h.app.home).Holds); len(paths) > 0 {
			c.Toast(words.Name(paths[0]) + " has changes that you haven't run. Open it from New bot, under Yours")
		}
		h.offered = map[*arenas.Arena]string{}
		for _, arena := range arenas.All() {
			h.offered[arena] = words.Pairing(setupForm(h.app, arena).Bots)
		}
	}
	edge := math.Round(min(r.W/20, 8*ui.Unit))
	side := r.CutLeft(menuWidth + edge)
	h.featured.show(c, r, h.app.preferences.Settings.Calm, h.app.sound)
	c.Shade(ui.Rect{X: r.X, Y: r.Y, W: 20 * ui.Unit, H: r.H}, ui.Backdrop)
	side.CutLeft(edge)
	height := menuHeight
	if h.welcoming {
		height = welcomeHeight
	}
	h.showMenu(c, side.Centred(menuWidth, height))
	h.showScore(c, r.Inset(margin))
}

func (h *homeScreen) showMenu(c *ui.Context, r ui.Rect) {
	a := h.app
	h.showWordmark(c, r.TakeTop(8*ui.Unit))
	c.Text(r.CutTop(2.5*ui.Unit), "Write the bots. Watch them dig, fight and evolve.", ui.Body.In(ui.Muted))
	r.CutTop(2 * ui.Unit)
	if h.welcoming {
		h.showWelcome(c, r)
		return
	}

	h.showCampaign(c, r.TakeTop(cardHeight))
	h.showArena(
		c,
		r.TakeTop(cardHeight),
		arenas.Infsabot(),
		ui.Button{Label: "Watch Infsabot", Icon: ui.IconBot, Key: "Enter", Kind: ui.Primary},
		"I",
	)
	h.showArena(c, r.TakeTop(cardHeight), arenas.Rover(), ui.Button{Label: "Watch the rover", Icon: ui.IconRover, Key: "W"}, "R")

	row := r.TakeTop(bigControl)
	driveButton := ui.Button{Label: "Drive the rover", Tip: "Take the wheel yourself", Icon: ui.IconWheel, Key: "D"}
	if c.Button(row.Column(0, 2, ui.Unit), driveButton) {
		a.Drive(a.DefaultPlan(engine.Rover))
	}
	if c.Button(row.Column(1, 2, ui.Unit), ui.Button{Label: "Saved games", Icon: ui.IconSave, Key: "S"}) {
		a.Push(newSaved(a))
	}
	r.CutTop(ui.Unit / 2)
	c.Section(&r, "Workshop")
	for i, tool := range []struct {
		ui.Button
		open func() ui.Screen
	}{
		{Button: ui.Button{Label: "New bot", Tip: "Begin a bot of your own", Icon: ui.IconPlus, Key: "N"}, open: func() ui.Screen {
			return newNewBot(a, arenas.All(), func(arena *arenas.Arena, path string) {
				// Setup lies under the editor, for another opponent or map.
				setup := setupWith(a, arena, path)
				setup.matchNewBot(0)
				a.Replace(setup)
				a.edit(setup.commit())
			})
		}},
		{Button: ui.Button{Label: "Map editor", Tip: "Paint a map for either arena", Icon: ui.IconMap, Key: "M"}, open: func() ui.Screen { return editor.New(a, engine.Infsabot) }},
		{Button: ui.Button{Label: "Rover lab", Tip: "Compare rovers over thousands of maps", Icon: ui.IconFlask, Key: "L"}, open: func() ui.Screen { return newLab(a) }},
		{Button: ui.Button{Label: "Tournament", Tip: "Rate Infsabot bots in a round robin", Icon: ui.IconTrophy, Key: "T"}, open: func() ui.Screen { return newTournament(a) }},
		{Button: ui.Button{Label: "Evolve", Tip: "Breed an Infsabot strategy", Icon: ui.IconEvolve, Key: "E"}, open: func() ui.Screen { return newEvolve(a) }},
	} {
		// The first has a row to itself, and the rest go in pairs.
		if i%2 == 1 || i == 0 {
			row = r.TakeTop(bigControl)
		}
		place := row
		if i > 0 {
			place = row.Column((i-1)%2, 2, ui.Unit)
		}
		if c.Button(place, tool.Button) {
			a.Push(tool.open())
		}
	}
}

// showWordmark shows the name in the pixel font of the boards, as large as whole pixels allow.
func (h *homeScreen) showWordmark(c *ui.Context, r ui.Rect) {
	const name, height = "REGOLITH", 9
	if h.wordmark == nil {
		list := quads.List{Clip: image.Rect(0, 0, quads.TextWidth(1, name), height)}
		list.Write(image.Point{}, 1, sprites.White, name)
		h.wordmark = still(&list)
	}
	size := h.wordmark.Pixels.Rect.Size()
	pixel := math.Floor(r.W*c.Scale()/float64(size.X-1)) / c.Scale()
	r.W = pixel * float64(size.X)
	r.H = pixel * float64(size.Y)
	c.Tinted(ui.Rect{X: r.X, Y: r.Y + pixel/3, W: r.W, H: r.H}, h.wordmark, sprites.Rust.Opaque())
	c.Tinted(r, h.wordmark, ui.Ink)
}

// showCampaign shows a card that goes on with the next mission, and beside it the way to the map.
func (h *homeScreen) showCampaign(c *ui.Context, r ui.Rect) {
	tile, next := r.TakeRight(tileWidth), h.standing.Next()
	button, detail := ui.Button{Label: "Learn to play", Icon: ui.IconStar, Key: "C"}, "Short missions, from the start"
	if h.standing.Begun() {
		button.Label = "Continue"
		detail = words.Printable(next.Title)
	}
	if c.Card(r, button, detail) {
		h.app.enterMission(next)
	}
	c.Stroke(r, ui.Radius, 1, ui.Fade(ui.Accent, 0.7))
	tip := "Every mission, the ladder, and your " + words.Count(h.standing.Stars(h.standing.Missions), "star")
	if c.Tile(tile, ui.Button{Label: "Campaign", Tip: tip, Icon: ui.IconMap, Key: "A"}, "Missions") {
		h.app.Push(newCampaign(h.app))
	}
}

// showArena shows a card that plays an arena's last setup, and beside it the way to its Setup.
func (h *homeScreen) showArena(c *ui.Context, r ui.Rect, arena *arenas.Arena, watch ui.Button, setupKey string) {
	setup := r.TakeRight(tileWidth)
	if c.Card(r, watch, h.offered[arena]) {
		h.app.Watch(setupForm(h.app, arena).plan())
	}
	setupButton := ui.Button{Label: arena.Title + " setup", Tip: "Choose bots, map, seed and rules", Icon: ui.IconSettings, Key: setupKey}
	if c.Tile(setup, setupButton, "Setup") {
		h.app.Push(newSetup(h.app, arena))
	}
}

// showScore says who is playing behind the menu.
func (h *homeScreen) showScore(c *ui.Context, r ui.Rect) {
	top := r.CutTop(ui.Control)
	if c.IconButton(top.TakeRight(ui.Control), ui.Button{Label: "Quit", Icon: ui.IconClose, KeyHint: "Ctrl+Q"}) {
		h.app.Quit()
	}
	if c.IconButton(top.TakeRight(ui.Control), ui.Button{Label: "Full screen", Icon: ui.IconFullscreen, KeyHint: "F11"}) {
		h.app.ToggleFullscreen()
	}
	if c.IconButton(top.TakeRight(ui.Control), ui.Button{Label: "Settings", Icon: ui.IconCog, KeyHint: settingsKey}) {
		h.app.OpenSettings()
	}
	if c.ButtonRight(&top, ui.Button{Label: "Manual", Tip: "How to play, and everything else", Icon: ui.IconBook, KeyHint: ui.ManualKey}) {
		c.AskForManual()
	}
	f := &h.featured
	if f.frame == nil {
		return
	}
	row := r.CutBottom(ui.Control + 2*ui.Unit)
	row = row.CutRight(57 * ui.Unit)
	c.Panel(row)
	row = row.Inset(ui.Unit)
	pause := ui.Button{Label: "Pause", ID: "Pause", Icon: ui.IconPause, Key: "Space", Kind: ui.Quiet}
	if f.paused {
		pause.Label = "Play"
		pause.Icon = ui.IconPlay
	}
	if c.IconButton(row.TakeLeft(ui.Control), pause) {
		f.paused = !f.paused
	}
	if c.ButtonRight(&row, ui.Button{Label: "Watch this", Tip: "Watch this match from its start", Icon: ui.IconEye, Key: "V"}) {
		h.app.Watch(f.plan)
	}
	var robots [2]int
	for i := range f.frame.After.Robots {
		robots[f.frame.After.Robots[i].Team]++
	}
	for team, count := range robots {
		cell := row.Column(team, 2, ui.Unit)
		teamMarker(c, &cell, infsabot.Team(team))
		c.Text(cell.TakeLeft(c.Measure(f.plan.Bots[team], ui.Strong)), f.plan.Bots[team], ui.Strong)
		c.Text(cell, words.Number(count), ui.Mono.In(ui.Muted))
	}
}
