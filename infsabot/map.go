package infsabot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"regolith/engine"
)

// Tile is what a square holds at the start.
type Tile uint8

// The tiles, in the order of their characters in a map file.
const (
	Empty Tile = iota
	Deposit
	RobotA
	RobotB
	RobotAOnDeposit
	RobotBOnDeposit
)

const alphabet = ".*ABab"

// RobotTile returns the tile of a team's robot, on material or not.
func RobotTile(team Team, material bool) Tile {
	if material {
		return RobotAOnDeposit + Tile(team)
	}
	return RobotA + Tile(team)
}

// Material reports whether the tile holds material.
func (t Tile) Material() bool { return t == Deposit || t >= RobotAOnDeposit }

// Robot returns the team of the tile's robot, if it has one.
func (t Tile) Robot() (Team, bool) { return Team(t & 1), t >= RobotA }

// Symbol returns the tile's character in a map file.
func (t Tile) Symbol() byte { return alphabet[t] }

// Map is a starting position.
type Map struct{ engine.Grid[Tile] }

// NewMap returns an empty square map with each team's robot in its corner.
func NewMap(size int) *Map {
	m := &Map{engine.NewGrid[Tile](size, size)}
	m.Cells[(size-1)*size] = RobotA
	m.Cells[size-1] = RobotB
	return m
}

// ParseMap reads the text of a map file. Errors begin with name.
func ParseMap(name, text string) (*Map, error) {
	grid, err := engine.ParseGrid[Tile](name, text, alphabet)
	if err != nil {
		return nil, err
	}
	m := &Map{grid}
	if err := m.Check(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return m, nil
}

// Check reports why a match can't be played on the map.
func (m *Map) Check() error {
	if m == nil {
		return errors.New("there is no map")
	}
	if m.Width != m.Height {
		return fmt.Errorf("an Infsabot map must be square, but this is %d wide and %d high", m.Width, m.Height)
	}
	for _, team := range Teams {
		plain, rich := RobotTile(team, false), RobotTile(team, true)
		if !slices.Contains(m.Cells, plain) && !slices.Contains(m.Cells, rich) {
			return fmt.Errorf("team %s has no robot; put %c or %c on the map", team, plain.Symbol(), rich.Symbol())
		}
	}
	return nil
}

// String returns the map as the text of a map file.
func (m *Map) String() string { return strings.Join(m.Rows(Tile.Symbol), "\n") + "\n" }
