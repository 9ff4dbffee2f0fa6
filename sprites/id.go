package sprites

// An ID names a sprite. A sprite has one or more variants: different tiles of
// one terrain, the frames of an effect, or the facings N, E, S and W.
type ID uint8

// The sprites. Those that are white or grey take their colour from a tint.
const (
	Solid    ID = iota // a plain white square
	Marker             // a team's shape: a triangle for A, then a square for B
	Brackets           // the corners of a selected square
	Hatch              // diagonal lines that join up across squares
	Glow               // a soft round light
	Ring               // a thin circle
	Letter             // the caption font: ASCII from the space on
	Digit              // outlined figures: 0 to 9, k, M and G
	Icon               // the window's icon

	Floor   // the Infsabot arena's tiles
	Fitting // what lies on its deck, two squares across
	Scorch  // the mark of a blast
	Deposit // ore
	Pit     // a dug square, then its ore growing back
	Robot   // a robot's body, with its treads in two positions; then only its face, to go in a hull
	Rim     // the outline of a body too dark to see; then that of a face
	Eyes    // laid over a body
	Hull    // of team A, then B, and again with their treads a step on
	Wreck   // what a destroyed robot leaves
	Grave   // where a robot of team A or B died

	Smooth  // Martian sand
	Rough   // rocky ground
	Gravel  // rocky ground that has been sampled
	Drift   // sand over one edge of rocky ground, by facing
	Hole    // a drill hole
	Boulder // a rock or crater that stands alone
	Mesa    // joined rock: alone, east to west, north to south, all round
	Rover   // by facing, then again with its wheels a step on
	Track   // wheel marks to one edge of a square, by facing

	Blast   // the frames of an explosion, then again mirrored
	Sparkle // the frames of a twinkle
	Wave    // a radio pulse, by facing
	Bump    // a knock against one edge of a square, by facing
	Empty   // a flat battery
	Bolt    // power
	Vial    // a sample
	Cog     // processing, in two positions
	Failure // a red cross

	idCount
)

// FaceOnly is the variant of Robot that goes in a Hull.
const FaceOnly = 2

// names gives each sprite's name in the art files.
var names = [idCount]string{
	Solid: "solid", Marker: "marker", Brackets: "brackets", Hatch: "hatch", Glow: "glow", Ring: "ring",
	Letter: "letter", Digit: "digit", Icon: "icon",
	Floor: "floor", Deposit: "deposit", Pit: "pit", Robot: "robot", Rim: "rim", Eyes: "eyes",
	Hull: "hull", Fitting: "fitting", Scorch: "scorch", Wreck: "wreck", Grave: "grave",
	Smooth: "smooth", Rough: "rough", Gravel: "gravel", Drift: "drift", Hole: "hole",
	Boulder: "boulder", Mesa: "mesa", Rover: "rover", Track: "track",
	Blast: "blast", Sparkle: "sparkle", Wave: "wave", Bump: "bump",
	Empty: "empty", Bolt: "bolt", Vial: "vial", Cog: "cog", Failure: "failure",
}
