package rating

import (
	"math"

	"regolith/engine/stats"
)

// Score is what a bot took from an opponent whose rating is fixed: 1 for a win, and half for a draw.
type Score struct {
	Opponent, Points float64
	Matches          int
}

// Anchored returns the rating that best explains some scores, and the range of those that explain them nearly as well.
// A bot that has dropped no point has only a Low, and one that has taken none only a High.
func Anchored(scores []Score) Rating {
	// slack is how far the log-likelihood may fall. The usual 1.92 holds the truth too seldom after a handful of matches.
	const slack, reach = 2.3, 4000
	points, matches, least, most := 0.0, 0.0, math.Inf(1), math.Inf(-1)
	for _, s := range scores {
		points += s.Points
		matches += float64(s.Matches)
		least, most = min(least, s.Opponent-reach), max(most, s.Opponent+reach)
	}
	if matches == 0 {
		return Rating{}
	}
	best := crossing(least, most, func(elo float64) bool { return surplus(scores, elo) > 0 })
	enough := likelihood(scores, best) - slack
	var r Rating
	if points > 0 {
		r.Low = stats.Known(math.Round(crossing(least, best, func(elo float64) bool { return likelihood(scores, elo) < enough })))
	}
	if points < matches {
		r.High = stats.Known(math.Round(crossing(best, most, func(elo float64) bool { return likelihood(scores, elo) > enough })))
	}
	if r.Low.Known && r.High.Known {
		r.Elo = stats.Known(math.Round(best))
	}
	return r
}

// crossing finds by halving where below stops being true.
func crossing(low, high float64, below func(float64) bool) float64 {
	const halvings = 24
	for range halvings {
		middle := (low + high) / 2
		if below(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// oddsAgainst returns those of a bot that leads by so many points.
func oddsAgainst(lead float64) float64 { return stats.Exp(-stats.Mul(lead, math.Ln10/400)) }

// surplus returns the points taken beyond those that a rating would be expected to take.
func surplus(scores []Score, elo float64) float64 {
	sum := 0.0
	for _, s := range scores {
		sum += s.Points - float64(s.Matches)/(1+oddsAgainst(elo-s.Opponent))
	}
	return sum
}

func likelihood(scores []Score, elo float64) float64 {
	sum := 0.0
	for _, s := range scores {
		sum -= stats.Mul(s.Points, stats.Log(1+oddsAgainst(elo-s.Opponent)))
		sum -= stats.Mul(float64(s.Matches)-s.Points, stats.Log(1+oddsAgainst(s.Opponent-elo)))
	}
	return sum
}
