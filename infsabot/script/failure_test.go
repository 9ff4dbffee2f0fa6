package script_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"regolith/engine"
	"regolith/engine/sandbox/sandboxtest"
	"regolith/engine/settings"
	"regolith/infsabot"
)

// misbehaving returns a script that does something in its second turn, on line 5.
func misbehaving(line string) string {
	return "def turn(me):\n  me.drive['age'] = str(me.age)\n  if me.age == 1:\n    print('here goes')\n    " + line
}

func TestAnErrorCostsOneDecision(t *testing.T) {
	for line, want := range map[string]string{
		"fail('no')":                          "bot.star:5:9: fail: no",
		"while True: pass":                    "bot.star:5:11: too many steps",
		"turn(me)":                            "too many steps",
		"return dig":                          "bot.star:1:5: turn must return an action",
		"return move(0)":                      "the direction must be N, E, S or W, not 0",
		"return move()":                       "move(d): d is missing; hint: put a direction",
		"return move(me.look(0, 0))":          "put `.direction` after the square",
		"return move(N, d = E)":               "d is given twice",
		"return dig(1)":                       "too many arguments",
		"return fire(N, 1.5)":                 "got float, want int",
		"return fire(N, True)":                "got bool, want int",
		"return message(N, 1)":                "the text must be a string",
		"return message(N, 'é' * 129)":        "bot.star:1:5: the message has 258 bytes",
		"return spawn(N, 1, colour = 1)":      "there is no parameter colour",
		"return spawn(N, 1, 'red')":           "the appearance must be an int",
		"return spawn(N, 1, drive = {1: ''})": "a key of a drive must be a string",
		"return spawn(N, 1 << 40, drive = {'k': 'v' * 65536})": "the child's drive has 65537 bytes",
		"me.drive['n'] = 1":                    `drive["n"] must be a string, not 1`,
		"me.drive['n'] = 'x' * 65536":          "drive_bytes is 65536",
		"me.drive['n'] = 'x' * 20000000":       "far more than drive_bytes",
		"me.drive = {}":                        "changed in place",
		"me.count = 1":                         "remembers things in me.drive",
		"me.look(9, 9).material":               "hint: the value is None",
		"s = me.look(9, 9); s.robot":           "use `s.robot` only under `if s != None:`",
		"return move(me.look(0, 0).direction)": "stands on the square already",
		"print(goal); goal = 1":                "forgets its variables",
		"print(goal)\n    goal = 1":            "gets its value only on line 6",
		"if not me: goal = 1\n    print(goal)": "line 5 gives goal a value, but it was skipped",
	} {
		t.Run(line, func(t *testing.T) {
			game := play(t, setup(t, ".B A.", settings.Values{"turn_limit": 2}), bot(t, misbehaving(line)), idle())
			result := game.Result()
			sandboxtest.Contains(t, result.FirstError[infsabot.A].Message(), "bot.star:", want)
			if result.End != infsabot.Limit || result.Errors != [2]int{1, 0} {
				t.Errorf("got %+v", result)
			}
			for _, r := range game.Position().Robots {
				if r.Team == infsabot.A && (r.Material != 98 || r.Drive != infsabot.Drive{}.With("age", "0")) {
					t.Errorf("the robot is %+v", r)
				}
			}
		})
	}
}

func TestAFaultLosesOnlyForItsTeam(t *testing.T) {
	limits := settings.Values{"team_steps": 10_000}
	for line, want := range map[string]string{
		"[0] * 900000000":             "out of memory",
		"for i in range(10000): pass": "more steps than team_steps",
	} {
		t.Run(line, func(t *testing.T) {
			bad, good := bot(t, misbehaving(line)), bot(t, "def turn(me): pass")
			for _, team := range infsabot.Teams {
				sides := [2]infsabot.Player{good, good}
				sides[team] = bad
				game := play(t, setup(t, ".B A.", limits), sides[0], sides[1])
				result := game.Result()
				sandboxtest.Contains(t, result.Faults[team], "bot.star", want)
				if winner, won := result.Winner(); !won || winner == team || result.Turns != 1 {
					t.Errorf("got %+v", result)
				}
			}
			if _, won := play(t, setup(t, ".B A.", limits), bad, bad).Result().Winner(); won {
				t.Error("two faults are a draw")
			}
		})
	}
}

func TestPrintingOutlastsAFault(t *testing.T) {
	game := play(t, setup(t, ".B A.", nil), bot(t, misbehaving("[0] * 100000000")), idle())
	sandboxtest.Contains(t, game.Result().Fault(), "bot.star:5:9: out of memory")
	sandboxtest.Contains(t, logOf(game, infsabot.A), "here goes")
}

func TestEndlessPrintingIsCutShort(t *testing.T) {
	game := play(t, setup(t, ".B A.", settings.Values{"turn_limit": 3}), bot(t, "def turn(me):\n  while True: print('x' * 2000)"), idle())
	log := logOf(game, infsabot.A)
	if len(log) > 2<<20 || game.Result().Errors[infsabot.A] != 3 {
		t.Errorf("%d bytes of log, and %+v", len(log), game.Result())
	}
	sandboxtest.Contains(t, log, "the log is full", "too many steps")
}

func TestTopLevelThatFailsIsNotPlayed(t *testing.T) {
	player := bot(t, "SHARE = 1 // rules.regrow_turns\ndef turn(me): pass")
	_, err := infsabot.Play(t.Context(), setup(t, "", settings.Values{"regrow_turns": 0}), idle(), player)
	sandboxtest.Contains(t, fmt.Sprint(err), "bot.star:1:11: floored division")
}

func TestCancellingIsNoFault(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	game := infsabot.NewGame(setup(t, "", nil))
	match, err := game.Join(ctx, bot(t, "def turn(me): max(range(1 << 40))"), idle())
	if err != nil {
		t.Fatal(err)
	}
	defer match.Close()
	cancel()
	if err := match.Step(ctx); !errors.Is(err, context.Canceled) || game.Over() {
		t.Errorf("got %v and %+v", err, game.Result())
	}
}

func TestResultTellsFaultsForTimeAndMemoryFromOthers(t *testing.T) {
	for line, want := range map[string]engine.Overrun{
		"max(range(1 << 40))": engine.OutOfTime, "[0] * 900000000": engine.OutOfMemory, "for i in range(10000): pass": 0,
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			result := play(t, setup(t, ".B A.", settings.Values{"team_steps": 10_000}), idle(), bot(t, misbehaving(line))).Result()
			if result.End != infsabot.Forfeit || result.Overruns != [2]engine.Overrun{infsabot.B: want} {
				t.Errorf("got %+v", result)
			}
		})
	}
}
