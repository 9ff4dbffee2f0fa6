package infsabot

import (
	"iter"
	"math/bits"

	"regolith/engine"
	"regolith/engine/explain"
)

// View is everything that one robot knows, in its own compass. It is valid only during the call that it is given to.
type View struct {
	game  *Game
	robot *Robot
	cells []cell
	// at is the robot's cell; east and north are the changes of index for its team.
	at, east, north int
	sight           int

	// drive counts only if the robot wrote one that differs from its own.
	drive  Drive
	wrote  bool
	draws  uint64
	failed bool
	// examined is nil unless the decision is being made again, to be looked at.
	examined *explain.Decision
}

// Square is what a robot sees of a square.
type Square struct {
	// East and North are the offset from the robot.
	East, North int
	Material    bool
	// Robot reports whether one stands there, with this Appearance.
	Robot      bool
	Appearance Appearance
}

// View returns what the robot of an index in Position().Robots knows. It is valid until the game is next used.
func (g *Game) View(index int) *View {
	v := g.teamView(g.now.Robots[index].Team)
	v.become(&g.now.Robots[index])
	return v
}

// RobotOf returns the robot that a view is of. It is for a Player, which is trusted with the game; a Bot has no way to it.
func (g *Game) RobotOf(view *View) *Robot { return view.robot }

func (g *Game) teamView(team Team) *View {
	steps := &g.board.steps[team]
	g.views[team] = View{
		game: g, cells: g.board.cells, east: int(steps[engine.E]), north: int(steps[engine.N]), sight: g.rules.Sight,
		examined: g.views[team].examined,
	}
	return &g.views[team]
}

func (v *View) become(r *Robot) {
	v.robot = r
	v.at = int(r.cell)
	v.wrote = false
	v.draws = 0
	v.failed = false
}

// Rules returns the settings of the match. They are a copy: changing them changes no rule.
func (v *View) Rules() *Rules { return &v.game.told[v.robot.Team] }

// Material returns what the robot holds.
func (v *View) Material() int { return v.robot.Material }

// HP returns the robot's hit points.
func (v *View) HP() int { return int(v.robot.HP) }

// Age returns the number of turns that the robot has decided before.
func (v *View) Age() int { return int(v.robot.Age) }

// Appearance returns the robot's own colour.
func (v *View) Appearance() Appearance { return v.robot.Appearance }

// Place returns how many squares the robot is from its home corner.
func (v *View) Place() (east, north int) { return v.robot.Team.Place(v.robot.At(), v.game.now.Size) }

// Drive returns the hard drive, with this turn's changes.
func (v *View) Drive() Drive {
	if v.wrote {
		return v.drive
	}
	return v.robot.Drive
}

// SetDrive rewrites the hard drive. That is kept whatever becomes of the action.
func (v *View) SetDrive(drive Drive) {
	v.drive = drive
	v.wrote = drive != v.robot.Drive
}

// Messages returns every message that the robot has received.
func (v *View) Messages() Inbox { return v.robot.Inbox }

// NewMessages returns those that came last turn.
func (v *View) NewMessages() Inbox { return v.robot.Inbox.Since(v.Age()) }

// Random returns a number from 0 to n-1; n must be positive. It depends on the
// seed, the turn and the square, never on the order in which robots decide.
func (v *View) Random(n int) int {
	v.draws++
	v.game.drew = true
	r := v.robot
	stream := v.game.random.Fork(uint64(v.game.now.Turn)<<32 | uint64(r.Y)<<16 | uint64(r.X)).Fork(v.draws)
	if n > 1<<24 {
		// So many bits could be worked back to the game's generator, and from that to the enemy's secrets.
		stream = engine.NewRand(stream.Uint64(), "wide")
	}
	return stream.IntN(n)
}

// Print adds a line to the bot's log.
func (v *View) Print(text string) { v.log(engine.Printed, engine.LogEntry{Text: text}) }

// Fail makes this decision an error: the robot does Noop, its drive stays as it was, and reason is logged.
func (v *View) Fail(reason string) { v.FailWith(engine.LogEntry{Text: reason}) }

// FailWith is Fail for a reason that has a place in the bot's file, a hint or a chain of calls.
func (v *View) FailWith(reason engine.LogEntry) {
	if !v.failed {
		v.failed = true
		v.log(engine.Failed, reason)
	}
}

func (v *View) log(kind engine.LogKind, entry engine.LogEntry) {
	entry.Kind = kind
	entry.Turn = v.game.now.Turn + 1
	entry.Robot = v.robot.ID
	switch {
	case v.examined == nil:
		v.game.logs[v.robot.Team].Add(entry)
	case kind == engine.Printed:
		v.examined.Print(entry.Text)
	default:
		v.examined.Error = new(entry.Trimmed())
	}
}

