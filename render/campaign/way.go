package campaign

import (
	"math"
	"strconv"

	"regolith/engine/mission"
	"regolith/render/ui"
	"regolith/sprites"
)

// way is the path that winds through a page's stops, to and fro down the land.
type way struct {
	land ui.Rect
	// step is the distance between stops in a row, and size the width of one.
	step, size float64
}

func wayAcross(land ui.Rect) way {
	land = land.Centred(min(0.92*land.W, 3*land.H), land.H-ui.Unit)
	step := land.W / perRow
	return way{land: land, step: step, size: math.Round(min(step*0.36, land.H/rowsOnPage*0.34))}
}

// place returns the point at a stop's number, which between two stops has a fraction.
func (w way) place(along float64) ui.Point {
	row := math.Floor(along / perRow)
	column := along - row*perRow
	rowHeight := w.land.H / rowsOnPage
	down, turn := row, max(column-(perRow-1), 0)
	if turn > 0 {
		// The bend swings out past the last stop of the row, and round its name.
		column = perRow - 1 + 0.72*math.Sqrt(math.Sin(turn*math.Pi))
		down += (1 - math.Cos(turn*math.Pi)) / 2
	}
	if int(row)%2 == 1 {
		column = perRow - 1 - column
	}
	wave := 0.07 * math.Sin(column*1.25+down*2)
	return ui.Point{X: w.land.X + (column+0.5)*w.step, Y: w.land.Y + (down+0.32+wave)*rowHeight}
}

// showPath paints the path from a stop to the next: a line where the player has been, and dots where not.
func (w way) showPath(c *ui.Context, from int, travelled bool) {
	const pieces = 120
	gap, since := w.size*0.28, 0.0
	last := w.place(float64(from))
	for i := 1; i <= pieces; i++ {
		at := w.place(float64(from) + float64(i)/pieces)
		if i%4 == 0 && travelled {
			c.Line(w.place(float64(from)+float64(i-4)/pieces), at, w.size/10, ui.Accent)
		}
		since += math.Hypot(at.X-last.X, at.Y-last.Y)
		last = at
		if since >= gap && !travelled {
			since = 0
			c.Dot(ui.Point{X: at.X, Y: at.Y + 1}, w.size/16, ui.Fade(ui.Backdrop, 0.5))
			c.Dot(at, w.size/16, ui.Fade(ui.Ink, 0.7))
		}
	}
}

// stop is one mission on the map.
type stop struct {
	at ui.Point
	// size is the width of its badge, and room that of its name.
	size, room                      float64
	number, stars                   int
	title, tip                      string
	next, chosen, challenge, broken bool
}

// show reports whether the stop was clicked.
func (s stop) show(c *ui.Context) bool {
	badge := ui.Rect{X: s.at.X - s.size/2, Y: s.at.Y - s.size/2, W: s.size, H: s.size}
	whole := ui.Rect{X: s.at.X - s.room*0.46, Y: badge.Y, W: s.room * 0.92, H: s.size * 2.1}
	handle := c.Widget(whole, s.title)
	if s.tip != "" {
		c.Tip(whole, s.tip, "")
	}
	if handle.Hover {
		badge = badge.Inset(-s.size / 16)
	}
	s.showBadge(c, badge, handle.Hover || handle.Focused)
	under := whole
	under.CutTop(s.size)
	if s.stars > 0 {
		plate := ui.Rect{X: s.at.X - s.size*0.62, Y: under.Y - s.size*0.2, W: s.size * 1.24, H: s.size * 0.44}
		c.Round(plate, plate.H/2, ui.Backdrop)
		c.Stars(plate.Pad(s.size*0.06, 0), s.stars, mission.MaxStars)
	}
	under.CutTop(s.size * 0.26)
	style := ui.Strong.Sized(math.Round(max(12, s.size*0.25))).Centre()
	lines := c.Wrap(s.title, style, under.W)
	for _, line := range lines[:min(len(lines), 2)] {
		shadowed(c, under.CutTop(style.Size*1.2), line, style)
	}
	c.Note("stars of "+s.title, strconv.Itoa(s.stars))
	return handle.Activated
}

func (s stop) showBadge(c *ui.Context, badge ui.Rect, lit bool) {
	face, rim, ink := ui.Raised, ui.Muted, ui.Ink
	switch {
	case s.broken:
		rim = ui.Bad
	case s.next:
		face = ui.Accent
		rim = ui.White
		ink = ui.Backdrop
		c.Sprite(badge.Inset(-s.size*0.8), sprites.Glow, 0, sprites.Accent.Light(0.55))
	case s.stars > 0:
		face = ui.Mix(ui.Raised, ui.Accent, 0.22)
		rim = ui.Accent
	case s.challenge:
		rim = sprites.Radio.Opaque()
	}
	radius := badge.W / 2
	if s.challenge {
		radius = badge.W / 5
	}
	shadow := badge
	shadow.Y += s.size / 12
	c.Round(shadow, radius, ui.Fade(ui.Backdrop, 0.55))
	c.Round(badge, radius, face)
	c.Stroke(badge, radius, math.Round(s.size/18), rim)
	if s.chosen || lit {
		c.Stroke(badge.Inset(-5), radius+5, 2, ui.White)
	}
	switch {
	case s.broken:
		c.Icon(badge.Inset(s.size/4), ui.IconWarning, ui.Bad)
	case s.challenge:
		c.Icon(badge.Inset(s.size/5), ui.IconTrophy, ink)
	default:
		c.Text(badge, strconv.Itoa(s.number), ui.Heading.Sized(math.Round(s.size*0.42)).In(ink).Centre())
	}
}
