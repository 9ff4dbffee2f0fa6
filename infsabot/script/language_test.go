package script_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"regolith/engine/sandbox/sandboxtest"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/api"
	"regolith/infsabot/script"
)

func TestReferenceListsJustWhatThereIs(t *testing.T) {
	samples := map[string]string{"me": "me", "square": "me.look(0, 0)", "message": "me.messages[0]"}
	code, want := sandboxtest.Inventory(t, api.Script(), samples)
	player := bot(t, "def turn(me):\n  if me.age == 0: return message(N, '')\n  "+code)
	sandboxtest.Contains(t, logOf(play(t, setup(t, "AB A.", settings.Values{"turn_limit": 2}), player, idle()), infsabot.A), want...)
}

func TestHelpers(t *testing.T) {
	game := play(t, setup(t, "B.... A.... ..... *..*. aA.B.", settings.Values{"turn_limit": 1}), bot(t, `
def show(squares):
    return [(s.east, s.north) for s in squares]
def turn(me):
    if me.east + me.north > 0:
        return None
    print(me.free_directions(), show(me.free_deposits()), me.nearest_deposit().direction, me.deposits()[2].direction, me.deposits()[2].distance)
    print(show(me.strangers()), show(me.targets()), show(me.targets(0x3A9BF5)), me.strangers(mask = 0))
    print(me.first_robot(N).north, me.first_robot(N, 2), me.first_robot(E, reach = 9).east, me.first_robot(S))
    print(me.step_towards(2, 0), me.step_towards(1, 0), me.step_towards(0, 1 << 80))
    before = steps_left()
    me.step_towards(0, 1)
    print(before - steps_left() > 40, me.mark(0, 0), me.line(0, 0, 1, 1, "red"), me.label([1], colour = 7))
    me.mark(0, 0, "plaid")`), idle())
	want := `["N"] [(0, 0), (0, 1), (3, 1)] None E 4
[(3, 0), (0, 4)] [(3, 0)] [(1, 0), (0, 3)] []
3 None 1 None
N None N
True None None None`
	sandboxtest.Contains(t, logOf(game, infsabot.A), want, `not "plaid"`)
}

func TestColonyMakesTheMovesOfItsLongForm(t *testing.T) {
	path := "../../../shared/players/first-starter.star"
	longForms := []*script.Player{load(t, sandboxtest.Read(t, "examples/garrison.star"))}
	if _, err := os.Stat(path); err == nil {
		longForms = append(longForms, load(t, sandboxtest.Read(t, path)))
	}
	colony := load(t, sandboxtest.Read(t, "examples/colony.star"))
	for _, sight := range []int{0, 2, 5} {
		s := setup(t, "", settings.Values{"size": 20, "turn_limit": 150, "material": 1000, "sight": sight})
		got := play(t, s, colony, colony).Position().Clone()
		for _, longForm := range longForms {
			if want := play(t, s, longForm, longForm).Position().Clone(); !reflect.DeepEqual(got, want) {
				t.Errorf("with sight %d the matches differ", sight)
			}
		}
		if sight == 5 && got.RobotTurns < 2000 {
			t.Errorf("the match is too dull to prove anything: %d robot-turns", got.RobotTurns)
		}
	}
}

func TestRunningOutOfStepsSaysWhereTheyWent(t *testing.T) {
	game := play(t, setup(t, ".B A.", settings.Values{"turn_limit": 1}), bot(t, `
def turn(me):
    total = 0
    for i in range(5000):
        total += sum(range(300))
        total += i`), idle())
	got := game.Result().FirstError[infsabot.A]
	if !strings.HasPrefix(got.Hint, "they went to line 5 (95%)") && !strings.HasPrefix(got.Hint, "they went to line 5 (100%)") {
		t.Error(got.Message())
	}
}
