package viewer

import (
	"time"

	"regolith/engine/words"
	"regolith/render/ui"
)

const (
	// captionTime is how long a caption stays up.
	captionTime = 2500 * time.Millisecond
	// noticeableWait is how long a load goes unmentioned, so that a quick one causes no flicker.
	noticeableWait = 300 * time.Millisecond
)

// Caption is a line at the foot of the board. One with no text is not shown.
type Caption struct {
	Icon   ui.Icon
	Colour ui.Colour
	Text   string
}

// captions says what has just happened in one game, or what the viewer is waiting for.
type captions struct {
	// news is the caption until newsUntil: how the game came to be at this turn.
	news      string
	newsUntil time.Duration
	// loadingFor is how long the game has been waiting for the next.
	loadingFor time.Duration
}

func (s *captions) announce(news string, until time.Duration) {
	s.news = news
	s.newsUntil = until
}

func (s *captions) current(c *ui.Context, host *Host, controls *Controls) Caption {
	head := &host.Head
	past, _ := head.eventsTo(head.Turn())
	lasts := 0.0
	if head.Playing {
		lasts = captionTime.Seconds() * float64(min(head.Speed, 60))
	}
	switch {
	case s.loadingFor > noticeableWait:
		return Caption{Icon: ui.IconLoop, Colour: ui.Muted, Text: "Loading…"}
	case c.Now() < s.newsUntil && host.Session.Problem == nil:
		return Caption{Icon: ui.IconCheck, Colour: ui.Good, Text: s.news}
	case head.CatchingUp():
		return Caption{Icon: ui.IconLoop, Colour: ui.Muted, Text: "The bots are playing up to there…"}
	case controls != nil && controls.Caption.Text != "":
		return controls.Caption
	case len(past) > 0 && float64(head.Turn()-past[len(past)-1].Turn) <= lasts && !head.AtEnd():
		event := past[len(past)-1]
		icon, colour := host.View.Look(event.Kind)
		return Caption{Icon: icon, Colour: colour, Text: "Turn " + words.Number(event.Turn) + ": " + event.Text}
	}
	return Caption{}
}

func (s *captions) show(c *ui.Context, r ui.Rect, host *Host, controls *Controls) {
	s.loadingFor += c.Elapsed()
	if !host.Session.Loading() {
		s.loadingFor = 0
	}
	caption := s.current(c, host, controls)
	if caption.Text == "" {
		return
	}
	r.CutBottom(1.5 * ui.Unit)
	if host.Stage.needsMinimap() && r.W-2*(minimapSide+2*ui.Unit) < c.Measure(caption.Text, ui.Strong)+7*ui.Unit {
		r.CutRight(minimapSide + 2*ui.Unit)
	}
	pill := r.CutBottom(ui.Control).Centred(c.Measure(caption.Text, ui.Strong)+ui.IconSize+4.5*ui.Unit, ui.Control)
	c.Round(pill, ui.Control/2, ui.Fade(ui.Backdrop, 0.9))
	c.Stroke(pill, ui.Control/2, 1, ui.Fade(caption.Colour, 0.6))
	pill = pill.Pad(1.5*ui.Unit, 0)
	c.Icon(pill.TakeLeft(ui.IconSize), caption.Icon, caption.Colour)
	c.Text(pill, caption.Text, ui.Strong)
}
