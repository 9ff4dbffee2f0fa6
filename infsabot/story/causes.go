package story

import (
	"fmt"
	"strings"

	"regolith/engine/words"
	"regolith/infsabot"
)

// These facts sum up a match from its start, as reasons for how it stands.

// Outfought is a team that has made more kills than the other.
type Outfought struct {
	Team  infsabot.Team
	Kills [2]int
	// Unarmed tells that the other team has not fired a shot.
	Unarmed bool
}

// Say implements Fact.
func (f Outfought) Say(v Voice) string {
	winner, other := v.both(f.Team)
	if f.Unarmed {
		format := v.tense("%s never fires, and has lost %s to %s's shots", "%s never fired, and lost %s to %s's shots")
		return fmt.Sprintf(format, other, words.Count(f.Kills[f.Team], "robot"), winner)
	}
	return fmt.Sprintf(v.tense("%s is winning the fighting, by %s", "%s won the fighting, by %s"), winner, killScore(f.Kills, f.Team))
}

// Outdug is the state of the tie-break, which has had the same leader, or none, Since a turn.
type Outdug struct {
	Dug   [2]int
	Since int
}

// Say implements Fact.
func (f Outdug) Say(v Voice) string {
	team := leader(f.Dug)
	if f.Dug[team] == f.Dug[team.Other()] {
		return fmt.Sprintf(v.tense("Each team has dug %s", "Each team dug %s"), words.Count(f.Dug[team], "deposit"))
	}
	format := v.tense(
		"%[1]s has led the digging since turn %[2]s, now by %[3]s",
		"%[1]s led the digging from turn %[2]s on, and ended %[3]s ahead",
	)
	return fmt.Sprintf(format, v.Names[team], words.Number(f.Since), words.Count(f.Dug[team]-f.Dug[team.Other()], "deposit"))
}

// Outnumbered is a team that has more robots than the other.
type Outnumbered struct {
	Team   infsabot.Team
	Robots [2]int
}

// Say implements Fact.
func (f Outnumbered) Say(v Voice) string {
	format := v.tense("%s has %s to %s's %s", "%s ended with %s to %s's %s")
	larger, other := v.both(f.Team)
	return fmt.Sprintf(format, larger, words.Count(f.Robots[f.Team], "robot"), other, words.Number(f.Robots[f.Team.Other()]))
}

// TieBreak is a win by digging for a team that ended with no more robots than the other.
type TieBreak struct {
	Team   infsabot.Team
	Robots [2]int
}

// Say implements Fact.
func (f TieBreak) Say(v Voice) string {
	if f.Robots == [2]int{} {
		return "Both teams died out at once, so only the digging counted"
	}
	other := f.Team.Other()
	return fmt.Sprintf("%s ended with %s, but at the limit only the digging counts", v.Names[other], robotScore(f.Robots, other))
}

// WornDown is a team that was eliminated though it made no fewer kills than the other.
type WornDown struct {
	Team   infsabot.Team
	Births [2]int
}

// Say implements Fact.
func (f WornDown) Say(v Voice) string {
	loser, winner := v.both(f.Team)
	spawned := words.Count(f.Births[f.Team.Other()], "robot")
	return fmt.Sprintf("%s could afford its losses: it spawned %s, and %s only %s", winner, spawned, loser, words.Number(f.Births[f.Team]))
}

// Childless is a team that has spawned nothing, while the other has.
type Childless struct {
	Team        infsabot.Team
	OtherBirths int
}

// Say implements Fact.
func (f Childless) Say(v Voice) string {
	childless, other := v.both(f.Team)
	format := v.tense("%s hasn't spawned, while %s has made %s", "%s never spawned, while %s made %s")
	return fmt.Sprintf(format, childless, other, words.Count(f.OtherBirths, "robot"))
}

// Toll is how many of a team's Deaths have one Cause that is its own doing: hunger, friendly fire or choice.
type Toll struct {
	Team          infsabot.Team
	Cause         infsabot.Entry
	Count, Deaths int
}

func tollOf(ledger *infsabot.Ledger, team infsabot.Team, cause infsabot.Entry) Toll {
	return Toll{Team: team, Cause: cause, Count: ledger[cause], Deaths: ledger.Deaths()}
}

// Say implements Fact.
func (f Toll) Say(v Voice) string {
	how := "to hunger"
	switch f.Cause {
	case infsabot.DeathsByFriend:
		how = "to its own shots"
	case infsabot.DeathsByChoice:
		how = "by choosing to die"
	}
	text := fmt.Sprintf(v.tense("%s has lost %s %s", "%s lost %s %s"), v.Names[f.Team], words.Count(f.Count, "robot"), how)
	if f.Count < f.Deaths {
		text += fmt.Sprintf(", of %s lost in all", words.Number(f.Deaths))
	}
	return text
}

// Waste is an Entry on which a team has spent more of its material than the other has of its own.
type Waste struct {
	Team     infsabot.Team
	Entry    infsabot.Entry
	Percents [2]int
}

// Say implements Fact.
func (f Waste) Say(v Voice) string {
	spender, other := v.both(f.Team)
	if f.Entry == infsabot.LostAtDeath {
		format := v.tense(
			"%s has lost %d%% of its material with its dead, against %s's %d%%",
			"%s lost %d%% of its material with its dead, against %s's %d%%",
		)
		return fmt.Sprintf(format, spender, f.Percents[f.Team], other, f.Percents[f.Team.Other()])
	}
	format := v.tense("%s spends %d%% of its material on %s, against %s's %d%%", "%s spent %d%% of its material on %s, against %s's %d%%")
	return fmt.Sprintf(format, spender, f.Percents[f.Team], strings.ToLower(f.Entry.Label()), other, f.Percents[f.Team.Other()])
}

// Errors is how many of a team's decisions have failed.
type Errors struct {
	Team  infsabot.Team
	Count int
}

// Say implements Fact.
func (f Errors) Say(v Voice) string {
	format := v.tense("%s has made %s, and each costs a robot its turn", "%s made %s, and each cost a robot its turn")
	return fmt.Sprintf(format, v.Names[f.Team], words.Count(f.Count, "error"))
}
