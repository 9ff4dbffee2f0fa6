//go:build wasip1

// What a rover in Go can use. Regolith wrote this file, and all the rovers in a folder share it.
//
// Define func Drive(rover *Rover). It is called once, and is stopped when the run ends. Each line
// from println or fmt.Println goes to the rover's log, and a panic is a fault.
package main

import (
	"runtime"
	"unsafe"
)

// Rules holds the game's settings.
var Rules = struct {
	Width, Height, ImpassablePercent, RoughPercent, Power, Moves, HopperSize, ProcessBatch, StreakStart int
	MoveCost, RoughMoveCost, SampleCost, FailedSampleCost, ProcessCost, TransmitCost, ChargeCost        int
}{
	Width:             int(gameSetting("width")),
	Height:            int(gameSetting("height")),
	ImpassablePercent: int(gameSetting("impassable_percent")),
	RoughPercent:      int(gameSetting("rough_percent")),
	Power:             int(gameSetting("power")),
	Moves:             int(gameSetting("moves")),
	HopperSize:        int(gameSetting("hopper_size")),
	ProcessBatch:      int(gameSetting("process_batch")),
	StreakStart:       int(gameSetting("streak_start")),
	MoveCost:          int(gameSetting("move_cost")),
	RoughMoveCost:     int(gameSetting("rough_move_cost")),
	SampleCost:        int(gameSetting("sample_cost")),
	FailedSampleCost:  int(gameSetting("failed_sample_cost")),
	ProcessCost:       int(gameSetting("process_cost")),
	TransmitCost:      int(gameSetting("transmit_cost")),
	ChargeCost:        int(gameSetting("charge_cost")),
}

// Colour is 0xRRGGBB.
type Colour uint32

// Some colours for drawing.
const (
	Red    Colour = 0xFF4D4D
	Orange Colour = 0xFF9F33
	Yellow Colour = 0xFFE14D
	Green  Colour = 0x52E05E
	Cyan   Colour = 0x40E5E5
	Blue   Colour = 0x4D8DFF
	Purple Colour = 0xB070FF
	Pink   Colour = 0xFF85C8
	White  Colour = 0xFFFFFF
	Grey   Colour = 0x9A9A9A
	Black  Colour = 0x000000
)

// Dir is a direction.
type Dir int32

// The directions.
const (
	N Dir = iota
	E
	S
	W
)

// Dirs lists them.
var Dirs = [4]Dir{N, E, S, W}

func (d Dir) String() string { return "NESW"[d : d+1] }

// Offset returns one step in the direction. N is up.
func (d Dir) Offset() (x, y int) { return [4]int{E: 1, W: -1}[d], [4]int{N: -1, S: 1}[d] }

// StepsLeft returns how many more steps may be taken before the next move.
func StepsLeft() int { return int(gameStepsLeft()) }

// Terrain is what a tile is made of.
type Terrain uint8

// The terrains. Unknown is never sensed; it is for your own map.
const (
	Unknown Terrain = iota
	Impassable
	Smooth
	Rough
	SmoothSampled
	RoughSampled
)

func (t Terrain) String() string {
	return [...]string{"unknown", "impassable", "smooth", "rough", "sampled smooth", "sampled rough"}[t]
}

// Rover has its fields brought up to date by each action.
type Rover struct {
	// X and Y are from 0, at the top left.
	X, Y                                   int
	Power, Moves                           int
	Hopper, Processed, Transmitted, Streak int
}

// Sense returns the terrain next to the rover.
func (*Rover) Sense(d Dir) Terrain { return Terrain(gameSense(d)) }

// SenseHere returns the terrain under it.
func (*Rover) SenseHere() Terrain { return Terrain(gameSense(4)) }

// Move moves one tile. It reports false if the way was blocked, which costs nothing.
func (r *Rover) Move(d Dir) bool {
	moved := gameMove(d)
	r.update()
	return moved
}

// Sample reports false if the tile was sampled or the hopper full, which still costs.
func (r *Rover) Sample() bool {
	taken := gameSample()
	r.update()
	return taken
}

// Process takes a batch of samples from the hopper.
func (r *Rover) Process() {
	gameProcess()
	r.update()
}

// Transmit sends all the processed samples.
func (r *Rover) Transmit() {
	gameTransmit()
	r.update()
}

// Charge turns the streak into power.
func (r *Rover) Charge() {
	gameCharge()
	r.update()
}

// Random returns a random whole number from 0 to n-1.
func (*Rover) Random(n int) int { return int(gameRandom(int64(n))) }

// Mark marks a tile, for you to see. Drawing never affects the game.
func (*Rover) Mark(x, y int, colour Colour) { gameMark(gameInt(x), gameInt(y), colour) }

// Line draws a line between two tiles.
func (*Rover) Line(x, y, toX, toY int, colour Colour) {
	gameLine(gameInt(x), gameInt(y), gameInt(toX), gameInt(toY), colour)
}

// Label shows a few words beside the rover.
func (*Rover) Label(text string, colour Colour) { gameLabel(text, colour) }

// Map is your own map.
type Map struct{ tiles []Terrain }

