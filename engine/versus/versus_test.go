package versus

import (
	"context"
	"errors"
	"flag"
	"strings"
	"testing"

	"regolith/engine"
)

// fieldOf returns a field whose pairs are made up, against two opponents.
func fieldOf(maps int, pairOf func(number int) Pair) Field {
	return Field{
		Scale:     Scale{Bound: 100, Level: 20, Small: 10, Large: 25, Unit: "point", Game: "match"},
		Opponents: []string{"a", "b"}, Maps: maps, AlikeAfter: 4,
		Play: func(ctx context.Context, take func(Pair) error) error {
			for number := 0; number < maps && ctx.Err() == nil; number++ {
				pair := pairOf(number)
				pair.Opponent = number % 2
				pair.Games[New].Plan.Seed = uint64(number)
				if err := take(pair); err != nil {
					return err
				}
			}
			return context.Cause(ctx)
		},
	}
}

func reportOf(t *testing.T, options Options, field Field) Report {
	t.Helper()
	options.Bots = [2]string{"new.star", "old.star"}
	c := Begin(options, field)
	if err := c.Run(t.Context(), nil); err != nil {
		t.Fatal(err)
	}
	return c.Report()
}

var long = flag.Bool("long", false, "simulate as many comparisons, and as long ones, as the manual reports")

func TestEqualsGetAWinnerAtMostOneTimeInTwenty(t *testing.T) {
	trials, maps := 1000, 100
	if *long {
		trials, maps = 4000, 1000
	}
	var random engine.Rand
	for name, gapOf := range map[string]func(number int) int{
		"all or nothing":          func(int) int { return 2000*random.IntN(2) - 1000 },
		"small margins":           func(int) int { return 10 * (random.IntN(9) - 4) },
		"each best against one":   func(number int) int { return (1 - 2*(number%2)) * 50 * random.IntN(3) },
		"steady, with collapses":  func(int) int { return []int{25, 25, 25, 25, -100}[random.IntN(5)] },
		"only one tells anything": func(number int) int { return number % 2 * (200*random.IntN(2) - 100) },
	} {
		named := 0
		random = engine.NewRand(1, name)
		for range trials {
			c := Begin(Options{}, fieldOf(maps, func(number int) Pair { return Pair{Gap: gapOf(number)} }))
			if c.Run(t.Context(), nil) != nil || c.verdict != Unclear {
				named++
			}
		}
		t.Logf("%s: %.1f%%", name, 100*float64(named)/float64(trials))
		if named > trials/20 {
			t.Errorf("%s: %d winners in %d trials", name, named, trials)
		}
	}
}

func TestEachWayToEnd(t *testing.T) {
	always := func(pair Pair) func(int) Pair { return func(int) Pair { return pair } }
	wobble := func(number int) Pair { return Pair{Gap: 30 * (number%4/2*2 - 1), Work: 1} }
	for name, c := range map[string]struct {
		options Options
		pairOf  func(int) Pair
		change  func(*Field)
		verdict Verdict
		ending  Ending
		maps    int
		says    string
	}{
		"better, at the end of a round": {pairOf: always(Pair{Gap: 500}), verdict: Better, ending: Clear, maps: 8, says: "ahead by 100 points"},
		"worse":                         {pairOf: always(Pair{Gap: -500}), verdict: Worse, ending: Clear, maps: 8, says: "behind by 100 points"},
		"a sweep asks for more":         {options: Options{Among: 10}, pairOf: always(Pair{Gap: 500}), verdict: Better, ending: Clear, maps: 12},
		"alike":                         {pairOf: always(Pair{Alike: true}), verdict: Unclear, ending: Alike, maps: 4, says: "play alike"},
		"alike, but asked to go on":     {options: Options{Maps: 200}, pairOf: always(Pair{Alike: true}), verdict: Unclear, ending: Alike, maps: 200},
		"the same code":                 {change: func(f *Field) { f.SameCode = true }, verdict: Unclear, ending: SameCode, says: "the same bot"},
		"out of maps":                   {pairOf: wobble, verdict: Unclear, ending: Spent, maps: 200, says: "at most"},
		"out of work":                   {pairOf: wobble, change: func(f *Field) { f.Work = 40 }, verdict: Unclear, ending: Spent, maps: 40},
		"nothing is random": {
			pairOf: always(Pair{Gap: 3, Seedless: true}), change: func(f *Field) { f.Cycle = 4 },
			verdict: Better, ending: Exact, maps: 4, says: "no seed would change that",
		},
		"too slow": {
			pairOf:  always(Pair{Gap: 500, Games: [2]Game{{Forfeits: "forfeits the rest"}, {}}}),
			verdict: Worse, ending: Forfeit, maps: 1, says: "new forfeits the rest.",
		},
		"wins sooner, but loses more": {
			pairOf: func(number int) Pair {
				if number%5 == 0 {
					return Pair{Gap: -900, Games: [2]Game{{Outcome: Lost}, {Outcome: Won}}}
				}
				return Pair{Gap: 90, Games: [2]Game{{Outcome: Won}, {Outcome: Won}}}
			},
			verdict: Unclear, ending: Spent, maps: 200, says: "point the other way",
		},
	} {
		field := fieldOf(200, c.pairOf)
		if c.change != nil {
			c.change(&field)
		}
		report := reportOf(t, c.options, field)
		var text strings.Builder
		err := report.WriteText(&text)
		if err != nil || report.Verdict != c.verdict || report.Ending != c.ending || report.Maps != c.maps ||
			!strings.Contains(text.String(), c.says) {
			t.Errorf("%s: %s and %s after %d maps (%v):\n%s", name, report.Verdict, report.Ending, report.Maps, err, &text)
		}
	}
}

func TestTheReportHasTheWorstMapAndTheLargestDifferenceOfEachKind(t *testing.T) {
	field := fieldOf(10, func(number int) Pair {
		return Pair{Gap: map[int]int{3: -200, 6: -700}[number], Games: [2]Game{
			{Figures: []int{900, 800, 700, 600, 500, 400, 300, 3, 5}}, {Figures: []int{0, 0, 0, 0, 0, 0, 0, 1, 5}},
		}}
	})
	for _, name := range strings.Split("a b c d e f g", " ") {
		field.Accounts = append(field.Accounts, Account{Name: name, Kind: "material"})
	}
	field.Accounts = append(field.Accounts, Account{Name: "births", Kind: "robots"}, Account{Name: "deaths", Kind: "robots"})
	report := reportOf(t, Options{}, field)
	var names []string
	for _, d := range report.Differences {
		names = append(names, d.Name)
	}
	if got := strings.Join(names, " "); got != "a b c d e births" || report.Worst.Seed != 6 || report.Split != (Split{Same: 8, Worse: 2}) {
		t.Errorf("the differences are %s, the worst map %+v and the split %+v", got, report.Worst, report.Split)
	}
}

func TestAStoppedComparisonTellsWhatIsKnown(t *testing.T) {
	for cause, want := range map[error]Ending{context.Canceled: Stopped, ErrTimeUp: Spent} {
		ctx, stop := context.WithCancelCause(t.Context())
		c := Begin(Options{}, fieldOf(100, func(number int) Pair {
			if number == 4 {
				stop(cause)
			}
			return Pair{Gap: 50}
		}))
		err := c.Run(ctx, nil)
		stop(nil)
		report := c.Report()
		if errors.Is(err, context.Canceled) != (want == Stopped) || report.Ending != want || report.Better != 5 || report.Low.Value >= 0 {
			t.Errorf("%v: %v, and %+v", cause, err, report)
		}
	}
}
