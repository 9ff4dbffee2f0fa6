package comparing

import (
	"fmt"
	"math"

	"regolith/engine/versus"
	"regolith/engine/words"
	"regolith/render/ui"
)

const rowHeight = 3.5 * ui.Unit

func showMessage(c *ui.Context, r ui.Rect, icon ui.Icon, colour ui.Colour, title, text string) {
	style := ui.Body.In(ui.Muted).Centre()
	width := min(r.W, 70*ui.Unit)
	r = r.Centred(width, 14*ui.Unit+c.TextHeight(text, style, width))
	c.Icon(r.TakeTop(6*ui.Unit), icon, colour)
	c.Text(r.TakeTop(ui.Control), title, ui.Heading.Centre())
	c.Paragraph(&r, text, style)
}

func showVerdict(c *ui.Context, r ui.Rect, now *standing) {
	icon, colour := Icon, ui.Muted
	switch {
	case now.Verdict == versus.Better:
		icon, colour = ui.IconUp, ui.Good
	case now.Verdict == versus.Worse:
		icon, colour = ui.IconDown, ui.Bad
	case now.Ending == versus.Playing:
		colour = ui.Accent
	}
	c.Round(r, ui.Radius, ui.Mix(ui.Backdrop, colour, 0.1))
	c.Stroke(r, ui.Radius, 1, ui.Fade(colour, 0.45))
	c.Note("verdict", string(now.Verdict))
	c.Note("ending", string(now.Ending))
	r = r.Pad(2*ui.Unit, ui.Unit)
	badge := r.TakeLeft(6*ui.Unit).Centred(6*ui.Unit, 6*ui.Unit)
	c.Dot(badge.Middle(), badge.W/2, ui.Fade(colour, 0.2))
	c.Icon(badge.Inset(ui.Unit), icon, colour)
	r.CutLeft(ui.Unit)
	if now.Ending == versus.Playing {
		showEvidence(c, r.TakeRight(26*ui.Unit), now)
		r.CutRight(ui.Unit)
	}
	size := words.Printable(now.Size())
	r = r.Centred(r.W, 3.5*ui.Unit+c.TextHeight(size, ui.Body, r.W))
	c.Text(r.CutTop(3.5*ui.Unit), words.Printable(now.Headline()), ui.Heading)
	c.Tip(r, now.Scale.Meaning, "")
	c.Paragraph(&r, size, ui.Body)
}

// showEvidence shows a needle that gives the verdict when it reaches either end, over a bar of the progress.
func showEvidence(c *ui.Context, r ui.Rect, now *standing) {
	c.Tip(
		r,
		"The answer is clear when the needle reaches either end. If the bar under it fills first, the difference is too small to see.",
		"",
	)
	r = r.Centred(r.W, 8.5*ui.Unit)
	ends := r.CutTop(2 * ui.Unit)
	c.Text(ends, "Worse", ui.Small)
	c.Text(ends, "Better", ui.Small.Right())
	track := r.CutTop(2.5*ui.Unit).Centred(r.W, 6)
	c.Round(track.Column(0, 2, 2), 3, ui.Fade(ui.Bad, 0.4))
	c.Round(track.Column(1, 2, 2), 3, ui.Fade(ui.Good, 0.4))
	c.Dot(ui.Point{X: track.Middle().X + now.Lean*(track.W/2-6), Y: track.Middle().Y}, 6, ui.White)
	c.Text(r.CutTop(3*ui.Unit), words.Count(now.Matches, now.Scale.Game)+" played", ui.Small.Centre())
	c.Progress(r.Centred(r.W, 3), now.share, ui.Accent)
}

// showDetails cuts the room for two tables, side by side, off a column.
func showDetails(c *ui.Context, column *ui.Rect, report *versus.Report) {
	left, right := column.Column(0, 2, 3*ui.Unit), column.Column(1, 2, 3*ui.Unit)
	showSplits(c, &left, report)
	showDifferences(c, &right, report)
	column.CutTop(max(left.Y, right.Y) - column.Y)
}

