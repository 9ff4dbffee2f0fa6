package app

import (
	"fmt"
	"slices"

	"regolith/engine/batch"
	"regolith/engine/words"
	"regolith/render/ui"
)

// workbench is the frame of the screens that play many games: a form down the left, and results beside it.
type workbench struct {
	*form
	botsName   string // What the ticked bots are to the screen.
	leastBots  int
	countName  string
	mostCount  int
	startLabel string

	ticks     ui.Scroll
	rulesOpen bool
}

// activity is how some work stands.
type activity interface {
	Running() bool
	Finished() bool
}

// worker is a job of any type.
type worker interface {
	activity
	Stop()
}

// status says in a word whether the work is still going on.
func status(work activity) string {
	switch {
	case work.Running():
		return "Running"
	case work.Finished():
		return "Finished"
	}
	return "Stopped"
}

func (b *workbench) resume() { b.refresh() }

func (b *workbench) Drop(path string) bool { return b.drop(path, b.tick) }

// tick adds a bot, or the bots in a folder.
func (b *workbench) tick(name string) {
	for _, bot := range b.bots.within(name) {
		if !slices.Contains(b.Bots, bot) {
			b.Bots = append(b.Bots, bot)
		}
	}
}

// show shows the form and the results, and reports whether the user asked to start.
func (b *workbench) show(c *ui.Context, r ui.Rect, work worker, results func(r ui.Rect)) (start bool) {
	r = r.Inset(margin)
	side := c.Panel(r.CutLeft(min(max(r.W*0.22, 32*ui.Unit), 38*ui.Unit)))
	r.CutLeft(margin)

	button := side.TakeBottom(bigControl)
	rules := side.TakeBottom(ui.Control)
	seed := side.TakeBottom(ui.Control)
	count := side.TakeBottom(ui.Control)
	board := side.TakeBottom(ui.Control)
	head := side.CutBottom(3.5 * ui.Unit)
	b.showBots(c, side)
	c.Section(&head, "Map")
	b.mapRow(c, board)
	c.Text(count.TakeLeft(labelWidth), b.countName, ui.Body.In(ui.Muted))
	b.Count = min(b.Count, b.mostCount)
	ui.NumberField(c, count, b.countName, &b.Count, 1, b.mostCount)
	b.seedRow(c, seed, "Seed")
	c.Text(rules.TakeLeft(labelWidth), "Rules", ui.Body.In(ui.Muted))
	if c.Button(rules, ui.Button{Label: b.rulesName(), ID: "Rules", Icon: ui.IconSettings, Tip: "Change the rules", Key: "R"}) {
		b.rulesOpen = true
	}

	run := ui.Button{Label: b.startLabel, ID: "Start", Icon: ui.IconPlay, Key: "Enter", Kind: ui.Primary}
	run.Disabled = len(b.Bots) < b.leastBots
	if run.Disabled {
		run.Tip = "Switch on at least " + words.Count(b.leastBots, "bot")
	}
	if !work.Running() {
		start = c.Button(button, run)
	} else if c.Button(button, ui.Button{Label: "Stop", ID: "Start", Tip: "Stop, and keep what has finished", Icon: ui.IconStop, Key: "Esc"}) {
		work.Stop()
	}
	results(r)

	if b.rulesOpen && c.Dialog(b.arena.Title+" rules", 56*ui.Unit, 64*ui.Unit, func(r ui.Rect) {
		c.SetTopic(b.arena.SettingsTopic)
		b.showRules(c, r)
	}) {
		b.rulesOpen = false
	}
	b.showBrowser(c)
	return start
}

func (b *workbench) showBots(c *ui.Context, r ui.Rect) {
	head := r.CutTop(3.5 * ui.Unit)
	browse := head.TakeRight(3 * ui.Unit)
	c.Section(&head, fmt.Sprintf("%s: %d", b.botsName, len(b.Bots)))
	addButton := ui.Button{Label: "Add bots", Tip: "Add a bot's file, or a folder of them", Icon: ui.IconFolder, Kind: ui.Quiet}
	if c.IconButton(browse.CutTop(browse.W), addButton) {
		b.browse("Add a bot, or a folder of them", b.bots, b.tick)
		b.browser.Folders = true
	}
	r.CutBottom(ui.Unit)
	c.Pane(r, &b.ticks, func(column *ui.Rect) {
		for _, bot := range b.botOffers {
			on := slices.Contains(b.Bots, bot.name)
			if !c.Toggle(column.CutTop(3.25*ui.Unit), ui.Button{Label: bot.Label, Tip: bot.Detail}, &on) {
				continue
			}
			b.Bots = slices.DeleteFunc(b.Bots, func(name string) bool { return name == bot.name })
			if on {
				b.Bots = append(b.Bots, bot.name)
			}
		}
	})
}

// showPlayed is showProgress for a series of games, which may be from an earlier sitting.
func showPlayed(c *ui.Context, bar ui.Rect, work activity, progress batch.Progress, games string, seed uint64) {
	text := progress.Text(games)
	if !work.Running() {
		progress.Left = 0
		text = fmt.Sprintf("%s, from seed %d", progress.Text(games), seed)
	}
	showProgress(c, bar, work, text, progress.Share)
}

// showProgress shows how far the work has got, at the right of the top bar.
func showProgress(c *ui.Context, bar ui.Rect, work activity, text string, share float64) {
	colour := ui.Accent
	if !work.Running() {
		colour = ui.Muted
	}
	bar.CutRight(ui.Unit)
	track := bar.TakeRight(min(22*ui.Unit, bar.W/5))
	c.Progress(track.Centred(track.W, 6), share, colour)
	bar.CutRight(ui.Unit / 2)
	c.Text(bar, status(work)+": "+text, ui.Body.In(ui.Muted).Right())
}
