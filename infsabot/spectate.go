package infsabot

import (
	"iter"
	"slices"

	"regolith/engine"
)

// Hit is a shot that struck a robot.
type Hit struct {
	// Appearance and Team are those of the robot that was struck.
	Appearance Appearance
	Team, By   Team
}

// Hits returns the shots that struck in the last turn. It is valid until the next.
func (g *Game) Hits() []Hit { return g.work.struck }

// Standoffs yields each pair of enemies that could shoot each other now, once.
func (g *Game) Standoffs() iter.Seq2[*Robot, *Robot] {
	return func(yield func(*Robot, *Robot) bool) {
		robots := g.now.Robots
		for i := range robots {
			for _, dir := range [...]engine.Dir{engine.N, engine.E} {
				found, _ := g.board.firstRobot(robots[i].cell, g.board.steps[A][dir], g.rules.FireRange)
				if found >= 0 && robots[found].Team != robots[i].Team && !yield(&robots[i], &robots[found]) {
					return
				}
			}
		}
	}
}

// SeesEnemy reports whether the robot of an index has one of the other team in sight.
func (g *Game) SeesEnemy(index int) bool {
	r := &g.now.Robots[index]
	return slices.ContainsFunc(g.board.reach[r.Team], func(step int32) bool {
		return g.board.cells[r.cell+step]&occupied != 0 && g.now.Robots[g.board.occupants[r.cell+step]].Team != r.Team
	})
}
