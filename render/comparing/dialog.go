// Package comparing is the dialog that answers "is it better?" for a bot of either arena.
package comparing

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/versions"
	"regolith/engine/versus"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/job"
	"regolith/render/ui"
)

// Icon is a pair of scales.
const Icon ui.Icon = "L 12 4 12 20; L 8 20 16 20; L 5 7 19 7; L 2 14 5 7 8 14; A 5 14 3 0 180; L 16 14 19 7 22 14; A 19 14 3 0 180"

// Request says what a dialog compares.
type Request struct {
	Arena *arenas.Arena
	// Subjects has at least one bot. The first is compared at once.
	Subjects []Subject
	// Version, unless empty, is the earlier one to begin with, instead of the latest.
	Version engine.Hash
	// Options has the map, the settings, the first seed and perhaps the most maps.
	Options versus.Options
	// Opponent, unless empty, is offered instead of the usual ones.
	Opponent string
	// Watch, unless nil, takes over showing a game of the subject, which is the plan's bot of an index. The dialog then closes.
	Watch func(plan engine.Plan, seat int)
}

// standing is a comparison at one moment.
type standing struct {
	versus.Report
	share float64
}

// Dialog compares in the background while it is open. Close it afterwards.
type Dialog struct {
	Request
	app   ui.App
	store versions.Store
	// subject, rival and opponents are what is chosen in the menus.
	subject, rival, opponents int

	lining *job.Job[lineup]
	work   *job.Job[standing]
	scroll ui.Scroll
}

// New begins a comparison.
func New(app ui.App, request Request) *Dialog {
	d := &Dialog{Request: request, app: app, store: versions.In(app.Home())}
	d.Options.Cache = app.Home().Cache()
	d.lineUp()
	return d
}

// Close stops the games. It does nothing to a nil Dialog.
func (d *Dialog) Close() {
	if d != nil {
		d.lining.Close()
		d.work.Close()
	}
}

func (d *Dialog) lineUp() {
	d.Close()
	d.work = nil
	subject := d.Subjects[d.subject]
	d.lining = job.Compute(func(context.Context) (lineup, error) { return lineUp(d.store, subject, d.Subjects) })
}

// start compares what is chosen, on at most so many maps, or with 0 as many as were asked for.
func (d *Dialog) start(maps int) {
	d.work.Close()
	line := d.lining.State()
	options, old := d.Options, line.rivals[d.rival]
	names := [2]string{versus.New: words.Printable(words.Name(d.Subjects[d.subject].Bot)), versus.Old: old.name}
	options.Maps = max(options.Maps, maps)
	if d.opponents > 0 {
		options.Against = []string{d.Opponent}
	}
	d.work = job.Start(func(ctx context.Context, publish func(standing)) error {
		file, err := old.file(d.store)
		if err != nil {
			return err
		}
		options.Bots = [2]string{versus.New: line.bot, versus.Old: file}
		options.Names = names
		comparison, err := d.Arena.Compare(ctx, options)
		if err != nil {
			return err
		}
		if line.unsaved.Path != "" {
			_ = d.store.Note(line.unsaved) // It has played now. If History can't keep it, the editor still has it.
		}
		return job.Publishing(
			func() { publish(standing{Report: comparison.Report(), share: comparison.Progress().Share}) },
			func() error { return comparison.Run(ctx, nil) },
		)
	})
}

// Show reports whether the dialog is over.
func (d *Dialog) Show(c *ui.Context) bool {
	if line := d.lining.State(); line != nil && d.work == nil && len(line.rivals) > 0 {
		d.rival = max(slices.IndexFunc(line.rivals, func(r rival) bool { return d.Version != "" && r.hash == d.Version }), 0)
		d.start(0)
	}
	left := false
	dismissed := c.Dialog("Is it better?", 112*ui.Unit, 59*ui.Unit, func(r ui.Rect) {
		c.SetTopic("compare.md")
		left = d.showInside(c, r)
	})
	return left || dismissed
}

func (d *Dialog) showInside(c *ui.Context, r ui.Rect) (left bool) {
	d.showChoices(c, r.TakeTop(ui.Control))
	ended, line := d.work.Ended(), d.lining.State()
	now := d.work.State()
	switch {
	case d.lining.Failure() != nil:
		showMessage(c, r, ui.IconWarning, ui.Bad, "It can't be compared", d.plain(d.lining.Failure().Error()))
	case d.work.Failure() != nil:
		showMessage(c, r, ui.IconWarning, ui.Bad, "It can't be compared", words.Capital(d.plain(d.work.Failure().Error())))
	case line != nil && len(line.rivals) == 0:
		showMessage(c, r, Icon, ui.Accent, "There is no earlier version yet",
			"Each version that you run is kept. Change the code and compare again: both versions then play the same maps.")
	case now == nil:
		showMessage(c, r, Icon, ui.Muted, "Getting ready", "")
	default:
		left = d.showFoot(c, r.TakeBottom(4.5*ui.Unit), now, ended)
		showVerdict(c, r.TakeTop(12.5*ui.Unit), now)
		c.Pane(r, &d.scroll, func(column *ui.Rect) {
			for _, problem := range now.Problems {
				c.Paragraph(column, d.plain(problem), ui.Small.In(ui.Bad))
				column.CutTop(ui.Unit / 2)
			}
			if now.HasDetails() || now.Ending == versus.Playing {
				showDetails(c, column, &now.Report)
			}
		})
	}
	return left
}

