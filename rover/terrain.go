package rover

// Terrain is what a tile is made of, and whether it has been sampled.
type Terrain uint8

// The five terrains. The zero value is Impassable, like everything off the map.
const (
	Impassable Terrain = iota
	Smooth
	Rough
	SmoothSampled
	RoughSampled
)

// terrainChars holds each terrain's character in map files, in the order of the constants.
const terrainChars = "#.^,;"

// Fresh reports whether the tile can still be sampled.
func (t Terrain) Fresh() bool { return t-Smooth <= Rough-Smooth }

// Sampled returns what the tile becomes once it has been sampled.
func (t Terrain) Sampled() Terrain {
	if t.Fresh() {
		return t + (SmoothSampled - Smooth)
	}
	return t
}

// Char returns the terrain's character in map files.
func (t Terrain) Char() byte { return terrainChars[t] }

// String returns the terrain's name in plain words.
func (t Terrain) String() string {
	return [...]string{"impassable", "smooth", "rough", "sampled smooth", "sampled rough"}[t]
}
