package infsabot

import "slices"

// A swarm too large for the processor's caches is put back in reading order
// every few turns, so that a pass over a team goes down the board instead of jumping
// about. Replays list orders as robots are stored: these are part of the format.
const regroupRobots, regroupTurns = 4096, 16

// regroup puts the first robots in reading order, team by team. The newborn stay behind them.
func (g *Game) regroup(first int) {
	robots := g.now.Robots
	// The two arrays swap places. If growing rounded up, each would outgrow the other without end.
	if cap(g.work.spare) < cap(robots) {
		g.work.spare = make([]Robot, cap(robots))
	}
	sorted := g.work.spare[:len(robots)]
	inA, _ := slices.BinarySearch(g.squads[A], int32(first))
	next := [2]int{A: 0, B: inA}
	for at, c := range g.board.cells {
		if c&occupied == 0 {
			continue
		}
		if index := g.board.occupants[at]; int(index) < first {
			r := &robots[index]
			sorted[next[r.Team]] = *r
			next[r.Team]++
		}
	}
	copy(sorted[first:], robots[first:])
	g.now.Robots = sorted
	g.work.spare = robots
	g.seat()
	clear(robots)
}
