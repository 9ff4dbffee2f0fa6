package tournament

// schedule numbers the matches. A round is one map, on which every bot plays
// every other from both sides, so a tournament that is cut short is still fair.
type schedule struct{ bots, maps int }

// fixture is one match: its round, and the entrants that are team A and team B.
type fixture struct {
	round int
	sides [2]int
}

func (s schedule) perRound() int { return s.bots * (s.bots - 1) }

func (s schedule) total() int { return s.perRound() * s.maps }

// fixture returns the match of a number. The two games of a pair come one after the other.
func (s schedule) fixture(number int) fixture {
	pair, later := number%s.perRound()/2, 1
	for ; pair >= later; later++ {
		pair -= later
	}
	if number%2 == 0 {
		return fixture{round: number / s.perRound(), sides: [2]int{pair, later}}
	}
	return fixture{round: number / s.perRound(), sides: [2]int{later, pair}}
}

// round returns the fixtures of the first round; all others have the same sides.
func (s schedule) round() []fixture {
	fixtures := make([]fixture, s.perRound())
	for number := range fixtures {
		fixtures[number] = s.fixture(number)
	}
	return fixtures
}
