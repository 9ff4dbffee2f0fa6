package debugger_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/explain"
	"regolith/engine/sandbox/sandboxtest"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/debugger"
	"regolith/infsabot/record"
	"regolith/infsabot/roster"
	"regolith/infsabot/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}

func compile(t testing.TB, source engine.Source) record.Entrant {
	t.Helper()
	bot, err := roster.Catalogue().Compile(source.Path, source)
	if err != nil {
		t.Fatal(err)
	}
	return record.Entrant(bot)
}

func bot(t testing.TB, text string) record.Entrant {
	t.Helper()
	return compile(t, sandboxtest.Bot(text))
}

func idle() record.Entrant {
	return record.Entrant{
		Name:   "idle",
		Player: infsabot.Each(infsabot.BotFunc(func(*infsabot.View) infsabot.Action { return infsabot.Action{} })),
	}
}

// play records a match on the default map, or on one of these rows, which spaces divide.
func play(t testing.TB, rows string, chosen settings.Values, a, b record.Entrant) *record.Match {
	t.Helper()
	setup, err := infsabot.NewSetup("", chosen, 7)
	if err == nil && rows != "" {
		setup.Map, err = infsabot.ParseMap("map", strings.ReplaceAll(rows, " ", "\n"))
	}
	if err != nil {
		t.Fatal(err)
	}
	match, err := record.Start(t.Context(), setup, "", a, b)
	if err == nil {
		err = match.Wait()
	}
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func explained(t testing.TB, d explain.Explainer, turn, robot int) *explain.Decision {
	t.Helper()
	decision, err := d.Explain(t.Context(), turn, robot)
	if err != nil {
		t.Fatal(err)
	}
	return decision
}

// firstDecision explains that of a script's only robot, whose id is 2.
func firstDecision(t *testing.T, text string) *explain.Decision {
	t.Helper()
	mine := bot(t, text)
	return explained(t, debugger.New(play(t, ".B A.", settings.Values{"turn_limit": 1}, mine, idle()), infsabot.A, mine.Player), 1, 2)
}

// restless depends on all that a decision can: chance, its drive, its letters, its steps and errors.
const restless = `
SPARE = steps_left() % 7
def turn(me):
    heard = sum([len(m.text) * m.age for m in me.messages])
    key = str(me.random(12))
    me.drive[key] = me.drive.get(key, "")[-1500:] + "x" * me.random(700) + str(heard)
    me.drive.pop(str(me.random(30)), None)
    spins = SPARE
    while steps_left() > 99500:
        if spins % 3:
            pass
        spins += 1 + me.random(2)
    d, roll = [N, E, S, W][spins % 4], me.random(40)
    print(spins, heard)
    if roll == 0:
        fail("unlucky")
    if roll < 5:
        return spawn(d, 500, appearance = spins, drive = me.drive)
    return fire(d, 30) if roll < 7 else move(d) if roll < 14 else message(d, "m" * roll)`

func TestAnExplainedDecisionIsTheRecordedOne(t *testing.T) {
	sources := []engine.Source{sandboxtest.Bot(restless)}
	for _, pattern := range []string{"../script/examples/*.star", "../strategy/examples/*.strategy", "../../../shared/players/*.star"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			sources = append(sources, sandboxtest.Read(t, path))
		}
	}
	for _, source := range sources {
		t.Run(filepath.Base(source.Path), func(t *testing.T) {
			mine := compile(t, source)
			match := play(t, "", settings.Values{"size": 14, "turn_limit": 90, "material": 3000, "team_bytes": 3000}, mine, mine)
			random, cursor := engine.NewRand(1, source.Text), match.Cursor()
			debuggers := [2]*debugger.Debugger{debugger.New(match, infsabot.A, mine.Player), debugger.New(match, infsabot.B, mine.Player)}
			for range 40 {
				turn := 1 + random.IntN(match.Turns())
				robots := cursor.Frame(turn).Before.Robots
				robot := robots[random.IntN(len(robots))]
				got := explained(t, debuggers[robot.Team], turn, robot.ID)
				if !got.Same || got.DriveDiffers || got.Action != got.Recorded {
					t.Fatalf(
						"turn %d, robot %d: got %s for %s, and the drive differs: %v",
						turn,
						robot.ID,
						got.Action,
						got.Recorded,
						got.DriveDiffers,
					)
				}
				checkAgainstTheLog(t, got, match.Log(robot.Team))
				checkTrace(t, got, source)
			}
		})
	}
}

