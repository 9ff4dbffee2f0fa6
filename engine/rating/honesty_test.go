package rating_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"regolith/engine/rating"
)

// honest is the least share of the time for which a 95% interval must hold the truth.
const honest = 0.92

func worlds() []world {
	return []world{
		{name: "two close bots", elos: evenly(2, 30)},
		{name: "two lopsided bots", elos: evenly(2, 600)},
		{name: "mostly draws", elos: evenly(3, 400), draws: 0.9, mirrored: true},
		{name: "a cycle", elos: evenly(3, 50), cycle: 600, mirrored: true},
		{name: "a ladder", elos: evenly(5, 400), mirrored: true},
		{name: "a ladder with no upsets", elos: evenly(5, 4000), mirrored: true},
		{name: "fighters and two that can't", elos: []float64{900, 600, 300, 0, -3000, -6000}, mirrored: true},
		{name: "maps that suit a bot against all", elos: evenly(6, 20), form: 0.95, mirrored: true},
		{name: "one against the rest", elos: evenly(6, 100), form: 0.5, star: true, mirrored: true},
	}
}

func classes() []world {
	return []world{
		{name: "a class of equals", elos: evenly(30, 1)},
		{name: "a close class", elos: evenly(30, 10), quirk: 50, form: 0.3},
		{name: "a class", elos: evenly(30, 50), quirk: 150, form: 0.3},
		{name: "a class full of cycles", elos: evenly(30, 100), quirk: 600, form: 0.3},
		{name: "a class with no upsets", elos: evenly(30, 3000)},
	}
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// expectHonest checks the intervals of all bots together, and of each bot if it has had enough to tell.
func expectHonest(t *testing.T, size int, result trial) {
	t.Helper()
	held, printed := floats.Sum(result.held), floats.Sum(result.printed)
	t.Logf("size %d: %.1f%% held, %.0f wide, rank correlation %.3f",
		size, 100*held/printed, result.width/printed, result.correlation/result.tournaments)
	if printed < result.ratings/2 || held < honest*printed {
		t.Errorf("size %d: %v of %v intervals held the truth, for %v ratings", size, held, printed, result.ratings)
	}
	for bot, printed := range result.printed {
		if printed >= 300 && result.held[bot] < honest*printed {
			t.Errorf("size %d: %v of bot %d's %v intervals held the truth", size, result.held[bot], bot, printed)
		}
	}
}

func TestRoundRobinIntervalsHoldTheTruth(t *testing.T) {
	for _, w := range slices.Concat(worlds(), classes()) {
		t.Run(w.name, func(t *testing.T) {
			random := seeded()
			w := w.build(random)
			for _, maps := range []int{rating.MinMaps, 7, 10, 20, 100} {
				times := min(max(150_000/len(w.leads)/(maps+10), 10), 600)
				expectHonest(t, maps, w.try(times, func() []rating.Rating { return w.roundRobin(random, maps) }))
			}
		})
	}
}

func TestIntervalsHoldTheTruthWhenResultsSteerTheSchedule(t *testing.T) {
	for _, w := range slices.Concat(worlds(), classes()) {
		t.Run(w.name, func(t *testing.T) {
			random := seeded()
			w := w.build(random)
			for _, size := range []struct{ perBot, maps int }{{perBot: 6, maps: 1000}, {perBot: 9, maps: 10}, {perBot: 12, maps: 1000}, {perBot: 30, maps: 1000}} {
				matches := size.perBot * len(w.elos)
				times := min(max(150_000/matches/len(w.leads), 8), 100)
				expectHonest(t, matches, w.try(times, func() []rating.Rating { return w.budget(random, size.maps, matches) }))
			}
		})
	}
}

// Two bots whose games are mirrored are the hardest case, and simple enough to be worked out without chance.
func TestTwoBotsIntervalsHoldAtEveryLeadAndSize(t *testing.T) {
	pair := rating.Field{Bots: 2, Pairs: [][2]int{{0, 1}}}
	rate := func(wins, maps, each int) rating.Rating {
		meetings := make([]rating.Meeting, maps)
		for i := range meetings {
			meetings[i] = rating.Meeting{Map: i, Matches: each}
			if i < wins {
				meetings[i].Points = float64(each)
			}
		}
		return rating.Rate(pair, slices.Values(meetings))[0]
	}
	var truths []float64
	const steps = 400
	for wins := steps / 2; wins < steps; wins++ {
		truths = append(truths, rate(wins, steps, 1000).Elo.Value)
	}
	for maps := 1; maps <= 300; maps += 1 + maps/20 {
		var outcomes []rating.Rating
		for wins := range maps + 1 {
			outcomes = append(outcomes, rate(wins, maps, 2))
		}
		if printed := outcomes[0].Low.Known; printed != (maps >= rating.MinMaps) {
			t.Fatalf("on %d maps the rating is %+v", maps, outcomes[0])
		} else if !printed {
			continue
		}
		for step, truth := range truths {
			games, held := distuv.Binomial{N: float64(maps), P: 0.5 + float64(step)/steps}, 0.0
			for wins, r := range outcomes {
				if r.Low.Value <= truth && truth <= r.High.Value {
					held += games.Prob(float64(wins))
				}
			}
			if held < honest {
				t.Errorf("on %d maps, won with a chance of %v, the interval holds %.3f of the time", maps, games.P, held)
			}
		}
	}
}

// Fifteen minutes on two cores are about 180 matches of real scripts.
func TestAClassOfThirtyIsRankedIn180Matches(t *testing.T) {
	random := seeded()
	w := classes()[2].build(random)
	picked := w.try(20, func() []rating.Rating { return w.budget(random, 1000, 180) })
	blind := w.try(20, func() []rating.Rating {
		var meetings []rating.Meeting
		for number, pair := range random.Perm(len(w.leads))[:180] {
			meetings = append(meetings, rating.Meeting{Pair: pair, Map: number, Matches: 1, Points: w.play(random, pair, w.newMap(random))})
		}
		return rating.Rate(w.field, slices.Values(meetings))
	})
	got, chance := picked.correlation/picked.tournaments, blind.correlation/blind.tournaments
	t.Logf("rank correlation %.3f, and %.3f with pairs drawn by lot", got, chance)
	if math.IsNaN(got) || got < 0.95 || got <= chance {
		t.Errorf("the rank correlation is %.3f, and %.3f with pairs drawn by lot", got, chance)
	}
}
