package editor

import (
	"image"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/render/arenas"
	"regolith/render/quads"
	"regolith/render/ui"
	"regolith/render/viewport"
	"regolith/sprites"
)

// A cell is what a square holds, numbered in an arena's own way.
type cell uint8

// A surface is a map of either arena. It can be played at every moment: it
// refuses a change that would leave it without a start.
type surface interface {
	size() image.Point
	at(square image.Point) cell
	// refusal says why a square can't take a cell, or is empty if it can.
	refusal(square image.Point, to cell) string
	// set changes a square without asking.
	set(square image.Point, to cell)
	// displaced returns the square that must be cleared for a cell to be put elsewhere, and what it becomes.
	displaced(by cell) (square image.Point, left cell, ok bool)
	// reflected returns a cell as it is in the mirror.
	reflected(c cell) cell
	name(c cell) string
	facts() []fact
	// starving returns the starts that no bot could keep alive under some settings, and says so in a line.
	starving(chosen settings.Values) ([]image.Point, string)
	text() string
	draw(list *quads.List, camera viewport.Camera)
}

// A fact is a figure about a map.
type fact struct{ label, value string }

// A brush is something to paint with.
type brush struct {
	label string
	// paint returns what a square becomes.
	paint func(old cell) cell
	// single makes it paint one square at a time, whatever the tool.
	single bool
	swatch []layer
}

// A layer is one sprite of a brush's picture.
type layer struct {
	id      sprites.ID
	variant int
	tint    sprites.Colour
}

func art(ids ...sprites.ID) []layer {
	layers := make([]layer, len(ids))
	for i, id := range ids {
		layers[i] = layer{id: id, tint: sprites.White}
	}
	return layers
}

func always(c cell) func(cell) cell { return func(cell) cell { return c } }

// A kit is all that the editor knows of an arena.
type kit struct {
	title   string
	brushes []brush
	// eraser is the index of the brush that clears a square.
	eraser int
	// mirrors lists the choices of mirror; the first is the one to start with.
	mirrors []mirror
	// square is set if a map is as high as it is wide.
	square     bool
	usual      image.Point
	smallest   int
	generators []ui.Option
	blank      func(size image.Point) surface
	// load draws a generator's map, or reads a map file, which has its own size.
	load func(name string, size image.Point, seed uint64) (surface, error)
	// parse is the reverse of a surface's text.
	parse func(text string) (surface, error)
}

func kitOf(arena *arenas.Arena) kit {
	return map[engine.Arena]func() kit{engine.Infsabot: matchKit, engine.Rover: marsKit}[arena.Name]()
}
