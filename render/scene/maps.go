package scene

import (
	"image"
	"strings"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/infsabot"
	"regolith/render/quads"
	"regolith/render/viewport"
	"regolith/rover"
	"regolith/sprites"
)

// PreviewMatch fills a list with the whole of an Infsabot map, in a rectangle.
func PreviewMatch(list *quads.List, r image.Rectangle, m *infsabot.Map) {
	DrawMatchMap(list, m, viewport.NewCamera(r, image.Pt(m.Width, m.Height)))
}

// PreviewMars fills a list with the whole of a rover map, in a rectangle.
func PreviewMars(list *quads.List, r image.Rectangle, m *rover.Map) {
	DrawMarsMap(list, m, viewport.NewCamera(r, image.Pt(m.Width, m.Height)))
}

// DrawMatchMap fills a list with an Infsabot map as a camera sees it.
func DrawMatchMap(list *quads.List, m *infsabot.Map, camera viewport.Camera) {
	c := begin(list, camera)
	drawFloor(&c)
	drawOre(&c, func(from image.Point, squares int) (ore uint64) {
		for x, tile := range m.Cells[m.Index(from):][:squares] {
			if tile.Material() {
				ore |= 1 << (x & 63)
			}
		}
		return ore
	})
	// A team of only a few is ringed, so that a start can be found from afar. On a dense
	// display that is a matter of how many squares are in view, not of their pixels.
	const few, wideView = 4, 50
	var count, all [2]int
	if (c.scale < eyesFrom || c.visible.Dx() >= wideView) && c.Clip.Dx() >= 120 {
		eachSquare(c.visible, func(square image.Point) {
			if team, present := m.At(square).Robot(); present {
				all[team]++
			}
		})
	}
	eachSquare(c.visible, func(square image.Point) {
		team, present := m.At(square).Robot()
		if !present || count[team] == maxTiles {
			return
		}
		at := spotOf(square)
		count[team]++
		if all[team] > 0 && all[team] <= few {
			c.putSized(sprites.Ring, 0, at, 2+14/c.side, TeamColour(team).Opaque())
			c.glow(at, 3+24/c.side, TeamColour(team), 0.7)
		}
		if c.scale < smallestArt {
			c.link(at, at, max(c.side, 2), TeamColour(team).Opaque())
			return
		}
		f := figure{Robot: &infsabot.Robot{Team: team, Appearance: team.Appearance()}, at: at, size: 1, opacity: 1}
		drawBody(&c, &f, true)
		if m.At(square).Material() {
			c.putSized(sprites.Deposit, 0, spot{x: at.x + 0.3, y: at.y + 0.25}, 0.7, plain)
		}
	})
}

// DrawMarsMap fills a list with a rover map as a camera sees it.
func DrawMarsMap(list *quads.List, m *rover.Map, camera viewport.Camera) {
	c, ground := begin(list, camera), land{terrain: m.Grid}
	ground.draw(&c)
	drawRover(&c, spotOf(m.Start), engine.N, 0)
}

// Thumbnail fills a list with the last position of a saved game, in a
// rectangle. It is empty if the header's picture is missing or malformed.
func Thumbnail(list *quads.List, r image.Rectangle, header replay.Header) {
	list.Reset(r)
	rows := header.Thumbnail
	if len(rows) == 0 {
		return
	}
	// The cells stay on the stack, since a list of games draws many of these a frame.
	const most = replay.MaxThumbnailSide * replay.MaxThumbnailSide
	switch header.Arena {
	case engine.Infsabot:
		var cells [most]infsabot.Tile
		if grid, ok := readRows(cells[:0], rows, infsabot.RobotBOnDeposit, infsabot.Tile.Symbol, infsabot.Empty); ok {
			PreviewMatch(list, r, &infsabot.Map{Grid: grid})
		}
	case engine.Rover:
		var cells [most]rover.Terrain
		if grid, ok := readRows(cells[:0], rows, rover.RoughSampled, rover.Terrain.Char, rover.Smooth); ok {
			m := rover.Map{Grid: grid}
			for y, row := range rows {
				if x := strings.IndexByte(row, rover.StartChar); x >= 0 {
					m.Start = image.Pt(x, y)
				}
			}
			PreviewMars(list, r, &m)
		}
	}
}

// readRows turns rows of map characters into a grid, given the last kind of
// cell, each one's character, and what any other character stands for.
func readRows[T ~uint8](cells []T, rows []string, last T, symbol func(T) byte, other T) (engine.Grid[T], bool) {
	var kinds [256]T
	for i := range kinds {
		kinds[i] = other
	}
	for kind := range last + 1 {
		kinds[symbol(kind)] = kind
	}
	for _, row := range rows {
		if len(row) != len(rows[0]) {
			return engine.Grid[T]{}, false
		}
		for x := range len(row) {
			cells = append(cells, kinds[row[x]])
		}
	}
	return engine.Grid[T]{Width: len(rows[0]), Height: len(rows), Cells: cells}, len(cells) > 0
}
