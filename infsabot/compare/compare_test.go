package compare

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"regolith/engine/settings"
	"regolith/engine/versus"
	"regolith/infsabot"
	"regolith/infsabot/matches"
	"regolith/infsabot/roster"
	"regolith/infsabot/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	m.Run()
}

func small(newer, older string) versus.Options {
	return versus.Options{Bots: [2]string{newer, older}, Seed: 1, Settings: settings.Values{"size": 24, "turn_limit": 400}}
}

func reportOf(t *testing.T, options versus.Options) versus.Report {
	t.Helper()
	c, err := New(t.Context(), options)
	if err == nil {
		err = c.Run(t.Context(), nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return c.Report()
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheUsualOpponentsTellWeakBotsApartAndStrongOnes(t *testing.T) {
	for _, bots := range [][2]string{{"digger", "idle"}, {"soldier", "expander"}, {"champion", "soldier"}} {
		forward, backward := reportOf(t, small(bots[0], bots[1])), reportOf(t, small(bots[1], bots[0]))
		if forward.Verdict != versus.Better || backward.Verdict != versus.Worse || forward.Edge != -backward.Edge {
			t.Errorf("%s %s\n%s %s", forward.Headline(), forward.Size(), backward.Headline(), backward.Size())
		}
	}
}

func TestTheReportDependsOnNeitherJobsNorTheCache(t *testing.T) {
	options := small("soldier", "expander")
	options.Jobs = 1
	want := reportOf(t, options)

	// Other comparisons leave some of its matches in the cache, played less far or further.
	options.Jobs, options.Cache = 5, t.TempDir()
	for _, other := range []string{"idle", "hunter"} {
		earlier := options
		earlier.Bots[versus.Old] = other
		earlier.Maps = 10
		reportOf(t, earlier)
		for range 2 {
			if got := reportOf(t, options); !reflect.DeepEqual(got, want) {
				t.Fatalf("after %s it is\n%+v\nand not\n%+v", other, got, want)
			}
		}
	}
}

func TestARaceThatIsCutShortHasTheMarginOfTheWholeMatches(t *testing.T) {
	options := small("expander", "soldier")
	umpire, err := matches.NewUmpire(matches.Terms{Settings: options.Settings, EndSettled: true})
	if err != nil {
		t.Fatal(err)
	}
	bots, err := umpire.Load(t.Context(), []string{"expander", "soldier", "hunter", "digger"})
	if err != nil {
		t.Fatal(err)
	}
	s := &schedule{options: options, umpire: umpire, versions: [2]*matches.Bot(bots), opponents: bots[2:]}
	s.yardstick = newYardstick(umpire.Rules(), false)
	cut, worker := 0, umpire.NewWorker()
	for number := range 40 {
		r, err := s.race(t.Context(), s.deal(number))
		var whole [2]infsabot.Result
		for version := 0; err == nil && version < len(whole); version++ {
			var match matches.Match
			match, err = worker.Play(t.Context(), s.fixture(r.deal, version))
			whole[version] = match.Result
		}
		if err != nil {
			t.Fatal(err)
		}
		margin := func(results [2]infsabot.Result) int {
			return min(max(s.yardstick.gap(results, r.team), -fullPoints), fullPoints)
		}
		if margin(r.results) != margin(whole) {
			t.Errorf("map %d gives %d, and %d when it is played on", number, margin(r.results), margin(whole))
		}
		if r.results != whole {
			cut++
		}
	}
	if cut < 5 {
		t.Errorf("only %d races were cut short", cut)
	}
}

func TestEveryOpponentIsMetFromBothSidesOnBothKindsOfMap(t *testing.T) {
	for count := 1; count <= 6; count++ {
		s, seen := &schedule{opponents: make([]*matches.Bot, count)}, map[deal]bool{}
		for number := range 4 * count {
			d := s.deal(number)
			d.seed %= 2
			seen[d] = true
		}
		if len(seen) != 4*count {
			t.Errorf("four rounds against %d have %d different deals", count, len(seen))
		}
	}
}

func TestTheWorstMapsPlanShowsThatMatch(t *testing.T) {
	options := small("expander", "soldier")
	options.PlayOut = true
	report := reportOf(t, options)
	match, err := roster.Start(t.Context(), report.Watch[versus.New])
	if err == nil {
		err = match.Wait()
	}
	if err != nil {
		t.Fatal(err)
	}
	if got := matches.Describe(match.Result(), infsabot.Team(report.Seat)); got != report.Worst.New || report.Worst.Margin != -fullPoints {
		t.Errorf("there it %s, but the report has %+v", got, report.Worst)
	}
}

const digging = "def turn(me):\n    return dig() if me.look(0, 0).material else move(E)\n"

func TestIdenticalPlayIsSeenAtOnce(t *testing.T) {
	first := write(t, "first.star", digging)
	if r := reportOf(t, small(first, write(t, "copy.star", digging))); r.Ending != versus.SameCode || r.Matches != 0 {
		t.Errorf("a copy: %+v", r)
	}
	if r := reportOf(t, small(first, write(t, "tidied.star", "# Digs.\n"+digging))); r.Ending != versus.Alike || r.Maps != alikeAfter {
		t.Errorf("a new comment: %+v", r)
	}
}

func TestOneMapWithNothingRandomIsPlayedOnceFromEachSide(t *testing.T) {
	options := small(write(t, "digs.star", digging), "idle")
	options.Map, options.Against = "primes", []string{"idle"}
	if r := reportOf(t, options); r.Ending != versus.Exact || r.Maps != 2 || r.Verdict == versus.Unclear {
		t.Errorf("%+v", r)
	}
}

func TestTroubleIsToldPlainly(t *testing.T) {
	_, err := New(t.Context(), small("digger", write(t, "old.star", "def turn(me)\n")))
	if err == nil || !strings.Contains(err.Error(), "since old did not load") || !strings.Contains(err.Error(), "old.star:1") {
		t.Errorf("a version that doesn't load: %v", err)
	}

	options := small(write(t, "new.star", "def turn(me):\n    return 1 // 0\n"), "digger")
	options.Maps = 5
	problems := reportOf(t, options).Problems
	if len(problems) != 1 || !strings.HasPrefix(problems[0], "new made errors in 5 of 5 matches") {
		t.Errorf("errors: %q", problems)
	}

	options = small(write(t, "new.star", digging), "digger")
	options.Settings["team_steps"] = 1
	if r := reportOf(t, options); r.Verdict != versus.Worse || len(r.Problems) != 1 || !strings.HasPrefix(r.Problems[0], "new faulted in") {
		t.Errorf("faults: %s, %q", r.Verdict, r.Problems)
	}
}
