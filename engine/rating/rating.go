// Package rating turns the results of matches into ratings with 95% intervals,
// and picks the pairs whose next match would tell the most.
//
// A bot's true rating is the Bradley-Terry strength that best explains the
// share of the points that each pair would split over endless maps, every pair
// counting equally. That has a meaning even where A beats B beats C beats A.
package rating

import (
	"iter"
	"math"

	"regolith/engine/stats"
)

const (
	// meanElo is the average rating. A lead of 400 means odds of ten to one.
	meanElo     = 1500
	eloPerLogit = 400 / math.Ln10
)

// MinMaps is the fewest maps on which a bot must have played to get an interval.
// Fewer can't show how much its form depends on the map.
const MinMaps = 5

// Field is who is to play whom.
type Field struct {
	Bots int
	// Pairs lists two different bots for each pair that would meet, given time.
	Pairs [][2]int
}

// Meeting is the matches of one pair on one map. They count as one piece of
// evidence, since a pair's games from the two sides are often one game mirrored.
type Meeting struct {
	// Pair is an index in the Field's Pairs. Points is what its first bot took: 1 for a win, and half for a draw.
	Pair, Map, Matches int
	Points             float64
	// Certain is set if the pair would do the same on every map of the tournament.
	Certain bool
}

// Rating is a strength on the Elo scale, with its 95% interval, each to a tenth of a point.
type Rating struct {
	Elo  stats.Figure `json:"rating"`
	Low  stats.Figure `json:"rating_low"`
	High stats.Figure `json:"rating_high"`
}

// Rate returns each bot's rating; one that has met nobody has none.
// meetings must come map by map, and is gone through twice.
func Rate(field Field, meetings iter.Seq[Meeting]) []Rating {
	records := make([]record, len(field.Pairs))
	for meeting := range meetings {
		records[meeting.Pair].add(meeting)
	}
	field, places := field.ofThoseWhoMet(records)
	ratings := make([]Rating, len(places))
	if field.Bots == 0 {
		return ratings
	}
	// Nothing says how far an unbeaten bot leads. The interval spans a fit with imaginary draws and one with the fewest.
	cautious := newModel(field, records, oneDraw)
	cautious.fit(make([]float64, field.Bots))
	bold := newModel(field, records, 0)
	bold.fit(cautious.strengths)
	margins := cautious.margins(meetings)
	for bot, place := range places {
		if place == absent {
			continue
		}
		strength := cautious.strengths[place]
		ratings[bot].Elo = elo(strength)
		if margin := margins[place]; margin.Known {
			below, above := leeway(cautious.strengths, bold.strengths, place)
			ratings[bot].Low = elo(strength - reach(margin.Value, below))
			ratings[bot].High = elo(strength + reach(margin.Value, above))
		}
	}
	return ratings
}

// reach returns how far one side of an interval goes, given the margin for luck and that side's leeway.
func reach(margin, leeway float64) float64 {
	together := math.Sqrt(stats.Square(margin) + stats.Mul(margin, leeway) + stats.Square(leeway))
	// A little leeway means that a lead rests on one or two upsets, which may be far rarer than they seem.
	// These numbers give such a lead the room that the exact interval of a rare event has.
	const stretch, mostStretched = 6, 1.3
	return max(together, margin+min(stats.Mul(stretch, leeway), mostStretched))
}

func elo(strength float64) stats.Figure {
	return stats.Known(math.Round(10*(meanElo+stats.Mul(eloPerLogit, strength))) / 10)
}

// absent is the place of a bot that is left out of a field.
const absent = -1

// ofThoseWhoMet numbers anew the bots that have a match in records, and returns each bot's new place.
// The pairs keep their indexes.
func (f Field) ofThoseWhoMet(records []record) (met Field, places []int) {
	played := make([]bool, f.Bots)
	for i, pair := range f.Pairs {
		if records[i].matches > 0 {
			played[pair[0]] = true
			played[pair[1]] = true
		}
	}
	places = make([]int, f.Bots)
	for bot := range places {
		places[bot] = absent
		if played[bot] {
			places[bot] = met.Bots
			met.Bots++
		}
	}
	met.Pairs = make([][2]int, len(f.Pairs))
	for i, pair := range f.Pairs {
		met.Pairs[i] = [2]int{places[pair[0]], places[pair[1]]}
	}
	return met, places
}

// leeway returns how far the imaginary draws may have moved a bot, downward and upward. A strength is the
// mean of the bot's leads over all the others, and each of those may be as in either fit.
func leeway(cautious, bold []float64, bot int) (below, above float64) {
	for other := range cautious {
		change := (bold[bot] - bold[other]) - (cautious[bot] - cautious[other])
		below += max(-change, 0)
		above += max(change, 0)
	}
	return below / float64(len(cautious)), above / float64(len(cautious))
}
