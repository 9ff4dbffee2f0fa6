package prose

import (
	"io/fs"
	"math"

	"regolith/render/markdown"
	"regolith/render/ui"
	"regolith/sprites"
)

// layout is all that a text paints, placed from its top left corner.
type layout struct {
	// files has the pictures of a page, and is nil for a few paragraphs.
	files fs.FS
	width float64
	style ui.Style

	height   float64
	boxes    []box
	runs     []run
	pictures []*picture
	targets  []target
	passages []passage
}

// box is a background or a rule.
type box struct {
	rect   ui.Rect
	radius float64
	colour ui.Colour
}

// run is some words on one line in one style.
type run struct {
	rect  ui.Rect
	text  string
	style ui.Style
}

// target is a link, or else the button that copies some code.
type target struct {
	rect        ui.Rect
	label, link string
	code        string
}

// passage is the room of a block, or of a row of a table.
type passage struct {
	place markdown.Place
	rect  ui.Rect
	text  string
}

var (
	linkColour = sprites.TeamB.Mix(sprites.White, 0.4).Opaque()
	codeColour = sprites.Ore.Mix(sprites.White, 0.35).Opaque()
)

func (l *layout) isPage() bool { return l.files != nil }

// leading is the distance between lines. The long ones of a page need more.
func (l *layout) leading(style ui.Style) float64 {
	if l.isPage() {
		return math.Round(style.Size * 1.55)
	}
	return style.LineHeight()
}

func (l *layout) addBlocks(c *ui.Context, blocks []markdown.Block) {
	indent := 2 * ui.Unit
	if l.isPage() {
		indent = 3 * ui.Unit
	}
	for i, block := range blocks {
		if i > 0 {
			l.height += l.gap(blocks[i-1], block)
		}
		margin := indent * float64(block.Depth)
		room := ui.Rect{X: margin, Y: l.height, W: l.width - margin}
		if block.Bullet != "" {
			bullet := ui.Rect{X: margin - indent, Y: room.Y, W: indent, H: l.leading(l.style)}
			l.runs = append(l.runs, run{rect: bullet, text: block.Bullet, style: l.style.In(ui.Muted)})
		}
		rects, height := l.addBlock(c, block, room)
		for row, text := range block.Passages() {
			l.passages = append(l.passages, passage{place: markdown.Place{Block: i, Row: row}, rect: rects[row], text: text})
		}
		l.height += height
	}
}

func (l *layout) gap(above, below markdown.Block) float64 {
	listed := above.Depth > 0 && below.Depth > 0
	switch {
	case !l.isPage() && listed:
		return 0
	case !l.isPage() || listed && above.Kind == markdown.Paragraph && below.Kind == markdown.Paragraph:
		return 0.75 * ui.Unit
	case below.Kind == markdown.Heading && above.Kind != markdown.Heading:
		return float64(6-min(below.Level, 3)) * ui.Unit
	case above.Kind == markdown.Heading:
		return 1.25 * ui.Unit
	}
	return 2 * ui.Unit
}

// addBlock returns the room of each of the block's passages, and its height. The room that it is given has none yet.
func (l *layout) addBlock(c *ui.Context, block markdown.Block, room ui.Rect) ([]ui.Rect, float64) {
	switch block.Kind {
	case markdown.Table:
		return l.addTable(c, block, room)
	case markdown.Code:
		room.H = l.addCode(c, block, room)
	case markdown.Picture:
		room.H = l.addPicture(c, block, room)
	case markdown.Heading:
		room.H = l.addHeading(c, block, room)
	default:
		room.H = l.addText(c, block.Text, room, l.style)
	}
	return []ui.Rect{room}, room.H
}

func (l *layout) addHeading(c *ui.Context, heading markdown.Block, room ui.Rect) float64 {
	style := l.styleOf(markdown.Span{Stressed: true}, l.style)
	switch {
	case !l.isPage():
	case heading.Level == 1:
		style = ui.Display.In(ui.White)
	case heading.Level == 2:
		height := l.addText(c, heading.Text, room, style.Sized(l.style.Size+5).In(ui.Accent)) + ui.Unit/2
		l.boxes = append(l.boxes, box{rect: ui.Rect{X: room.X, Y: room.Y + height, W: room.W, H: 1}, colour: ui.Border})
		return height
	default:
		style = style.Sized(l.style.Size + 1)
	}
	return l.addText(c, heading.Text, room, style)
}

// addText wraps a text, and returns its height.
func (l *layout) addText(c *ui.Context, text markdown.Text, room ui.Rect, style ui.Style) float64 {
	measure := l.measure(c, style)
	lines := text.Wrap(room.W, measure)
	for i, line := range lines {
		rect := ui.Rect{X: room.X + (room.W-line.Width(measure))*style.Align, Y: room.Y + float64(i)*l.leading(style), H: l.leading(style)}
		for _, span := range line {
			rect.W = measure(span)
			l.runs = append(l.runs, run{rect: rect, text: span.Text, style: l.styleOf(span, style)})
			if span.Link != "" && l.isPage() {
				l.targets = append(l.targets, target{rect: rect, label: span.Text, link: span.Link})
			}
			rect.X += rect.W
		}
	}
	return float64(len(lines)) * l.leading(style)
}

func (l *layout) measure(c *ui.Context, style ui.Style) markdown.Measure {
	return func(span markdown.Span) float64 { return c.Measure(span.Text, l.styleOf(span, style)) }
}

func (l *layout) styleOf(span markdown.Span, style ui.Style) ui.Style {
	if span.Code {
		style = ui.Mono.Sized(style.Size - 1).In(codeColour)
	} else if span.Stressed {
		style.Face = ui.Bold
		style.Colour = ui.White
	}
	if span.Link != "" && l.isPage() {
		style.Colour = linkColour
	}
	return style
}

func (l *layout) passageAt(place markdown.Place) passage {
	for _, p := range l.passages {
		if p.place == place {
			return p
		}
	}
	return passage{}
}
