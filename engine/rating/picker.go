package rating

import "regolith/engine/stats"

// Picker chooses, one match at a time, the pair whose result would tell the most about the ranking.
// It looks only at results that are in, so the ratings stay honest.
type Picker struct {
	field   Field
	records []record
	// picked counts each pair's matches, those under way included.
	picked []int
	// model is nil before the first result. It was fitted to so many of the results.
	model           *model
	results, fitted int
	// known is the information that each bot's matches hold.
	known []float64
}

// NewPicker returns the Picker of a field in which nobody has played.
func NewPicker(field Field) *Picker {
	p := &Picker{field: field, records: make([]record, len(field.Pairs)), picked: make([]int, len(field.Pairs))}
	p.known = make([]float64, field.Bots)
	return p
}

// Begin notes that a pair has begun a match.
func (p *Picker) Begin(pair int) {
	p.picked[pair]++
	p.learn(pair, 1)
}

// End notes the points that a pair's first bot took in a match that had begun.
func (p *Picker) End(pair int, points float64) {
	p.records[pair].add(Meeting{Matches: 1, Points: points})
	p.results++
}

// Best returns the pair whose next match is worth the most for its cost.
// A cost of 0 rules a pair out, and ok is false if all are.
func (p *Picker) Best(cost func(pair int) float64) (best int, ok bool) {
	// A fit of many bots takes longer than a quick match, and a few results in many change little.
	if p.results-p.fitted > p.results/25+p.field.Bots/50 {
		p.refit()
	}
	most := 0.0
	for pair := range p.field.Pairs {
		if price := cost(pair); price > 0 {
			if worth := p.worth(pair) / price; worth > most {
				best = pair
				most = worth
			}
		}
	}
	return best, most > 0
}

// worth is high for bots that are close, that little is known of, and that have seldom met.
func (p *Picker) worth(pair int) float64 {
	// With priorKnown, a bot that hasn't played is in doubt by about 350 points.
	const priorKnown = 0.25
	// Even a pair that seems settled is looked at now and then, in case the weaker is the other's bane.
	const leastInformation = 0.01
	bots := p.field.Pairs[pair]
	doubt := 1/(priorKnown+p.known[bots[0]]) + 1/(priorKnown+p.known[bots[1]])
	return max(p.information(pair), leastInformation) * doubt / stats.Square(float64(p.picked[pair]+1))
}

func (p *Picker) information(pair int) float64 {
	if p.model == nil {
		return 0.25
	}
	return p.model.information(p.field.Pairs[pair][0], p.field.Pairs[pair][1])
}

func (p *Picker) learn(pair, matches int) {
	for _, bot := range p.field.Pairs[pair] {
		p.known[bot] += stats.Mul(float64(matches), p.information(pair))
	}
}

func (p *Picker) refit() {
	start := make([]float64, p.field.Bots)
	if p.model != nil {
		start = p.model.strengths
	}
	p.model = newModel(p.field, p.records, oneDraw)
	p.model.fit(start)
	p.fitted = p.results
	clear(p.known)
	for pair, matches := range p.picked {
		p.learn(pair, matches)
	}
}
