package sprites

// An ID names a sprite. A sprite has one or more variants: different tiles of
// one terrain, the frames of an effect, or the facings N, E, S and W.
type ID uint8

// The sprites. Those that are white or grey take their colour from a tint.
const (
	Solid  ID = iota // a plain white square
	Marker           // a team's shape, white: variant 0 for A, 1 for B
	Robot            // a robot's body, grey

	idCount
)

// names gives each sprite's name in the art files.
var names = [idCount]string{
	Solid: "solid", Marker: "marker", Robot: "robot",
}
