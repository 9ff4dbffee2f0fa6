package story

import (
	"fmt"

	"regolith/engine/words"
	"regolith/infsabot"
)

// longestName leaves room in a line for what is said of a bot.
const longestName = 24

// Names returns what to call each team, given the bots' names. Two of one name get their letters.
func Names(bots [2]string) (names [2]string) {
	for team, bot := range bots {
		names[team] = words.Printable(words.Shorten(bot, longestName))
	}
	if names[infsabot.A] == names[infsabot.B] {
		for _, team := range infsabot.Teams {
			names[team] = fmt.Sprintf("%s (%s)", names[team], team)
		}
	}
	return names
}

// Voice is how a fact is to be put.
type Voice struct {
	Names [2]string
	// Past is for a match that is over.
	Past bool
	// Said counts the facts of its kind before this one, so that no two in a row have the same words.
	Said int
}

// both returns the name of a team and that of the other.
func (v Voice) both(team infsabot.Team) (own, other string) {
	return v.Names[team], v.Names[team.Other()]
}

func (v Voice) vary(formats ...string) string { return formats[v.Said%len(formats)] }

func (v Voice) tense(present, past string) string {
	if v.Past {
		return past
	}
	return present
}

// score words a team's figure against the other's, as in "1,200 to 980".
func score(figures [2]int, team infsabot.Team) string {
	return words.Number(figures[team]) + " to " + words.Number(figures[team.Other()])
}

// killScore is score for kills, as in "41 kills to 12".
func killScore(kills [2]int, team infsabot.Team) string {
	return words.Count(kills[team], "kill") + " to " + words.Number(kills[team.Other()])
}

func robotScore(robots [2]int, team infsabot.Team) string {
	return words.Count(robots[team], "robot") + " to " + words.Number(robots[team.Other()])
}
