package wasm

import (
	"encoding/binary"
	"image"

	"regolith/engine/wasm"
	"regolith/rover"
)

// The costs of a search: for each tile that it looks at, and for each that it is given as a goal.
const (
	tileFuel = 5 * wasm.FuelPerStep
	goalFuel = 2 * wasm.FuelPerStep
)

// The arguments of path. A list is an address and a count, and a tile is two numbers.
const (
	knownArg = iota
	terrainsArg
	tilesArg
	tileCountArg
	costsArg
	startArg
	_
	movesArg
	roomArg
)

// search is one call of path.
type search struct {
	call  *wasm.Call
	width int
	known []byte
	// The goals are tiles, and terrains, which have a bit each.
	tiles    map[image.Point]bool
	terrains int
	// costs is below 0 for a terrain that a path may not go through.
	costs [terrainCodes]int
}

func findPath(v *vehicle, c *wasm.Call) {
	rules := v.game.Setup().Rules
	s := search{call: c, width: rules.Width, known: c.Peek(knownArg, rules.Width*rules.Height), terrains: c.Int(terrainsArg)}
	s.readTiles()
	s.readCosts()
	path, found := v.paths.Find(image.Pt(rules.Width, rules.Height), tileIn(c, startArg), s.chart)
	moves := c.Buffer(movesArg, min(len(path), c.Unsigned(roomArg)))
	for i := range moves {
		moves[i] = byte(path[i])
	}
	c.Return(len(path))
	if !found {
		c.Return(-1)
	}
}

func intAt(list []byte, index int) int { return int(int32(binary.LittleEndian.Uint32(list[4*index:]))) }

func (s *search) readTiles() {
	count := s.call.Unsigned(tileCountArg)
	list := s.call.Peek(tilesArg, 8*count)
	s.call.Charge(goalFuel * count)
	s.tiles = make(map[image.Point]bool, count)
	for i := range count {
		s.tiles[image.Pt(intAt(list, 2*i), intAt(list, 2*i+1))] = true
	}
}

func (s *search) readCosts() {
	for code := range s.costs {
		switch {
		case s.call.Int(costsArg) != 0:
			s.costs[code] = intAt(s.call.Peek(costsArg, 4*terrainCodes), code)
		case terrainCode(code) == unknown:
			s.costs[code] = -1
		default:
			s.costs[code] = 1
		}
	}
}

// chart says what the module's map has of a tile.
func (s *search) chart(at image.Point) rover.Tile {
	s.call.Charge(tileFuel)
	code := terrainCode(s.known[at.Y*s.width+at.X])
	if int(code) >= terrainCodes {
		s.call.Fail("the map has %d at (%d, %d), which is no terrain", code, at.X, at.Y)
	}
	if code == codeOf(rover.Impassable) {
		return rover.Tile{}
	}
	tile := rover.Tile{Passable: s.costs[code] >= 0, Goal: s.tiles[at] || s.terrains&(1<<code) != 0, Cost: 1}
	if tile.Passable {
		tile.Cost = s.costs[code]
	}
	return tile
}