// NewMap returns one on which every tile is Unknown.
func NewMap() Map { return Map{tiles: make([]Terrain, Rules.Width*Rules.Height)} }

// Has reports whether a tile is on the map.
func (Map) Has(x, y int) bool { return x >= 0 && y >= 0 && x < Rules.Width && y < Rules.Height }

// Get returns a tile's terrain, which is Impassable off the map.
func (m Map) Get(x, y int) Terrain {
	if !m.Has(x, y) {
		return Impassable
	}
	return m.tiles[y*Rules.Width+x]
}

// Set sets a tile's terrain, if it is on the map.
func (m Map) Set(x, y int, terrain Terrain) {
	if m.Has(x, y) {
		m.tiles[y*Rules.Width+x] = terrain
	}
}

// Tile is a place on the map.
type Tile struct{ X, Y int }

// Search says what to look for, such as Search{Terrains: []Terrain{Smooth, Unknown}}.
type Search struct {
	// The goals are these terrains and these tiles.
	Terrains []Terrain
	Tiles    []Tile
	// Costs has the terrains that a path may go through. If it is nil, any that is known costs 1.
	Costs map[Terrain]int
	// Start is where the rover is, if it is nil.
	Start *Tile
}

// Path returns the moves of a cheapest way over your own map to the nearest goal, if there is one.
func (r *Rover) Path(known Map, search Search) (way []Dir, found bool) {
	terrains := int32(0)
	for _, terrain := range search.Terrains {
		terrains |= 1 << terrain
	}
	tiles := make([][2]int32, len(search.Tiles))
	for i, tile := range search.Tiles {
		tiles[i] = [2]int32{gameInt(tile.X), gameInt(tile.Y)}
	}
	var costs *[6]int32
	if search.Costs != nil {
		costs = &[6]int32{-1, -1, -1, -1, -1, -1}
		for terrain, cost := range search.Costs {
			costs[terrain] = gameInt(max(cost, 0))
		}
	}
	start := Tile{X: r.X, Y: r.Y}
	if search.Start != nil {
		start = *search.Start
	}
	count := gamePath(&known.tiles[0], terrains, unsafe.SliceData(tiles), int32(len(tiles)), costs,
		gameInt(start.X), gameInt(start.Y), &gameWay[0], int32(len(gameWay)))
	for _, d := range gameWay[:max(count, 0)] {
		way = append(way, Dir(d))
	}
	return way, count >= 0
}

// The rest is how the above talks to the game.

var gameWay = make([]byte, Rules.Width*Rules.Height)

func (r *Rover) update() {
	var known [8]int64
	gameRover(&known)
	*r = Rover{
		X: int(known[0]), Y: int(known[1]), Power: int(known[2]), Moves: int(known[3]),
		Hopper: int(known[4]), Processed: int(known[5]), Transmitted: int(known[6]), Streak: int(known[7]),
	}
}

//go:wasmexport drive
func gameDrive() {
	defer gameRecover()
	rover := new(Rover)
	rover.update()
	Drive(rover)
}

func gameInt(n int) int32 { return int32(min(max(n, -1<<31), 1<<31-1)) }

// gameRecover tells the game of a panic, and of the line of the bot that it came from.
func gameRecover() {
	text := "the bot panicked"
	switch cause := recover().(type) {
	case nil:
		return
	case error:
		text = cause.Error()
	case string:
		text = cause
	}
	_, support, _, _ := runtime.Caller(0)
	calls := make([]uintptr, 16)
	for frames := runtime.CallersFrames(calls[:runtime.Callers(2, calls)]); ; {
		frame, more := frames.Next()
		if len(frame.Function) > 5 && frame.Function[:5] == "main." && frame.File != support {
			gameFail(text, frame.File, int32(frame.Line), 1)
		}
		if !more {
			gameFail(text, "", 0, 0)
		}
	}
}

func main() {}

//go:wasmimport rover_v1 setting
//go:noescape
func gameSetting(name string) int64

//go:wasmimport rover_v1 steps_left
func gameStepsLeft() int32

//go:wasmimport rover_v1 fail
//go:noescape
func gameFail(text, file string, line, column int32)

//go:wasmimport rover_v1 random
func gameRandom(n int64) int64

//go:wasmimport rover_v1 mark
func gameMark(a, b int32, colour Colour)

//go:wasmimport rover_v1 line
func gameLine(a, b, toA, toB int32, colour Colour)

//go:wasmimport rover_v1 label
//go:noescape
func gameLabel(text string, colour Colour)

//go:wasmimport rover_v1 rover
//go:noescape
func gameRover(out *[8]int64)

//go:wasmimport rover_v1 sense
func gameSense(d Dir) int32

//go:wasmimport rover_v1 move
func gameMove(d Dir) bool

//go:wasmimport rover_v1 sample
func gameSample() bool

//go:wasmimport rover_v1 process
func gameProcess()

//go:wasmimport rover_v1 transmit
func gameTransmit()

//go:wasmimport rover_v1 charge
func gameCharge()

//go:wasmimport rover_v1 path
//go:noescape
func gamePath(known *Terrain, terrains int32, tiles *[2]int32, tileCount int32, costs *[6]int32, x, y int32, way *byte, room int32) int32
