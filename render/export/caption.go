package export

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"regolith/engine/words"
	"regolith/infsabot"
	matches "regolith/infsabot/record"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/rover"
	runs "regolith/rover/record"
	"regolith/sprites"
)

// The height of a caption and its layout, in pixels of the font.
const (
	stripHeight = 31
	barHeight   = 2
	padding     = 6
	lineHeight  = 12
	markerSide  = 8
)

// A strip is the caption under a board: a bar, and two lines of text.
type strip struct {
	*quads.List
	box  image.Rectangle
	zoom int
}

// How text is aligned: the number of halves of its spare room that lie to its left.
const (
	left = iota
	centre
	right
)

// match captions a frame with each side's bot and score, over a bar of their shares of the robots.
func (s *strip) match(match *matches.Match, frame *matches.Frame) {
	var robots [2]int
	for i := range frame.After.Robots {
		robots[frame.After.Robots[i].Team]++
	}
	if all := robots[infsabot.A] + robots[infsabot.B]; all > 0 {
		s.bar(1, sprites.TeamB)
		s.bar(float64(robots[infsabot.A])/float64(all), sprites.TeamA)
	}
	for _, team := range infsabot.Teams {
		align, colour := left+right*int(team), scene.TeamColour(team)
		side := markerSide * s.zoom
		at := s.place(0, align, side, 0)
		marker := sprites.Load().Sheet(float32(side))[sprites.Marker][team]
		s.Stretch(image.Rectangle{Min: at, Max: at.Add(image.Pt(side, side))}, marker, colour.Opaque())
		s.text(0, align, markerSide+3, colour, match.Names()[team])
		s.text(
			1,
			align,
			0,
			sprites.Muted,
			words.BriefCount(robots[team])+" "+words.Plural(robots[team], "robot")+", "+words.BriefCount(frame.After.Dug[team])+" dug",
		)
	}
	s.text(0, centre, 0, sprites.Text, fmt.Sprint("Turn ", frame.Turn))
	if result := match.Result(); result.End != "" && frame.Turn == result.Turns {
		verdict := "Draw"
		if winner, won := result.Winner(); won {
			verdict = match.Names()[winner] + " wins"
		}
		s.text(1, centre, 0, sprites.Accent, verdict)
	}
}

// run captions a frame with the rover's counters, over a bar of the moves that it has used.
func (s *strip) run(run *runs.Run, frame *runs.Frame) {
	state := frame.After
	s.bar(float64(state.Turn)/float64(max(state.Turn+state.Moves, 1)), sprites.Rust)
	s.text(0, left, 0, sprites.Accent, words.Name(run.Plan().Bots[0]))
	s.text(1, left, 0, sprites.Muted, "power "+words.BriefCount(state.Power)+", streak "+words.BriefCount(state.Streak))
	s.text(0, centre, 0, sprites.Text, fmt.Sprint("Turn ", frame.Turn))
	s.text(0, right, 0, sprites.Accent, fmt.Sprint(state.Transmitted, " transmitted"))
	s.text(1, right, 0, sprites.Muted, fmt.Sprintf("hopper %d, processed %d", state.Hopper, state.Processed))
	if frame.End != rover.Running {
		s.text(1, centre, 0, sprites.Text, frame.End.Reason())
	}
}

// bar fills a share of the strip's top edge, from the left.
func (s *strip) bar(share float64, colour sprites.Colour) {
	size := image.Pt(int(share*float64(s.box.Dx())), barHeight*s.zoom)
	s.Fill(image.Rectangle{Min: s.box.Min, Max: s.box.Min.Add(size)}, colour.Opaque())
}

// place returns the top left corner of something so many pixels wide, on a line.
func (s *strip) place(line, align, width, indent int) image.Point {
	edge := (padding + indent) * s.zoom
	spare := s.box.Dx() - 2*edge - width
	return s.box.Min.Add(image.Pt(edge+spare*align/2, (padding+line*lineHeight)*s.zoom))
}

// text writes in one of the strip's three columns, and cuts short what doesn't fit.
func (s *strip) text(line, align, indent int, colour sprites.Colour, text string) {
	room := s.box.Dx() / 4
	if align != centre {
		room = (s.box.Dx()-room)/2 - (padding+indent)*s.zoom
	}
	text = shorten(unaccented(text), func(text string) bool { return quads.TextWidth(s.zoom, text) <= room })
	s.Write(s.place(line, align, quads.TextWidth(s.zoom, text)-s.zoom, indent), s.zoom, colour, text)
}

// shorten takes letters out of the middle of a text until it fits.
func shorten(text string, fits func(string) bool) string {
	const longest = 100 // More letters than this never fit.
	letters := []rune(text)
	for keep := min(len(letters), longest) / 2; keep >= 0 && !fits(text); keep-- {
		text = string(letters[:keep]) + ".." + string(letters[len(letters)-keep:])
	}
	return text
}

// unaccented drops the accents that the pixel font lacks.
func unaccented(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(text))
}
