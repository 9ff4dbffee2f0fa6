package infsabot

import (
	"fmt"
	"image"

	"regolith/engine"
)

// Team is one of the two sides.
type Team uint8

// Team A starts bottom left and team B top right.
const (
	A Team = iota
	B
)

// Teams lists both teams.
var Teams = [2]Team{A, B}

// String returns "A" or "B".
func (t Team) String() string { return "AB"[t : t+1] }

// MarshalText writes the team's letter.
func (t Team) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a team's letter.
func (t *Team) UnmarshalText(text []byte) error {
	for _, team := range Teams {
		if team.String() == string(text) {
			*t = team
			return nil
		}
	}
	return fmt.Errorf("a team is A or B, not %q", text)
}

// Other returns the opposing team.
func (t Team) Other() Team { return t ^ 1 }

// Appearance returns the colour of the team's starting robots.
func (t Team) Appearance() Appearance { return [2]Appearance{0xF2762E, 0x3A9BF5}[t] }

// Screen turns a direction of the team's compass into one of the screen, where
// N is up. It is its own inverse.
func (t Team) Screen(d engine.Dir) engine.Dir { return d ^ engine.Dir(3*t) }

// Place returns how far a square is from the team's home corner, in its own compass.
func (t Team) Place(square image.Point, size int) (east, north int) {
	if t == A {
		return square.X, size - 1 - square.Y
	}
	return square.Y, size - 1 - square.X
}

// Appearance is a robot's colour, 0xRRGGBB: all that others can see of it.
type Appearance uint32

const appearanceMask = 1<<24 - 1

// String returns the colour as scripts write it.
func (a Appearance) String() string { return fmt.Sprintf("0x%06X", uint32(a)) }
