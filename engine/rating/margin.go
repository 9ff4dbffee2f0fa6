package rating

import (
	"iter"
	"math"

	"regolith/engine/stats"
)

// priorMaps is how many maps' worth of trust the model has, against what a pair's own meetings show.
const priorMaps = 2

// Margins are widened by what the tests' simulations show that they need. A schedule that follows
// the results needs more: a lucky bot is sent to meet other lucky ones, and so keeps its luck.
const (
	evenWidening   = 1.05
	unevenWidening = 1.4
)

// margins returns how far luck may have moved each strength, at 95%. It is reckoned in two ways, and the larger
// stands. Pair by pair allows for upsets that have not come up yet. Map by map allows for maps that suit a bot against everyone.
func (m *model) margins(meetings iter.Seq[Meeting]) []stats.Figure {
	inverse := m.curvature().inverse()
	byPair := m.variancesByPair(inverse)
	byMap, maps := m.variancesByMap(inverse, meetings)
	widening := m.widening()
	margins := make([]stats.Figure, len(inverse))
	for bot, count := range maps {
		if count >= MinMaps {
			unbiased := byMap[bot] * float64(count) / float64(count-1)
			margin := max(stats.Z*math.Sqrt(byPair[bot]), stats.T(count-1)*math.Sqrt(unbiased))
			margins[bot] = stats.Known(m.straighten(margin*widening, inverse[bot]))
		}
	}
	return margins
}

// variancesByPair returns the variance of each strength if the pairs' results are independent.
func (m *model) variancesByPair(inverse [][]float64) []float64 {
	variances := make([]float64, len(inverse))
	for _, l := range m.links {
		variance := stats.Mul(m.draws, m.information(l.first, l.second))
		if r := m.records[l.pair]; r.maps > 0 && !r.certain {
			variance += stats.Mul(stats.Square(m.weight), r.variance(l.points/l.matches, m.chance(l.first, l.second)))
		}
		first, second := inverse[l.first], inverse[l.second]
		for bot := range variances {
			variances[bot] += stats.Mul(variance, stats.Square(first[bot]-second[bot]))
		}
	}
	return variances
}

// variance returns that of the pair's share of the points, from that share with its imaginary draws, and the model's chance.
func (r record) variance(own, chance float64) float64 {
	maps := float64(r.maps)
	share := r.shares / maps
	// A meeting that is won or lost whole varies the most. Draws and split meetings bring the dispersion below 1.
	const prior = 0.4 // Enough for the two or three whole wins that may not have come up yet.
	seen := r.squares - stats.Mul(r.shares, share)
	most := stats.Mul(r.shares, 1-share)
	dispersion := (seen + prior) / (most + prior)
	likely := (stats.Mul(maps, own) + stats.Mul(priorMaps, chance)) / (maps + priorMaps)
	unbiased := 1 - maps/stats.Square(maps+priorMaps)
	return dispersion * likely * (1 - likely) / unbiased / maps
}

// variancesByMap returns the variance of each strength from how the maps
// disagree, and on how many maps each bot has left something to chance.
func (m *model) variancesByMap(inverse [][]float64, meetings iter.Seq[Meeting]) (variances []float64, maps []int) {
	links := make([]link, len(m.records))
	for _, l := range m.links {
		links[l.pair] = l
	}
	variances = make([]float64, len(inverse))
	maps = make([]int, len(inverse))
	surplus, present := make([]float64, len(inverse)), make([]bool, len(inverse))
	endMap := func() {
		for bot, row := range inverse {
			variances[bot] += stats.Square(dot(row, surplus))
			if present[bot] {
				maps[bot]++
			}
		}
		clear(surplus)
		clear(present)
	}
	current := 0
	for meeting := range meetings {
		if meeting.Certain {
			continue
		}
		if meeting.Map != current {
			endMap()
			current = meeting.Map
		}
		l, r := links[meeting.Pair], m.records[meeting.Pair]
		// A pair's own share takes out what is peculiar to it, but needs more than a few maps to be known.
		expected := (r.shares + stats.Mul(priorMaps, m.chance(l.first, l.second))) / float64(r.maps+priorMaps)
		luck := m.weight * (meeting.Points - stats.Mul(float64(meeting.Matches), expected)) / float64(r.matches)
		surplus[l.first] += luck
		surplus[l.second] -= luck
		present[l.first] = true
		present[l.second] = true
	}
	endMap()
	return variances, maps
}

// widening tells an uneven schedule by some pair having played a quarter more than another.
func (m *model) widening() float64 {
	fewest, most := math.MaxInt, 0
	for _, l := range m.links {
		if r := m.records[l.pair]; !r.certain {
			fewest = min(fewest, r.matches)
			most = max(most, r.matches)
		}
	}
	if most-fewest > most/5 {
		return unevenWidening
	}
	return evenWidening
}

// straighten turns Wald's margin, which is far too wide after a sweep, into Wilson's.
// response is how all the strengths move when the bot's does.
func (m *model) straighten(margin float64, response []float64) float64 {
	var squares, fourths float64
	for _, l := range m.links {
		square := stats.Square(response[l.first] - response[l.second])
		weighted := stats.Mul(stats.Mul(l.matches, m.information(l.first, l.second)), square)
		squares += weighted
		fourths += stats.Mul(weighted, square)
	}
	// Half of the change that the margin means for a typical pair; the result is scaled by asinh(half)/half.
	half := stats.Mul(0.5, margin/squares*math.Sqrt(fourths/squares))
	return margin * stats.Log(half+math.Sqrt(stats.Square(half)+1)) / half
}
