package editor

import (
	"fmt"
	"image"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/rover"
)

// starving returns the robots that can't pay for the way to a deposit and for digging it.
func (s *matchSurface) starving(chosen settings.Values) ([]image.Point, string) {
	rules, err := infsabot.Settings().Rules(chosen)
	cheapestTurn := min(rules.NoopCost, rules.MessageCost, rules.MoveCost, rules.DigCost, rules.FireCost, rules.SpawnCost)
	if err != nil || cheapestTurn*rules.TurnLimit <= rules.Material {
		return nil, ""
	}
	// A robot can also get on by handing all that it has to a child.
	reach := (rules.Material - rules.DigCost) / min(rules.MoveCost, rules.SpawnCost)
	distances := s.stepsToDeposits()
	var starts []image.Point
	var counts [2]int
	for square := range squares(image.Rectangle{Max: s.size()}) {
		team, present := s.m.At(square).Robot()
		if present &&
			(s.ore == 0 || rules.Material < rules.DigCost || distances.At(square) > reach) {
			starts = append(starts, square)
			counts[team]++
		}
	}

	why := "no deposit is within " + words.Count(reach, "step") + ", which is as far as a robot can go and still dig."
	if rules.Material < rules.DigCost {
		why = "under these rules a robot starts with too little to dig."
	}
	switch {
	case len(starts) == 0:
		return nil, ""
	case counts == s.robots:
		return starts, "Both teams must starve: " + why
	case counts == [2]int{s.robots[infsabot.A], 0}:
		return starts, "Team A must starve: " + why
	case counts == [2]int{0, s.robots[infsabot.B]}:
		return starts, "Team B must starve: " + why
	}
	return starts, fmt.Sprintf("%s must starve: %s", words.Count(len(starts), "robot"), why)
}

// stepsToDeposits returns how far each square is from the nearest deposit, if there is any.
func (s *matchSurface) stepsToDeposits() engine.Grid[int] {
	side := s.m.Width
	steps := engine.NewGrid[int](side, side)
	// Nothing blocks the way, so one sweep from each end is enough.
	for i, tile := range s.m.Cells {
		if tile.Material() {
			continue
		}
		steps.Cells[i] = 2 * side
		if i%side > 0 {
			steps.Cells[i] = min(steps.Cells[i], steps.Cells[i-1]+1)
		}
		if i >= side {
			steps.Cells[i] = min(steps.Cells[i], steps.Cells[i-side]+1)
		}
	}
	for i := len(steps.Cells) - 1; i >= 0; i-- {
		if i%side < side-1 {
			steps.Cells[i] = min(steps.Cells[i], steps.Cells[i+1]+1)
		}
		if i+side < len(steps.Cells) {
			steps.Cells[i] = min(steps.Cells[i], steps.Cells[i+side]+1)
		}
	}
	return steps
}

// starving returns the rover's start if it can never win power back. To do that it must build a streak, by going
// to and fro on two smooth tiles, until the charge is worth more than the moves were.
func (s marsSurface) starving(chosen settings.Values) ([]image.Point, string) {
	rules, err := rover.Settings().Rules(chosen)
	if err != nil || rules.Moves*rules.MoveCost < rules.Power {
		return nil, ""
	}
	charge := func(moves int) int {
		streak := rules.StreakStart + moves
		return streak*streak*streak - rules.ChargeCost
	}
	moves := 0
	for moves < rules.Moves && charge(moves) <= moves*rules.MoveCost {
		moves++
	}
	const mustStarve = "The rover must starve: "
	switch {
	case moves == rules.Moves || moves*rules.MoveCost >= rules.Power:
		return []image.Point{s.m.Start}, mustStarve + "under these rules it can't afford a streak that pays for itself."
	case moves <= 1:
		return nil, ""
	}
	costs := map[rover.Terrain]int{
		rover.Smooth:        rules.MoveCost - max(charge(1), 0),
		rover.SmoothSampled: rules.MoveCost,
		rover.RoughSampled:  rules.MoveCost,
		rover.Rough:         rules.RoughMoveCost,
	}
	if s.reachesSmoothPair(costs, rules.Power-1-moves*rules.MoveCost) {
		return nil, ""
	}
	return []image.Point{s.m.Start}, mustStarve + "it can't reach two smooth tiles side by side with the power to charge on them."
}

// reachesSmoothPair reports whether the rover can get beside one of two neighbouring smooth tiles within a budget.
func (s marsSurface) reachesSmoothPair(costs map[rover.Terrain]int, budget int) bool {
	type visit struct {
		square image.Point
		spent  int
	}
	smooth := func(square image.Point) bool { return s.m.Contains(square) && s.m.At(square) == rover.Smooth }
	seen := engine.NewGrid[bool](s.m.Width, s.m.Height)
	seen.Set(s.m.Start, true)
	// The tiles of one terrain are queued in order of cost, so the cheapest of all is at the head of a queue.
	var queues [start][]visit
	queues[rover.Smooth] = []visit{{square: s.m.Start}}
	for {
		best := -1
		for terrain, queue := range queues {
			if len(queue) > 0 && (best < 0 || queue[0].spent < queues[best][0].spent) {
				best = terrain
			}
		}
		if best < 0 || queues[best][0].spent > budget {
			return false
		}
		here := queues[best][0]
		queues[best] = queues[best][1:]
		for _, dir := range engine.Dirs {
			next := here.square.Add(dir.Delta())
			if !s.m.Contains(next) || s.m.At(next) == rover.Impassable {
				continue
			}
			for _, onward := range engine.Dirs {
				if smooth(next) && smooth(next.Add(onward.Delta())) {
					return true
				}
			}
			if terrain := s.m.At(next); !seen.At(next) {
				seen.Set(next, true)
				queues[terrain] = append(queues[terrain], visit{square: next, spent: here.spent + costs[terrain]})
			}
		}
	}
}
