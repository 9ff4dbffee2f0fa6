// Package workshop is the viewer's tool for writing a bot: the editor beside the
// board, and the answers to "why did it do that?".
package workshop

import (
	"cmp"
	"slices"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/code"
	"regolith/render/comparing"
	"regolith/render/session"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// Layout is what the user has made of the workshop's looks. It can be kept in the preferences.
type Layout struct {
	code.Look
	// Share is the part of the window's width that it takes, or 0 for the usual.
	Share float64 `json:"share,omitempty"`
	// Closed tells that the user shut it, and writes in another editor.
	Closed bool `json:"closed,omitempty"`
}

// Options says how a workshop begins.
type Options struct {
	Layout Layout
	// Remember, if set, is given the layout when the viewer closes, if it has changed.
	Remember func(Layout)
	// Typing opens the editor with the keyboard in it.
	Typing bool
	// Lesson, unless nil, makes the workshop a beginner's: always open, at the first bot, with few buttons. It returns some to add.
	Lesson func() []viewer.Command
}

// Workshop implements viewer.CodePane.
type Workshop struct {
	host    *viewer.Host
	options Options
	layout  Layout
	open    bool

	arena *arenas.Arena
	// game and plan are what sheets was made for.
	game *session.Game
	plan []string
	// sheets has one for each of the plan's bots. Two that play from one file share it.
	sheets []*sheet
	seat   int
	// followed is the robot whose selection last chose the seat.
	followed int

	debugger debugger
	drawer   drawer
	// marked is what the marks on the editor's lines were last made from.
	marked     marking
	profiler   profiler
	outcomes   outcomes
	history    *history // nil unless its dialog is open
	conflict   *code.Diff
	comparison *comparing.Dialog
}

// New returns the workshop of a viewer.
func New(host *viewer.Host, options Options) *Workshop {
	w := &Workshop{host: host, options: options, layout: options.Layout, debugger: debugger{host: host, step: whole}}
	w.drawer.folded = options.Lesson != nil
	return w
}

// Command implements viewer.Tool.
func (w *Workshop) Command() viewer.Command {
	return viewer.Command{
		Label: "Code", Icon: iconCode, Key: "F2", Tip: "Show the bot's code, and why it did what it did",
		On: w.shown(), Disabled: w.current() == nil, Do: w.toggle,
	}
}

// Why implements viewer.CodePane.
func (w *Workshop) Why() viewer.Command {
	why := viewer.Command{Label: "Why did it do that?", Icon: iconCode, Tip: "Show the lines of its code that ran", Do: func() {
		w.seat = w.host.View.Subject().Seat
		w.open = true
	}}
	if s := w.sheets[w.host.View.Subject().Seat]; !s.hasCode() {
		why.Disabled = true
		why.Tip = noCode(s)
	}
	return why
}

func (w *Workshop) toggle() {
	w.open = !w.open
	if w.current().editable() {
		w.layout.Closed = !w.open
	}
}

func (w *Workshop) shown() bool { return w.open && w.current() != nil }

// current returns the sheet that is showing, or would be. It is nil if no bot plays.
func (w *Workshop) current() *sheet {
	if w.seat >= len(w.sheets) {
		return nil
	}
	return w.sheets[w.seat]
}

// Busy implements viewer.Tool.
func (w *Workshop) Busy() bool { return w.history != nil || w.conflict != nil || w.comparison != nil }

// Save implements ui.Saver. What is typed and not run stays in a draft, and comes back with the file.
func (w *Workshop) Save() error {
	var failure error
	for _, s := range w.sheets {
		failure = cmp.Or(failure, s.flush())
	}
	return failure
}

// Close implements viewer.Tool.
func (w *Workshop) Close() {
	w.debugger.stop()
	w.profiler.stop()
	w.comparison.Close()
	for _, s := range w.sheets {
		s.close()
	}
	w.sheets = nil
	if w.options.Remember != nil && w.layout != w.options.Layout {
		w.options.Remember(w.layout)
	}
}

// Update implements viewer.CodePane.
func (w *Workshop) Update(c *ui.Context) {
	w.followSession()
	s := w.current()
	if s == nil {
		w.debugger.stop()
		return
	}
	subject := w.followSelection()
	s = w.current()
	s.update(c, w.host.Session.Problem)
	setTopic(c, w.arena, s, w.options.Lesson != nil)
	w.debugger.update(c, w.arena, s, subject, w.open)
	w.profiler.update(c, &w.host.Head, s.shownEditor())
	if w.open && s.editable() && w.game != nil && w.options.Lesson == nil {
		w.host.Head.WantAll() // So that the result can be compared.
		w.outcomes.update(w.game)
	}
	// Ctrl+S is the game's, unless the user is at work on the code.
	if w.open && s.editable() && (s.unsaved() || c.HasFocus(editorLabel)) && c.Key("Ctrl+S") {
		w.host.Choose(w.run)
	}
}

// followSession gives each of the plan's bots its sheet, and keeps those of files that still play.
func (w *Workshop) followSession() {
	session := w.host.Session
	if session.Game == w.game && slices.Equal(session.Plan.Bots, w.plan) {
		return
	}
	first := w.sheets == nil
	w.game = session.Game
	w.plan = session.Plan.Bots
	w.arena, _ = arenas.Find(session.Plan.Arena) // A game of no known arena never loads.
	old := w.sheets
	w.sheets = sheetsFor(w.host, w.arena, old)
	for _, s := range old {
		if !slices.Contains(w.sheets, s) {
			s.close()
		}
	}
	w.profiler.stop()
	if !first {
		return
	}
	own := slices.IndexFunc(w.sheets, (*sheet).editable)
	w.seat = max(own, slices.IndexFunc(w.sheets, (*sheet).hasText), 0)
	if own < 0 {
		w.open = w.options.Typing
		return
	}
	w.seat = own
	s := w.current()
	w.open = w.options.Typing || w.options.Lesson != nil || s.document.Recovered || !w.layout.Closed && !w.replayed()
	if w.options.Typing {
		s.editor.Focus()
	}
}

func (w *Workshop) replayed() bool { return w.game != nil && w.game.Origin == session.Opened }

// followSelection turns to the code of a robot that has just been selected, if there is any. It
// returns the decision to explain, which has no name if that is not this code's.
func (w *Workshop) followSelection() viewer.Subject {
	if w.host.View == nil {
		return viewer.Subject{}
	}
	subject := w.host.View.Subject()
	if subject.Name != "" && subject.Robot != w.followed && w.sheets[subject.Seat].hasCode() && w.options.Lesson == nil {
		w.seat = subject.Seat
	}
	w.followed = subject.Robot
	if subject.Name == "" || w.sheets[subject.Seat] != w.current() {
		return viewer.Subject{Seat: w.seat}
	}
	return subject
}

// ShowPlace implements viewer.CodePane.
func (w *Workshop) ShowPlace(place engine.Place) {
	if w.current() == nil {
		return
	}
	w.followSelection()
	named := func(s *sheet) bool { return words.Base(s.path) == words.Base(place.File) }
	if seat := slices.IndexFunc(w.sheets, named); !named(w.current()) && seat >= 0 {
		w.seat = seat
	}
	w.open = true
	if editor := w.current().shownEditor(); editor != nil {
		editor.GoTo(place.Line, place.Column)
		editor.Focus()
	}
}

// run saves the file and plays the game again.
func (w *Workshop) run() {
	if w.current().save() {
		w.host.Reload()
	}
}

// Commands implements viewer.CodePane.
func (w *Workshop) Commands() viewer.Group {
	group := viewer.Group{Name: "Code"}
	if w.shown() {
		own := w.ownCommands()
		group.Commands = append([]viewer.Command{own.run, own.compare, own.history, own.profile}, w.debugger.stepCommands()...)
	}
	if w.current() != nil && w.debugger.teamArena {
		group.Commands = append(group.Commands, w.debugger.teamCommand())
	}
	return group
}

type ownCommands struct{ run, compare, history, profile viewer.Command }

func (w *Workshop) ownCommands() ownCommands {
	s := w.current()
	return ownCommands{
		run: viewer.Command{
			Label: "Run", Icon: ui.IconPlay, Key: "Ctrl+Enter", Tip: "Save the code, and play the game again",
			Disabled: !s.editable() || s.showsPlayed, Do: w.run,
		},
		compare: viewer.Command{
			Label: "Compare", Icon: comparing.Icon, Key: "Ctrl+K", Tip: "Compare: is this code better than an earlier version?",
			Disabled: !s.editable() || w.options.Lesson != nil, Do: func() { w.compare("") },
		},
		history: viewer.Command{
			Label: "History", Icon: iconHistory, Key: "F12", Tip: "History: earlier versions of this bot, and how they did",
			Disabled: !s.editable(), Do: func() {
				w.history = newHistory(w.host.Session.Versions(), s)
				if w.options.Lesson == nil {
					w.history.compare = w.compare
				}
			},
		},
		profile: viewer.Command{
			Label:    "Profile",
			Icon:     iconProfile,
			Key:      "F6",
			Tip:      "Profile: where the steps of the whole game went, and what never ran",
			On:       w.profiler.on(),
			Disabled: !w.debugger.tracing(),
			Do:       func() { w.profiler.toggle(w.debugger.inquiry.explainer(), w.game.Recording, s.shownEditor()) },
		},
	}
}

// ShowOver implements viewer.Tool.
func (w *Workshop) ShowOver(c *ui.Context) {
	if w.history != nil && w.history.show(c, w.layout.Look) {
		w.history = nil
	}
	if w.comparison != nil && w.comparison.Show(c) {
		w.comparison.Close()
		w.comparison = nil
	}
	if w.conflict != nil && showConflict(c, w.conflict, w.current()) {
		w.conflict = nil
	}
}