// Spent tells how much work the decision took, and its limit. A bot that counts work calls it, so that the decision can be explained.
func (v *View) Spent(steps, limit int) {
	if v.examined != nil {
		v.examined.Steps = steps
		v.examined.StepLimit = limit
	}
}

// cellAt returns the cell at an offset; one out of sight is as one off the board.
func (v *View) cellAt(east, north int) cell {
	if uint(east+v.sight) > uint(2*v.sight) || uint(north+v.sight) > uint(2*v.sight) || east*east+north*north > v.sight*v.sight {
		return offBoard
	}
	return v.cells[v.at+east*v.east+north*v.north]
}

// SquaresInSight returns how many squares a robot in the open sees.
func (v *View) SquaresInSight() int { return len(v.game.board.visible) }

// CanSee reports whether the square at an offset is in sight and on the board.
func (v *View) CanSee(east, north int) bool { return v.cellAt(east, north)&offBoard == 0 }

// MaterialAt reports whether the robot sees material at an offset.
func (v *View) MaterialAt(east, north int) bool { return v.cellAt(east, north)&hasMaterial != 0 }

// RobotAt reports whether the robot sees one at an offset; at 0, 0 it sees itself.
func (v *View) RobotAt(east, north int) bool { return v.cellAt(east, north)&occupied != 0 }

// Look returns the square at an offset, unless that is out of sight or off the board.
func (v *View) Look(east, north int) (Square, bool) {
	c := v.cellAt(east, north)
	return v.square(east, north, c), c&offBoard == 0
}

func (v *View) square(east, north int, c cell) Square {
	s := Square{East: east, North: north, Material: c&hasMaterial != 0, Robot: c&occupied != 0}
	if s.Robot {
		s.Appearance = v.game.now.Robots[v.game.board.occupants[v.at+east*v.east+north*v.north]].Appearance
	}
	return s
}

// Deposits yields the visible squares with material, the robot's own too, by
// least |east| + |north|, ties by larger north, then larger east.
func (v *View) Deposits() iter.Seq[Square] { return v.squares(hasMaterial, 0, 0) }

// Robots yields the visible squares with another robot, in the order of Deposits.
func (v *View) Robots() iter.Seq[Square] { return v.squares(occupied, 0, 1) }

// Stranger returns the first of Robots whose colour is not the robot's own. It is much quicker than going through them.
func (v *View) Stranger() (Square, bool) {
	if !v.game.mixedAround(v.robot) {
		return Square{}, false
	}
	robots := v.game.now.Robots
	reach := v.game.board.reach[v.robot.Team]
	own := v.robot.Appearance
	for from := 0; from < len(reach); from += 64 {
		for found := v.scan(reach[from:min(from+64, len(reach))], occupied); found != 0; found &= found - 1 {
			i := from + bits.TrailingZeros64(found)
			if at := v.at + int(reach[i]); robots[v.game.board.occupants[at]].Appearance != own {
				return v.square(int(v.game.board.visible[i].east), int(v.game.board.visible[i].north), v.cells[at]), true
			}
		}
	}
	return Square{}, false
}

// Obstacles returns the bit 1<<dir for each direction in which the robot sees another, or the edge, next to it.
func (v *View) Obstacles() uint8 {
	if v.sight == 0 {
		return 0
	}
	bit := func(step int) uint8 { return uint8(-uint64(v.cells[v.at+step]&(occupied|offBoard)) >> 63) }
	return bit(v.north)<<engine.N | bit(v.east)<<engine.E | bit(-v.north)<<engine.S | bit(-v.east)<<engine.W
}

// scanWidth is how many squares are tested at a time. Testing them without a
// branch is quicker than stopping at each find.
const scanWidth = 16

// squares yields, from the first in sight on, those that have something of mask and, but for the robot's own, nothing of without.
func (v *View) squares(mask, without cell, first int) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		visible := v.game.board.visible
		reach := v.game.board.reach[v.robot.Team]
		for from := first; from < len(reach); from += scanWidth {
			for found := v.scan(reach[from:min(from+scanWidth, len(reach))], mask); found != 0; found &= found - 1 {
				i := from + bits.TrailingZeros64(found)
				c := v.cells[v.at+int(reach[i])]
				if (c&without == 0 || i == 0) && !yield(v.square(int(visible[i].east), int(visible[i].north), c)) {
					return
				}
			}
		}
	}
}

// scan returns a bit for each step whose cell has something of mask.
func (v *View) scan(steps []int32, mask cell) (found uint64) {
	cells, at := v.cells, v.at
	for i := len(steps) - 1; i >= 0; i-- {
		found = found<<1 | -uint64(cells[at+int(steps[i])]&mask)>>63
	}
	return found
}