func showSplits(c *ui.Context, r *ui.Rect, report *versus.Report) {
	c.Section(r, "Map by map")
	const nameWidth, edgeWidth = 10 * ui.Unit, 7 * ui.Unit
	head := r.CutTop(2.5 * ui.Unit)
	head.TakeLeft(nameWidth)
	c.Text(head.TakeRight(edgeWidth), words.Capital(report.Scale.Unit)+"s", ui.Small.Right())
	c.Text(head, "Maps on which the new one did", ui.Small)
	show := func(name string, split versus.Split, edge float64, tip string) {
		row := r.CutTop(rowHeight)
		c.Tip(row, tip, "")
		c.Text(row.TakeLeft(nameWidth), name, ui.Body)
		c.Text(row.TakeRight(edgeWidth), versus.SignedFigure(edge), ui.Strong.Right())
		showSplit(c, row.Centred(row.W, 2.25*ui.Unit), split)
	}
	for _, o := range report.Opponents {
		tip := fmt.Sprintf("%s won %d and lost %d; %s won %d and lost %d. The rest were drawn, or stopped before they were decided.",
			report.Names[versus.New], o.New.Won, o.New.Lost, report.Names[versus.Old], o.Old.Won, o.Old.Lost)
		show(words.Printable(words.Name(o.Name)), o.Split, o.Edge, tip)
	}
	if len(report.Opponents) == 0 {
		show("All maps", report.Split, report.Edge, "")
	}
	r.CutTop(ui.Unit / 2)
	c.Paragraph(r, report.Scale.Meaning, ui.Small)
}

// showSplit shows a bar in three parts, each with its count.
func showSplit(c *ui.Context, bar ui.Rect, split versus.Split) {
	c.Round(bar, 3, ui.Backdrop)
	parts := []struct {
		count     int
		word      string
		face, ink ui.Colour
	}{
		{count: split.Worse, word: "worse", face: ui.Bad, ink: ui.Backdrop},
		{count: split.Same, word: "the same", face: ui.Border, ink: ui.Ink},
		{count: split.Better, word: "better", face: ui.Good, ink: ui.Backdrop},
	}
	width := bar.W
	for _, part := range parts {
		if part.count == 0 {
			continue
		}
		piece := bar.CutLeft(width * float64(part.count) / float64(split.Maps()))
		c.Round(piece.Pad(0.5, 0), 3, part.face)
		count, style := words.Number(part.count), ui.Strong.Sized(12).In(part.ink).Centre()
		for _, text := range []string{count + " " + part.word, count} {
			if c.Measure(text, style)+ui.Unit/2 < piece.W {
				c.Text(piece, text, style)
				break
			}
		}
	}
}

func showDifferences(c *ui.Context, r *ui.Rect, report *versus.Report) {
	c.Tip(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: rowHeight}, report.Scale.Books, "")
	c.Section(r, "The largest differences")
	const figureWidth, barsWidth = 7 * ui.Unit, 4 * ui.Unit
	cells := func(row *ui.Rect, style ui.Style, newer, older, change string) {
		c.Text(row.CutRight(figureWidth+2*ui.Unit), change, style.Right())
		c.Text(row.CutRight(figureWidth+ui.Unit), older, style.In(ui.Muted).Right())
		c.Text(row.CutRight(figureWidth+ui.Unit), newer, style.Right())
	}
	head := r.CutTop(2.5 * ui.Unit)
	cells(&head, ui.Small, "New", "Old", "Change")
	for _, d := range report.Differences {
		row := r.CutTop(rowHeight)
		cells(&row, ui.Body, versus.Figure(d.New), versus.Figure(d.Old), d.Change())
		bars := row.TakeRight(barsWidth).Centred(barsWidth, 10)
		most := math.Max(d.New, d.Old)
		c.Progress(bars.Row(0, 2, 2), d.New/most, ui.Accent)
		c.Progress(bars.Row(1, 2, 2), d.Old/most, ui.Muted)
		c.Text(row, d.Label, ui.Body)
	}
}
