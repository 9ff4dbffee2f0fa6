package editor

import (
	"image"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/render/viewport"
	"regolith/rover"
	"regolith/sprites"
)

// start is the cell where the rover starts. The other cells are its terrains.
const start = cell(rover.RoughSampled) + 1

func marsKit() kit {
	rules := rover.Settings().Defaults()
	ground := func(label string, terrain rover.Terrain, ids ...sprites.ID) brush {
		return brush{label: label, paint: always(cell(terrain)), swatch: art(ids...)}
	}
	k := kit{
		title: "Rover map editor", usual: image.Pt(rules.Width, rules.Height), smallest: 3, eraser: 2,
		brushes: []brush{
			ground("Rock", rover.Impassable, sprites.Smooth, sprites.Boulder),
			ground("Rough", rover.Rough, sprites.Rough),
			ground("Smooth", rover.Smooth, sprites.Smooth),
			{label: "Start", paint: always(start), single: true, swatch: art(sprites.Smooth, sprites.Rover)},
			ground("Sampled rough", rover.RoughSampled, sprites.Gravel, sprites.Hole),
			ground("Sampled smooth", rover.SmoothSampled, sprites.Smooth, sprites.Hole),
		},
		mirrors: []mirror{noMirror, leftRight, topBottom, halfTurn},
		blank:   blankMars,
		load: func(name string, size image.Point, seed uint64) (surface, error) {
			sized := rules
			sized.Width = size.X
			sized.Height = size.Y
			source, err := rover.LoadMap(name, sized)
			if err != nil {
				return nil, err
			}
			return marsSurface{source.Setup(seed).Map}, nil
		},
		parse: func(text string) (surface, error) {
			m, err := rover.ParseMap("the draft", text)
			return marsSurface{m: m}, err
		},
	}
	for _, generator := range rover.Generators() {
		k.generators = append(k.generators, ui.Option{Label: generator.Name, Detail: generator.Help})
	}
	return k
}

// blankMars returns smooth ground inside a wall, with the start in the middle.
func blankMars(size image.Point) surface {
	m := &rover.Map{Grid: engine.NewGrid[rover.Terrain](size.X, size.Y), Start: size.Sub(image.Pt(1, 1)).Div(2)}
	for square := range squares(image.Rectangle{Max: size}.Inset(1)) {
		m.Set(square, rover.Smooth)
	}
	return marsSurface{m}
}

// A marsSurface is a rover map.
type marsSurface struct{ m *rover.Map }

func (s marsSurface) size() image.Point { return image.Pt(s.m.Width, s.m.Height) }

func (s marsSurface) at(square image.Point) cell {
	if square == s.m.Start {
		return start
	}
	return cell(s.m.At(square))
}

func (s marsSurface) refusal(square image.Point, _ cell) string {
	if square == s.m.Start {
		return "The rover starts here. Move it with the Start brush first."
	}
	return ""
}

func (s marsSurface) set(square image.Point, to cell) {
	if to == start {
		s.m.Start = square
		to = cell(rover.Smooth)
	}
	s.m.Set(square, rover.Terrain(to))
}

func (s marsSurface) displaced(by cell) (image.Point, cell, bool) {
	return s.m.Start, cell(rover.Smooth), by == start
}

func (s marsSurface) reflected(c cell) cell {
	if c == start {
		return cell(rover.Smooth)
	}
	return c
}

func (s marsSurface) name(c cell) string {
	if c == start {
		return "the start"
	}
	return rover.Terrain(c).String()
}

func (s marsSurface) facts() []fact {
	var tiles [start]int
	for _, terrain := range s.m.Cells {
		tiles[terrain]++
	}
	return []fact{
		{label: "Smooth tiles", value: share(tiles[rover.Smooth], len(s.m.Cells))},
		{label: "Rough tiles", value: share(tiles[rover.Rough], len(s.m.Cells))},
		{label: "Within reach", value: words.Number(s.m.Reachable())},
	}
}

func (s marsSurface) text() string { return s.m.Text() }

func (s marsSurface) draw(list *quads.List, camera viewport.Camera) {
	scene.DrawMarsMap(list, s.m, camera)
}
