package rating_test

import (
	"math"
	"slices"
	"testing"

	"regolith/engine/rating"
)

// twoBots rates a pair whose first bot takes these points from the two matches on each map, over and over.
func twoBots(maps int, points ...float64) rating.Rating {
	meetings := make([]rating.Meeting, maps)
	for i := range meetings {
		meetings[i] = rating.Meeting{Map: i, Matches: 2, Points: points[i%len(points)]}
	}
	return rating.Rate(rating.Field{Bots: 2, Pairs: [][2]int{{0, 1}}}, slices.Values(meetings))[0]
}

func TestRatingsRecoverTheStrengthsBehindTheGames(t *testing.T) {
	random := seeded()
	w := world{elos: []float64{1800, 1550, 1450, 1200}}.build(random)
	for bot, r := range w.roundRobin(random, 600) {
		if width := r.High.Value - r.Low.Value; math.Abs(r.Elo.Value-w.elos[bot]) > 20 || width < 10 || width > 50 {
			t.Errorf("a bot of strength %v is rated %+v", w.elos[bot], r)
		}
	}
}

func TestUnbeatenBotIsFiniteAndUncertain(t *testing.T) {
	// With the imaginary draw, the points are 20.5 to 0.5.
	best, want := twoBots(10, 2), 1500+200*math.Log10(41)
	if math.Abs(best.Elo.Value-want) > 0.1 || best.Low.Value > want-50 || best.Low.Value < 1500 || best.High.Value > 3000 {
		t.Errorf("got %+v, want %.1f in a wide interval above the average", best, want)
	}
	if settled := twoBots(3000, 2).Elo; settled != twoBots(9000, 2).Elo || settled.Value > best.High.Value {
		t.Errorf("the rating goes on to %v, from %+v", settled.Value, best)
	}
}

func TestMirroredGamesCountAsOneMap(t *testing.T) {
	width := func(points ...float64) float64 {
		r := twoBots(100, points...)
		if r.Elo.Value != 1500 {
			t.Errorf("an even score is rated %v", r.Elo.Value)
		}
		return r.High.Value - r.Low.Value
	}
	// A win on half of 100 maps has a standard error of 5%, which is 17.4 points for each bot.
	if got := width(2, 0); got < 58 || got > 80 {
		t.Errorf("when a map's games agree the interval is %v wide, want about 68", got)
	}
	if got := width(1); got > 10 {
		t.Errorf("when team A always wins the interval is %v wide, want almost none", got)
	}
}

func TestLongLadderIsRatedInOrder(t *testing.T) {
	for bots, least := range map[int]float64{12: 100, 200: 10} {
		random := seeded()
		ratings := world{elos: evenly(bots, 1e4)}.build(random).roundRobin(random, 50)
		for bot := range bots - 1 {
			if gap := ratings[bot].Elo.Value - ratings[bot+1].Elo.Value; !(gap > least && gap < 2000 && ratings[bot].Low.Value < ratings[bot].High.Value) {
				t.Errorf("bots %d and %d are rated %+v and %+v", bot, bot+1, ratings[bot], ratings[bot+1])
			}
		}
	}
}

func TestABotThatHasMetNobodyIsUnratedAndMovesNobody(t *testing.T) {
	field := rating.Field{Bots: 3, Pairs: [][2]int{{0, 1}, {0, 2}, {1, 2}}}
	ratings := rating.Rate(field, slices.Values([]rating.Meeting{{Pair: 1, Matches: 2, Points: 2}}))
	if ratings[0] != twoBots(1, 2) || ratings[1] != (rating.Rating{}) {
		t.Errorf("got %+v", ratings)
	}
}

func BenchmarkRate200Bots(b *testing.B) {
	random := seeded()
	w := world{elos: evenly(200, 20)}.build(random)
	for b.Loop() {
		w.roundRobin(random, 10)
	}
}
