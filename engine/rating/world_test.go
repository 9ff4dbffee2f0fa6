package rating_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"

	"regolith/engine/rating"
)

// world is made-up bots, whose true shares of the points are known.
type world struct {
	name string
	elos []float64
	// cycle adds so many points to each bot against the next, and the last against the first.
	// quirk is the deviation of what each pair adds of its own.
	cycle, quirk float64
	// form is the part of all luck that belongs to a bot on a map, whoever it meets there.
	form float64
	// draws is the share of the matches that are drawn.
	draws float64
	// mirrored makes a pair's two matches on a map the same game.
	mirrored bool
	// star has only the first bot play the others.
	star bool

	field rating.Field
	// leads is the first bot's of each pair, in deviations of the luck of a match.
	leads []float64
	truth []float64
}

// evenly returns the ratings of some bots that are a step apart.
func evenly(bots int, step float64) []float64 {
	elos := make([]float64, bots)
	for bot := range elos {
		elos[bot] = -step * float64(bot)
	}
	return elos
}

// build works out the pairs and the true ratings.
func (w world) build(random *rand.Rand) *world {
	const endless = 1_000_000
	w.field.Bots = len(w.elos)
	var meetings []rating.Meeting
	for second := range w.elos {
		for first := range second {
			if w.star && first > 0 {
				continue
			}
			lead := w.elos[first] - w.elos[second] + w.quirk*random.NormFloat64()
			if second == first+1 {
				lead += w.cycle
			} else if first == 0 && second == len(w.elos)-1 {
				lead -= w.cycle
			}
			chance := 1 / (1 + math.Pow(10, -lead/400))
			share := w.draws/2 + (1-w.draws)*chance
			meetings = append(meetings, rating.Meeting{Pair: len(w.leads), Matches: endless, Points: endless * share})
			w.field.Pairs = append(w.field.Pairs, [2]int{first, second})
			w.leads = append(w.leads, math.Sqrt2*math.Erfinv(2*chance-1))
		}
	}
	for _, r := range rating.Rate(w.field, slices.Values(meetings)) {
		w.truth = append(w.truth, r.Elo.Value)
	}
	return &w
}

// newMap returns each bot's form on a map.
func (w *world) newMap(random *rand.Rand) []float64 {
	forms := make([]float64, len(w.elos))
	for bot := range forms {
		forms[bot] = math.Sqrt(w.form/2) * random.NormFloat64()
	}
	return forms
}

// play returns the points of a pair's first bot in one match.
func (w *world) play(random *rand.Rand, pair int, forms []float64) float64 {
	bots := w.field.Pairs[pair]
	switch {
	case random.Float64() < w.draws:
		return 0.5
	case w.leads[pair]+forms[bots[0]]-forms[bots[1]]+math.Sqrt(1-w.form)*random.NormFloat64() > 0:
		return 1
	}
	return 0
}

// roundRobin plays every pair from both sides on some maps.
func (w *world) roundRobin(random *rand.Rand, maps int) []rating.Rating {
	var meetings []rating.Meeting
	for number := range maps {
		forms := w.newMap(random)
		for pair := range w.field.Pairs {
			points := w.play(random, pair, forms)
			if w.mirrored {
				points *= 2
			} else {
				points += w.play(random, pair, forms)
			}
			meetings = append(meetings, rating.Meeting{Pair: pair, Map: number, Matches: 2, Points: points})
		}
	}
	return rating.Rate(w.field, slices.Values(meetings))
}

// budget plays the matches that a Picker asks for, two at a time, each pair going through the maps from a place of its own.
func (w *world) budget(random *rand.Rand, maps, matches int) []rating.Rating {
	forms := make([][]float64, maps)
	starts, played := make([]int, len(w.leads)), make([]int, len(w.leads))
	for pair := range starts {
		starts[pair] = random.IntN(maps)
	}
	picker := rating.NewPicker(w.field)
	var meetings []rating.Meeting
	for range matches {
		pair, ok := picker.Best(func(pair int) float64 { return float64(min(maps-played[pair], 1)) })
		if !ok {
			break
		}
		picker.Begin(pair)
		if len(meetings) > 0 {
			last := meetings[len(meetings)-1]
			picker.End(last.Pair, last.Points)
		}
		number := (starts[pair] + played[pair]) % maps
		played[pair]++
		if forms[number] == nil {
			forms[number] = w.newMap(random)
		}
		meetings = append(meetings, rating.Meeting{Pair: pair, Map: number, Matches: 1, Points: w.play(random, pair, forms[number])})
	}
	slices.SortStableFunc(meetings, func(a, b rating.Meeting) int { return cmp.Compare(a.Map, b.Map) })
	return rating.Rate(w.field, slices.Values(meetings))
}

// trial sums up many tournaments in one world.
type trial struct {
	// held and printed count intervals, by bot.
	held, printed        []float64
	width, correlation   float64
	tournaments, ratings float64
}

func (w *world) try(times int, tournament func() []rating.Rating) trial {
	t := trial{held: make([]float64, len(w.elos)), printed: make([]float64, len(w.elos))}
	for range times {
		var elos []float64
		for bot, r := range tournament() {
			elos = append(elos, r.Elo.Value)
			t.ratings++
			if r.Low.Known {
				t.printed[bot]++
				t.width += r.High.Value - r.Low.Value
				if r.Low.Value <= w.truth[bot] && w.truth[bot] <= r.High.Value {
					t.held[bot]++
				}
			}
		}
		t.tournaments++
		t.correlation += stat.Correlation(ranks(elos), ranks(w.truth), nil)
	}
	return t
}

func ranks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	places := make([]float64, len(values))
	for i, value := range values {
		places[i] = float64(slices.Index(sorted, value))
	}
	return places
}
