package strategy

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"regolith/engine/settings"
	"regolith/infsabot"
)

func TestAmounts(t *testing.T) {
	for text, want := range map[string]int{
		"ConstInt 5 :/ ConstInt 2":                                             2,
		"ConstInt 7 :/ ConstInt 2":                                             4,
		"ConstInt 1 :/ ConstInt 3 :* ConstInt 3":                               1,
		"ConstInt (-7) `Mod` ConstInt 3":                                       2,
		"ConstInt 9 :+ Mod (ConstInt 7) (ConstInt (-3))":                       7,
		"ConstInt 9 :/ Age :+ ConstInt 9 `Mod` Age":                            0,
		"ConstInt 10 :- ConstInt 3 :- ConstInt 2 :* ConstInt 2":                3,
		"(:+) MaterialLevel (ConstInt (-0x10))":                                85,
		"ConstInt 010":                                                         10,
		"SwitchInt (ConstDir S) Age (ConstInt 2) (ConstInt 3) (ConstInt 4)":    2,
		"RobAppear (Offset (ConstDir E) (Offset (ConstDir E) Here)) Age":       0x3A9BF5,
		"IfInt (CanSee (Offset (ConstDir W) Here)) Age MaterialLevel":          101,
		"IfInt (RobotAt Here :| CanSee Here :& EqualDir N S) (ConstInt 1) Age": 1,
	} {
		program := mustLoad(t, "ModifyMaterial ("+text+") (DefaultRepresentation TFire)")
		if got := program.Turn(loneView(t)).Amount; got != want {
			t.Errorf("%s = %d, want %d", text, got, want)
		}
	}
}

// powers defines p1 to p512 as those powers of 2.
func powers() string {
	text := "p1 = ConstInt 2\n"
	for n := 2; n <= 512; n *= 2 {
		text += fmt.Sprintf("p%d = p%d :* p%[2]d\n", n, n/2)
	}
	return text
}

func TestOnlyNumbersThatAreNeededCanFail(t *testing.T) {
	for text, fails := range map[string]bool{
		"ModifyMaterial p512 fire":                                  true,
		"ModifyMaterial ((p256 :- one) :* (p256 :+ one)) fire":      false,
		"ModifyMaterial (one :/ p256 :/ p256) fire":                 true,
		"ModifyMaterial one (ModifyMaterial p512 fire)":             false,
		"ModifyAppearance p512 fire":                                false,
		"IfRP (ConstBool True :| EqualInt p512 one) fire fire":      false,
		"IfRP (EqualInt p512 one :| ConstBool True) fire fire":      true,
		"ModifyMaterial (RobAppear Here p512 :* ConstInt 0) fire":   false,
		"ModifyMaterial (IfInt (MaterialAt Here) p512 one) fire":    false,
		"ModifyMaterial (p512 :* ConstInt 0 :+ MaterialLevel) fire": true,
	} {
		program := mustLoad(t, powers()+"one = ConstInt 1\nfire = DefaultRepresentation TFire\nbot = "+text)
		if got := decide(program, loneView(t)).failed; got != fails {
			t.Errorf("%s: failed is %v", text, got)
		}
	}
}

