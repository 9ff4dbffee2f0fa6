// Package prefs holds what the user has chosen on the Settings screen, for every screen to read.
package prefs

import "slices"

// Settings is stored in the preferences file.
type Settings struct {
	// Volume is from 0 to 100.
	Volume int  `json:"volume"`
	Muted  bool `json:"muted"`
	// Size is that of the interface, as a percentage of the usual: one of Sizes.
	Size int `json:"size"`
	// Calm asks for less motion and flashing.
	Calm bool `json:"calm"`
	Pace Pace `json:"pace"`
	// Speed is the turns a second of the Fixed pace: one of Speeds.
	Speed int `json:"speed"`
}

// Pace says how long a game should take to watch, until the user changes its speed.
type Pace string

// The paces.
const (
	Relaxed Pace = "relaxed"
	Usual   Pace = "usual"
	Quick   Pace = "quick"
	Fixed   Pace = "fixed"
)

// Seconds returns about how long a default match should take. It is 0 for Fixed.
func (p Pace) Seconds() int {
	switch p {
	case Relaxed:
		return 120
	case Usual:
		return 60
	case Quick:
		return 30
	}
	return 0
}

// Paces lists the choices of Settings.Pace.
func Paces() []Pace { return []Pace{Relaxed, Usual, Quick, Fixed} }

// Sizes lists the choices of Settings.Size.
func Sizes() []int { return []int{80, 90, 100, 120, 150, 200} }

// Speeds lists the choices of Settings.Speed. The viewer has each of them.
func Speeds() []int { return []int{2, 4, 8, 15, 30, 60, 120} }

// Defaults returns the settings of a new user.
func Defaults() Settings { return Settings{Volume: 70, Size: 100, Pace: Usual, Speed: 15} }

// Mended returns the settings with the default in place of any value that is not on offer.
func (s Settings) Mended() Settings {
	usual := Defaults()
	if s.Volume < 0 || s.Volume > 100 {
		s.Volume = usual.Volume
	}
	if !slices.Contains(Sizes(), s.Size) {
		s.Size = usual.Size
	}
	if !slices.Contains(Paces(), s.Pace) {
		s.Pace = usual.Pace
	}
	if !slices.Contains(Speeds(), s.Speed) {
		s.Speed = usual.Speed
	}
	return s
}

// Loudness returns the volume from 0 to 1, which is 0 while muted.
func (s Settings) Loudness() float64 {
	if s.Muted {
		return 0
	}
	return float64(s.Volume) / 100
}
