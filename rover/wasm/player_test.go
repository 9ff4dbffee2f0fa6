package wasm

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/wasm/wasmtest"
	"regolith/rover"
	"regolith/rover/api"
)

func bot(t *testing.T, code string, data map[int]string, others ...wasmtest.Function) rover.Player {
	t.Helper()
	module := wasmtest.Module{Pages: 1, Data: data}
	for _, function := range gameInterface().All() {
		module.Imports = append(module.Imports, gameInterface().Module()+" "+function.Name+" "+function.Signature)
	}
	module.Functions = append([]wasmtest.Function{{Name: "drive", Locals: "i32", Code: code}}, others...)
	loaded, err := Load(module.Source())
	if err != nil {
		t.Fatal(err)
	}
	return loaded.NewPlayer()
}

// diary notes all that happens in a run.
type diary []string

func (*diary) Sensed(engine.Dir, bool)                      {}
func (d *diary) Acted(action rover.Action, _ rover.Outcome) { *d = append(*d, action.String()) }
func (d *diary) Printed(text string)                        { *d = append(*d, fmt.Sprintf("%q", text)) }

// newGame returns one on a map of 4 by 2, with the rover at the top left.
func newGame(t *testing.T) (*rover.Game, *diary) {
	t.Helper()
	ground, err := rover.ParseMap("map", "@^.#\n...#\n")
	if err != nil {
		t.Fatal(err)
	}
	game, told := rover.NewGame(rover.Setup{Rules: rover.Settings().Defaults(), Map: ground, Seed: 1}), new(diary)
	game.Watch(told)
	return game, told
}

func play(t *testing.T, player rover.Player) (rover.Result, string) {
	t.Helper()
	game, told := newGame(t)
	if err := game.Play(t.Context(), player); err != nil {
		t.Fatal(err)
	}
	return game.Result(), strings.Join(*told, ", ")
}

// say prints the low byte of the number that code leaves.
func say(code string) string { return " 0 " + code + " i32.store8 0 1 call print " }

func TestAModuleGetsAllThatAScriptGets(t *testing.T) {
	parity := wasmtest.Parity{
		Script: api.Groups(), Settings: rover.Settings().Schema, Kit: Kit,
		Functions: map[string]string{}, Through: map[string]string{},
	}
	for _, function := range gameInterface().All() {
		parity.Functions[function.Name] = function.Signature
	}
	for name := range strings.FieldsSeq("x y power moves hopper processed transmitted streak") {
		parity.Through["rover."+name] = "rover"
	}
	for name := range strings.FieldsSeq("SMOOTH ROUGH SMOOTH_SAMPLED ROUGH_SAMPLED IMPASSABLE HERE") {
		parity.Through[name] = "sense"
	}
	parity.Check(t)
}

func TestAModuleSensesActsAndScores(t *testing.T) {
	code := say("0 call sense") + say("1 call sense") + say("0 call move") + say("1 call move") + say("call sample") + say("call sample") +
		say("4 call sense") + "call process call transmit call charge 100 call rover" + say("100 i32.load") + say("148 i32.load")
	result, told := play(t, bot(t, code, nil))
	want := `"\x01", "\x03", move N, "\x00", move E, "\x01", sample, "\x01", sample, "\x00", "\x05", process, transmit, charge, "\x01", "\x01"`
	if told != want || result.Transmitted != 1 || result.End != rover.Done {
		t.Errorf("the run was %s, and ended as %+v", told, result)
	}
}

func TestMemoryLastsForOneRun(t *testing.T) {
	const count = "100 100 i32.load 1 i32.add i32.store call charge"
	player := bot(t, count+" "+count+say("100 i32.load")+say("1 memory.grow"), nil)
	for range 3 {
		if _, told := play(t, player); told != `charge, charge, "\x02", "\x01"` {
			t.Errorf("the run was %s", told)
		}
	}
}

func TestEachMoveBringsFreshSteps(t *testing.T) {
	const burn = "0 local.set 0 loop local.get 0 1 i32.add local.tee 0 2000000 i32.lt_u br_if 0 end "
	if result, _ := play(t, bot(t, burn+"call charge "+burn, nil)); result.End != rover.Done {
		t.Errorf("the run ended as %+v", result)
	}
	result, _ := play(t, bot(t, burn+"0 call move drop "+burn, nil))
	if result.Fault != "bot.wasm: out of fuel: the limit is 1,000,000 steps; in drive" {
		t.Errorf("with only a blocked move between, the run ended as %+v", result)
	}
}

func TestAModuleIsStoppedWhenItsRunEnds(t *testing.T) {
	for code, want := range map[string]string{
		"loop call charge br 0 end":      "moves ",
		"loop call transmit br 0 end":    "power ",
		"loop 0 call move drop br 0 end": "blocked moves",
		"call charge unreachable":        "fault bot.wasm: the module aborted",
		"4 call move drop":               "move: 4 is no direction",
		"5 call sense drop":              "sense: 5 is no direction",
	} {
		if result, _ := play(t, bot(t, code, nil)); !strings.Contains(result.End.String()+" "+result.Fault, want) {
			t.Errorf("%s ended as %+v", code, result)
		}
	}
	result, _ := play(t, bot(t, "", nil, wasmtest.Function{Name: "_initialize", Code: "call charge"}))
	if !strings.Contains(result.Fault, "while the module started") || result.Turn != 0 {
		t.Errorf("acting too soon ended as %+v", result)
	}
}

func TestACancelledRunStopsAtItsNextAction(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game, told := newGame(t)
	if err := game.Play(ctx, bot(t, "loop call charge br 0 end", nil)); !errors.Is(err, context.Canceled) || len(*told) > 1 {
		t.Errorf("it ended in %v, after %s", err, *told)
	}
}

func TestPathSearchesTheModulesOwnMap(t *testing.T) {
	const costs, tile = 200, 300
	data := map[int]string{
		100:   "\x02\x03\x02\x00\x02\x02\x02\x01",
		costs: "\xff\xff\xff\xff\x00\x00\x00\x00\x01\x00\x00\x00\x09\x00\x00\x00",
		tile:  "\x02\x00\x00\x00\x00\x00\x00\x00",
	}
	for arguments, want := range map[string]string{
		fmt.Sprint(0, tile, 1, 0, 0, 0):      `"\x01\x01"`,
		fmt.Sprint(0, tile, 1, costs, 0, 0):  `"\x02\x01\x01\x00"`,
		fmt.Sprint(1<<0, 0, 0, 0, 0, 0):      `"\x01\x01\x01"`,
		fmt.Sprint(1<<3, 0, 0, 0, 1, 1):      `"\x00"`,
		fmt.Sprint(1<<2, 0, 0, 0, 0, 0):      `""`,
		fmt.Sprint(1<<1|1<<5, 0, 0, 0, 0, 0): "",
	} {
		code := "100 " + arguments + " 400 9 call path local.tee 0 -1 i32.ne if 400 local.get 0 call print end"
		if result, told := play(t, bot(t, code, data)); told != want || result.End != rover.Done {
			t.Errorf("path(%s) gave %s, and %+v", arguments, told, result)
		}
	}
	result, _ := play(t, bot(t, "200 0 0 0 0 0 0 400 9 call path drop", data))
	if !strings.Contains(result.Fault, "the map has 255 at (0, 0), which is no terrain") {
		t.Errorf("a bad map gave %+v", result)
	}
}
