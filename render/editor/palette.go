package editor

import (
	"fmt"
	"strconv"

	"regolith/render/ui"
)

const widestPen = 9

// The tools, in the order of their buttons.
const (
	pen = iota
	rectangle
	bucket
)

// A palette is what the user has chosen to paint with. Each choice is an index of its list, but the width of the pen.
type palette struct {
	kit                        *kit
	brush, tool, mirror, width int
}

func (p *palette) chosenBrush() *brush { return &p.kit.brushes[p.brush] }

// boxing reports whether the tool takes two corners.
func (p *palette) boxing() bool { return p.tool == rectangle && !p.chosenBrush().single }

func (p *palette) showBrushes(c *ui.Context, column *ui.Rect) {
	c.Section(column, "Paint")
	const across, gap = 2, ui.Unit / 2
	var row ui.Rect
	for i, b := range p.kit.brushes {
		if i%across == 0 {
			row = column.CutTop(ui.Control + ui.Unit)
			column.CutTop(gap)
		}
		r := row.Column(i%across, across, gap)
		// The face is painted over an empty button, since its picture isn't an icon.
		if c.IconButton(r, ui.Button{Label: b.label, Key: strconv.Itoa(i + 1), On: i == p.brush}) {
			p.brush = i
		}
		r = r.Inset(gap)
		swatch := r.TakeLeft(ui.Control)
		for _, l := range b.swatch {
			c.Sprite(swatch, l.id, l.variant, l.tint.Opaque())
		}
		style := ui.Small.In(ui.Ink)
		if i == p.brush {
			style = style.In(ui.Accent)
		}
		lines := c.Wrap(b.label, style, r.W)
		r = r.Centred(r.W, float64(len(lines))*style.LineHeight())
		for n, line := range lines {
			c.Text(r.Row(n, len(lines), 0), line, style)
		}
	}
	column.CutTop(gap)
}

// showTools reports whether a tool was chosen.
func (p *palette) showTools(c *ui.Context, column *ui.Rect) (changed bool) {
	c.Section(column, "Tool")
	tools := [...]ui.Button{
		pen:       {Label: "Pen", Icon: ui.IconBrush, Key: "B", Tip: "Paint by dragging"},
		rectangle: {Label: "Box", Icon: "L 4 5 20 5 20 19 4 19 4 5", Key: "R", Tip: "Drag from corner to corner"},
		bucket: {
			Label: "Fill", Icon: "L 10 3 18 11 10 19 2 11 8 5; F 4 12 16 12 10 18; D 20.5 18 2.5", Key: "G",
			Tip: "Paint a square and all like it that it touches",
		},
	}
	row := column.TakeTop(ui.Control)
	for i, button := range tools {
		button.On = i == p.tool
		if c.Button(row.Column(i, len(tools), ui.Unit/2), button) {
			p.tool = i
			changed = true
		}
	}
	row = column.TakeTop(3 * ui.Unit)
	c.Text(row.TakeLeft(10*ui.Unit), fmt.Sprint("Pen width ", p.width), ui.Small)
	if c.Key("[") {
		p.width--
	} else if c.Key("]") {
		p.width++
	}
	c.Slider(row, "Pen width", &p.width, 1, widestPen)
	c.Tip(row, "The width of the pen", "[ and ]")
	return changed
}

// showMirror reports whether the user asked for the whole map to be mirrored.
func (p *palette) showMirror(c *ui.Context, column *ui.Rect) bool {
	c.Section(column, "Mirror as you paint")
	var options []ui.Option
	for _, m := range p.kit.mirrors {
		options = append(options, m.option())
	}
	if c.Key("M") {
		p.mirror = (p.mirror + 1) % len(options)
	}
	row := column.TakeTop(ui.Control)
	c.Dropdown(row, "Mirror", options, &p.mirror)
	c.Tip(row, "What you paint is also painted in the mirror", "M")
	return c.Button(column.TakeTop(ui.Control), ui.Button{
		Label: "Mirror the whole map", Icon: ui.IconMirror, Key: "Ctrl+M", Disabled: p.chosenMirror() == noMirror,
		Tip: "Copy the lower or left half over the other",
	})
}

func (p *palette) chosenMirror() mirror { return p.kit.mirrors[p.mirror] }
