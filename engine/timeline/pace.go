package timeline

import (
	"math"
	"slices"
	"sort"
)

// EventsTo splits events into those up to a turn, and those after it.
func EventsTo(events []Event, turn int) (past, coming []Event) {
	n := sort.Search(len(events), func(i int) bool { return events[i].Turn > turn })
	return events[:n], events[n:]
}

// Pace chooses the speed of playback from the game so far, so it gives nothing away. It starts slowly, which
// suits a short game, gathers speed, lingers after each event that matters, and hurries once the game is settled.
type Pace struct {
	// Seconds is about how long a game with the default settings should take.
	Seconds   float64
	TurnLimit int
}

// The figures of a pace of usualSeconds.
const (
	usualSeconds = 60
	// lingerSeconds is how long an event is dwelt on, and hurrySeconds how long the rest of a settled game takes.
	lingerSeconds, hurrySeconds = 2.2, 11
	// slowestLinger, in turns a second, keeps motion fluid.
	slowestLinger = 6
)

// lingerShares is how much of its speed playback keeps after an event, by Weight.
var lingerShares = [...]float64{Notable: 0.55, Major: 0.4, Decisive: 0.3}

// Speed returns the turns a second to play at from a turn. past is the events up to it.
func (p Pace) Speed(turn int, past []Event) float64 {
	speed := cruise(turn)
	if len(past) > 0 && past[len(past)-1].Settled {
		// The bound lets a game of a million turns speed up by degrees.
		const fast = 120
		left := float64(p.TurnLimit - settledSince(past))
		speed = max(2*speed, min(left/hurrySeconds, max(fast, float64(turn)/2)))
	}
	// No event is dwelt on for longer than a few seconds' cruising.
	recent := float64(turn) - 2*lingerSeconds*cruise(turn)
	for _, event := range slices.Backward(past) {
		if float64(event.Turn) < recent {
			break
		}
		if event.Weight != Routine {
			speed = linger(speed, &event, turn)
			break
		}
	}
	return speed * usualSeconds / p.Seconds
}

// cruise is the speed when nothing of note is happening.
func cruise(turn int) float64 { return 3 + 0.45*math.Sqrt(float64(turn)) + float64(turn)/45 }

// linger holds a speed down for a while after an event, and then lets it back up.
func linger(speed float64, event *Event, turn int) float64 {
	slow := max(cruise(event.Turn)*lingerShares[event.Weight], slowestLinger)
	over := max(float64(turn-event.Turn)/slow-lingerSeconds, 0)
	return min(speed, slow*(1+2*over))
}

func settledSince(past []Event) int {
	first := len(past) - 1
	for first > 0 && past[first-1].Settled {
		first--
	}
	return past[first].Turn
}

// Duration returns the seconds that so many turns take to play.
func (p Pace) Duration(turns int, events []Event) float64 {
	seconds := 0.0
	for turn := range turns {
		past, _ := EventsTo(events, turn)
		seconds += 1 / p.Speed(turn, past)
	}
	return seconds
}
