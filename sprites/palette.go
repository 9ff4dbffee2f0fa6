package sprites

import "image/color"

// A Colour is an opaque colour written 0xRRGGBB, as a robot's appearance is.
// It implements [color.Color].
type Colour uint32

// The palette of the interface and of everything that is drawn over a board.
const (
	Black Colour = 0x000000
	White Colour = 0xFFFFFF

	Void    Colour = 0x0B0D13 // behind everything, and around a board
	Panel   Colour = 0x151923 // side panels, bars and cards
	Raised  Colour = 0x212736 // buttons and fields on a panel
	Hover   Colour = 0x2E364A // a raised thing under the pointer
	Line    Colour = 0x3A4359 // borders, rules and chart grids
	Faint   Colour = 0x66708A // disabled text
	Muted   Colour = 0x9AA4BC // secondary text
	Text    Colour = 0xE9EDF5
	Accent  Colour = 0xFFC857 // the main action, focus and the selection
	Good    Colour = 0x6FDC8C
	Warning Colour = 0xFFA23E
	Danger  Colour = 0xFF5C6C

	TeamA  Colour = 0xF2762E // its marker is a triangle
	TeamB  Colour = 0x3A9BF5 // its marker is a square
	Ore    Colour = 0x4FE3C1 // material, on the board and in gauges
	Radio  Colour = 0xC9A2FF // messages and transmissions
	Power  Colour = 0xFFE066 // the rover's battery
	Slate  Colour = 0x1A1F2B // the floor of the Infsabot arena
	Rust   Colour = 0xB85C38 // smooth Martian ground
	Basalt Colour = 0x35202A // impassable Martian rock
)

// RGBA implements [color.Color].
func (c Colour) RGBA() (r, g, b, a uint32) { return c.Opaque().RGBA() }

// Opaque returns the colour at full strength.
func (c Colour) Opaque() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xFF}
}

// Alpha returns the colour, premultiplied, at an opacity from 0 to 1.
func (c Colour) Alpha(opacity float32) color.RGBA {
	a := fraction(opacity)
	return color.RGBA{
		R: uint8(uint32(uint8(c>>16)) * a >> 8),
		G: uint8(uint32(uint8(c>>8)) * a >> 8),
		B: uint8(uint32(uint8(c)) * a >> 8),
		A: uint8(0xFF * a >> 8),
	}
}

// Light returns a tint that adds the colour to what lies beneath and hides
// nothing, at a strength from 0 to 1. It needs no blend of its own: in
// premultiplied terms, light is colour without opacity.
func (c Colour) Light(strength float32) color.RGBA {
	tint := c.Alpha(strength)
	tint.A = 0
	return tint
}

// Mix returns the colour that lies a share, from 0 to 1, of the way to other.
func (c Colour) Mix(other Colour, share float32) Colour {
	const redBlue, green = 0xFF00FF, 0x00FF00
	b := Colour(fraction(share))
	a := 256 - b
	return (c&redBlue*a+other&redBlue*b)>>8&redBlue | (c&green*a+other&green*b)>>8&green
}

// Brightness returns how light the colour looks, from 0 to 255.
func (c Colour) Brightness() int {
	return (54*int(uint8(c>>16)) + 183*int(uint8(c>>8)) + 19*int(uint8(c))) >> 8
}

// fraction turns 0 to 1 into 0 to 256, clamping what lies outside.
func fraction(share float32) uint32 {
	switch {
	case share >= 1:
		return 256
	case share > 0:
		return uint32(share * 256)
	}
	return 0
}