func TestTooLargeANumberIsAnErrorOfThatDecision(t *testing.T) {
	bot := infsabot.Each(mustLoad(t, powers()+"bot = ModifyMaterial p512 (DefaultRepresentation TSpawn)"))
	result, err := infsabot.Play(t.Context(), mustSetup(t, "", settings.Values{"turn_limit": 3}, 1), bot, bot)
	if err != nil || result.Errors != [2]int{3, 3} || !strings.HasPrefix(result.FirstError[0].Message(), "bot.strategy: a number needs") {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestTrace(t *testing.T) {
	program := mustLoad(t, `east = Offset (ConstDir E) Here
way = IfDir (MaterialAt east) (ConstDir E) (ConstDir N)
bot =
  IfRP (MaterialAt Here)
    (DefaultRepresentation TDig)
    (ModifyMaterial (SwitchInt way Age Age Age Age) (DefaultRepresentation TFire))`)
	built, _ := Compile(IfRP(Not(RobotAt(Here())), DefaultRepresentation(TDie), DefaultRepresentation(TDig)))
	for program, want := range map[*Program]string{
		program: "4 [{MaterialAt Here no}] 6 [] 6 [{action TFire}] 6 [{amount 0}] 6 [{way E}] 2 [{MaterialAt east yes}] 1 [{east 1 east, 0 north}] ",
		built:   "",
	} {
		got := ""
		for _, statement := range program.Tracer().Trace(loneView(t)).Statements {
			got += fmt.Sprint(statement.Line, " ", statement.Locals, " ")
		}
		if got != want {
			t.Errorf("got %s", got)
		}
	}
}

func TestOneProgramPlaysManyGamesAtOnce(t *testing.T) {
	bot, setup := infsabot.Each(
		mustLoad(t, readExample(t, "pioneers.strategy")),
	), mustSetup(
		t,
		"veins",
		settings.Values{"size": 20, "turn_limit": 100},
		3,
	)
	results := make([]infsabot.Result, 4)
	var games sync.WaitGroup
	for i := range results {
		games.Go(func() { results[i], _ = infsabot.Play(t.Context(), setup, bot, bot) })
	}
	games.Wait()
	if results[0].Dug[0] == 0 || len(slices.Compact(results)) != 1 {
		t.Errorf("got %+v", results)
	}
}

func TestSimplify(t *testing.T) {
	const definitions = "dig = DefaultRepresentation TDig\nfire = DefaultRepresentation TFire\nore = MaterialAt Here\nbot = "
	for text, want := range map[string]string{
		"IfRP ore dig (IfRP (ore :& GreaterInt Age MaterialLevel) dig fire)":                   "IfRP ore dig fire",
		"IfRP (Not (Not (RobotAt Here))) (ModifyDirection (ConstDir E) dig) fire":              "dig",
		"IfRP (MaterialAt (Offset (ConstDir N) (Offset (ConstDir S) Here))) dig fire":          "IfRP ore dig fire",
		"ModifyMaterial (Age :* (ConstInt 3 :- ConstInt 2)) (ModifyMaterial Age fire)":         "ModifyMaterial Age fire",
		"IfRP (GreaterInt Age (ConstInt 3)) dig (IfRP (GreaterInt Age (ConstInt 4)) dig fire)": "IfRP (GreaterInt Age (ConstInt 3)) dig fire",
		"IfRP (GreaterInt Age (ConstInt 4)) dig (IfRP (GreaterInt Age (ConstInt 3)) fire dig)": "IfRP (GreaterInt Age (ConstInt 4)) dig (IfRP (GreaterInt Age (ConstInt 3)) fire dig)",
		"IfRP (GreaterInt Age (ConstInt 3)) dig dig":                                           "dig",
	} {
		if got := Simplify(mustLoad(t, definitions+text).Tree()); !got.Equal(mustLoad(t, definitions+want).Tree().Node) {
			t.Errorf("%s became %v", text, got)
		}
	}
}

// BenchmarkMatch plays the digging example with 1,000 robots that are too rich to starve, on a board of the default size.
func BenchmarkMatch(b *testing.B) {
	setup := mustSetup(b, "scatter", settings.Values{"material": 1_000_000, "turn_limit": 100}, 1)
	for i := range 1000 {
		setup.Map.Cells[i*5] = infsabot.RobotTile(infsabot.Teams[i%2], false)
	}
	bot, game, robotTurns := infsabot.Each(mustLoad(b, readExample(b, "dig.strategy"))), new(infsabot.Game), 0
	for b.Loop() {
		game.Reset(setup)
		result, _ := game.Play(b.Context(), bot, bot)
		robotTurns += result.RobotTurns
	}
	b.ReportMetric(float64(robotTurns)/b.Elapsed().Seconds(), "robot-turns/s")
}
