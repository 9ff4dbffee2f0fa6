package evolve

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/roster"
	"regolith/infsabot/strategy"
)

// tiny returns the options of an evolution in a fresh folder, on matches too small to take long.
func tiny(t testing.TB, generations int) Options {
	return Options{
		Out: filepath.Join(t.TempDir(), "bred é.strategy"), Seed: 1, Generations: generations, Jobs: 1,
		Against: []string{"digger"}, Settings: settings.Values{"size": 8, "turn_limit": 12, "sight": 2},
	}
}

func mustRun(t testing.TB, options Options) Report {
	t.Helper()
	report, err := Run(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestJobsAndInterruptionsChangeNothing(t *testing.T) {
	const generations = hallEvery + 2
	want := mustRun(t, tiny(t, generations))
	if want.Trials[0].Points() < 0.9 || want.Fitness <= want.History[0] {
		t.Errorf("it learnt too little: %v, %v", want.Trials, want.History)
	}

	options := tiny(t, generations)
	options.Jobs = 3
	for _, stopAt := range []int{2, hallEvery + 1} {
		ctx, cancel := context.WithCancel(t.Context())
		var before string
		options.Progress = func(p Progress) {
			if read(t, options.Out) != p.Best {
				t.Errorf("generation %d is not in the file", p.Generation)
			}
			if p.Generation < stopAt {
				before = p.Best
			} else {
				cancel()
			}
		}
		if report, err := Run(ctx, options); !errors.Is(err, context.Canceled) || report.Generation != stopAt {
			t.Fatalf("stopped at generation %d with %v", report.Generation, err)
		}
		write(t, options.Out, before) // As if killed between saving the checkpoint and the strategy.
	}
	options.Progress = nil
	got := mustRun(t, options)
	if read(t, options.Out) != want.Best || !slices.Equal(got.History, want.History) || got.Matches != want.Matches {
		t.Errorf("got\n%s\nwant\n%s", got.Best, want.Best)
	}
	if entries, _ := os.ReadDir(filepath.Dir(options.Out)); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestTrialsCanBePlayedAgain(t *testing.T) {
	trial := mustRun(t, tiny(t, 1)).Trials[0]
	var tally [3]int
	for _, plan := range trial.Games {
		match, err := roster.Prepare(t.Context(), plan)
		if err != nil {
			t.Fatal(err)
		}
		result, _ := infsabot.Play(t.Context(), match.Setup, match.Entrants[0].Player, match.Entrants[1].Player)
		tally[halfPoints(result, infsabot.Teams[1-slices.Index(plan.Bots, "digger")])]++
	}
	if len(trial.Games) != 2*trialMaps || tally != [3]int{trial.Losses, trial.Draws, trial.Wins} {
		t.Errorf("got %v for %v", tally, trial)
	}
}

func TestSelectionNeverSeesAUsersSeed(t *testing.T) {
	a, err := newReferee(tiny(t, 1))
	if err != nil {
		t.Fatal(err)
	}
	random := engine.NewRand(1, "test")
	for _, b := range a.heats(stage{rounds: []round{{size: 8, turns: 8, matches: 50}}}, nil, 1, &random)[0].bouts {
		if b.setup.Seed <= engine.MaxSeed+trialMaps {
			t.Errorf("selection plays on seed %d", b.setup.Seed)
		}
	}
}

func TestTheShortestTimeGivesAResult(t *testing.T) {
	options := tiny(t, 0)
	options.Time = time.Nanosecond
	if report := mustRun(t, options); report.Generation != 1 || read(t, options.Out) != report.Best {
		t.Errorf("got %+v", report)
	}
}

func TestAUsersFileIsKeptAndCanBeTheAncestor(t *testing.T) {
	options := tiny(t, 1)
	options.From = options.Out
	write(t, options.Out, strategy.Starter)
	var notices []string
	options.Kept = func(_, kept string) { notices = append(notices, kept) }
	options.Resumed = func(_ int, checkpoint string) { notices = append(notices, checkpoint) }
	mustRun(t, options)
	options.Generations = 2
	mustRun(t, options)
	kept := strings.TrimSuffix(options.Out, ".strategy") + "-before.strategy"
	if read(t, kept) != strategy.Starter || len(notices) != 2 || !strings.Contains(notices[0], kept) {
		t.Errorf("the notices are %q", notices)
	}
}

func TestRefusals(t *testing.T) {
	first := tiny(t, 2).withDefaults()
	mustRun(t, first)
	bred, saved := read(t, first.Out), read(t, first.Checkpoint)
	withCheckpoint := func(text string) func(*Options) {
		return func(o *Options) {
			o.Checkpoint = filepath.Join(t.TempDir(), "checkpoint")
			write(t, o.Checkpoint, text)
		}
	}
	for want, change := range map[string]func(*Options){
		"the seed was 1 and is now 2":          func(o *Options) { o.Seed = 2 },
		"opponents was digger and is now idle": func(o *Options) { o.Against = []string{"idle"} },
		"the map was scatter, veins":           func(o *Options) { o.Map = "primes" },
		"the starting point was random trees":  func(o *Options) { o.From = o.Out },
		"sight was 2 and is now 5":             func(o *Options) { o.Settings = settings.Values{"size": 8} },
		"past the 1 that":                      func(o *Options) { o.Generations = 1 },
		"ends in .strategy":                    func(o *Options) { o.Out += ".txt" },
		"must be different files":              func(o *Options) { o.Checkpoint = o.Out },
		"would replace a bot":                  func(o *Options) { o.Against = []string{o.Out} },
		"unknown Infsabot bot":                 func(o *Options) { o.Against = []string{"nobody"} },
		"some other kind of file":              withCheckpoint("a shopping list"),
		"cut short":                            withCheckpoint(saved[:len(saved)/2]),
		"damaged":                              withCheckpoint(strings.Replace(saved, "TDig", "TDie", 1)),
		"has version 99":                       withCheckpoint(checkpointMark + " 99 0\n"),
		"too large":                            withCheckpoint(strings.Repeat(" ", MaxCheckpointBytes+1)),
	} {
		options := first
		change(&options)
		if _, err := Run(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "--") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if read(t, first.Out) != bred || read(t, first.Checkpoint) != saved {
		t.Error("a refused evolution changed the files")
	}
}

func TestAResultAmongItsOpponentsGoesOn(t *testing.T) {
	for _, usersFile := range []bool{false, true} {
		options := tiny(t, 1)
		pool := filepath.Dir(options.Out)
		rival := filepath.Join(pool, "rival.strategy")
		write(t, rival, strategy.Starter)
		if usersFile {
			write(t, options.Out, strategy.Starter)
		}
		// The last is what a shell makes of a wildcard, once the result is there.
		for i, against := range [][]string{{pool}, {pool}, {options.Out, rival}} {
			options.Against = against
			options.Generations = i + 1
			if report := mustRun(t, options); len(report.Trials) != 1 || report.Trials[0].Opponent != rival {
				t.Errorf("it was tried against %v", report.Trials)
			}
		}

		write(t, rival, strategy.Starter+"-- edited\n")
		_, err := Run(t.Context(), options)
		if mismatch, ok := errors.AsType[*Mismatch](err); !ok || mismatch.Edited != rival {
			t.Errorf("after an edit, got %v", err)
		}
	}
}

func TestACheckpointOfVersion1GoesOn(t *testing.T) {
	options := tiny(t, 3)
	options.Checkpoint = filepath.Join(t.TempDir(), "old.checkpoint")
	write(t, options.Checkpoint, read(t, "testdata/v1.checkpoint"))
	var generations []int
	options.Progress = func(p Progress) { generations = append(generations, p.Generation) }
	mustRun(t, options)
	if !slices.Equal(generations, []int{2, 3}) {
		t.Errorf("it went through generations %v", generations)
	}
}

func FuzzCheckpoint(f *testing.F) {
	b := &breeder{Rand: engine.NewRand(1, "test")}
	st := state{generation: 3, history: []int{1, 2, 3}, population: []genome{b.genome(), b.genome()}, hall: []genome{b.genome()}}
	whole := encodeCheckpoint(setup{Against: []string{"digger"}, Settings: settings.Values{"size": 8}}, st, [2]uint32{1, 2})
	_, body, _ := strings.Cut(string(whole), "\n")
	f.Add(whole)
	f.Add([]byte(strings.TrimSpace(body)))
	e := &evolution{Options: Options{}.withDefaults(), referee: &referee{stages: stages}}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, seal(data)} { // Sealing lets changes past the checksum.
			saved, st, err := decodeCheckpoint(file)
			if err != nil {
				continue
			}
			if _, err := strategy.Load(engine.Source{Text: e.describe(st).Best}); err != nil {
				t.Fatal(err)
			}
			if _, _, err := decodeCheckpoint(encodeCheckpoint(saved.Setup, st, saved.Written)); err != nil {
				t.Fatal(err)
			}
			b := &breeder{}
			b.child(b.parent(st.population), b.parent(st.population)).compile()
		}
	})
}
