package lab

import (
	"slices"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/rover"
)

// scoresOf returns the scores of a built-in bot or a script on some seeds.
func scoresOf(t *testing.T, bot string, runs int) []int {
	l, err := New(t.Context(), Options{Bots: []string{bot}, Runs: runs, Seed: 1})
	var scores []int
	if err == nil {
		err = l.Run(t.Context(), func(trial Trial) error {
			scores = append(scores, trial.Transmitted)
			return nil
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	return scores
}

// withRare returns scores with one in so many replaced by another.
func withRare(scores []int, every, rare int) []int {
	changed := slices.Clone(scores)
	for i := 0; i < len(changed); i += every {
		changed[i] = rare
	}
	return changed
}

func less(first, second []int) []int {
	differences := make([]int, len(first))
	for i := range first {
		differences[i] = first[i] - second[i]
	}
	return differences
}

func TestIntervalsAndVerdictsHoldAtEverySize(t *testing.T) {
	const seeds, times, honest = 1000, 300, 0.92
	const explorer = "../script/examples/explorer.star"
	rules, err := rover.Settings().Rules(nil)
	if err != nil {
		t.Fatal(err)
	}
	most, constant := ceiling(rules), slices.Repeat([]int{400}, seeds)
	champion, sweeper, greedy := scoresOf(t, "champion", seeds), scoresOf(t, "sweeper", seeds), scoresOf(t, "greedy", seeds)
	started := slices.Repeat(scoresOf(t, explorer, seeds/4), 4)
	backward := slices.Clone(greedy)
	slices.Reverse(backward)
	shapes := map[string]struct {
		least  int
		values []int
	}{
		"champion":                   {values: champion},
		"sweeper":                    {values: sweeper},
		"greedy":                     {values: greedy},
		"the explorer":               {values: started},
		"a constant":                 {values: constant},
		"1 disaster in 1000":         {values: withRare(champion, 1000, 0)},
		"1 disaster in 30":           {values: withRare(constant, 30, 0)},
		"1 triumph in 100":           {values: withRare(make([]int, seeds), 100, 427)},
		"all or nothing":             {values: withRare(make([]int, seeds), 2, 427)},
		"champion less sweeper":      {least: -most, values: less(champion, sweeper)},
		"the explorer less sweeper":  {least: -most, values: less(started, sweeper)},
		"equals":                     {least: -most, values: less(greedy, backward)},
		"ahead but for its disaster": {least: -most, values: withRare(slices.Repeat([]int{4}, seeds), 100, -396)},
	}
	for name, shape := range shapes {
		random, sum := engine.NewRand(1, name), 0
		for _, value := range shape.values {
			sum += value
		}
		truth := float64(sum) / seeds
		for _, runs := range []int{2, 3, 5, 10, 30, 100, DefaultRuns} {
			held, wrong := 0, 0
			for range times {
				var drawn counts
				for range runs {
					drawn.add(shape.values[random.IntN(seeds)], 0)
				}
				e := estimate(drawn.sorted(), shape.least, most)
				if e.Low.Known && e.Low.Value <= truth && truth <= e.High.Value {
					held++
				}
				if e.leavesOutZero() && e.Mean*truth <= 0 {
					wrong++
				}
			}
			if held < honest*times || wrong > (1-honest)*times {
				t.Errorf("%s, %d runs: %d of %d intervals held, and %d verdicts were wrong", name, runs, held, times, wrong)
			}
		}
	}
}

func TestNoRunPassesTheCeiling(t *testing.T) {
	for _, chosen := range []settings.Values{
		{}, {"moves": 3}, {"moves": 50, "power": 1e6, "process_batch": 100, "hopper_size": 100}, {"width": 5, "height": 5, "moves": 5000},
	} {
		l, err := New(t.Context(), Options{Bots: []string{"champion", "sweeper"}, Runs: 20, Settings: chosen})
		if err == nil {
			err = l.Run(t.Context(), nil)
		}
		if err != nil {
			t.Fatal(err)
		}
		if _, best := l.Table().Range(); best > ceiling(l.maps.Rules()) {
			t.Errorf("under %v a run scored %d, above %d", chosen, best, ceiling(l.maps.Rules()))
		}
	}
}
