package viewer

import (
	"time"

	"regolith/engine/words"
	"regolith/render/ui"
)

const (
	noticeWidth = 72 * ui.Unit
	// captionTime is how long a caption stays up.
	captionTime = 2500 * time.Millisecond
	// noticeableWait is how long a load goes unmentioned, so that a quick one causes no flicker.
	noticeableWait = 300 * time.Millisecond
)

// notice is bad news, shown over the top of the board.
type notice struct {
	// id lets the user dismiss it for the rest of the game. Without one it stays.
	id          string
	title, text string
	// action is a button, if it has a label.
	action command
}

func (v *viewer) notices() []notice {
	var notices []notice
	if v.problem != nil {
		notices = append(notices, notice{
			title: "That didn't load. This is the last good game.", text: v.problem.Error(),
			action: command{label: "Dismiss", do: func() { v.problem = nil }},
		})
	}
	if v.watcher != nil && v.watcher.err != nil {
		notices = append(notices, notice{
			id: "watcher", title: "Saving a file may go unnoticed.", text: v.watcher.err.Error(),
			action: command{label: "Reload", key: "F5", do: v.reload},
		})
	}
	if v.head.atEnd() {
		if err := v.game.recording.Wait(); err != nil {
			notices = append(notices, notice{id: "stopped", title: "The game couldn't go on.", text: err.Error()})
		}
	}
	return append(notices, v.game.troubles()...)
}

// showNotices cuts the notices off the top of r.
func (v *viewer) showNotices(c *ui.Context, r *ui.Rect) {
	r.CutTop(ui.Unit)
	for _, n := range v.notices() {
		if !v.game.dismissed[n.id] {
			v.showNotice(c, r, n)
		}
	}
}

func (v *viewer) showNotice(c *ui.Context, r *ui.Rect, n notice) {
	const margin, head, mostLines = 1.5 * ui.Unit, 3.5 * ui.Unit, 7
	text := words.PrintableLines(v.withShortPaths(n.text))
	width := min(r.W-2*ui.Unit, noticeWidth)
	height := head + min(c.TextHeight(text, codeStyle, width-2*margin), mostLines*codeStyle.LineHeight()) + 2*ui.Unit
	box := r.TakeTop(height).Centred(width, height)
	c.Panel(box)
	c.Stroke(box, ui.Radius, 1, ui.Bad)
	box = box.Pad(margin, 0.75*ui.Unit)
	row := box.CutTop(head)
	c.Icon(row.TakeLeft(ui.IconSize), ui.IconWarning, ui.Bad)
	if n.id != "" && c.IconButton(row.TakeRight(head), ui.Button{Label: "Dismiss", Icon: ui.IconClose, Kind: ui.Quiet}) {
		v.game.dismissed[n.id] = true
	}
	if n.action.label != "" {
		v.showButton(c, row.TakeRight(c.ButtonWidth(n.action.button(ui.Plain))), n.action, ui.Plain)
	}
	c.Text(row, n.title, ui.Strong)
	box.CutTop(tight)
	c.Paragraph(&box, text, codeStyle)
}

// showCaption says what has just happened, or what the viewer is waiting for, at the foot of the board.
func (v *viewer) showCaption(c *ui.Context, r ui.Rect) {
	var text string
	icon, colour := ui.IconLoop, ui.Muted
	past, _ := v.head.eventsTo(v.head.Turn())
	lasts := 0.0
	if v.head.Playing {
		lasts = captionTime.Seconds() * float64(min(v.head.Speed, 60))
	}
	switch {
	case v.loadingFor > noticeableWait:
		text = "Loading…"
	case c.Now() < v.game.newsUntil && v.problem == nil:
		icon = ui.IconCheck
		colour = ui.Good
		text = v.game.news
	case v.head.catchingUp():
		text = "The bots are playing up to there…"
	case v.game.driving() && v.advice() != "":
		icon = ui.IconWheel
		colour = ui.Accent
		text = v.advice()
	case len(past) > 0 && float64(v.head.Turn()-past[len(past)-1].Turn) <= lasts && !v.head.atEnd():
		event := past[len(past)-1]
		icon, colour = eventLook(event.Kind)
		text = "Turn " + words.Number(event.Turn) + ": " + event.Text
	default:
		return
	}
	r.CutBottom(1.5 * ui.Unit)
	if v.stage.needsMinimap() && r.W-2*(minimapSide+2*ui.Unit) < c.Measure(text, ui.Strong)+7*ui.Unit {
		r.CutRight(minimapSide + 2*ui.Unit)
	}
	pill := r.CutBottom(ui.Control).Centred(c.Measure(text, ui.Strong)+ui.IconSize+4.5*ui.Unit, ui.Control)
	c.Round(pill, ui.Control/2, ui.Fade(ui.Backdrop, 0.9))
	c.Stroke(pill, ui.Control/2, 1, ui.Fade(colour, 0.6))
	pill = pill.Pad(1.5*ui.Unit, 0)
	c.Icon(pill.TakeLeft(ui.IconSize), icon, colour)
	c.Text(pill, text, ui.Strong)
}

// showWaiting is the whole screen before there is a game to show.
func (v *viewer) showWaiting(c *ui.Context, r ui.Rect) {
	c.TopBar(&r, v.app, v.Title())
	if v.problem == nil {
		c.Text(r, "Loading…", ui.Heading.In(ui.Muted).Centre())
		c.Animate()
		return
	}
	const margin = 3 * ui.Unit
	text := words.PrintableLines(v.withShortPaths(v.problem.Error()))
	height := c.TextHeight(text, ui.Mono, noticeWidth) + 2*(ui.Control+2*ui.Unit)
	card := r.Inset(2*ui.Unit).Centred(noticeWidth+2*margin, height+2*margin)
	c.Panel(card)
	card = card.Inset(margin)
	head, foot := card.TakeTop(ui.Control), card.TakeBottom(ui.Control)
	c.Icon(head.TakeLeft(3*ui.Unit), ui.IconWarning, ui.Bad)
	c.Text(head, "The game didn't load", ui.Heading)
	c.Paragraph(&card, text, ui.Mono)
	if c.ButtonRight(&foot, ui.Button{Label: "Go back", Kind: ui.Primary, Key: "Enter"}) {
		v.app.Back()
	}
	if v.watcher != nil {
		if c.ButtonRight(&foot, ui.Button{Label: "Try again", Key: "F5"}) {
			v.reload()
		}
		c.Text(foot, "It starts as soon as you save a file that loads.", ui.Body.In(ui.Muted))
	}
}
