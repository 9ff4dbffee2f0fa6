package tournament

import (
	"slices"

	"regolith/engine/rating"
)

// schedule numbers the matches. A round is one map, on which every pair plays
// from both sides, so a tournament that is cut short is still fair.
type schedule struct {
	field rating.Field
	// round has the two matches of each of the field's pairs in turn. Then a bot
	// that has copies meets itself, once, since both ways round are the same game.
	round []slot
	maps  int
}

// slot is a place in every round: the bots that are team A and team B.
type slot struct{ sides [2]int }

func newSchedule(entrants []entrant, maps int) schedule {
	focus := slices.IndexFunc(entrants, func(e entrant) bool { return e.focus })
	meet := func(a, b int) bool { return focus < 0 || a == entrants[focus].bot || b == entrants[focus].bot }
	s, copied := schedule{maps: maps}, map[int]bool{}
	for _, e := range entrants {
		s.field.Bots = max(s.field.Bots, e.bot+1)
		copied[e.bot] = e.copyOf != ""
	}
	for later := range s.field.Bots {
		for earlier := range later {
			if meet(earlier, later) {
				s.field.Pairs = append(s.field.Pairs, [2]int{earlier, later})
				s.round = append(s.round, slot{sides: [2]int{earlier, later}}, slot{sides: [2]int{later, earlier}})
			}
		}
	}
	for bot := range s.field.Bots {
		if copied[bot] && meet(bot, bot) {
			s.round = append(s.round, slot{sides: [2]int{bot, bot}})
		}
	}
	return s
}

func (s schedule) total() int { return len(s.round) * s.maps }

// number returns that of the match in a slot on a map, both counted from 0.
func (s schedule) number(board, slot int) int { return board*len(s.round) + slot }

func (s schedule) mapOf(number int) int { return number / len(s.round) }

func (s schedule) slot(number int) int { return number % len(s.round) }

// slotsOf returns those of a pair: its first bot is team A in one, and team B in the other.
func slotsOf(pair int) [2]int { return [2]int{2 * pair, 2*pair + 1} }

// pairOf returns the pair of a slot. There is none where a bot meets itself.
func (s schedule) pairOf(slot int) (int, bool) { return slot / 2, slot/2 < len(s.field.Pairs) }
