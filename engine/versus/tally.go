package versus

import (
	"cmp"
	"math"
	"slices"

	"regolith/engine/stats"
)

// Split counts the maps by how the new version did.
type Split struct {
	Better int `json:"better_on"`
	Same   int `json:"same_on"`
	Worse  int `json:"worse_on"`
}

// Maps returns how many there are in all.
func (s Split) Maps() int { return s.Better + s.Same + s.Worse }

func (s *Split) add(margin, level int) {
	switch {
	case margin > level:
		s.Better++
	case margin < -level:
		s.Worse++
	default:
		s.Same++
	}
}

// mishap is something that went wrong for a bot in some of its games.
type mishap struct {
	games int
	// first is the pair in which it first did, and message what was said of it.
	first   Pair
	message string
}

func (m *mishap) add(pair Pair, message string) {
	if message == "" {
		return
	}
	if m.games == 0 {
		m.first, m.message = pair, message
	}
	m.games++
}

// tally sums up the pairs so far.
type tally struct {
	field      Field
	maps, work int
	margins    stats.Sample
	split      Split
	opponents  []Opponent
	// sums has the total of the margins against each opponent, and figures each version's total in each account.
	sums    []int
	figures [2][]int
	// alone counts, by outcome and version, the maps on which only that version had the outcome.
	alone          [3][2]int
	worst, last    Pair
	faults, errors [2]mishap
	opponentFaults mishap
	// alike and seedless hold of every pair.
	alike, seedless bool
}

func newTally(field Field) tally {
	t := tally{field: field, worst: field.First, alike: true, seedless: true, sums: make([]int, len(field.Opponents))}
	for version := range t.figures {
		t.figures[version] = make([]int, len(field.Accounts))
	}
	for _, name := range field.Opponents {
		t.opponents = append(t.opponents, Opponent{Name: name})
	}
	return t
}

func (s Scale) marginOf(pair Pair) int { return min(max(pair.Gap, -s.Bound), s.Bound) }

func (t *tally) add(pair Pair) {
	margin := t.field.marginOf(pair)
	if t.maps == 0 || pair.Gap < t.worst.Gap {
		t.worst = pair
	}
	t.last = pair
	t.maps++
	t.work += pair.Work
	t.margins = t.margins.With(margin)
	t.split.add(margin, t.field.Level)
	t.alike = t.alike && pair.Alike
	t.seedless = t.seedless && pair.Seedless
	for version, game := range pair.Games {
		t.faults[version].add(pair, game.Fault)
		t.errors[version].add(pair, game.Error)
		t.opponentFaults.add(pair, game.OpponentFault)
		for account, figure := range game.Figures {
			t.figures[version][account] += figure
		}
		if game.Outcome != pair.Games[1-version].Outcome {
			t.alone[game.Outcome][version]++
		}
	}
	if len(t.opponents) == 0 {
		return
	}
	opponent := &t.opponents[pair.Opponent]
	opponent.add(margin, t.field.Level)
	opponent.New.add(pair.Games[New].Outcome)
	opponent.Old.add(pair.Games[Old].Outcome)
	t.sums[pair.Opponent] += margin
	opponent.Edge = float64(t.sums[pair.Opponent]) / float64(opponent.Maps())
}

// outcomesDeny reports whether the version that a mean margin favours has been seen to win less or to lose more, by
// more than a little luck. Winning sooner is no gain at that price. To withhold a verdict never makes a false one likelier.
func (t *tally) outcomesDeny(mean float64) bool {
	leader := New
	if mean < 0 {
		leader = Old
	}
	exceeds := func(a, b int) bool { return float64(a-b) > math.Sqrt(float64(a+b)) }
	won, lost := t.alone[Won], t.alone[Lost]
	return exceeds(won[1-leader], won[leader]) || exceeds(lost[leader], lost[1-leader])
}

// differences returns the accounts that differ most, with the kinds taking turns.
func (t *tally) differences() []Difference {
	const most, leastGap = 6, 0.1
	type ranked struct {
		Difference
		kind string
		rank int
	}
	var all []ranked
	maps := float64(max(t.maps, 1))
	for i, account := range t.field.Accounts {
		d := Difference{
			Name:  account.Name,
			Label: account.Label,
			New:   float64(t.figures[New][i]) / maps,
			Old:   float64(t.figures[Old][i]) / maps,
		}
		if d.gap() >= leastGap {
			all = append(all, ranked{Difference: d, kind: account.Kind})
		}
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Compare(b.gap(), a.gap()) })
	taken := map[string]int{}
	for i := range all {
		all[i].rank = taken[all[i].kind]
		taken[all[i].kind]++
	}
	slices.SortStableFunc(all, func(a, b ranked) int { return a.rank - b.rank })
	all = all[:min(len(all), most)]
	differences := []Difference{}
	for _, account := range t.field.Accounts {
		if i := slices.IndexFunc(all, func(r ranked) bool { return r.Name == account.Name }); i >= 0 {
			differences = append(differences, all[i].Difference)
		}
	}
	return differences
}
