package match

import (
	"fmt"
	"strconv"
	"strings"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/infsabot"
)

// longestQuote is the most bytes of a message that a sentence repeats.
const longestQuote = 80

func robotName(id int) string { return "robot " + strconv.Itoa(id) }

// heading writes a direction of a team's compass, and which way that is on the screen.
func heading(team infsabot.Team, d engine.Dir) string {
	return fmt.Sprintf("%s (%s)", d, [...]string{"up", "right", "down", "left"}[team.Screen(d)])
}

// narrator puts robots' turns into words.
type narrator struct {
	rules  infsabot.Rules
	teamOf func(id int) infsabot.Team
}

// other names a robot as it stands to one of a team.
func (n narrator) other(id int, team infsabot.Team) string {
	if n.teamOf(id) == team {
		return robotName(id) + " of its own team"
	}
	return robotName(id) + " of team " + team.Other().String()
}

// deed says what a robot, given as it was before the turn, chose to do and what came of it.
func (n narrator) deed(robot *infsabot.Robot, d *infsabot.Deed) string {
	wish := d.Kind.String()
	switch d.Kind {
	case infsabot.Move, infsabot.Fire, infsabot.Message, infsabot.Spawn:
		wish += " " + heading(robot.Team, d.Dir)
	}
	var text string
	switch {
	case d.Outcome == infsabot.Erred:
		text = "Its decision ended in an error, so it did nothing."
	case d.Fate == infsabot.Starved && d.Kind == infsabot.Noop:
		text = "Chose to do nothing, and couldn't pay even for that."
	case d.Outcome == infsabot.Unaffordable:
		text = fmt.Sprintf(
			"Wanted to %s, but that costs %s and it had %s.",
			wish,
			words.Number(n.rules.Cost(d.Kind)),
			words.Number(robot.Material),
		)
	case d.Outcome == infsabot.Interrupted:
		text = "Was destroyed before it could " + wish + "."
	case d.Outcome.Cancelled():
		text = fmt.Sprintf("Tried to %s. That was cancelled: %s.", wish, n.obstacle(robot, d))
	default:
		text = n.carriedOut(robot, d)
		if d.Amount < d.Asked {
			text += fmt.Sprintf(" The amount shrank from %s to what it could pay.", words.Number(d.Asked))
		}
	}
	if d.Fate == infsabot.Starved {
		return text + " It starved."
	}
	if d.Damage > 0 {
		text += fmt.Sprintf(" It took %s damage.", words.Number(d.Damage))
	}
	return text
}

func (n narrator) obstacle(robot *infsabot.Robot, d *infsabot.Deed) string {
	switch d.Outcome {
	case infsabot.OffBoard:
		return "the board ends there"
	case infsabot.Contested:
		return "another robot went for the same square"
	}
	return n.other(d.Other, robot.Team) + " stayed on that square"
}

// carriedOut tells of an action that was paid for and not cancelled.
func (n narrator) carriedOut(robot *infsabot.Robot, d *infsabot.Deed) string {
	way := heading(robot.Team, d.Dir)
	missed := d.Outcome == infsabot.Missed
	switch d.Kind {
	case infsabot.Die:
		return "Chose to die."
	case infsabot.Dig:
		if missed {
			return "Dug, and found nothing."
		}
		return fmt.Sprintf("Dug up %s material.", words.Number(n.rules.DigYield))
	case infsabot.Move:
		return "Moved " + way + "."
	case infsabot.Spawn:
		return fmt.Sprintf("Spawned %s to the %s, with %s material.", robotName(d.Other), way, words.Number(d.Amount))
	case infsabot.Fire:
		shot := fmt.Sprintf("Fired %s material %s", words.Number(d.Amount), way)
		if missed {
			return shot + " and missed."
		}
		return fmt.Sprintf(
			"%s and hit %s, %s away, for %s damage.",
			shot,
			n.other(d.Other, robot.Team),
			words.Count(d.Reach, "square"),
			words.Number(d.Amount+n.rules.DamageBase),
		)
	case infsabot.Message:
		sent := fmt.Sprintf("Sent “%s” %s", words.Printable(words.Shorten(d.Text, longestQuote)), way)
		if d.Unrecorded {
			sent = "Sent a message (its text wasn't recorded) " + way
		}
		if missed {
			return sent + ", which reached nobody."
		}
		return sent + " to " + n.other(d.Other, robot.Team) + "."
	}
	return "Did nothing."
}

// role says what the other robot of a deed is to it.
func role(d *infsabot.Deed) string {
	switch {
	case d.Outcome == infsabot.Blocked:
		return "Blocked by"
	case d.Kind == infsabot.Spawn:
		return "Child"
	case d.Kind == infsabot.Message:
		return "Sent to"
	}
	return "Target"
}

// shot is a hit that a robot took.
type shot struct {
	by, damage int
}

// death says why a robot, given as it was before its last turn, died in that turn.
func (n narrator) death(robot *infsabot.Robot, fate infsabot.Fate, turn int, shots []shot) string {
	when := "in turn " + words.Number(turn)
	switch fate {
	case infsabot.Quit:
		return "Chose to die " + when + "."
	case infsabot.Starved:
		return fmt.Sprintf(
			"Starved %s. It had %s material, and even doing nothing costs %s.",
			when,
			words.Number(robot.Material),
			words.Number(n.rules.NoopCost),
		)
	}
	hits := make([]string, len(shots))
	for i, s := range shots {
		hits[i] = fmt.Sprintf("%s hit it for %s", n.other(s.by, robot.Team), words.Number(s.damage))
	}
	how := "Destroyed"
	if fate == infsabot.FriendlyFire {
		how = "Destroyed by friendly fire"
	}
	return fmt.Sprintf("%s %s. It had %s left, and %s.", how, when, words.Count(int(robot.HP), "hit point"), strings.Join(hits, ", and "))
}

// fateWord is a death in a word or two.
func fateWord(fate infsabot.Fate) string {
	switch fate {
	case infsabot.Quit:
		return "chose to die"
	case infsabot.Starved:
		return "starved"
	case infsabot.FriendlyFire:
		return "friendly fire"
	}
	return "destroyed"
}