func checkAgainstTheLog(t *testing.T, got *explain.Decision, log *engine.Log) {
	t.Helper()
	var printed []string
	var failure *engine.LogEntry
	for _, entry := range log.Entries {
		switch {
		case entry.Turn != got.Turn || entry.Robot != got.Robot:
		case entry.Kind == engine.Printed:
			printed = append(printed, entry.Text)
		default:
			failure = &entry
		}
	}
	if !slices.Equal(got.Printed, printed) || !reflect.DeepEqual(got.Error, failure) {
		t.Fatalf("got %q and %v, but the log has %q and %v", got.Printed, got.Error, printed, failure)
	}
}

// checkTrace checks that the traced run, which is another, came to the same end.
func checkTrace(t *testing.T, got *explain.Decision, source engine.Source) {
	t.Helper()
	if got.Error != nil {
		return
	}
	kind := strings.Fields(got.Action)[0]
	if line := strings.Split(source.Text, "\n")[got.ChosenLine-1]; !strings.Contains(strings.ToLower(line), kind) {
		t.Fatalf("%q did not choose %s", line, got.Action)
	}
	if source.Text == restless {
		last := got.Statements[len(got.Statements)-1].Locals
		if spins := strings.Fields(got.Printed[0])[0]; !slices.Contains(last, explain.Variable{Name: "spins", Value: spins}) {
			t.Fatalf("the script had %s spins, and its trace %v", spins, last)
		}
	}
}

const nested = `def helper(n):
    "Doubles."
    return n * 2
def turn(me):
    total = 1
    def add(n):
        return total + n
    plan = move(E)
    for i in [x for x in range(2)]:
        if i == 5:
            return die()
        elif i == 0:
            continue
        total = add(helper(i))
    other = move(E)
    print("total", total)
    return plan`

