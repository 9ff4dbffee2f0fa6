package wasm

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/engine/wasm/wasmtest"
	"regolith/infsabot"
	"regolith/infsabot/api"
	"regolith/infsabot/bots"
)

// texts is what a test module's memory begins with: "a", "b" and "c" at 0, 1 and 2, and then "hello".
const texts = "abchello"

// bot returns a module whose turn runs code.
func bot(t testing.TB, code string, others ...wasmtest.Function) *Player {
	t.Helper()
	module := wasmtest.Module{Pages: 1, Globals: "i32", Data: map[int]string{0: texts}}
	for _, function := range gameInterface().All() {
		module.Imports = append(module.Imports, gameInterface().Module()+" "+function.Name+" "+function.Signature)
	}
	module.Functions = append([]wasmtest.Function{{Name: "turn", Locals: "i32", Code: code}}, others...)
	player, err := Load(module.Source())
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func act(kind infsabot.Kind, dir engine.Dir, amount int) string {
	return fmt.Sprintf(" %d %d i64.const %d 7 3 5 call act ", kind, dir, amount)
}

func setup(t testing.TB, chosen settings.Values) infsabot.Setup {
	t.Helper()
	s, err := infsabot.NewSetup("scatter", chosen, 1)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func play(t *testing.T, chosen settings.Values, a infsabot.Player) *infsabot.Game {
	t.Helper()
	game := infsabot.NewGame(setup(t, chosen))
	if _, err := game.Play(t.Context(), a, infsabot.Each(infsabot.BotFunc(bots.Idle))); err != nil {
		t.Fatal(err)
	}
	return game
}

func teamA(game *infsabot.Game) []infsabot.Robot {
	return slices.DeleteFunc(slices.Clone(game.Position().Robots), func(r infsabot.Robot) bool { return r.Team != infsabot.A })
}

func entries(drive infsabot.Drive) (all []string) {
	for key, value := range drive.All() {
		all = append(all, key+"="+value)
	}
	return all
}

func TestAModuleGetsAllThatAScriptGets(t *testing.T) {
	parity := wasmtest.Parity{
		Script: api.Groups(), Settings: infsabot.Settings().Schema, Kit: Kit,
		Functions: map[string]string{}, Through: map[string]string{},
	}
	for _, function := range gameInterface().All() {
		parity.Functions[function.Name] = function.Signature
	}
	for function, names := range map[string]string{
		"act":       "noop dig move fire message spawn die",
		"me":        "me.material me.hp me.age me.appearance me.east me.north",
		"drive_get": "me.drive",
		"message":   "me.messages me.new_messages message.text message.direction message.age",
		"look":      "square.east square.north square.material square.robot square.distance square.direction",
	} {
		for name := range strings.FieldsSeq(names) {
			parity.Through[name] = function
		}
	}
	parity.Check(t)
}

func TestAChildHasWhatItsParentGaveIt(t *testing.T) {
	game := play(t, settings.Values{"turn_limit": 1}, bot(t, "0 1 3 5 call child_drive_set"+act(infsabot.Spawn, engine.N, 30)))
	robots := teamA(game)
	if len(robots) != 2 {
		t.Fatalf("there are %d robots: %v", len(robots), game.Log(infsabot.A).Entries)
	}
	if child := robots[1]; child.Material != 30 || child.Appearance != 7 || !slices.Equal(entries(child.Drive), []string{"a=hello"}) {
		t.Errorf("the child is %+v", child)
	}
	if robots[0].Drive.Len() != 0 {
		t.Errorf("the parent's drive has %q", entries(robots[0].Drive))
	}
}

func TestTheDriveKeepsItsOrderFromTurnToTurn(t *testing.T) {
	const (
		fill   = "2 1 3 5 call drive_set 0 1 3 2 call drive_set 1 1 3 0 call drive_set"
		change = "0 1 call drive_remove 7 1 call drive_remove 2 1 0 3 call drive_set 0 1 100 2 1 100 50 call drive_get call drive_set"
		report = "100 1 100 50 call drive_key call print 3 5 100 50 call drive_get -1 i32.ne if unreachable end"
	)
	game := play(t, settings.Values{"turn_limit": 2}, bot(t, "call drive_count if "+change+" else "+fill+" end "+report))
	if got := entries(teamA(game)[0].Drive); !slices.Equal(got, []string{"c=abc", "b=", "a=abc"}) {
		t.Errorf("the drive has %q", got)
	}
	if log := game.Log(infsabot.A).Entries; len(log) != 2 || log[0].Text != "a" || log[1].Text != "b" {
		t.Errorf("the log has %v", log)
	}
}

func TestAMessageArrivesWithItsDirectionAndAge(t *testing.T) {
	const received, age = "200 call me 248 i32.load", "216 i32.load"
	code := received + " if 100 0 300 100 50 call message call print" +
		" 300 i32.load 2 i32.ne 308 i32.load 1 i32.ne i32.or if unreachable end return end " +
		"224 i32.load 7 i32.eq if return end " +
		age + " if" + act(infsabot.Message, engine.N, 0) + "else" + act(infsabot.Spawn, engine.N, 30) + "end"
	game := play(t, settings.Values{"turn_limit": 3}, bot(t, code))
	if log := game.Log(infsabot.A).Entries; len(log) != 1 || log[0].Kind != engine.Printed || log[0].Text != "hello" {
		t.Errorf("the log has %v", log)
	}
}

func TestAnErrorCostsOnlyItsDecision(t *testing.T) {
	recurse := wasmtest.Function{Name: "recurse", Code: "call recurse"}
	for code, want := range map[string]string{
		"loop br 0 end": "bot.wasm: out of fuel: the limit is 100,000 steps; in turn",
		"call recurse":  "bot.wasm: calls are nested too deeply: the limit is 1,500; in recurse",
		"loop 64 memory.grow -1 i32.ne br_if 0 end unreachable": "hint: it had just been refused more memory; the limit is 64 MiB",
		"i64.const 0 call random drop":                          "random: n must be at least 1, not 0",
		act(infsabot.Move, 9, 0):                                "act: 9 is no direction",
		act(infsabot.Spawn+1, engine.N, 0):                      "act: 7 is no kind of action",
		"0 0 0 0 call message drop":                             "there is no message 0; the robot has 0",
		"-1 0 0 call drive_key drop":                            "there is no key -1; the drive has 1",
		"0 0 65530 call look":                                   "look: it was given 16 bytes at address 65530, which is outside the memory",
		"5 0 i64.const 0 0 0 300 call act":                      "message_bytes is 256",
		"1 1 0 65536 call drive_set":                            "drive_bytes is 65536",
		"loop 100 local.get 0 1 i32.add local.tee 0 i32.store 100 4 0 0 call drive_set br 0 end": "out of fuel",
	} {
		game := play(t, settings.Values{"turn_limit": 2}, bot(t, "0 1 3 5 call drive_set"+act(infsabot.Die, engine.N, 0)+code, recurse))
		log, robots := game.Log(infsabot.A), teamA(game)
		if len(log.Entries) != 2 || !strings.Contains(log.Entries[1].Message(), want) {
			t.Errorf("%s: the log has %v", code, log.Entries)
		}
		if len(robots) != 1 || robots[0].Drive.Len() != 0 || game.Result().End == infsabot.Forfeit {
			t.Errorf("%s: it left %+v", code, robots)
		}
	}
}

func TestRobotsShareNothing(t *testing.T) {
	const check = "global.get 0 100 i32.load i32.or memory.size 1 i32.ne i32.or if unreachable end "
	const leave = "1 global.set 0 100 1 i32.store 1 memory.grow drop 6 i64.const 4 call random i32.wrap_i64 i64.const 900 0 0 0 call act"
	game := play(t, settings.Values{"turn_limit": 8, "material": 100_000}, bot(t, check+leave))
	if errs := game.Log(infsabot.A).Errors; len(errs) != 0 || game.Count(infsabot.A) < 3 || !game.DrewRandom() {
		t.Errorf("%d robots made the errors %v", game.Count(infsabot.A), errs)
	}
}

func TestFuelCountsAgainstTeamSteps(t *testing.T) {
	result := play(t, settings.Values{"team_steps": 350_000}, bot(t, "loop br 0 end")).Result()
	if result.End != infsabot.Forfeit || result.Turns != 3 || !strings.Contains(fmt.Sprint(result), "team_steps, 350000") {
		t.Errorf("the result is %+v", result)
	}
}

func TestAModuleThatCantStartForfeits(t *testing.T) {
	game := play(t, nil, bot(t, "", wasmtest.Function{Name: "_initialize", Code: "unreachable"}))
	if result := game.Result(); result.End != infsabot.Forfeit || !strings.Contains(fmt.Sprint(result), "while the module started") {
		t.Errorf("the result is %+v", result)
	}
}

func TestNoRobotDecidesOnceTheMatchIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	player := bot(t, "0 1 call print")
	game := infsabot.NewGame(setup(t, nil))
	if _, err := game.Play(ctx, player, player); !errors.Is(err, context.Canceled) || len(game.Log(infsabot.A).Entries) != 0 {
		t.Errorf("it ended in %v, and printed %v", err, game.Log(infsabot.A).Entries)
	}
}

func TestASecondCoreChangesNothing(t *testing.T) {
	const (
		chance = "i64.const %d call random i32.wrap_i64 "
		look   = "0 1 100 7 255 100 99 call strangers 16 i32.mul call drive_set "
	)
	code := look + fmt.Sprintf(chance+"i32.eqz if 3 5 call print end ", 60) +
		fmt.Sprintf(chance+"i32.eqz if unreachable end ", 60) +
		fmt.Sprintf("6 "+chance+"200 call me 200 i64.load i64.const 2 i64.div_s "+chance+"0 0 call act", 4, 8)
	playOn := func(cores int) *infsabot.Game {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		return play(t, settings.Values{"size": 30, "material": 1_000_000_000, "noop_cost": 0, "team_steps": 700_000}, bot(t, code))
	}
	one, two := playOn(1), playOn(2)
	if one.Count(infsabot.A) < leastHelped+50 || one.Result().End != infsabot.Forfeit {
		t.Fatalf("%d robots ended as %+v, which tests too little", one.Count(infsabot.A), one.Result())
	}
	same := func(a, b infsabot.Robot) bool { return a.ID == b.ID && a.At() == b.At() && a.Drive == b.Drive }
	if one.Result() != two.Result() || !slices.EqualFunc(teamA(one), teamA(two), same) ||
		!slices.Equal(one.Log(infsabot.A).Entries, two.Log(infsabot.A).Entries) {
		t.Errorf("one core gave %+v, and two %+v, or their robots or logs differ", one.Result(), two.Result())
	}
}

// The test above can't choose how far the second core gets. Here it gets all the way.
func TestTheHelperDecidesAsTheSideDoes(t *testing.T) {
	game := crowded(t, 5)
	player := bot(
		t,
		"0 1 100 100 99 call robots 16 i32.mul call drive_set 3 i64.const 4 call random i32.wrap_i64 i64.const 0 0 0 0 call act",
	)
	joined, err := player.Join(t.Context(), game, infsabot.B)
	if err != nil {
		t.Fatal(err)
	}
	s := joined.(*side)
	s.ctx = t.Context()
	var want []decision
	for index, robot := range game.Position().Robots {
		if robot.Team == infsabot.B {
			view, before := game.View(index), s.stepsLeft
			action := s.Turn(view)
			want = append(want, decision{usable: true, drewRandom: true, steps: before - s.stepsLeft, action: action, drive: view.Drive()})
		}
	}
	s.helper.begin(t.Context(), game, infsabot.B)
	s.helper.running.Wait()
	for place := range want {
		if got, _ := s.helper.take(place); got != want[place] {
			t.Errorf("robot %d decided %+v, not %+v", place, got, want[place])
		}
	}
}
