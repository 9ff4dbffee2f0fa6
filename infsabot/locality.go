package infsabot

import (
	"math"
	"slices"
)

// A swarm too large for the processor's caches is put back in reading order
// every few turns, so that a pass over it goes down the board instead of jumping
// about. Replays list orders as robots are stored: these are part of the format.
const regroupRobots, regroupTurns = 4096, 16

// regroup puts the first robots in reading order. The newborn stay behind them.
func (g *Game) regroup(first int) {
	robots, sorted := g.now.Robots, slices.Grow(g.work.spare[:0], cap(g.now.Robots))
	g.squads[A], g.squads[B] = g.squads[A][:0], g.squads[B][:0]
	for _, c := range g.board.cells {
		if index := c.occupant(); index >= 0 && index < first {
			sorted = append(sorted, robots[index])
			g.enter(&sorted[len(sorted)-1], len(sorted)-1)
		}
	}
	g.now.Robots, g.work.spare = append(sorted, robots[first:]...), robots
	g.enterFrom(first)
	clear(robots)
}

// readAhead streams the board into the cache in front of a pass over a large
// swarm. Memory delivers a stream many times faster than the scattered cells
// that the pass would otherwise wait for. It changes no result.
type readAhead struct {
	cells []cell
	// due is the cell past which more must be read, lead cells in advance.
	due, lead int32
	sum       cell // keeps the compiler from dropping the reads
}

// beginPass readies the read-ahead for a pass that starts at the top of the board.
func (g *Game) beginPass() *readAhead {
	ahead := &g.work.ahead
	lead := int32((g.board.margin + regroupTurns) * g.board.stride)
	*ahead = readAhead{cells: g.board.cells, due: -lead, lead: lead}
	if len(g.now.Robots) < regroupRobots {
		ahead.due = math.MaxInt32
	}
	return ahead
}

// reach notes that the pass has come to a cell.
func (a *readAhead) reach(at int32) {
	if at > a.due {
		a.read(at)
	}
}

func (a *readAhead) read(at int32) {
	const cellsPerLine, chunk = 16, 16 << 10
	from, sum := int(a.due+a.lead), a.sum
	a.due = at + chunk
	for i := from; i < min(int(a.due+a.lead), len(a.cells)); i += cellsPerLine {
		sum += a.cells[i]
	}
	a.sum = sum
}
