package engine

import "image"

// Dir is a compass direction. The values run clockwise from N.
type Dir uint8

// The four directions.
const (
	N Dir = iota
	E
	S
	W
)

// Dirs lists the directions clockwise from N.
var Dirs = [4]Dir{N, E, S, W}

var deltas = [4]image.Point{{X: 0, Y: -1}, {X: 1, Y: 0}, {X: 0, Y: 1}, {X: -1, Y: 0}}

// ParseDir reads "N", "E", "S" or "W".
func ParseDir(name string) (Dir, bool) {
	switch name {
	case "N":
		return N, true
	case "E":
		return E, true
	case "S":
		return S, true
	case "W":
		return W, true
	}
	return 0, false
}

// String returns "N", "E", "S" or "W".
func (d Dir) String() string { return "NESW"[d&3 : d&3+1] }

// MarshalText writes the direction's letter.
func (d Dir) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// Opposite returns the direction that faces d.
func (d Dir) Opposite() Dir { return d ^ 2 }

// Turned returns d after some quarter turns clockwise; a negative number turns the other way.
func (d Dir) Turned(quarters int) Dir { return Dir((int(d) + quarters) & 3) }

// Delta returns one step in columns and rows, on a board where N is up.
func (d Dir) Delta() image.Point { return deltas[d&3] }
