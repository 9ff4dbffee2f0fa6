package batch

import (
	"time"

	"regolith/engine/words"
)

// Progress is how far a batch has got.
type Progress struct {
	// Done of the Total games have finished. Total is 0 where a time limit will decide it.
	Done, Total int
	// Share is the part of the work that is behind it, from 0 to 1.
	Share float64
	// Left is about how long the rest will take, or 0 if that is not known.
	Left time.Duration
	// Allowed is what is left of the time limit, if there is one.
	Allowed time.Duration
	// Slowest names a bot that takes most of the time, if one does.
	Slowest string
}

// Text words the progress, such as "12 of 120 matches, about 3 minutes left". games is what they are called.
func (p Progress) Text(games string) string {
	text := words.Number(p.Done)
	if p.Total > 0 {
		text += " of " + words.Number(p.Total)
	}
	text += " " + games
	if p.Left < time.Second {
		return text
	}
	text += ", about " + words.Duration(p.Left) + " left"
	if p.Slowest != "" {
		text += ", mostly for " + words.Printable(p.Slowest)
	}
	return text
}

// Slowest returns the index of the cost that is several times all the others together, if there is one.
func Slowest(costs []time.Duration) (int, bool) {
	var sum time.Duration
	for _, cost := range costs {
		sum += cost
	}
	for i, cost := range costs {
		if len(costs) > 1 && cost > 4*(sum-cost) {
			return i, true
		}
	}
	return 0, false
}
