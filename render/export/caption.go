package export

import (
	"fmt"

	"regolith/engine/words"
	"regolith/infsabot"
	matches "regolith/infsabot/record"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/rover"
	runs "regolith/rover/record"
	"regolith/sprites"
)

// The heights of a caption and its bar, in logical pixels.
const stripHeight, barHeight = 62, 4

// A strip is the caption under a board: a bar, and two lines of text in three columns.
type strip struct {
	*ui.Context
	box ui.Rect
}

// The columns, as ui.Style aligns text.
const left, centre, right = 0.0, 0.5, 1.0

// match captions a frame with each side's bot and score, over a bar of their shares of the robots.
func (s strip) match(match *matches.Match, frame *matches.Frame) {
	const markerSide = 14
	var robots [2]int
	for i := range frame.After.Robots {
		robots[frame.After.Robots[i].Team]++
	}
	if all := robots[infsabot.A] + robots[infsabot.B]; all > 0 {
		s.bar(1, sprites.TeamB)
		s.bar(float64(robots[infsabot.A])/float64(all), sprites.TeamA)
	}
	for _, team := range infsabot.Teams {
		column, colour := float64(team), scene.TeamColour(team).Opaque()
		upper, lower := s.lines(column)
		take := upper.TakeLeft
		if column == right {
			take = upper.TakeRight
		}
		s.Sprite(take(markerSide).Centred(markerSide, markerSide), sprites.Marker, int(team), colour)
		s.write(upper, column, ui.Heading.In(colour), match.Names()[team])
		score := words.BriefCount(
			robots[team],
		) + " " + words.Plural(
			robots[team],
			"robot",
		) + ", " + words.BriefCount(
			frame.After.Dug[team],
		) + " dug"
		s.write(lower, column, ui.Body.In(ui.Muted), score)
	}
	upper, lower := s.lines(centre)
	s.write(upper, centre, ui.Heading, "Turn "+words.Number(frame.Turn))
	if result := match.Result(); result.End != "" && frame.Turn == result.Turns {
		verdict := "Draw"
		if winner, won := result.Winner(); won {
			verdict = words.Shorten(match.Names()[winner], 16) + " wins"
		}
		s.write(lower, centre, ui.Strong.In(ui.Accent), verdict)
	}
}

// run captions a frame with the rover's counters, over a bar of the moves that it has used.
func (s strip) run(run *runs.Run, frame *runs.Frame) {
	state := frame.After
	s.bar(float64(state.Turn)/float64(max(state.Turn+state.Moves, 1)), sprites.Rust)
	heading, detail := ui.Heading.In(ui.Accent), ui.Body.In(ui.Muted)
	upper, lower := s.lines(left)
	s.write(upper, left, heading, words.Name(run.Plan().Bots[0]))
	s.write(lower, left, detail, "power "+words.BriefCount(state.Power)+", streak "+words.BriefCount(state.Streak))
	upper, lower = s.lines(right)
	s.write(upper, right, heading, words.Number(state.Transmitted)+" transmitted")
	s.write(lower, right, detail, fmt.Sprintf("hopper %d, processed %d", state.Hopper, state.Processed))
	upper, lower = s.lines(centre)
	s.write(upper, centre, ui.Heading, "Turn "+words.Number(frame.Turn))
	if frame.End != rover.Running {
		s.write(lower, centre, ui.Strong, frame.End.Reason())
	}
}

// bar fills a share of the strip's top edge, from the left.
func (s strip) bar(share float64, colour sprites.Colour) {
	s.Fill(ui.Rect{X: s.box.X, Y: s.box.Y, W: share * s.box.W, H: barHeight}, colour.Opaque())
}

// lines returns the two lines of a column.
func (s strip) lines(column float64) (upper, lower ui.Rect) {
	r := s.box.Pad(1.5*ui.Unit, ui.Unit).Column(int(2*column), 3, 0)
	r.CutTop(barHeight / 2)
	return r.CutTop(3 * ui.Unit), r
}

func (s strip) write(r ui.Rect, column float64, style ui.Style, text string) {
	style.Align = column
	s.Text(r, words.Printable(text), style)
}

// showNews shows a line or two at the foot of r, and returns the room that they took.
func showNews(c *ui.Context, r ui.Rect, news string) ui.Rect {
	if news == "" {
		return ui.Rect{}
	}
	const margin = 1.5 * ui.Unit
	news = words.Printable(news)
	style := ui.Strong.Centre()
	r = r.Inset(margin)
	width := min(c.Measure(news, style), r.W-2*margin)
	height := min(c.TextHeight(news, style, width), 2*style.LineHeight())
	pill := r.CutBottom(height+margin).Centred(width+2*margin, height+margin)
	c.Round(pill, ui.Control/2, ui.Backdrop)
	c.Stroke(pill, ui.Control/2, 1, ui.Border)
	text := pill.Centred(width, height)
	c.Paragraph(&text, news, style)
	return pill
}
