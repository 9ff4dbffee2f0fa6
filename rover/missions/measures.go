package missions

import (
	"image"

	"regolith/engine/mission"
	"regolith/engine/timeline"
	"regolith/rover"
	"regolith/rover/record"
)

// counts is what a run adds up to at one turn, besides its frame.
type counts struct {
	*record.Frame
	start                          image.Point
	tiles, smoothTiles             int
	visited, wasted, rough, gained int
	charges, longestStreak         int
}

// The measures that have an incident.
const wastedMeasure, roughMeasure, revisitsMeasure = "wasted", "rough_steps", "revisits"

func gauges() *mission.Gauges[*counts] {
	all := new(mission.Gauges[*counts])
	add := all.Add
	add("transmitted", "samples transmitted", "The rover transmitted %s", "sample", func(c *counts) int { return c.After.Transmitted })
	add("sampled", "samples taken", "The rover took %s", "sample",
		func(c *counts) int { return c.After.Hopper + c.After.Processed + c.After.Transmitted })
	add("unsent", "samples taken and not yet transmitted", "The rover still held %s", "sample",
		func(c *counts) int { return c.After.Hopper + c.After.Processed })
	add("hopper", "samples in the hopper", "The hopper held %s", "sample", func(c *counts) int { return c.After.Hopper })
	add("power", "the power that is left", "The rover had %s power", "", func(c *counts) int { return c.After.Power })
	add("charged", "all the power gained by charging", "Charging gained %s power", "", func(c *counts) int { return c.gained })
	add("streak", "the streak", "The streak was %s", "", func(c *counts) int { return c.After.Streak })
	add("longest_streak", "the longest streak so far", "The longest streak was %s", "", func(c *counts) int { return c.longestStreak })
	add("charges", "how often the rover has charged", "The rover charged %s", "time", func(c *counts) int { return c.charges })
	add("turns", "actions taken", "The run took %s", "turn", func(c *counts) int { return c.Turn })
	add(wastedMeasure, "failed samples, and any process, transmit or charge that had nothing to do", "The rover wasted %s", "action",
		func(c *counts) int { return c.wasted })
	add(roughMeasure, "moves onto unsampled rough ground", "The rover took %s onto rough ground", "step",
		func(c *counts) int { return c.rough })
	add("visited", "different tiles that the rover has been on", "The rover visited %s", "tile", func(c *counts) int { return c.visited })
	add(revisitsMeasure, "moves onto a tile that it had been on", "The rover took %s back onto its own tracks", "step",
		func(c *counts) int { return c.Revisits })
	add("distance", "columns plus rows between the rover and its start", "The rover was %s from where it started", "tile",
		func(c *counts) int {
			apart := c.After.At.Sub(c.start)
			return max(apart.X, -apart.X) + max(apart.Y, -apart.Y)
		})
	add("x", "the rover's column", "The rover was in column %s", "", func(c *counts) int { return c.After.At.X })
	add("y", "the rover's row", "The rover was in row %s", "", func(c *counts) int { return c.After.At.Y })
	add("tiles", "unsampled tiles that can be reached at the start", "The map has %s to sample", "tile",
		func(c *counts) int { return c.tiles })
	add("smooth_tiles", "the same, for a rover that never crosses rough ground", "The map has %s of smooth ground to sample", "tile",
		func(c *counts) int { return c.smoothTiles })
	return all
}

func observe(recording timeline.Recording) mission.Account {
	run := recording.(*record.Run)
	over := run.Done()
	ground, cursor := run.Setup().Map, run.Cursor()
	account := mission.Account{Turns: run.Turns(), Over: over}
	c := counts{
		start: ground.Start, visited: 1,
		tiles:       reachableFresh(ground, func(t rover.Terrain) bool { return t != rover.Impassable }),
		smoothTiles: reachableFresh(ground, func(t rover.Terrain) bool { return t != rover.Impassable && t != rover.Rough }),
	}
	told := story{run: run}
	account.Values = gauges().Read(account.Turns, func(turn int) *counts {
		c.Frame = cursor.Frame(turn)
		if turn > 0 {
			c.count()
			told.follow(c.Frame)
		}
		return &c
	})
	account.Incident = told.incident
	account.Setback = told.setback(c.Frame, c.wasted)
	account.Fault, _ = run.Log().Fault()
	account.Overran = account.Fault.Overrun != 0
	return account
}

// count adds the turn of the frame.
func (c *counts) count() {
	if isWasted(c.Frame) {
		c.wasted++
	}
	c.longestStreak = max(c.longestStreak, c.After.Streak)
	if c.Action == rover.Charge {
		c.charges++
		c.gained += max(c.After.Power-c.Before.Power, 0)
	}
	if _, moved := c.Action.Dir(); !moved {
		return
	}
	if c.Visits.At(c.After.At) == 1 {
		c.visited++
	}
	if c.Ground.At(c.After.At) == rover.Rough {
		c.rough++
	}
}

func isWasted(f *record.Frame) bool {
	return f.Outcome != rover.Worked || f.Action == rover.Charge && f.After.Power <= f.Before.Power
}

// reachableFresh counts the unsampled tiles that a rover can get to over open ground.
func reachableFresh(ground *rover.Map, open func(rover.Terrain) bool) int {
	within := ground.Clone()
	for i, tile := range within.Cells {
		if !open(tile) {
			within.Cells[i] = rover.Impassable
		}
	}
	fresh := 0
	for _, tile := range within.Reach() {
		if ground.At(tile).Fresh() {
			fresh++
		}
	}
	return fresh
}
