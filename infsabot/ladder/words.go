package ladder

import (
	"fmt"
	"math"

	"regolith/engine/stats"
	"regolith/engine/words"
)

// roughRange is the width of a rating's range beyond which the figure gets a question mark.
const roughRange = 700

// figure rounds to tens, since no rating is known better.
func figure(f stats.Figure) string { return words.Number(10 * int(math.Round(f.Value/10))) }

// Rated reports whether any match says something of the version's strength.
func (v Version) Rated() bool { return v.Low.Known || v.High.Known }

// RatingText gives the rating in a word or two, and claims no more than the matches have shown.
func (v Version) RatingText() string {
	switch {
	case !v.Rated():
		return "unrated"
	case !v.High.Known:
		return figure(v.Low) + "+"
	case !v.Low.Known:
		return "under " + figure(v.High)
	case v.High.Value-v.Low.Value > roughRange:
		return figure(v.Elo) + "?"
	}
	return figure(v.Elo)
}

// RangeText says how far the rating can be trusted.
func (v Version) RangeText() string {
	switch {
	case !v.Rated():
		return "A challenge will rate it"
	case !v.High.Known:
		return "Unbeaten: try a higher rung"
	case !v.Low.Known:
		return "No win yet"
	}
	return fmt.Sprintf("Likely %s to %s", figure(v.Low), figure(v.High))
}

// Title names the version.
func (v Version) Title() string {
	if v.Now {
		return fmt.Sprintf("Version %d, as it is now", v.Number)
	}
	return fmt.Sprint("Version ", v.Number)
}

// Summary gives its record in a line.
func (v Version) Summary() string {
	if v.Played() == 0 {
		return "No challenge yet"
	}
	return fmt.Sprintf("Rating %s · won %s · %s", v.RatingText(), v.Tally, words.Count(v.RungsTaken(), "rung"))
}
