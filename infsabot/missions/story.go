package missions

import (
	"fmt"
	"slices"
	"strings"

	"regolith/engine/mission"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/record"
)

// The mishaps of the player's robots. Each is a measure too.
const (
	lost         = "lost"
	starved      = "starved"
	friendlyFire = "friendly_fire"
	misses       = "misses"
	emptyDigs    = "empty_digs"
	cancelled    = "cancelled"
	erred        = "errors"
)

// story tells what went wrong in a match.
type story struct {
	match *record.Match
	// first holds the first of each mishap.
	first map[string]mission.Moment
}

func (s *story) mishapsOf(deed *infsabot.Deed) []string {
	var mishaps []string
	if deed.Fate != infsabot.Alive {
		mishaps = append(mishaps, lost)
	}
	switch {
	case deed.Fate == infsabot.Starved:
		return append(mishaps, starved)
	case deed.Outcome == infsabot.Erred:
		return append(mishaps, erred)
	case deed.Outcome.Cancelled():
		return append(mishaps, cancelled)
	case deed.Kind == infsabot.Dig && deed.Outcome == infsabot.Missed:
		return append(mishaps, emptyDigs)
	case deed.Kind == infsabot.Fire && deed.Outcome == infsabot.Missed:
		return append(mishaps, misses)
	case deed.Kind == infsabot.Fire && deed.Outcome == infsabot.Done:
		if target, _ := s.match.Life(deed.Other); target.Team == us {
			return append(mishaps, friendlyFire)
		}
	}
	return mishaps
}

func (s *story) note(mishap string, turn int, deed *infsabot.Deed) {
	if _, known := s.first[mishap]; !known {
		s.first[mishap] = mission.Moment{Turn: turn, Text: wordMishap(mishap, turn, deed)}
	}
}

func (s *story) incident(measure string, turn int) string {
	f := s.match.Cursor().Frame(turn)
	for i := range f.Deeds {
		if f.Before.Robots[i].Team == us && slices.Contains(s.mishapsOf(&f.Deeds[i]), measure) {
			return wordMishap(measure, turn, &f.Deeds[i])
		}
	}
	return ""
}

func wordMishap(mishap string, turn int, deed *infsabot.Deed) string {
	var what string
	switch mishap {
	case lost, starved:
		what = wordFate(deed.Fate)
	case friendlyFire:
		what = "shot one of its own team"
	case misses:
		what = "fired " + deed.Dir.String() + " and hit nobody"
	case emptyDigs:
		what = "dug where there was no deposit"
	case cancelled:
		what = fmt.Sprintf("tried to %s %s, but %s", deed.Kind, deed.Dir, wordObstacle(deed.Outcome))
	default:
		return "" // An error has its own words.
	}
	return fmt.Sprintf("In turn %s a robot of yours %s.", words.Number(turn), what)
}

func wordFate(fate infsabot.Fate) string {
	switch fate {
	case infsabot.Starved:
		return "ran out of material and starved"
	case infsabot.Killed:
		return "was shot by the rival"
	case infsabot.FriendlyFire:
		return "was destroyed by its own team"
	}
	return "chose to die"
}

func wordObstacle(outcome infsabot.Outcome) string {
	switch outcome {
	case infsabot.OffBoard:
		return "that is off the board"
	case infsabot.Contested:
		return "another wanted the same square, so neither got it"
	}
	return "another was in the way"
}

// setback tells how the match ended, after the mishap that seems to have mattered.
func (s *story) setback(result infsabot.Result, mishaps map[string]int) mission.Moment {
	moment := mission.Moment{Turn: result.Turns}
	// In a large match a few of anything are normal, so a mishap counts by its share of all that the robots did.
	const oneIn = 25
	chief := slices.MaxFunc([]string{friendlyFire, cancelled, emptyDigs, misses}, func(a, b string) int { return mishaps[a] - mishaps[b] })
	switch {
	case mishaps[chief] > 2 && mishaps[chief]*oneIn > result.RobotTurns:
		moment = s.first[chief]
		moment.Text += fmt.Sprintf(" That sort of thing happened %s.", words.Count(mishaps[chief], "time"))
	case mishaps[lost] > 0 && result.Robots[us] <= mishaps[lost] && mishaps[lost] <= 3:
		moment = s.first[lost]
	}
	moment.Text = strings.TrimSpace(moment.Text + " " + wordEnd(result))
	return moment
}

func wordEnd(result infsabot.Result) string {
	turn := words.Number(result.Turns)
	switch {
	case result.End == "":
		return ""
	case result.Robots[us] == 0:
		return fmt.Sprintf("After turn %s you had no robot left.", turn)
	case result.Robots[them] == 0:
		return fmt.Sprintf("The match ended in turn %s, when the rival had no robot left.", turn)
	case result.End == infsabot.Forfeit:
		return fmt.Sprintf("The match ended with a fault after turn %s.", turn)
	case result.Dug[them] == 0:
		return fmt.Sprintf("Time ran out in turn %s.", turn)
	}
	return fmt.Sprintf("When time ran out in turn %s, the score in digging was %s to the rival's %s.",
		turn, words.Number(result.Dug[us]), words.Number(result.Dug[them]))
}
