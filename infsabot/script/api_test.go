package script_test

import (
	"fmt"
	"reflect"
	"strconv"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
)

func TestWhatARobotKnows(t *testing.T) {
	player := bot(t, `
print("size", rules.size)
def turn(me):
    if me.age == 1:
        print(me.material, me.hp, "%x" % me.appearance, me.east, me.north)
        print(me.look(0, 0), me.look(-1, 0), me.look(1 << 70, 0), me.look(north = 1, east = 0) in me.deposits())
        print([(s.east, s.north) for s in me.deposits()], [(s.east, s.north, s.material, s.robot) for s in me.robots()])
        print(me.messages == me.new_messages, [(m.text, m.direction, m.age) for m in me.messages], me.drive == {})
    return message(E if me.north == 0 else S, "from %d" % me.east)`)
	game := play(t, setup(t, "... *.. a*B", settings.Values{"turn_limit": 2}), player, player)
	want := `size 3
99 100 f2762e 0 0
square(east = 0, north = 0, material = True, robot = 0xF2762E) None None True
[(0, 0), (0, 1), (1, 0)] [(2, 0, False, 3841013)]
True [] True`
	if got := logOf(game, infsabot.A); got != want {
		t.Errorf("A printed\n%s\nwant\n%s", got, want)
	}
	want = `size 3
99 100 3a9bf5 2 0
square(east = 0, north = 0, material = False, robot = 0x3A9BF5) square(east = -1, north = 0, material = False, robot = None) None True
[(0, 1), (0, 2), (-1, 2)] [(0, 2, True, 15889966)]
True [("from 0", "N", 1)] True`
	if got := logOf(game, infsabot.B); got != want {
		t.Errorf("B printed\n%s\nwant\n%s", got, want)
	}
}

func TestSpawn(t *testing.T) {
	game := play(t, setup(t, "..B ... A..", settings.Values{"turn_limit": 2, "material": 500}), bot(t, `
PLAIN = spawn(E, 1 << 80)
def turn(me):
    if me.north == 1:
        return PLAIN
    me.drive |= {"b": "1", "a": "2"}
    child = spawn(N, 100, appearance = -2, drive = me.drive)
    me.drive.clear()
    return child if me.age == 0 else None`), idle())
	got := ""
	for _, r := range game.Position().Robots {
		if r.Team == infsabot.A {
			got += fmt.Sprintln(r.Material, r.Appearance, r.Drive == infsabot.Drive{}.With("b", "1").With("a", "2"), r.Drive.Len())
		}
	}
	if want := "379 0xF2762E false 0\n0 0xFFFFFE true 2\n80 0xFFFFFE false 0\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// The worker's copy of the game, and the drives and inboxes that it keeps, must
// never drift from the real one while robots are born and die.
func TestScriptPlaysLikeTheSameBotInGo(t *testing.T) {
	inGo := infsabot.Each(infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		heard := 0
		for letter := range me.Messages().All() {
			heard += len(letter.Text) * letter.Age
		}
		drive := me.Drive().With(strconv.Itoa(me.Random(30)), strconv.Itoa(heard))
		drive = drive.Without(strconv.Itoa(me.Random(60)))
		d, roll := engine.Dir(me.Random(4)), me.Random(40)
		if roll == 0 {
			me.Fail("unlucky")
		}
		me.SetDrive(drive)
		switch {
		case roll < 4:
			return infsabot.Action{Kind: infsabot.Spawn, Dir: d, Amount: 500, Appearance: me.Appearance(), Drive: drive}
		case roll < 6:
			return infsabot.Action{Kind: infsabot.Fire, Dir: d, Amount: 40}
		case roll < 12:
			return infsabot.Action{Kind: infsabot.Move, Dir: d}
		}
		return infsabot.Action{Kind: infsabot.Message, Dir: d, Text: strconv.Itoa(me.Age())}
	}))
	scripted := bot(t, `
def turn(me):
    heard = 0
    for m in me.messages:
        heard += len(m.text) * m.age
    me.messages.clear()
    me.drive[str(me.random(30))] = str(heard)
    me.drive.pop(str(me.random(60)), None)
    d, roll = [N, E, S, W][me.random(4)], me.random(40)
    if roll == 0:
        fail("unlucky")
    if roll < 4:
        return spawn(d, 500, drive = me.drive)
    return fire(d, 40) if roll < 6 else move(d) if roll < 12 else message(d, str(me.age))`)
	s := setup(t, "", settings.Values{"size": 8, "turn_limit": 120, "material": 100_000})
	want := play(t, s, inGo, inGo).Position().Clone()
	if len(want.Robots) < 10 || want.Errors[infsabot.A] == 0 {
		t.Fatalf("the match is too dull to prove anything: %d robots", len(want.Robots))
	}
	for _, sides := range [][2]infsabot.Player{{scripted, scripted}, {inGo, scripted}, {scripted, inGo}} {
		if got := play(t, s, sides[0], sides[1]).Position().Clone(); !reflect.DeepEqual(got, want) {
			t.Errorf("%T v %T ended differently", sides[0], sides[1])
		}
	}
}