func TestTraceHasEachStatementAsItStarts(t *testing.T) {
	got := firstDecision(t, nested)
	var lines []int
	for _, statement := range got.Statements {
		lines = append(lines, statement.Line)
	}
	if want := []int{5, 6, 8, 9, 10, 12, 13, 10, 12, 14, 3, 7, 15, 16, 17}; !slices.Equal(lines, want) {
		t.Fatalf("got the lines %v", lines)
	}
	for got, want := range map[string]string{
		fmt.Sprint(got.Statements[9].Locals):                                                        "[{me me} {total 1} {add <function add>} {plan move(E)} {i 1}]",
		fmt.Sprint(got.Statements[11].Locals):                                                       "[{n 2} {total 1}]",
		fmt.Sprint(got.Chain(10)):                                                                   "[{helper 3} {turn 14}]",
		fmt.Sprint(got.Beside(9), got.Beside(10), got.Beside(6)):                                    "[{total 3}] [{result 2}] []",
		fmt.Sprintln(got.Action, got.Same, got.Printed, got.ChosenLine, got.Ran[10], got.StepLimit): "move E true [total 3] 8 2 100000\n",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestStepsAreThoseThatTheGameCounted(t *testing.T) {
	steps := firstDecision(t, nested).Steps
	for limit, want := range map[int]infsabot.End{steps: infsabot.Limit, steps - 1: infsabot.Forfeit} {
		got := play(t, ".B A.", settings.Values{"turn_limit": 1, "team_steps": limit}, bot(t, nested), idle()).Result().End
		if got != want {
			t.Errorf("with %d steps for %d the end was %s", limit, steps, got)
		}
	}
}

func TestEndlessCodeIsExplainedWithinBounds(t *testing.T) {
	got := firstDecision(
		t,
		"def turn(me):\n  big = ['x' * 1000000] * 100000\n  big.append(big)\n  n = 0\n  while True:\n    n += 1\n    pass",
	)
	skipped := slices.IndexFunc(got.Statements, func(s explain.Statement) bool { return s.Skipped > 0 })
	if !got.Same || got.Steps != script.MaxSteps || !strings.Contains(got.Error.Text, "too many steps") || skipped < 1000 ||
		len(got.Statements) > 20_000 {
		t.Fatalf("got %s after %d steps and %d statements, with a gap at %d", got.Action, got.Steps, len(got.Statements), skipped)
	}
	if locals := got.Statements[skipped].Locals; len(locals[1].Value) > 200 ||
		len(got.Statements)+got.Statements[skipped].Skipped != 4+got.Ran[6]+got.Ran[7] {
		t.Errorf("got %v, and the counts %v", locals, got.Ran)
	}
	if got := firstDecision(t, "def turn(me):\n  turn(me)"); got.Depth(len(got.Statements)-1) < 10_000 {
		t.Errorf("the recursion ended at depth %d", got.Depth(len(got.Statements)-1))
	}
}

func TestADecisionThatEndsItsWorkerIsExplained(t *testing.T) {
	got := firstDecision(t, "def turn(me):\n  print('before')\n  x = [0] * 100000000")
	if got.Action != "fault" || !got.Same || got.Error.Line != 3 || !slices.Equal(got.Printed, []string{"before"}) || got.Caveat == "" {
		t.Errorf("got %+v", got)
	}
}

func TestCancelling(t *testing.T) {
	match := play(t, ".B A.", settings.Values{"turn_limit": 50}, idle(), idle())
	ctx, cancel := context.WithCancel(t.Context())
	d := debugger.New(match, infsabot.A, bot(t, "def turn(me):\n  if me.age > 0:\n    max(range(1 << 40))").Player)
	if _, err := d.Profile(ctx, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if _, err := d.Explain(ctx, 2, 2); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestOtherCodeSaysWhatItWouldHaveDone(t *testing.T) {
	played := "def turn(me):\n  me.drive['n'] = str(me.age)\n  return spawn(N, 5, drive = {'a': 'b'}) if me.age == 2 else None"
	match := play(t, ".B A.", settings.Values{"turn_limit": 3}, bot(t, played), idle())
	for edited, want := range map[string]string{
		played:                                   "spawn N with 5, and a drive of 1 key true false",
		strings.Replace(played, "'b'", "'c'", 1): "spawn N with 5, and a drive of 1 key false false",
		strings.Replace(played, "str(me.age)", "''", 1):  "spawn N with 5, and a drive of 1 key true true",
		"def turn(me): return message(E, me.drive['n'])": `message E "1" false true`,
		"def turn(me): return 1 // 0":                    "noop, after an error false true",
	} {
		got := explained(t, debugger.New(match, infsabot.A, bot(t, edited).Player), 3, 2)
		if got := fmt.Sprint(got.Action, " ", got.Same, got.DriveDiffers); got != want {
			t.Errorf("%s\ngot %s, want %s", edited, got, want)
		}
	}
	d := debugger.New(match, infsabot.A, idle().Player)
	for moment, want := range map[explain.Moment]string{
		{Turn: 0, Robot: 2}: "from turn 1 to turn 3", {Turn: 4, Robot: 2}: "from turn 1 to turn 3", {Turn: 1, Robot: 9}: "no robot 9",
		{Turn: 1, Robot: 1}: "of team B", {Turn: 3, Robot: 3}: "first decides in turn 4",
	} {
		_, err := d.Explain(t.Context(), moment.Turn, moment.Robot)
		sandboxtest.Contains(t, fmt.Sprint(err), want)
	}
}

func TestMarksAreOnTheBoardForScriptsAndGoBotsAlike(t *testing.T) {
	scripted := bot(t, "def turn(me):\n  me.mark(1, 0)\n  me.line(0, 0, 0, me.age, 'red')\n  me.label([me.age], 7)")
	inGo := infsabot.Each(infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		me.Mark(1, 0, explain.DefaultColour)
		me.Line(0, 0, 0, me.Age(), 0xFF4D4D)
		me.Label(fmt.Sprintf("[%d]", me.Age()), 7)
		return infsabot.Action{}
	}))
	match := play(t, "..B ..B A..", settings.Values{"turn_limit": 3}, idle(), scripted)
	// For team B, east is down and north is left.
	want := []explain.Mark{
		{Shape: explain.Label, Robot: 1, At: image.Pt(2, 0), Text: "[2]", Colour: 7},
		{Shape: explain.Square, Robot: 1, At: image.Pt(2, 1), Colour: explain.DefaultColour},
		{Shape: explain.Line, Robot: 1, At: image.Pt(2, 0), To: image.Pt(0, 0), Colour: 0xFF4D4D},
	}
	for _, player := range []infsabot.Player{scripted.Player, inGo} {
		d := debugger.New(match, infsabot.B, player)
		marks, err := d.Marks(t.Context(), 3)
		if err != nil || len(marks) != 6 || !slices.Equal(marks[:3], want) || !slices.Equal(explained(t, d, 3, 1).Marks, want) {
			t.Errorf("got %v and %v", marks, err)
		}
	}
}

const counter = `LIMIT = 3
def turn(me):
    count = int(me.drive.get("count", str(me.east))) + 1
    me.drive["count"] = str(count)
    if count % 10 == 0:
        busy(me)
    if count < 0:
        return die()
def busy(me):
    for i in range(100):
        if i % LIMIT:
            continue
def unused():
    pass`

func TestFindingTheTurnsInWhichALineRuns(t *testing.T) {
	mine := bot(t, counter)
	// Robot 2 starts counting at 0, and robot 3 at 2.
	d := debugger.New(play(t, "..B ... A.A", settings.Values{"turn_limit": 45}, mine, idle()), infsabot.A, mine.Player)
	for search, want := range map[explain.Search]explain.Moment{
		{Line: 6}: {Turn: 8, Robot: 3}, {Line: 6, From: 8}: {Turn: 10, Robot: 2}, {Line: 10, From: 8, Robot: 3}: {Turn: 18, Robot: 3},
		{Line: 6, From: 40, Backward: true}: {Turn: 38, Robot: 3}, {Line: 6, From: 99, Backward: true, Robot: 2}: {Turn: 40, Robot: 2},
		{Line: 6, From: 40}: {}, {Line: 8}: {}, {Line: 6, From: 8, Backward: true}: {}, {Line: 6, Robot: 1}: {},
	} {
		got, err := d.Find(t.Context(), search, nil)
		if got != want || errors.Is(err, explain.ErrNeverRuns) != (want.Turn == 0) {
			t.Errorf("%+v: got %+v and %v", search, got, err)
		}
	}
}

func TestProfile(t *testing.T) {
	mine := bot(t, counter)
	d := debugger.New(play(t, ".B A.", settings.Values{"turn_limit": 30}, mine, idle()), infsabot.A, mine.Player)
	var done, total, steps int
	profile, err := d.Profile(t.Context(), func(d, t int) { done, total = d, t })
	if err != nil {
		t.Fatal(err)
	}
	for turn := range 30 {
		steps += explained(t, d, turn+1, 2).Steps
	}
	if !slices.Equal(profile.NeverRan(), []int{8, 14}) || profile.Lines[3].Runs != 30 || profile.Lines[11].Runs != 300 || done != 30 ||
		total != 30 {
		t.Errorf("got %+v after %d of %d", profile, done, total)
	}
	if got := profile.Steps(); got < steps*9/10 || got > steps*11/10 || profile.Lines[6].Steps > 20 || profile.Lines[11].Steps < steps/3 {
		t.Errorf("%d steps were profiled as %d: %v", steps, got, profile.Lines)
	}
}

const cautious = `limit = 500
rich = GreaterInt MaterialLevel (ConstInt limit)
way = IfDir (MaterialAt Here) (ConstDir N) (ConstDir E)
spawn = DefaultRepresentation TSpawn
walk =
  ModifyMaterial Age
    (ModifyDirection way (DefaultRepresentation TMoveIn))
bot =
  IfRP (rich :& RobotAt Here)
    spawn
    walk`

func TestAStrategyGetsTheSameView(t *testing.T) {
	mine := compile(t, engine.Source{Path: "bot.strategy", Text: cautious})
	d := debugger.New(play(t, ".B A.", settings.Values{"turn_limit": 5}, mine, idle()), infsabot.A, mine.Player)
	got := explained(t, d, 1, 2)
	var lines []string
	for i := range got.Statements {
		lines = append(lines, fmt.Sprint(got.Chain(i), got.Beside(i)))
	}
	want := `[{bot 9}] [{rich :& RobotAt Here no}]
[{rich 2} {bot 9}] [{rich no}]
[{bot 11}] []
[{walk 6} {bot 11}] []
[{walk 7} {bot 11}] []
[{walk 7} {bot 11}] [{action TMoveIn}]
[{walk 7} {bot 11}] [{direction E}]
[{way 3} {walk 7} {bot 11}] [{MaterialAt Here no}]`
	if text := strings.Join(lines, "\n"); text != want || got.ChosenLine != 7 || got.Action != "move E" {
		t.Errorf("got %s on line %d, by\n%s", got.Action, got.ChosenLine, text)
	}
	if profile, err := d.Profile(t.Context(), nil); err != nil || !slices.Equal(profile.NeverRan(), []int{4, 10}) {
		t.Errorf("got %+v and %v", profile, err)
	}
}

// BenchmarkDebugger looks into turn 900 of a default match. Each new debugger starts a worker.
func BenchmarkDebugger(b *testing.B) {
	source := sandboxtest.Read(b, "../script/examples/roles.star")
	source.Text = strings.Replace(source.Text, "def turn(me):\n", "def turn(me):\n    me.label(me.age)\n", 1)
	mine := compile(b, source)
	match := play(b, "", nil, mine, mine)
	robots := match.Cursor().Frame(900).Before.Robots
	robot := robots[len(robots)/2]
	d := debugger.New(match, robot.Team, mine.Player)
	b.Logf("%d robots, %d robot-turns", len(robots), match.Result().RobotTurns)
	for name, work := range map[string]func() error{
		"explain": func() error {
			_, err := debugger.New(match, robot.Team, mine.Player).Explain(b.Context(), 900, robot.ID)
			return err
		},
		"explain new text": func() error {
			_, err := debugger.New(match, robot.Team, compile(b, source).Player).Explain(b.Context(), 900, robot.ID)
			return err
		},
		"marks": func() error {
			_, err := d.Marks(b.Context(), 900)
			return err
		},
		"profile": func() error {
			_, err := d.Profile(b.Context(), nil)
			return err
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := work(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
