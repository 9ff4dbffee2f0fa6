package tournament

import (
	"fmt"
	"iter"
	"slices"

	"regolith/engine/rating"
	"regolith/engine/stats"
	"regolith/infsabot"
	"regolith/infsabot/matches"
)

// outcome is how a match went for one of its bots.
type outcome uint8

const (
	unplayed outcome = iota
	lost
	drawn
	won
)

// reversed returns how a played match went for the other bot.
func (o outcome) reversed() outcome { return won + lost - o }

// points returns 1 for a win, a half for a draw and 0 for a loss.
func (o outcome) points() float64 { return stats.Mul(float64(o-lost), 0.5) }

// Trouble is what went wrong in a bot's own decisions.
type Trouble struct {
	// Faults counts the matches that it forfeited, and Errors the decisions that failed.
	Faults int `json:"faults"`
	Errors int `json:"errors"`
	// Walkovers counts those of the Faults that were not played, since it did not load or forfeits the rest.
	Walkovers int `json:"walkovers"`
	// FirstFault and FirstError name the match and give the message.
	FirstFault string `json:"first_fault,omitempty"`
	FirstError string `json:"first_error,omitempty"`
}

// tally is all that is kept of the finished matches: little more than a byte for each.
type tally struct {
	schedule schedule
	// played counts the matches, recalled those that came from the cache, and repeats those that need no playing.
	played, recalled, repeats int
	// settled counts those that were stopped early.
	settled int
	// entries is by the number of the match.
	entries []entry
	// These are by slot: whether every map would repeat its first match, and how many of its matches will take time.
	repeated []bool
	toPlay   []int
	troubles []Trouble // by bot
}

// entry is team A's outcome in a match, with a flag.
type entry uint8

const walkoverFlag entry = 1 << 7

func (e entry) outcome() outcome { return outcome(e &^ walkoverFlag) }

// wasPlayed reports whether there is a game behind the outcome.
func (e entry) wasPlayed() bool { return e.outcome() != unplayed && e&walkoverFlag == 0 }

func newTally(s schedule, bots int) tally {
	return tally{
		schedule: s, entries: make([]entry, s.total()), troubles: make([]Trouble, bots),
		repeated: make([]bool, len(s.round)), toPlay: slices.Repeat([]int{s.maps}, len(s.round)),
	}
}

// isLeft reports whether a match has yet to be counted.
func (t *tally) isLeft(number int) bool {
	return t.entries[number].outcome() == unplayed && !t.repeated[t.schedule.slot(number)]
}

// total returns how many matches there are, as far as is known.
func (t *tally) total() int { return t.schedule.total() - t.repeats }

func (t *tally) add(number int, match matches.Match, oneMap bool) {
	result := drawn
	if winner, ok := match.Result.Winner(); ok {
		result = [2]outcome{won, lost}[winner]
	}
	t.entries[number] = entry(result)
	if match.Walkover {
		t.entries[number] |= walkoverFlag
	}
	t.played++
	if match.Result.End == infsabot.Settled {
		t.settled++
	}
	slot := t.schedule.slot(number)
	if match.Recalled {
		t.recalled++
	} else {
		t.toPlay[slot]--
	}
	if oneMap && match.Seedless && t.schedule.mapOf(number) == 0 {
		t.repeated[slot] = true
		t.repeats += t.schedule.maps - 1
		t.toPlay[slot] = 0
	}
	sides := t.schedule.round[slot].sides
	for _, team := range infsabot.Teams {
		// A bot that faults on both sides against itself has still forfeited one match.
		faultCounted := team == infsabot.B && sides[0] == sides[1] && match.Result.Faults[infsabot.A] != ""
		if !faultCounted {
			t.troubles[sides[team]].add(match, team)
		}
	}
}

func (t *tally) clone() tally {
	clone := *t
	clone.entries = slices.Clone(t.entries)
	clone.repeated = slices.Clone(t.repeated)
	clone.toPlay = slices.Clone(t.toPlay)
	clone.troubles = slices.Clone(t.troubles)
	return clone
}

// meetings yields the evidence for the ratings: the games of bots that are not out.
func (t *tally) meetings(out []bool) iter.Seq[rating.Meeting] {
	return func(yield func(rating.Meeting) bool) {
		for board := range t.schedule.maps {
			for pair, bots := range t.schedule.field.Pairs {
				slots := slotsOf(pair)
				meeting := rating.Meeting{Pair: pair, Map: board, Certain: t.repeated[slots[0]] && t.repeated[slots[1]]}
				for _, slot := range slots {
					if number := t.schedule.number(board, slot); t.entries[number].wasPlayed() {
						meeting.Matches++
						meeting.Points += t.firstsPoints(number)
					}
				}
				if meeting.Matches > 0 && !out[bots[0]] && !out[bots[1]] && !yield(meeting) {
					return
				}
			}
		}
	}
}

// firstsPoints returns what the first bot of a match's pair took from it.
func (t *tally) firstsPoints(number int) float64 {
	result := t.entries[number].outcome()
	if t.schedule.slot(number)%2 == 1 {
		result = result.reversed()
	}
	return result.points()
}

func (t *Trouble) add(match matches.Match, team infsabot.Team) {
	place := func(message string) string {
		plan := match.Plan
		return fmt.Sprintf("%s v %s on %s, seed %d: %s", plan.Bots[infsabot.A], plan.Bots[infsabot.B], plan.Map, plan.Seed, message)
	}
	if fault := match.Result.Faults[team]; fault != "" {
		t.Faults++
		if match.Walkover {
			t.Walkovers++
			return
		}
		if t.FirstFault == "" {
			t.FirstFault = place(fault)
		}
	}
	if errors := match.Result.Errors[team]; errors > 0 {
		t.Errors += errors
		if t.FirstError == "" {
			t.FirstError = place(match.Result.FirstError[team].Message())
		}
	}
}
