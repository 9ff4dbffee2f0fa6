package campaign

import (
	"fmt"
	"image"

	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/ladder"
	"regolith/render/ui"
	"regolith/sprites"
)

const (
	tileGap    = 0.75 * ui.Unit
	halvesGap  = 2 * ui.Unit
	tileLabel  = 2.75 * ui.Unit
	tileHeader = 2.5 * ui.Unit
)

// previews keeps the small pictures of maps, by their seeds.
type previews map[uint64]*ui.Picture

func (p previews) of(m ladder.Match) *ui.Picture {
	const kept = 64
	if picture, found := p[m.Seed]; found {
		return picture
	}
	if len(p) >= kept {
		clear(p)
	}
	setup, _ := infsabot.NewSetup(m.Map, nil, m.Seed) // A match's map is always a generator's.
	size := setup.Rules.Size
	pixels := image.NewRGBA(image.Rect(0, 0, size, size))
	for i, tile := range setup.Map.Cells {
		colour := sprites.Slate
		if tile != infsabot.Empty {
			colour = sprites.Ore.Mix(sprites.Slate, 0.35)
		}
		pixels.SetRGBA(i%size, i/size, colour.Opaque())
	}
	p[m.Seed] = ui.NewPicture(pixels)
	return p[m.Seed]
}

func tilesHeight(width float64) float64 {
	return tileHeader + ((width-halvesGap)/2+tileGap)/ladder.UsualMaps - tileGap + tileLabel
}

// showTiles shows a challenge's matches in a row.
func (l *climb) showTiles(c *ui.Context, r ui.Rect, attempt ladder.Challenge, live bool) {
	header := r.CutTop(tileHeader)
	c.Text(header.Column(0, 2, halvesGap), "THE USUAL MAPS", ui.Caption)
	c.Text(header.Column(1, 2, halvesGap), "NEW MAPS EACH TIME", ui.Caption)
	for i, m := range attempt.Matches {
		t := tile{Match: m, number: i + 1, playing: live && i == attempt.Tally().Played(), calm: l.screen.Settings.Calm}
		if !m.Fresh || m.Outcome != ladder.Unplayed || t.playing {
			t.picture = l.previews.of(m)
		}
		half := r.Column(i/ladder.UsualMaps, 2, halvesGap)
		if t.show(c, half.Column(i%ladder.UsualMaps, ladder.UsualMaps, tileGap), l.picker.bot != "") {
			l.watch(attempt, m)
		}
	}
}

// tile is one match.
type tile struct {
	ladder.Match
	number        int
	playing, calm bool
	// picture is nil for a map that is yet to be drawn.
	picture *ui.Picture
}

// show reports whether it was pressed.
func (t tile) show(c *ui.Context, r ui.Rect, watchable bool) bool {
	name, whole := fmt.Sprint("Match ", t.number), r
	var handle ui.Handle
	if watchable && t.picture != nil {
		handle = c.Widget(r, name)
		c.Tip(r, t.tip(), "")
	}
	c.Note(name+" outcome", string(t.Outcome))
	face, ink, label := ui.Raised, ui.Muted, fmt.Sprint("Map ", t.number)
	switch {
	case t.Outcome != ladder.Unplayed:
		face = map[ladder.Outcome]ui.Colour{ladder.Won: ui.Good, ladder.Drew: ui.Muted, ladder.Lost: ui.Bad}[t.Outcome]
		ink, label = ui.Backdrop, words.Capital(string(t.Outcome))
	case t.playing:
		face, ink, label = ui.Accent, ui.Backdrop, "Playing"
	}
	c.Round(r, 4, face)
	c.Text(r.CutBottom(tileLabel), label, ui.Strong.Sized(12).In(ink).Centre())
	board := r.Inset(2)
	if t.picture == nil {
		c.Round(board, 3, ui.Backdrop)
		c.Icon(board.Inset(board.W/3.5), ui.IconDice, ui.Border)
		return false
	}
	c.Image(board, t.picture)
	if t.playing && !t.calm {
		// It steps, so that the window leaves the cores to the matches.
		const steps = 12
		band := board.Row(int(c.Now().Seconds()*steps/2)%steps, steps, 0)
		c.Fill(band, ui.Fade(ui.Accent, 0.45))
	}
	if t.Problem != "" {
		badge := ui.Rect{X: board.X, Y: board.Y, W: 2.5 * ui.Unit, H: 2.5 * ui.Unit}
		c.Fill(badge, ui.Backdrop)
		c.Icon(badge.Inset(2), ui.IconWarning, sprites.Warning.Opaque())
	}
	if handle.Hover || handle.Focused {
		c.Fill(board, ui.Fade(ui.Backdrop, 0.55))
		c.Icon(board.Inset(board.W/4), ui.IconPlay, ui.White)
	}
	c.FocusRing(whole, handle)
	return handle.Activated
}

func (t tile) tip() string {
	if t.Outcome == ladder.Unplayed {
		return "Watch your bot on this map"
	}
	tip := "You " + t.Words + ". Click to watch."
	if t.Problem != "" {
		tip += " Something went wrong in your code there, and the log will show it."
	}
	return words.Printable(tip)
}
