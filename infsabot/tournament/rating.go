package tournament

import (
	"math"
	"slices"

	"regolith/engine"
	"regolith/infsabot"
)

const (
	// meanElo is the average of a tournament's ratings. A lead of eloPerDecade means odds of ten to one.
	meanElo      = 1500
	eloPerDecade = 400
	// The 95% interval leaves out resamples/40 at each end.
	resamples = 400
	// A fit ends when no strength changes by more than the tolerance, which is far below a point.
	tolerance = 1e-5
	maxPasses = 2000
)

// Rating is a Bradley-Terry strength on the Elo scale, with its 95% interval.
type Rating struct {
	Elo  float64 `json:"rating"`
	Low  float64 `json:"rating_low"`
	High float64 `json:"rating_high"`
}

// rate returns each entrant's rating. Maps are resampled whole, since the two
// games of a pair on one are often the same game mirrored.
//
// Each bot also gets one imaginary draw, shared among its opponents, which
// keeps an unbeaten one finite. Its weight is random in the resamples, or a
// bot that won on every map would seem to be rated exactly.
func rate(s schedule, outcomes []outcome, seed uint64) []Rating {
	fixtures := s.round()
	rounds := slices.Collect(slices.Chunk(outcomes, len(fixtures)))
	m := newModel(s.bots)
	m.reset(func() float64 { return 1 })
	for _, round := range rounds {
		m.add(fixtures, round)
	}
	elos := m.fit()

	random := engine.NewRand(seed, "ratings")
	exponential := func() float64 { return -math.Log((float64(random.Uint64()>>12) + 0.5) / (1 << 52)) }
	samples := make([][resamples]float64, s.bots)
	for sample := range resamples {
		m.reset(exponential)
		for range rounds {
			m.add(fixtures, rounds[random.IntN(len(rounds))])
		}
		for bot, elo := range m.fit() {
			samples[bot][sample] = elo
		}
	}
	ratings := make([]Rating, s.bots)
	for bot, elo := range elos {
		sorted := samples[bot][:]
		slices.Sort(sorted)
		ratings[bot] = Rating{Elo: elo, Low: min(elo, sorted[resamples/40]), High: max(elo, sorted[resamples-1-resamples/40])}
	}
	return ratings
}

// model fits strengths to points: a bot beats another with odds of its strength to the other's.
type model struct {
	// points[i][j] is what bot i has taken from bot j.
	points [][]float64
	// strengths is the last fit, and where the next one starts.
	strengths []float64
}

func newModel(bots int) *model {
	return &model{points: slices.Collect(slices.Chunk(make([]float64, bots*bots), bots)), strengths: slices.Repeat([]float64{1}, bots)}
}

// reset leaves only the imaginary draws, each half of one scaled by weight.
func (m *model) reset(weight func() float64) {
	share := drawn.points() / float64(len(m.points)-1)
	for i, row := range m.points {
		for j := range row {
			row[j] = share * weight()
		}
		row[i] = 0
	}
}

func (m *model) add(fixtures []fixture, round []outcome) {
	for number, o := range round {
		if o != unplayed {
			a := fixtures[number].sides[infsabot.A]
			b := fixtures[number].sides[infsabot.B]
			m.points[a][b] += o.points()
			m.points[b][a] += o.reversed().points()
		}
	}
}

// fit returns the likeliest ratings, to a tenth of a point.
func (m *model) fit() []float64 {
	for range maxPasses {
		if m.improve() < tolerance {
			break
		}
	}
	elos, sum := make([]float64, len(m.strengths)), 0.0
	for bot, strength := range m.strengths {
		elos[bot] = eloPerDecade * math.Log10(strength)
		sum += elos[bot]
	}
	for bot := range elos {
		elos[bot] -= sum / float64(len(elos))
		m.strengths[bot] = math.Pow(10, elos[bot]/eloPerDecade)
		elos[bot] = math.Round(10*(meanElo+elos[bot])) / 10
	}
	return elos
}

// improve makes one pass of Newman's iteration, and returns the largest relative change.
func (m *model) improve() (change float64) {
	for i, old := range m.strengths {
		var gained, conceded float64
		for j, other := range m.strengths {
			gained += m.points[i][j] * other / (old + other)
			conceded += m.points[j][i] / (old + other)
		}
		m.strengths[i] = gained / conceded
		change = max(change, math.Abs(m.strengths[i]/old-1))
	}
	return change
}
