package script_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/sandbox/sandboxtest"
	"regolith/engine/settings"
	"regolith/rover"
	"regolith/rover/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}

func load(t testing.TB, source engine.Source) *script.Player {
	t.Helper()
	player, err := script.Load(source)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func newGame(t testing.TB, seed uint64, chosen settings.Values) *rover.Game {
	t.Helper()
	setup, err := rover.NewSetup(engine.Plan{Seed: seed, Settings: chosen})
	if err != nil {
		t.Fatal(err)
	}
	return rover.NewGame(setup)
}

func play(t testing.TB, game *rover.Game, player rover.Player) rover.Result {
	t.Helper()
	if err := game.Play(t.Context(), player); err != nil {
		t.Fatal(err)
	}
	return game.Result()
}

// diary writes down all that happens in a game.
type diary struct{ lines []string }

func (d *diary) Printed(text string)                   { d.lines = append(d.lines, text) }
func (d *diary) Acted(a rover.Action, _ rover.Outcome) { d.Printed("<" + a.String() + ">") }
func (d *diary) Sensed(dir engine.Dir, here bool) {
	d.Printed(map[bool]string{true: "<sense here>", false: "<sense " + dir.String() + ">"}[here])
}

// watch plays text on a small map, and returns what happened.
func watch(t *testing.T, text string, chosen settings.Values) (rover.Result, []string) {
	t.Helper()
	setup := newGame(t, 1, chosen).Setup()
	var err error
	setup.Map, err = rover.ParseMap("map", "###\n,@^\n#;#")
	if err != nil {
		t.Fatal(err)
	}
	game, d := rover.NewGame(setup), new(diary)
	game.Watch(d)
	return play(t, game, load(t, sandboxtest.Bot(text))), d.lines
}

func TestEveryCall(t *testing.T) {
	result, lines := watch(t, `
print("loaded", rules.width, sep = ":")
def drive(r):
    print([r.sense(d) for d in (N, E, S, W, HERE, N)] == [IMPASSABLE, ROUGH, ROUGH_SAMPLED, SMOOTH_SAMPLED, SMOOTH, IMPASSABLE])
    print(r.move(N), r.move(d = E), r.sample(), r.sample(), r.hopper)
    print(r.process(), r.processed, r.transmit(), r.transmitted)
    print(r.move(W), r.streak, r.charge(), r.x, r.y, r.power, r.moves, r.random(1))
`, nil)
	want := "loaded:3|<sense N>|<sense E>|<sense S>|<sense W>|<sense here>|True|" +
		"<move N>|<move E>|<sample>|<sample>|False True True False 1|<process>|<transmit>|None 1 None 1|" +
		"<move W>|<charge>|True 1 None 1 1 341 993 0"
	if got := strings.Join(lines, "|"); got != want || result.End != rover.Done || result.Power != 341 {
		t.Errorf("got %+v after\n%s, want\n%s", result, got, want)
	}
}

func TestScriptStopsWithTheRun(t *testing.T) {
	result, lines := watch(t, "def drive(r):\n  while True:\n    r.charge()\n    print('on')", settings.Values{"moves": 2})
	if got := strings.Join(lines, "|"); result.End != rover.OutOfMoves || result.Fault != "" || got != "<charge>|on|<charge>" {
		t.Errorf("got %+v after %s", result, got)
	}
}

func TestUsingAMoveRenewsTheSteps(t *testing.T) {
	result, _ := watch(t, "def drive(r):\n  for move in range(4):\n    for i in range(100000): pass\n    r.charge()", nil)
	if result.End != rover.Done {
		t.Errorf("got %+v", result)
	}
}

func TestFaultsKeepWhatCameBefore(t *testing.T) {
	for body, want := range map[string]string{
		"1 // 0":                               "bot.star:5:5: floored division by zero",
		"r.move('up')":                         `bot.star:5:9: move(d): the direction must be N, E, S or W, not "up"`,
		"r.random(0)":                          "n must be from 1",
		"r.powr":                               "did you mean .power?",
		"while True: r.sense(N)":               "too many steps",
		"while True: print('x' * 100)":         "too many steps",
		"while True: r.move(N)":                "bot.star:5:21: move(d): 1000 blocked moves",
		"again()":                              "bot.star:1:",
		"[0] * 900000000":                      "out of memory",
		"s = 'x' * 1000000; s.replace('x', s)": "out of memory",
	} {
		t.Run(body, func(t *testing.T) {
			result, lines := watch(t, "def again(): again()\ndef drive(r):\n  r.sample()\n  print('so far')\n  "+body, nil)
			sandboxtest.Contains(t, result.Fault, "bot.star", want)
			if (result.Overrun == engine.OutOfMemory) != (want == "out of memory") {
				t.Errorf("the overrun is %d", result.Overrun)
			}
			if result.End != rover.Faulted || result.Turn != 1 || result.Hopper != 1 || len(lines) > 10_000 {
				t.Errorf("got %+v and %d events", result, len(lines))
			}
		})
	}
}

func TestTopLevelThatFailsIsNotPlayed(t *testing.T) {
	player := load(t, sandboxtest.Bot("SHARE = 1 // rules.charge_cost\ndef drive(r): pass"))
	sandboxtest.Contains(t, fmt.Sprint(newGame(t, 1, nil).Play(t.Context(), player)), "bot.star:1:11: floored division")
	if result := play(t, newGame(t, 1, settings.Values{"charge_cost": 1}), player); result.End != rover.Done {
		t.Errorf("got %+v", result)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game := newGame(t, 1, nil)
	err := game.Play(ctx, load(t, sandboxtest.Bot("def drive(r): max(range(1 << 40))")))
	if !errors.Is(err, context.Canceled) || game.Result().Fault != "" {
		t.Errorf("got %v and %+v", err, game.Result())
	}
}

func TestPublishedScriptsScoreTheSameEachTime(t *testing.T) {
	least := map[string]int{"explorer.star": 330, "mapper.star": 390, "wanderer.star": 250, "snippet 3": 250}
	for _, source := range sandboxtest.Published(t, "rover-scripts.md") {
		t.Run(source.Path, func(t *testing.T) {
			player := load(t, source)
			first := play(t, newGame(t, 1, nil), player)
			if want := max(least[filepath.Base(source.Path)], 1); first.Fault != "" || first.Transmitted < want {
				t.Errorf("got %+v, want a score of %d", first, want)
			}
			play(t, newGame(t, 2, settings.Values{"moves": 50}), player)
			if again := play(t, newGame(t, 1, nil), player); again != first {
				t.Errorf("got %+v, and then %+v", first, again)
			}
		})
	}
}

func TestStarterScoresButIsFarFromAPass(t *testing.T) {
	player := load(t, sandboxtest.Bot(script.Starter))
	for seed := range uint64(20) {
		if result := play(t, newGame(t, seed, nil), player); result.Transmitted < 1 || result.Transmitted > rover.MarkPass/5 {
			t.Errorf("seed %d: got %+v", seed, result)
		}
	}
}

func BenchmarkRuns(b *testing.B) {
	explorer := sandboxtest.Read(b, "examples/explorer.star").Text
	for name, text := range map[string]string{"empty": "def drive(r): pass", "explorer": explorer} {
		b.Run(name, func(b *testing.B) {
			player, game := load(b, sandboxtest.Bot(text)), newGame(b, 1, nil)
			for b.Loop() {
				game.Reset(game.Setup())
				play(b, game, player)
			}
		})
	}
}
