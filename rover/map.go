package rover

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
)

// StartChar marks the start in a map file, and the rover in a replay's thumbnail.
const StartChar = '@'

// Map is the ground of a run, and where the rover starts. The start is smooth.
type Map struct {
	engine.Grid[Terrain]
	Start image.Point
}

// ReadMap reads a map file.
func ReadMap(path string) (*Map, error) {
	text, err := files.ReadText(path, engine.MaxMapBytes)
	if err != nil {
		return nil, err
	}
	return ParseMap(path, text)
}

// ParseMap reads the text of a map file. Errors begin with name and the line.
func ParseMap(name, text string) (*Map, error) {
	const start = Terrain(len(terrainChars))
	grid, err := engine.ParseGrid[Terrain](name, text, terrainChars+string(StartChar))
	if err != nil {
		return nil, err
	}
	first := strings.IndexByte(text, StartChar)
	if first < 0 {
		return nil, fmt.Errorf("%s: the map has no start; put one %c in it", name, StartChar)
	}
	if gap := strings.IndexByte(text[first+1:], StartChar); gap >= 0 {
		lineAt := func(offset int) int { return 1 + strings.Count(text[:offset], "\n") }
		return nil, fmt.Errorf("%s:%d: a second start; a map has one %c, and the first is on line %d",
			name, lineAt(first+1+gap), StartChar, lineAt(first))
	}
	m := &Map{Grid: grid, Start: grid.Point(slices.Index(grid.Cells, start))}
	m.Set(m.Start, Smooth)
	return m, nil
}

// Text returns the map as a map file.
func (m *Map) Text() string {
	text, _ := m.MarshalBinary() // It never fails.
	return string(text)
}

// MarshalBinary returns the map as a map file. It never fails.
func (m *Map) MarshalBinary() ([]byte, error) {
	text := bytes.Repeat([]byte{'\n'}, (m.Width+1)*m.Height)
	for y := range m.Height {
		for x, tile := range m.Cells[y*m.Width:][:m.Width] {
			text[y*(m.Width+1)+x] = tile.Char()
		}
	}
	text[m.Start.Y*(m.Width+1)+m.Start.X] = StartChar
	return text, nil
}

// UnmarshalBinary reads what MarshalBinary wrote.
func (m *Map) UnmarshalBinary(text []byte) error {
	parsed, err := ParseMap("map", string(text))
	if err == nil {
		*m = *parsed
	}
	return err
}

// Clone returns a copy that shares no memory with m.
func (m *Map) Clone() *Map { return &Map{Grid: m.Grid.Clone(), Start: m.Start} }

// Reachable counts the tiles that the rover can get to, the start included.
func (m *Map) Reachable() int { return len(m.Reach()) }

// Reach lists the tiles that the rover can get to, from the start outward.
func (m *Map) Reach() []image.Point {
	seen := engine.NewGrid[bool](m.Width, m.Height)
	seen.Set(m.Start, true)
	found := []image.Point{m.Start}
	for i := 0; i < len(found); i++ {
		for _, d := range engine.Dirs {
			if p := found[i].Add(d.Delta()); m.Contains(p) && m.At(p) != Impassable && !seen.At(p) {
				seen.Set(p, true)
				found = append(found, p)
			}
		}
	}
	return found
}

// blank makes m an impassable map of a size, in the memory that it has if that is enough.
func (m *Map) blank(width, height int) {
	m.Width = width
	m.Height = height
	m.Cells = slices.Grow(m.Cells[:0], width*height)[:width*height]
	clear(m.Cells)
}
