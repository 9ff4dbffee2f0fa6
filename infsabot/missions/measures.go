package missions

import (
	"regolith/engine/mission"
	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/infsabot/record"
)

// The player's team, and the rival's.
const us, them = infsabot.A, infsabot.B

// counts is what a match adds up to at one turn.
type counts struct {
	position *infsabot.Position
	robots   [2]int
	// mishaps counts each of those that mishapsOf names.
	mishaps                                            map[string]int
	material, deposits, spawned, kills, shots, letters int
	won                                                int
}

func gauges() *mission.Gauges[*counts] {
	all := new(mission.Gauges[*counts])
	add := all.Add
	mishap := func(name, help, says, unit string) {
		add(name, help, says, unit, func(c *counts) int { return c.mishaps[name] })
	}
	add(wonMeasure, "1 at the end of a match that the player won, and otherwise 0", "", "", func(c *counts) int { return c.won })
	add("dug", "deposits that the player's team has dug", "Your team dug %s", "deposit", func(c *counts) int { return c.position.Dug[us] })
	add(
		"rival_dug",
		"deposits that the opponent has dug",
		"The rival dug %s",
		"deposit",
		func(c *counts) int { return c.position.Dug[them] },
	)
	add("lead", "`dug` less `rival_dug`", "Your lead in digging was %s", "",
		func(c *counts) int { return c.position.Dug[us] - c.position.Dug[them] })
	add("deposits", "deposits at the start, but for those under the opponent", "The map has %s", "deposit",
		func(c *counts) int { return c.deposits })
	add("robots", "the player's robots", "Your team had %s", "robot", func(c *counts) int { return c.robots[us] })
	add("rivals", "the opponent's robots", "The rival had %s", "robot", func(c *counts) int { return c.robots[them] })
	add("material", "all that the player's robots hold", "Your team held %s material", "", func(c *counts) int { return c.material })
	add("spawned", "robots born to the player", "Your team built %s", "robot", func(c *counts) int { return c.spawned })
	add("kills", "the opponent's robots that the player has destroyed", "Your team destroyed %s", "robot",
		func(c *counts) int { return c.kills })
	add("shots", "shots fired", "Your team fired %s", "shot", func(c *counts) int { return c.shots })
	add("messages", "messages that reached a robot", "Your team delivered %s", "message", func(c *counts) int { return c.letters })
	add("turns", "turns played", "The match took %s", "turn", func(c *counts) int { return c.position.Turn })
	mishap(lost, "the player's robots that have died, in any way", "Your team lost %s", "robot")
	mishap(starved, "those of them that starved", "Your team lost %s to hunger", "robot")
	mishap(friendlyFire, "shots that hit the player's own robots", "Your team hit its own robots with %s", "shot")
	mishap(misses, "shots that hit nobody", "Your team missed with %s", "shot")
	mishap(emptyDigs, "digs on a bare square", "Your team dug %s", "empty square")
	mishap(cancelled, "moves and spawns that were cancelled", "Your team had %s cancelled", "move")
	mishap(erred, "decisions that ended in an error", "Your code made %s", "error")
	return all
}

const wonMeasure = "won"

func observe(recording timeline.Recording) mission.Account {
	match := recording.(*record.Match)
	over := match.Done()
	result, cursor := match.Result(), match.Cursor()
	account := mission.Account{Turns: min(result.Turns, match.Turns()), Over: over}
	c := counts{mishaps: map[string]int{}}
	for _, tile := range match.Setup().Map.Cells {
		if tile.Material() && tile != infsabot.RobotBOnDeposit {
			c.deposits++
		}
	}
	told := story{match: match, first: map[string]mission.Moment{}}
	account.Values = gauges().Read(account.Turns, func(turn int) *counts {
		c.count(cursor.Frame(turn), &told)
		if winner, won := result.Winner(); won && winner == us && turn == account.Turns {
			c.won = 1
		}
		return &c
	})
	account.Incident = told.incident
	account.Setback = told.setback(result, c.mishaps)
	account.Fault, account.Overran = match.Log(us).Fault()
	if !account.Overran {
		account.Fault = match.Log(us).FirstError()
	}
	return account
}

// count adds the turn of a frame.
func (c *counts) count(f *record.Frame, told *story) {
	c.position = f.After
	c.robots = [2]int{}
	c.material = 0
	for i := range f.After.Robots {
		robot := &f.After.Robots[i]
		c.robots[robot.Team]++
		if robot.Team == us {
			c.material += robot.Material
		}
	}
	for i := range f.Deeds {
		deed := &f.Deeds[i]
		if f.Before.Robots[i].Team == them {
			if deed.Fate == infsabot.Killed {
				c.kills++
			}
			continue
		}
		c.countAction(deed)
		for _, mishap := range told.mishapsOf(deed) {
			c.mishaps[mishap]++
			told.note(mishap, f.Turn, deed)
		}
	}
}

func (c *counts) countAction(deed *infsabot.Deed) {
	done := deed.Outcome == infsabot.Done
	switch {
	case deed.Kind == infsabot.Fire && (done || deed.Outcome == infsabot.Missed):
		c.shots++
	case deed.Kind == infsabot.Spawn && done:
		c.spawned++
	case deed.Kind == infsabot.Message && done:
		c.letters++
	}
}
