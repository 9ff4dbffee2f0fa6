//go:build wasip1

// What an Infsabot team in Go can use. Regolith wrote this file, and all the teams in a folder share it.
//
// Define func Turn(me *Me) Action. Memory is put back after each call, so nothing is remembered: a robot's
// memory is its drive. Each line from println or fmt.Println goes to the robot's log, and a panic is that decision's error.
package main

import (
	"iter"
	"runtime"
	"structs"
	"unsafe"
)

// Rules holds the game's settings.
var Rules = struct {
	Size, Material, HP, Sight, FireRange, MessageRange, DamageBase, NoopCost, MessageCost, MoveCost, DigCost int
	SpawnCost, FireCost, DigYield, RegrowTurns, TurnLimit, MessageBytes, DriveBytes, TeamSteps, TeamBytes    int
}{
	Size:         int(gameSetting("size")),
	Material:     int(gameSetting("material")),
	HP:           int(gameSetting("hp")),
	Sight:        int(gameSetting("sight")),
	FireRange:    int(gameSetting("fire_range")),
	MessageRange: int(gameSetting("message_range")),
	DamageBase:   int(gameSetting("damage_base")),
	NoopCost:     int(gameSetting("noop_cost")),
	MessageCost:  int(gameSetting("message_cost")),
	MoveCost:     int(gameSetting("move_cost")),
	DigCost:      int(gameSetting("dig_cost")),
	SpawnCost:    int(gameSetting("spawn_cost")),
	FireCost:     int(gameSetting("fire_cost")),
	DigYield:     int(gameSetting("dig_yield")),
	RegrowTurns:  int(gameSetting("regrow_turns")),
	TurnLimit:    int(gameSetting("turn_limit")),
	MessageBytes: int(gameSetting("message_bytes")),
	DriveBytes:   int(gameSetting("drive_bytes")),
	TeamSteps:    int(gameSetting("team_steps")),
	TeamBytes:    int(gameSetting("team_bytes")),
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

// Offset returns one step in the direction.
func (d Dir) Offset() (east, north int) { return [4]int{E: 1, W: -1}[d], [4]int{N: 1, S: -1}[d] }

// StepsLeft returns how many more steps may be taken before this decision is an error.
func StepsLeft() int { return int(gameStepsLeft()) }

// Action is what a robot chooses to do. The zero Action is Noop.
type Action struct {
	kind       int32
	dir        Dir
	amount     int
	appearance Colour
	text       string
	drive      [][2]string
}

// Noop waits.
func Noop() Action { return Action{} }

// Die leaves the board.
func Die() Action { return Action{kind: 1} }

// Dig digs up the material under the robot.
func Dig() Action { return Action{kind: 2} }

// Move moves one square.
func Move(d Dir) Action { return Action{kind: 3, dir: d} }

// Fire shoots the first robot in a direction.
func Fire(d Dir, amount int) Action { return Action{kind: 4, dir: d, amount: amount} }

// Send sends a message to the first robot in a direction.
func Send(d Dir, text string) Action { return Action{kind: 5, dir: d, text: text} }

// Spawn makes a child with that much material, the robot's own appearance and an empty drive.
func Spawn(d Dir, amount int) Action {
	return Action{kind: 6, dir: d, amount: amount, appearance: gameRobot.Appearance}
}

// WithAppearance changes the appearance of a Spawn's child.
func (a Action) WithAppearance(appearance Colour) Action {
	a.appearance = appearance
	return a
}

// WithDrive writes to the drive of a Spawn's child.
func (a Action) WithDrive(key, value string) Action {
	a.drive = append(a.drive[:len(a.drive):len(a.drive)], [2]string{key, value})
	return a
}

// Square is what a robot sees of one.
type Square struct {
	// East and North are from the robot, and Distance is in moves.
	East, North, Distance int
	// Direction leads most directly to it. It is -1 for the robot's own.
	Direction Dir
	// Robot reports whether one stands there, with this Appearance.
	Appearance      Colour
	Robot, Material bool
}

// Message is one that a robot has received.
type Message struct {
	Text string
	// Direction is the side that it came from, and Age the robot's when it could first read it.
	Direction Dir
	Age       int
}

// WholeColour is the mask that compares whole colours.
const WholeColour Colour = 0xFFFFFF

// Me is the robot that is deciding. Its lists of squares are nearest first.
type Me struct {
	Material, HP, Age int
	Appearance        Colour
	// East and North are from the home corner.
	East, North     int
	Drive           Drive
	received, fresh int
}

// Random returns a random whole number from 0 to n-1.
func (*Me) Random(n int) int { return int(gameRandom(int64(n))) }

// Look returns the square that far from the robot, unless it is out of sight or off the board.
func (*Me) Look(east, north int) (Square, bool) {
	gameLook(gameInt(east), gameInt(north), &gameFound[0])
	return gameFound[0].unpack(), gameFound[0].seen
}

// Deposits returns the squares with material, the robot's own too.
func (*Me) Deposits() []Square { return gameList(gameDeposits(&gameFound[0], gameRoom)) }

// Robots returns the squares with another robot.
func (*Me) Robots() []Square { return gameList(gameRobots(&gameFound[0], gameRoom)) }

// Messages yields all that the robot has received, oldest first.
func (me *Me) Messages() iter.Seq[Message] {
	return func(yield func(Message) bool) {
		for i := range me.received {
			if !yield(gameLetter(i)) {
				return
			}
		}
	}
}

// NewMessages returns those that came last turn.
func (me *Me) NewMessages() (messages []Message) {
	for i := me.received - me.fresh; i < me.received; i++ {
		messages = append(messages, gameLetter(i))
	}
	return messages
}

// FreeDirections returns those in which the next square is on the board and has no robot.
func (*Me) FreeDirections() []Dir {
	bits, free := gameFreeDirections(), make([]Dir, 0, len(Dirs))
	for _, d := range Dirs {
		if bits&(1<<d) != 0 {
			free = append(free, d)
		}
	}
	return free
}

// FreeDeposits returns the deposits that no other robot stands on.
func (*Me) FreeDeposits() []Square { return gameList(gameFreeDeposits(&gameFound[0], gameRoom)) }

// NearestDeposit returns the first of FreeDeposits.
func (*Me) NearestDeposit() (Square, bool) {
	gameNearestDeposit(&gameFound[0])
	return gameFound[0].unpack(), gameFound[0].seen
}

// FirstRobot returns the first robot in a direction, within reach squares.
func (*Me) FirstRobot(d Dir, reach int) (Square, bool) {
	gameFirstRobot(d, gameInt(reach), &gameFound[0])
	return gameFound[0].unpack(), gameFound[0].seen
}

// Strangers returns the robots that differ from a colour in a bit of mask, as in me.Strangers(me.Appearance, WholeColour).
func (*Me) Strangers(colour, mask Colour) []Square {
	return gameList(gameStrangers(colour, mask, &gameFound[0], gameRoom))
}

// Targets returns those of Strangers that are in the robot's row or column, and within Rules.FireRange.
func (*Me) Targets(colour, mask Colour) []Square {
	return gameList(gameTargets(colour, mask, &gameFound[0], gameRoom))
}

// StepTowards returns the first step of a shortest way round the robots in sight, if any way leads nearer.
func (*Me) StepTowards(east, north int) (Dir, bool) {
	d := gameStepTowards(gameInt(east), gameInt(north))
	return d, d >= 0
}

// Mark marks a square, for you to see. Drawing never affects the game.
func (*Me) Mark(east, north int, colour Colour) { gameMark(gameInt(east), gameInt(north), colour) }

// Line draws a line between two squares.
func (*Me) Line(east, north, toEast, toNorth int, colour Colour) {
	gameLine(gameInt(east), gameInt(north), gameInt(toEast), gameInt(toNorth), colour)
}

// Label shows a few words beside the robot.
func (*Me) Label(text string, colour Colour) { gameLabel(text, colour) }

// Drive is the robot's only memory: text by text key.
type Drive struct{}

// Get returns the value of a key.
func (Drive) Get(key string) (value string, found bool) {
	return gameText(func(out *byte, room int32) int32 { return gameDriveGet(key, out, room) })
}

// Set sets the value of a key.
func (Drive) Set(key, value string) { gameDriveSet(key, value) }

// Remove takes a key away.
func (Drive) Remove(key string) { gameDriveRemove(key) }

// Keys returns the keys in the order written.
func (Drive) Keys() []string {
	keys := make([]string, gameDriveCount())
	for i := range keys {
		keys[i], _ = gameText(func(out *byte, room int32) int32 { return gameDriveKey(int32(i), out, room) })
	}
	return keys
}

// The rest is how the above talks to the game.

type gameSquare struct {
	_                  structs.HostLayout
	east, north, robot int32
	seen, material     bool
	direction          int8
	distance           uint8
}

func (s *gameSquare) unpack() Square {
	return Square{
		East: int(s.east), North: int(s.north), Distance: int(s.distance), Direction: Dir(s.direction),
		Appearance: Colour(max(s.robot, 0)), Robot: s.robot >= 0, Material: s.material,
	}
}

// gameRoom is more squares than the longest sight shows.
const gameRoom = 65 * 65

var (
	gameRobot Me
	gameFound [gameRoom]gameSquare
	// gameSpare is where lists are cut from while it lasts, which is quicker than making them.
	gameSpare = make([]Square, 1024)
	gameWarm  any
)

func gameList(count int32) (list []Square) {
	if int(count) > len(gameSpare) {
		gameSpare = make([]Square, count)
	}
	list, gameSpare = gameSpare[:count:count], gameSpare[count:]
	for i := range list {
		list[i] = gameFound[i].unpack()
	}
	return list
}

func gameText(fill func(out *byte, room int32) int32) (string, bool) {
	size := fill(nil, 0)
	if size <= 0 {
		return "", size == 0
	}
	text := make([]byte, size)
	fill(&text[0], size)
	return unsafe.String(&text[0], size), true
}

func gameLetter(index int) Message {
	var details [2]int64
	text, _ := gameText(func(out *byte, room int32) int32 { return gameMessage(int32(index), &details, out, room) })
	return Message{Text: text, Direction: Dir(details[0]), Age: int(details[1])}
}

// Go is slow to make its first object of each size. Done now, that needn't be done again in each decision.
func init() {
	for words := 1; words <= 256; words += 1 + words/32 {
		gameWarm = make([]int, words)
		gameWarm = make([]*int, words)
	}
}

//go:wasmexport turn
func gameTurn() {
	defer gameRecover()
	var known [8]int64
	gameMe(&known)
	gameRobot = Me{
		Material: int(known[0]), HP: int(known[1]), Age: int(known[2]), Appearance: Colour(known[3]),
		East: int(known[4]), North: int(known[5]), received: int(known[6]), fresh: int(known[7]),
	}
	a := Turn(&gameRobot)
	for _, entry := range a.drive {
		gameChildDriveSet(entry[0], entry[1])
	}
	gameAct(a.kind, a.dir, int64(a.amount), a.appearance, a.text)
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

//go:wasmimport infsabot_v1 setting
//go:noescape
func gameSetting(name string) int64

//go:wasmimport infsabot_v1 steps_left
func gameStepsLeft() int32

//go:wasmimport infsabot_v1 fail
//go:noescape
func gameFail(text, file string, line, column int32)

//go:wasmimport infsabot_v1 random
func gameRandom(n int64) int64

//go:wasmimport infsabot_v1 mark
func gameMark(a, b int32, colour Colour)

//go:wasmimport infsabot_v1 line
func gameLine(a, b, toA, toB int32, colour Colour)

//go:wasmimport infsabot_v1 label
//go:noescape
func gameLabel(text string, colour Colour)

//go:wasmimport infsabot_v1 me
//go:noescape
func gameMe(out *[8]int64)

//go:wasmimport infsabot_v1 act
//go:noescape
func gameAct(kind int32, d Dir, amount int64, appearance Colour, text string)

//go:wasmimport infsabot_v1 message
//go:noescape
func gameMessage(index int32, details *[2]int64, text *byte, room int32) int32

//go:wasmimport infsabot_v1 look
//go:noescape
func gameLook(east, north int32, out *gameSquare)

//go:wasmimport infsabot_v1 deposits
//go:noescape
func gameDeposits(out *gameSquare, room int32) int32

//go:wasmimport infsabot_v1 robots
//go:noescape
func gameRobots(out *gameSquare, room int32) int32

//go:wasmimport infsabot_v1 free_directions
func gameFreeDirections() int32

//go:wasmimport infsabot_v1 free_deposits
//go:noescape
func gameFreeDeposits(out *gameSquare, room int32) int32

//go:wasmimport infsabot_v1 nearest_deposit
//go:noescape
func gameNearestDeposit(out *gameSquare)

//go:wasmimport infsabot_v1 first_robot
//go:noescape
func gameFirstRobot(d Dir, reach int32, out *gameSquare)

//go:wasmimport infsabot_v1 strangers
//go:noescape
func gameStrangers(colour, mask Colour, out *gameSquare, room int32) int32

//go:wasmimport infsabot_v1 targets
//go:noescape
func gameTargets(colour, mask Colour, out *gameSquare, room int32) int32

//go:wasmimport infsabot_v1 step_towards
func gameStepTowards(east, north int32) Dir

//go:wasmimport infsabot_v1 drive_count
func gameDriveCount() int32

//go:wasmimport infsabot_v1 drive_key
//go:noescape
func gameDriveKey(index int32, key *byte, room int32) int32

//go:wasmimport infsabot_v1 drive_get
//go:noescape
func gameDriveGet(key string, value *byte, room int32) int32

//go:wasmimport infsabot_v1 drive_set
//go:noescape
func gameDriveSet(key, value string)

//go:wasmimport infsabot_v1 drive_remove
//go:noescape
func gameDriveRemove(key string)

//go:wasmimport infsabot_v1 child_drive_set
//go:noescape
func gameChildDriveSet(key, value string)
