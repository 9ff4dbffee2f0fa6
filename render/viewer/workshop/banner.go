package workshop

import (
	"fmt"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/words"
	"regolith/render/code"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// banner says what the user should know about the code under it, and what can be done about that.
type banner struct {
	icon    ui.Icon
	colour  ui.Colour
	text    string
	actions []viewer.Command
}

func (b banner) show(c *ui.Context, column *ui.Rect, host *viewer.Host) {
	const buttons = 3.5 * ui.Unit
	style := ui.Small.In(ui.Ink)
	height := c.TextHeight(b.text, style, column.W-6.5*ui.Unit) + 1.5*ui.Unit
	if len(b.actions) > 0 {
		height += buttons + ui.Unit/2
	}
	box := column.CutTop(height + ui.Unit/2)
	box.CutBottom(ui.Unit / 2)
	box.CutLeft(0.75 * ui.Unit)
	c.Round(box, ui.Radius, ui.Mix(ui.Surface, b.colour, 0.13))
	c.Stroke(box, ui.Radius, 1, ui.Fade(b.colour, 0.45))
	c.KeepClear(box)
	box = box.Pad(ui.Unit, 0.75*ui.Unit)
	icon := box.TakeLeft(2 * ui.Unit)
	c.Icon(icon.CutTop(style.LineHeight()), b.icon, b.colour)
	if len(b.actions) > 0 {
		row := box.CutBottom(buttons)
		for _, action := range b.actions {
			host.ShowButton(c, row.TakeLeft(c.ButtonWidth(action.Button(ui.Plain))), action, ui.Plain)
		}
	}
	c.Paragraph(&box, b.text, style)
}

func (w *Workshop) banner(c *ui.Context, s *sheet) (banner, bool) {
	if s.editable() && !s.showsPlayed {
		return w.fileBanner(c, s)
	}
	var actions []viewer.Command
	if s.editable() {
		actions = append(actions, viewer.Command{Label: "Edit the latest", Do: func() { s.showsPlayed = false }})
	} else if s.hasText() && w.options.Lesson == nil {
		actions = append(
			actions,
			viewer.Command{Label: "Edit a copy", Tip: "Make it a bot of your own, and play that", Do: func() { w.editCopy(c, s) }},
		)
	}
	switch {
	case s.played.Origin == replay.Enclosed && !s.allowed:
		allow := viewer.Command{
			Label: "Run it in the sandbox",
			Tip:   "It can reach no file, clock or network there",
			Do:    func() { s.allowed = true },
		}
		text := "This code came inside the replay. To explain a decision it has to run."
		return banner{icon: iconLock, colour: ui.Accent, text: text, actions: append([]viewer.Command{allow}, actions...)}, true
	case s.editable():
		return banner{
			icon:    iconHistory,
			colour:  ui.Muted,
			text:    "This is the version that played. You have changed it since.",
			actions: actions,
		}, true
	case s.hasText():
		return banner{
			icon:    iconLock,
			colour:  ui.Muted,
			text:    "You can read this code, but it isn't yours to change.",
			actions: actions,
		}, true
	}
	return banner{}, false
}

func (w *Workshop) fileBanner(c *ui.Context, s *sheet) (banner, bool) {
	document := s.document
	warning := banner{icon: ui.IconWarning, colour: ui.Bad}
	switch {
	case document.State() == code.Conflict:
		warning.text = "Another program has changed this file, and so have you."
		warning.actions = []viewer.Command{{Label: "Compare and choose", Do: func() {
			w.conflict = code.NewDiff("Differences", syntaxOf(s.language), document.FileText(), document.Text())
		}}}
	case s.failure != nil:
		warning.text = "It wasn't saved: " + words.Printable(s.failure.Error())
	case document.DraftErr() != nil:
		warning.text = "What you type can't be kept safe until you run it: " + words.Printable(document.DraftErr().Error())
	case document.State() == code.Missing:
		warning.text = "The file has been deleted or renamed. Run makes it again."
	case document.Recovered && s.unsaved():
		discard := viewer.Command{Label: "Discard them", Do: func() { settle(c, document.TakeTheirs, "Your changes") }}
		text := "Here are the changes that you hadn't run last time."
		return banner{icon: ui.IconCheck, colour: ui.Good, text: text, actions: []viewer.Command{discard}}, true
	default:
		return banner{}, false
	}
	return warning, true
}

// settle chooses between the text and the file, and tells where the other has been put.
func settle(c *ui.Context, choose func() (aside string, err error), loser string) {
	aside, err := choose()
	if err != nil {
		c.Fail(err)
		return
	}
	c.ToastFile(fmt.Sprintf("%s can still be found in %s.", loser, words.Printable(words.Base(aside))), aside)
}

// showConflict shows the dialog that settles a conflict, and reports whether it is over.
func showConflict(c *ui.Context, diff *code.Diff, s *sheet) bool {
	settled := s.document.State() != code.Conflict
	c.SetTopic("code.md#using-another-editor")
	dismissed := c.Dialog("Two versions of the file", 96*ui.Unit, 56*ui.Unit, func(r ui.Rect) {
		c.Text(
			r.TakeTop(2.5*ui.Unit),
			"Lines with − are only in the file, and lines with + only in your text. The other is kept as a copy.",
			ui.Small,
		)
		row := r.TakeBottom(ui.Control)
		diff.Show(c, r)
		if c.ButtonRight(&row, ui.Button{Label: "Keep mine", Kind: ui.Primary}) {
			settle(c, s.document.KeepMine, "The other version")
		}
		if c.ButtonRight(&row, ui.Button{Label: "Take the file's"}) {
			settle(c, s.document.TakeTheirs, "Your version")
		}
	})
	return settled || dismissed
}

// editCopy puts the version that played among the user's bots, and plays that in its place.
func (w *Workshop) editCopy(c *ui.Context, s *sheet) {
	folder := w.host.App.Home().Bots(w.arena.Name)
	path, err := files.CreateNumbered(folder, "my-"+words.Name(s.path), s.language.Ending, []byte(s.played.Source.Text))
	if err != nil {
		c.Fail(err)
		return
	}
	c.ToastFile("It is now among your bots, as "+words.Name(path)+".", path)
	plan := w.host.Session.Plan
	plan.Bots = append([]string(nil), plan.Bots...)
	plan.Bots[w.seat] = path
	w.host.Session.Plan = plan
	w.host.Reload()
}
