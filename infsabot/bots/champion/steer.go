package champion

import (
	"math"

	"regolith/engine"
	"regolith/infsabot/bots/internal/nav"
)

// way returns a step towards a square. Of the two that lead there it takes the
// safer, then the one that fewer friends may want, and else keeps near the straight line.
func (r *robot) way(to nav.Offset) engine.Dir {
	const stubborn = 9 // one time in this many, it does not give way
	me := r.me
	first, second := to.Bearings()
	if me.Random(to.Steps()+1) < min(nav.Abs(to.East), nav.Abs(to.North)) {
		first, second = second, first
	}
	if first != second && nav.Open(me, second) {
		one, other := nav.Step(first), nav.Step(second)
		if !nav.Open(me, first) || r.danger(other) < r.danger(one) || r.rivals(other) < r.rivals(one) && me.Random(stubborn) > 0 {
			return second
		}
	}
	if nav.Open(me, first) {
		return first
	}
	aside := first.Turned(1 + 2*me.Random(2))
	return nav.Either(me, aside, aside.Opposite())
}

// bestStep returns the open direction whose square costs least, with ties broken at random.
func (r *robot) bestStep(cost func(nav.Offset) int) engine.Dir {
	first := nav.AnyDir(r.me)
	best, least := first, math.MaxInt
	for quarters := range engine.Dirs {
		dir := first.Turned(quarters)
		if !nav.Open(r.me, dir) {
			continue
		}
		if price := cost(nav.Step(dir)); price < least {
			best = dir
			least = price
		}
	}
	return best
}

// rivals counts the friends that may step onto a square next to the robot.
func (s *survey) rivals(square nav.Offset) int {
	count := 0
	for i := 0; i < s.travellers.count && s.travellers.at(i).Steps() <= 2; i++ {
		if s.travellers.at(i).Minus(square).Steps() == 1 {
			count++
		}
	}
	return count
}

// danger weighs the foes that have a square in their line of fire, and those that are one step from it.
func (r *robot) danger(square nav.Offset) int {
	const inLine = 4
	total := 0
	for i := range r.foes.count {
		switch stepsToLine(r.foes.at(i).Minus(square), r.rules.FireRange) {
		case 0:
			total += inLine
		case 1:
			total++
		}
	}
	return total
}

// stepsToLine returns how many steps it takes to have a square in line and in range.
func stepsToLine(square nav.Offset, reach int) int {
	across, along := nav.Abs(square.East), nav.Abs(square.North)
	return min(across, along) + max(max(across, along)-reach, 0)
}

// onBoard returns the square of the board that is nearest to an offset.
func (r *robot) onBoard(to nav.Offset) nav.Offset {
	place, edge := r.here.Plus(to), r.rules.Size-1
	return nav.Offset{East: min(max(place.East, 0), edge), North: min(max(place.North, 0), edge)}.Minus(r.here)
}

// farCorner returns the enemy's home.
func (r *robot) farCorner() nav.Offset {
	return nav.Offset{East: r.rules.Size - 1, North: r.rules.Size - 1}.Minus(r.here)
}

// farEdge returns any square of the far edges that lies ahead, so that marchers fan out.
func (r *robot) farEdge() nav.Offset {
	goal := r.farCorner()
	if along := r.me.Random(goal.Steps() + 1); along < goal.East {
		goal.East = along
	} else {
		goal.North = along - goal.East
	}
	return goal
}

// flank returns a square of a far edge that is near the corner on the robot's side of the board.
func (r *robot) flank() nav.Offset {
	edge := r.rules.Size - 1
	inset := 7 * edge / 20
	if r.here.East > r.here.North {
		return nav.Offset{East: edge, North: inset}.Minus(r.here)
	}
	return nav.Offset{East: inset, North: edge}.Minus(r.here)
}
