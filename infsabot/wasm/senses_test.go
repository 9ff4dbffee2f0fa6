package wasm

import (
	"encoding/binary"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
)

// crowded returns a game in which robots of both teams are in sight of each other.
func crowded(t *testing.T, sight int) *infsabot.Game {
	t.Helper()
	game := infsabot.NewGame(setup(t, settings.Values{"size": 14, "turn_limit": 60, "sight": sight, "material": 3000, "hp": 5000}))
	player := infsabot.Each(infsabot.BotFunc(bots.Expander))
	if _, err := game.Play(t.Context(), player, player); err != nil || game.Count(infsabot.A) < 5 || game.Count(infsabot.B) < 5 {
		t.Fatalf("the game has %d robots: %v", len(game.Position().Robots), err)
	}
	return game
}

// encoded returns squares as the manual says that a module finds them.
func encoded(squares iter.Seq[infsabot.Square]) string {
	var data []byte
	for square := range squares {
		robot := int32(-1)
		if square.Robot {
			robot = int32(square.Appearance)
		}
		data, _ = binary.Append(data, binary.LittleEndian, []int32{int32(square.East), int32(square.North), robot})
		data = append(data, 1, byte(bit(square.Material)), byte(dirOrNone(square.Direction())), byte(square.Distance()))
	}
	return string(data)
}

func encodedOne(square infsabot.Square, seen bool) string {
	if !seen {
		return "\x00\x00\x00\x00\x00\x00\x00\x00\xff\xff\xff\xff\x00\x00\xff\x00"
	}
	return encoded(slices.Values([]infsabot.Square{square}))
}

// Each module puts the answer of one function on the drive.
func TestAModuleSeesWhatAGoBotSees(t *testing.T) {
	const colour, mask = 0x3A0000, 0xFF0000
	list := func(call string) string { return "100 " + fmt.Sprintf(call, "100 4000") + " 16 i32.mul" }
	one := func(call string) string { return fmt.Sprintf(call, 100) + " 100 16" }
	number := func(call string) string { return "100 " + call + " i32.store8 100 1" }
	filter := fmt.Sprint(colour, mask)
	cases := map[string]func(*infsabot.View) string{
		list("%s call deposits"):            func(v *infsabot.View) string { return encoded(v.Deposits()) },
		list("%s call robots"):              func(v *infsabot.View) string { return encoded(v.Robots()) },
		list("%s call free_deposits"):       func(v *infsabot.View) string { return encoded(v.FreeDeposits()) },
		list(filter + " %s call strangers"): func(v *infsabot.View) string { return encoded(v.Strangers(colour, mask)) },
		list(filter + " %s call targets"):   func(v *infsabot.View) string { return encoded(v.Targets(colour, mask)) },
		one("-2 1 %d call look"):            func(v *infsabot.View) string { return encodedOne(v.Look(-2, 1)) },
		one("0 0 %d call look"):             func(v *infsabot.View) string { return encodedOne(v.Look(0, 0)) },
		one("256 0 %d call look"):           func(v *infsabot.View) string { return encodedOne(v.Look(256, 0)) },
		one("%d call nearest_deposit"):      func(v *infsabot.View) string { return encodedOne(v.NearestDeposit()) },
		one("1 2 %d call first_robot"):      func(v *infsabot.View) string { return encodedOne(v.FirstRobot(engine.E, 2)) },
		number("call free_directions"):      func(v *infsabot.View) string { return string([]byte{v.FreeDirections()}) },
		number("3 -4 call step_towards"):    func(v *infsabot.View) string { return string([]byte{byte(dirOrNone(v.StepTowards(3, -4)))}) },
		"100 1 call robots drop 100 32": func(v *infsabot.View) string { // It has room for one.
			return (encoded(v.Robots()) + strings.Repeat("\x00", 16))[:16] + strings.Repeat("\x00", 16)
		},
	}
	for _, sight := range []int{5, 32} {
		game := crowded(t, sight)
		for code, want := range cases {
			joined, err := bot(t, "0 1 "+code+" call drive_set").Join(t.Context(), game, infsabot.A)
			if err != nil {
				t.Fatal(err)
			}
			module := joined.(*side)
			module.ctx = t.Context()
			for index := range game.Position().Robots {
				view := game.View(index)
				module.Turn(view)
				if got, _ := view.Drive().Get("a"); got != want(view) {
					t.Fatalf("%s gave robot %d %x, not %x", code, index, got, want(view))
				}
			}
		}
	}
}