// plain prepares a message for the screen, where a bot's file needs no folder.
func (d *Dialog) plain(message string) string {
	if line := d.lining.State(); line != nil {
		folders := []string{filepath.Dir(line.bot)}
		if len(line.rivals) > 0 && line.rivals[d.rival].hash != "" {
			folders = append(folders, d.store.CopiesOf(line.rivals[d.rival].hash))
		}
		for _, folder := range folders {
			message = strings.ReplaceAll(message, folder+string(filepath.Separator), "")
		}
	}
	return words.PrintableLines(message)
}

func (d *Dialog) showChoices(c *ui.Context, row ui.Rect) {
	const menuWidth = 21 * ui.Unit
	label := func(text string) { c.Text(row.TakeLeft(c.Measure(text, ui.Body)), text, ui.Body.In(ui.Muted)) }
	var subjects []ui.Option
	for _, subject := range d.Subjects {
		subjects = append(subjects, ui.Option{Label: words.Printable(words.Name(subject.Bot))})
	}
	if name := subjects[0].Label; len(subjects) == 1 {
		c.Text(row.TakeLeft(min(c.Measure(name, ui.Strong), menuWidth)), name, ui.Strong)
	} else if c.Dropdown(row.TakeLeft(menuWidth), "New version", subjects, &d.subject) {
		d.lineUp()
	}
	line := d.lining.State()
	if line == nil || len(line.rivals) == 0 || d.work == nil {
		return
	}
	label("as it is now, beside")
	var rivals []ui.Option
	for _, rival := range line.rivals {
		rivals = append(rivals, rival.Option)
	}
	changed := c.Dropdown(row.TakeLeft(menuWidth), "Old version", rivals, &d.rival)
	if d.Opponent != "" {
		label("playing")
		options := []ui.Option{
			{Label: "The usual opponents", Detail: "Weak and strong"},
			{Label: "Only " + words.Printable(words.Name(d.Opponent))},
		}
		changed = c.Dropdown(row.TakeLeft(menuWidth+3*ui.Unit), "Opponents", options, &d.opponents) || changed
	}
	if changed {
		d.start(0)
	}
}

func (d *Dialog) showFoot(c *ui.Context, r ui.Rect, now *standing, ended bool) (left bool) {
	row := r.Centred(r.W, ui.Control)
	if now.HasDetails() {
		watch := ui.Button{
			Label: "Watch the worst map",
			Icon:  ui.IconPlay,
			Kind:  ui.Primary,
			Tip:   "Watch the new version where it did worst",
		}
		if c.ButtonRight(&row, watch) {
			left = d.watch(now)
		}
		if c.ButtonRight(&row, ui.Button{Label: "Watch the old one", Tip: "Watch " + now.Names[versus.Old] + " on the same map"}) {
			d.app.Watch(now.Watch[versus.Old])
		}
	}
	switch {
	case !ended:
		if c.ButtonRight(&row, ui.Button{Label: "Stop", ID: "Go", Icon: ui.IconStop, Tip: "Stop, and show what is known"}) {
			d.work.Stop()
		}
	case now.MayGoOn():
		if c.ButtonRight(&row, ui.Button{Label: "Play more maps", ID: "Go", Icon: ui.IconNext}) {
			d.start(now.MoreMaps())
		}
	}
	if now.HasDetails() {
		r.W = row.W
		r = r.Centred(r.W, min(c.TextHeight(now.WorstWords(), ui.Small, r.W), r.H))
		c.Paragraph(&r, words.Printable(now.WorstWords()), ui.Small.In(ui.Ink))
	}
	return left
}

// watch shows the subject's game on the worst map, and reports whether the dialog has to make way for it.
func (d *Dialog) watch(now *standing) bool {
	plan := now.Watch[versus.New]
	if d.Watch == nil {
		d.app.Watch(plan)
		return false
	}
	plan.Bots = slices.Clone(plan.Bots)
	plan.Bots[now.Seat] = d.Subjects[d.subject].Bot
	d.Watch(plan, now.Seat)
	return true
}
