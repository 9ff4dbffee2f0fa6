package rating

import (
	"slices"

	"regolith/engine/stats"
)

const (
	// Each bot gets oneDraw that is imaginary, shared among its opponents, which keeps an unbeaten one finite.
	// There is never less than one for so many real matches, or an unbeaten bot would have no true rating to find.
	oneDraw        = 1
	matchesPerDraw = 1000
	// A few matches make bots seem further apart than they are, so there are up to so many times more while pairs have not met.
	drawsIfUnmet = 6
	// A fit ends with a step below the tolerance, which is far below a tenth of a point.
	tolerance = 1e-5
	maxSteps  = 500
)

// record sums up the meetings of a pair.
type record struct {
	maps, matches int
	points        float64
	// shares and squares add up the first bot's share of each meeting, and its square.
	shares, squares float64
	certain         bool
}

func (r *record) add(m Meeting) {
	share := m.Points / float64(m.Matches)
	r.maps++
	r.matches += m.Matches
	r.points += m.Points
	r.shares += share
	r.squares += stats.Square(share)
	r.certain = m.Certain
}

// link is a pair in a model: it stands for so many matches, of which the first bot took points.
type link struct {
	first, second   int
	matches, points float64
	// pair is its index in the Field.
	pair int
}

// model fits strengths to points: a bot's odds against another are e to the power of its lead.
type model struct {
	records []record
	links   []link
	// Each pair that has met counts as weight real matches, and every pair as draws imaginary ones.
	weight, draws float64
	// strengths average 0, and powers holds e to the power of each.
	strengths, powers []float64
}

// newModel gives each bot some imaginary draws. At least one pair must have met.
func newModel(field Field, records []record, draws float64) *model {
	m := &model{records: records, links: make([]link, 0, len(records))}
	matches, met := 0, 0
	for i, pair := range field.Pairs {
		if pair[0] != absent && pair[1] != absent {
			m.links = append(m.links, link{first: pair[0], second: pair[1], pair: i})
			matches += records[i].matches
			met += min(records[i].matches, 1)
		}
	}
	pairs := float64(len(m.links))
	m.weight = float64(matches) / float64(met)
	draws *= 1 + stats.Mul(drawsIfUnmet, 1-float64(met)/pairs)
	m.draws = max(draws*float64(field.Bots)/(2*pairs), m.weight*float64(met)/pairs/matchesPerDraw)
	for i := range m.links {
		l := &m.links[i]
		l.matches = m.draws
		l.points = stats.Mul(m.draws, 0.5)
		if r := records[l.pair]; r.matches > 0 {
			l.matches += m.weight
			l.points += stats.Mul(m.weight, r.points/float64(r.matches))
		}
	}
	return m
}

// fit finds the likeliest strengths by Newton's method, from a start that averages 0.
func (m *model) fit(start []float64) {
	m.strengths = slices.Clone(start)
	m.powers = make([]float64, len(start))
	m.move(make([]float64, len(start)), 0)
	for range maxSteps {
		step := make([]float64, len(start))
		for _, l := range m.links {
			surplus := l.points - stats.Mul(l.matches, m.chance(l.first, l.second))
			step[l.first] += surplus
			step[l.second] -= surplus
		}
		m.curvature().solve(step)
		spread := slices.Max(step) - slices.Min(step)
		if spread < tolerance {
			return
		}
		// So shortened, a step never overshoots, however lopsided the results.
		m.move(step, stats.Log(1+spread)/spread)
	}
}

func (m *model) move(step []float64, scale float64) {
	for bot := range step {
		m.strengths[bot] += stats.Mul(scale, step[bot])
		m.powers[bot] = stats.Exp(m.strengths[bot])
	}
}

// chance returns the share of the points that one bot is expected to take from another.
func (m *model) chance(bot, other int) float64 {
	return m.powers[bot] / (m.powers[bot] + m.powers[other])
}

// information returns how much one match of two bots tells about their difference.
func (m *model) information(bot, other int) float64 {
	return stats.Mul(m.chance(bot, other), m.chance(other, bot))
}

// curvature returns what turns a surplus of points into the change of strengths that explains it.
func (m *model) curvature() factors {
	bots := len(m.strengths)
	matrix := newMatrix(bots)
	for _, l := range m.links {
		information := stats.Mul(l.matches, m.information(l.first, l.second))
		matrix[l.first][l.first] += information
		matrix[l.second][l.second] += information
		matrix[l.first][l.second] -= information
		matrix[l.second][l.first] -= information
	}
	// Only differences are determined. The same number everywhere holds the average still.
	for _, row := range matrix {
		for i := range row {
			row[i] += 1 / float64(bots)
		}
	}
	return factor(matrix)
}
