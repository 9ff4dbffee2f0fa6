package viewer

import (
	"time"

	"regolith/engine/timeline"
	"regolith/render/ui"
)

const (
	// captionTime is how long a caption stays up.
	captionTime = 2500 * time.Millisecond
	// eventTime is how long that of an event does, and readingTime how long before a lesser event may take its place.
	eventTime, readingTime = 4500 * time.Millisecond, 2 * time.Second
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
	// event has been told of for so long of playing. turn is where the playhead last was.
	event   timeline.Event
	toldFor time.Duration
	turn    int
}

func (s *captions) announce(news string, until time.Duration) {
	s.news = news
	s.newsUntil = until
}

// follow chooses the event to tell of. After a jump that is only one of the very turn.
func (s *captions) follow(elapsed time.Duration, host *Host) {
	head := &host.Head
	if head.Moving() {
		s.toldFor += elapsed
	}
	past, _ := head.eventsTo(head.Turn())
	played, from := head.begun.First <= head.begun.Last, s.turn
	s.turn = head.Turn()
	if !played && s.turn != from && !head.Moving() || s.turn < from || played && head.begun.First > from+1 {
		s.event = timeline.Event{}
		from = s.turn - 1
	}
	_, fresh := timeline.EventsTo(past, from)
	for _, event := range fresh {
		if event.Weight >= s.event.Weight || s.toldFor > readingTime || !head.Playing {
			s.tell(event)
		}
	}
	if host.recalled != nil {
		s.tell(*host.recalled)
		s.event.Weight = timeline.Decisive
		host.recalled = nil
	}
}

func (s *captions) tell(event timeline.Event) {
	s.event = event
	s.toldFor = 0
}

func captionOf(event timeline.Event, view View) Caption {
	icon, colour := view.Look(event)
	return Caption{Icon: icon, Colour: colour, Text: event.Text}
}

func (s *captions) current(c *ui.Context, host *Host, controls *Controls) Caption {
	head := &host.Head
	switch {
	case s.loadingFor > noticeableWait:
		return Caption{Icon: ui.IconLoop, Colour: ui.Muted, Text: "Loading…"}
	case c.Now() < s.newsUntil && host.Session.Problem == nil:
		return Caption{Icon: ui.IconCheck, Colour: ui.Good, Text: s.news}
	case head.reel.waiting:
		return Caption{Icon: ui.IconLoop, Colour: ui.Muted, Text: "The bots are playing to the end first…"}
	case head.reel.on():
		return captionOf(head.reel.clips[0].Event, host.View)
	case head.CatchingUp():
		return Caption{Icon: ui.IconLoop, Colour: ui.Muted, Text: "The bots are playing up to there…"}
	case controls != nil && controls.Caption.Text != "":
		return controls.Caption
	case s.toldFor < eventTime && !head.AtEnd() && host.Guide == nil:
		return captionOf(s.event, host.View)
	}
	return Caption{}
}

func (s *captions) show(c *ui.Context, r ui.Rect, host *Host, controls *Controls) {
	s.loadingFor += c.Elapsed()
	if !host.Session.Loading() {
		s.loadingFor = 0
	}
	s.follow(c.Elapsed(), host)
	caption := s.current(c, host, controls)
	if caption.Text == "" {
		return
	}
	r.CutBottom(1.5 * ui.Unit)
	const frame = ui.IconSize + 4.5*ui.Unit
	width := c.Measure(caption.Text, ui.Strong) + frame
	if host.Stage.needsMinimap() && r.W-2*(minimapSide+2*ui.Unit) < width {
		if r.W > 3*minimapSide {
			r.CutRight(minimapSide + 2*ui.Unit)
		} else {
			r.CutBottom(minimapSide + ui.Unit/2)
		}
	}
	width = min(width, r.W-2*ui.Unit)
	lines := c.TextHeight(caption.Text, ui.Strong, width-frame+ui.Unit/2)
	height := lines + ui.Control - ui.Strong.LineHeight()
	pill := r.CutBottom(height).Centred(width, height)
	c.Round(pill, ui.Control/2, ui.Fade(ui.Backdrop, 0.9))
	c.Stroke(pill, ui.Control/2, 1, ui.Fade(caption.Colour, 0.6))
	pill = pill.Pad(1.5*ui.Unit, 0)
	c.Icon(pill.TakeLeft(ui.IconSize), caption.Icon, caption.Colour)
	pill = pill.Centred(pill.W, lines)
	c.Paragraph(&pill, caption.Text, ui.Strong)
}
