package wasm

import (
	"encoding/binary"
	"iter"
	"sync"

	"regolith/engine"
	"regolith/engine/wasm"
	"regolith/infsabot"
)

// A charge here depends only on the settings and on the answer. If it followed the work
// that was really done, steps_left would tell a robot of things out of its sight.

const (
	// squareBytes is the size of a square in a module's memory.
	squareBytes = 16
	// none stands for no robot, no direction or no text.
	none = -1
	// searchFuel is the cost of step_towards for each square in sight.
	searchFuel = 10
)

// bearings has the direction and the distance of each offset, by its two bytes. Working them out takes branches that can't be foreseen.
type bearings [1 << 8][1 << 8]struct{ direction, distance byte }

var allBearings = sync.OnceValue(func() *bearings {
	all := new(bearings)
	sight, _ := infsabot.Settings().Find("sight")
	for east := -sight.Max; east <= sight.Max; east++ {
		for north := -sight.Max; north <= sight.Max; north++ {
			square := infsabot.Square{East: east, North: north}
			bearing := &all[byte(east)][byte(north)]
			bearing.direction = byte(dirOrNone(square.Direction()))
			bearing.distance = byte(square.Distance())
		}
	}
	return all
})

func dirOrNone(dir engine.Dir, found bool) int {
	if !found {
		return none
	}
	return int(dir)
}

func (b *bearings) putSquare(out []byte, square infsabot.Glimpse, seen bool) {
	bearing := b[byte(square.East)][byte(square.North)]
	_ = out[squareBytes-1]
	binary.LittleEndian.PutUint32(out, uint32(square.East))
	binary.LittleEndian.PutUint32(out[4:], uint32(square.North))
	binary.LittleEndian.PutUint32(out[8:], uint32(square.Robot))
	// One store, since the module may well read these together.
	binary.LittleEndian.PutUint32(out[12:], bit(seen)|bit(square.Material)<<8|uint32(bearing.direction)<<16|uint32(bearing.distance)<<24)
}

func bit(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}

// writeSquare writes at the address in an argument.
func writeSquare(c *wasm.Call, arg int, square infsabot.Glimpse, seen bool) {
	allBearings().putSquare(c.Buffer(arg, squareBytes), square, seen)
}

// returnList writes as many squares as fit where two arguments say, an address and a count, and returns how many there are.
func returnList(r *robot, c *wasm.Call, arg int, list []infsabot.Glimpse) {
	r.found = list[:0]
	c.Charge(r.view.SquaresInSight())
	fitting, bearings := list[:min(len(list), c.Unsigned(arg+1))], allBearings()
	out := c.Buffer(arg, squareBytes*len(fitting))
	for i, square := range fitting {
		bearings.putSquare(out[i*squareBytes:], square, true)
	}
	c.Return(len(list))
}

func returnChosen(r *robot, c *wasm.Call, arg int, squares iter.Seq[infsabot.Square]) {
	c.Charge(r.view.SquaresInSight())
	list := r.found
	for square := range squares {
		list = append(list, square.Glimpse())
	}
	returnList(r, c, arg, list)
}

func look(r *robot, c *wasm.Call) {
	square, seen := r.view.Glimpse(c.Int(0), c.Int(1))
	writeSquare(c, 2, square, seen)
}

func deposits(r *robot, c *wasm.Call) { returnList(r, c, 0, r.view.AppendDeposits(r.found)) }

func robots(r *robot, c *wasm.Call) { returnList(r, c, 0, r.view.AppendRobots(r.found)) }

func freeDeposits(r *robot, c *wasm.Call) { returnChosen(r, c, 0, r.view.FreeDeposits()) }

func strangers(r *robot, c *wasm.Call) {
	returnChosen(r, c, 2, r.view.Strangers(appearanceIn(c, 0), appearanceIn(c, 1)))
}

func targets(r *robot, c *wasm.Call) {
	returnChosen(r, c, 2, r.view.Targets(appearanceIn(c, 0), appearanceIn(c, 1)))
}

func freeDirections(r *robot, c *wasm.Call) { c.Return(int(r.view.FreeDirections())) }

func nearestDeposit(r *robot, c *wasm.Call) {
	c.Charge(r.view.SquaresInSight())
	square, found := r.view.NearestDeposit()
	writeSquare(c, 0, square.Glimpse(), found)
}

func firstRobot(r *robot, c *wasm.Call) {
	c.Charge(r.view.Rules().Sight)
	square, found := r.view.FirstRobot(c.Dir(0), c.Int(1))
	writeSquare(c, 2, square.Glimpse(), found)
}

func stepTowards(r *robot, c *wasm.Call) {
	c.Charge(searchFuel * r.view.SquaresInSight())
	c.Return(dirOrNone(r.view.StepTowards(c.Int(0), c.Int(1))))
}
