package wasm

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"regolith/engine/wasm/rewrite"
	"regolith/engine/wasm/wasmtest"
)

// run runs a module three times with each back end. Every run must be like the first, and leave the memory as it was.
func run(t *testing.T, module wasmtest.Module) outcome {
	t.Helper()
	var outcomes []outcome
	for _, config := range backEnds() {
		instance := start(t, module.Source(), config)
		before := bytes.Clone(instance.call.memory.buffer)
		for range 3 {
			outcomes = append(outcomes, runOnce(instance))
			checkRestored(t, instance.call.memory, before)
		}
	}
	for i, other := range outcomes {
		if !reflect.DeepEqual(other, outcomes[0]) {
			t.Fatalf("run %d gave %+v, but the first gave %+v", i, other, outcomes[0])
		}
	}
	return outcomes[0]
}

func checkRestored(t *testing.T, m *memory, before []byte) {
	t.Helper()
	spare := m.buffer[len(m.buffer):cap(m.buffer)]
	if !bytes.Equal(m.buffer, before) || bytes.Count(spare, []byte{0}) != len(spare) {
		t.Fatal("the memory is not as it was")
	}
}

func TestNothingSurvivesARun(t *testing.T) {
	cases := map[string]struct {
		code string
		told []int
	}{
		"a store":                   {code: "600 i32.load call tell 600 7 i32.store 600 i32.load call tell", told: []int{0, 7}},
		"the first data":            {code: "8 i32.load8_u call tell 8 0 i32.store8", told: []int{'d'}},
		"a store across two chunks": {code: "512 i64.load call tell64 511 i64.const -1 i64.store", told: []int{0}},
		"a store by its offset":     {code: "9000 i32.load call tell 0 7 i32.store offset=9000", told: []int{0}},
		"the last bytes":            {code: "65528 i64.load call tell64 65528 f64.const 3 f64.store", told: []int{0}},
		"a fill": {
			code: "5120 i32.load8_u call tell 500 9 4621 memory.fill 5120 i32.load8_u call tell",
			told: []int{0, 9},
		},
		"a copy": {
			code: "1024 i32.load8_u call tell 1021 8 4 memory.copy 1024 i32.load8_u call tell",
			told: []int{0, 'a'},
		},
		"an empty fill at the end":   {code: "65536 1 0 memory.fill 65536 65536 0 memory.copy"},
		"what the game writes":       {code: "2048 i32.load8_u call tell 2044 99 call greet call tell", told: []int{0, 5}},
		"a store before a trap":      {code: "600 i32.load call tell 600 7 i32.store unreachable", told: []int{0}},
		"a store before running out": {code: "600 i32.load call tell 600 7 i32.store loop br 0 end", told: []int{0}},
		"a store before a stop":      {code: "600 i32.load call tell 600 7 i32.store call stop 1 call tell", told: []int{0}},
		"the memory's size":          {code: "memory.size call tell 3 memory.grow call tell memory.size call tell", told: []int{1, 1, 4}},
		"grown memory":               {code: "2 memory.grow drop 150000 i32.load call tell 150000 7 i32.store", told: []int{0}},
		"a store across the old end": {code: "1 memory.grow drop 65536 i32.load call tell 65535 -1 i32.store", told: []int{0}},
		"half a printed line":        {code: "0 8 i32.store 4 4 i32.store 1 0 1 20 call fd_write call tell", told: []int{0}},
		"globals": {
			code: `global.get 0 call tell global.get 1 call tell64 global.get 2 i32.reinterpret_f32 call tell
				global.get 3 i64.reinterpret_f64 call tell64
				1 global.set 0 i64.const 1 global.set 1 f32.const 1 global.set 2 f64.const 1 global.set 3`,
			told: []int{0, 0, 0, 0},
		},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			module := program(c.code)
			module.Imports = append(module.Imports, wasiModule+" fd_write (i32, i32, i32, i32) i32")
			module.Data = map[int]string{8: "data"}
			if got := run(t, module); !slices.Equal(got.told, c.told) {
				t.Errorf("it told %v, not %v: %+v", got.told, c.told, got.failure)
			}
		})
	}
}

// A robot could otherwise learn that an earlier one grew the memory, from whether it traps.
func TestGrownMemoryIsOutOfBoundsAgain(t *testing.T) {
	got := run(t, program("1 memory.grow drop 70000 i32.load call tell"))
	if len(got.told) != 1 {
		t.Fatalf("grown memory can't be read: %+v", got)
	}
	for _, config := range backEnds() {
		instance := start(t, program("call steps_left 100 i32.gt_u if 1 memory.grow drop end 70000 i32.load drop").Source(), config)
		if _, failure := instance.Run(new(witness), 1000); failure != nil {
			t.Fatal(failure)
		}
		if _, failure := instance.Run(new(witness), 50); failure == nil || !strings.Contains(failure.Text, "outside the memory") {
			t.Errorf("reading what the last run grew gave %v", failure)
		}
	}
}

func TestTheMarksAreOutOfReach(t *testing.T) {
	for _, below := range []int{1, 8, rewrite.MarkBytes} {
		for _, code := range []string{
			"-%d i32.load8_u drop",
			"-%d 0 i32.store8",
			"0 0 i32.store8 offset=%[2]d",
			"%d 0 i32.store8 offset=%d",
			"1 i32.load8_u offset=%[2]d drop",
			"-%d 0 1 memory.fill",
			"-%d 0 0 memory.fill",
			"1 0 -%d memory.fill",
			"-%d 0 1 memory.copy",
			"0 -%d 1 memory.copy",
			"-%d 5 call greet drop",
			"-%d 1 call print",
		} {
			code, _, _ = strings.Cut(fmt.Sprintf(code, below, 1<<32-below), "%!")
			got := run(t, program("600 7 i32.store "+code))
			if !strings.Contains(got.failure.Text, "outside the memory") {
				t.Errorf("%s gave %q", code, got.failure.Text)
			}
		}
	}
}

// Stores through one local share a mark. In each case the last store, at 9000, must not be taken for one of those.
func TestASharedMarkCantBeDodged(t *testing.T) {
	const first = "600 local.set 0 local.get 0 1 i32.store "
	for _, code := range []string{
		first + "9000 local.set 0 local.get 0 1 i32.store",
		first + "9000 local.tee 0 1 i32.store",
		first + "local.get 0 1 i32.store offset=8400",
		first + "local.get 0 8400 i32.add 1 i32.store",
		first + "9000 local.get 0 i32.store",
		first + "9000 local.get 0 drop 1 i32.store",
		first + "9000 local.get 0 1 select 1 i32.store",
		first + "loop local.get 0 1 i32.store local.get 0 9000 local.set 0 600 i32.eq br_if 0 end",
		"600 local.set 0 local.get 0 9000 local.tee 0 i32.store local.get 0 1 i32.store",
		"9000 local.set 0 0 if local.get 0 1 i32.store end local.get 0 1 i32.store",
		"9000 local.set 0 0 if local.get 0 1 i32.store else local.get 0 1 i32.store end",
		"9000 local.set 0 block 1 br_if 0 local.get 0 1 i32.store end local.get 0 1 i32.store",
		"1023 local.set 0 local.get 0 1 i32.store8 local.get 0 i64.const -1 i64.store offset=120 9000 1 i32.store",
	} {
		if got := run(t, program(code+" 9000 i32.load call tell")); len(got.told) != 1 || got.told[0] == 0 {
			t.Errorf("%s gave %+v", code, got)
		}
	}
}

// The rewriter must know how many operands each instruction takes, or it would mistake one for an address.
func TestNoArithmeticHidesAnAddress(t *testing.T) {
	const firstOpcode, lastOpcode = 0x45, 0xC4
	drops := []string{"", "i32.wrap_i64", "i32.reinterpret_f32", "i64.reinterpret_f64 i32.wrap_i64"}
	for op := firstOpcode; op <= lastOpcode; op++ {
		tried := 0
		for _, kind := range []string{"i32", "i64", "f32", "f64"} {
			for operands := 1; operands <= 2; operands++ {
				for _, toSmall := range drops {
					// Local 0 lies under the address, and where it can, also just over it.
					value := strings.Repeat(kind+".const 3 ", operands)
					value = strings.Replace(value, "i32.const 3", "local.get 0", 1) + fmt.Sprintf("0x%X ", op) + toSmall
					module := program("600 local.set 0 local.get 0 1 i32.store local.get 0 9000 " + value + " i32.store drop")
					module.Data = map[int]string{9000: "data"}
					if loaded, err := load(module.Source(), testInterface(), backEnds()[1]); err == nil {
						tried++
						instance, _ := loaded.Start(nil)
						runRewritten(t, instance)
					}
				}
			}
		}
		if tried == 0 {
			t.Errorf("no test fits the instruction 0x%X", op)
		}
	}
}

func TestFuelCantBeDodged(t *testing.T) {
	spin := wasmtest.Function{Name: "spin", Code: "loop br 0 end"}
	// Each call makes two, with no loop anywhere, and never nests deeply.
	fork := wasmtest.Function{
		Name: "fork", Signature: "(i32)",
		Code: "local.get 0 if local.get 0 1 i32.sub local.tee 0 call fork local.get 0 0 call_indirect $fork end",
	}
	// The work of this one comes after its calls have returned.
	tail := wasmtest.Function{
		Name: "tail", Signature: "(i32)",
		Code: "local.get 0 if local.get 0 1 i32.sub call tail end" + strings.Repeat(" nop", 1000),
	}
	for name, code := range map[string]string{
		"a loop":                   "loop br 0 end",
		"a loop by br_if":          "loop 1 br_if 0 end",
		"a loop by br_table":       "block loop 0 br_table 0,1 end end",
		"a loop from an else":      "loop 0 if else br 1 end end",
		"a loop of empty blocks":   "loop block block block end end end br 0 end",
		"a loop with a value":      "0 loop $tell br 0 end",
		"a loop in a call":         "call spin",
		"a tree of calls":          "60 call fork",
		"work after returns":       "1400 call tail",
		"calls of the game":        "loop call steps_left drop br 0 end",
		"one large fill":           "100 memory.grow drop 0 1 2000000 memory.fill",
		"one large copy":           "100 memory.grow drop 0 1 2000000 memory.copy",
		"one large print":          "100 memory.grow drop 0 2000000 call print",
		"growth that is refused":   "loop 5000 memory.grow drop br 0 end",
		"a stop after running out": "100 memory.grow drop 0 1 2000000 memory.fill call stop",
	} {
		t.Run(name, func(t *testing.T) {
			module := program(code, spin, fork, tail)
			module.Table = []string{"fork"}
			got := run(t, module)
			if !got.failure.OutOfSteps || got.steps <= testSteps || got.steps > testSteps*3/2 {
				t.Errorf("it took %d steps, and ended in %q", got.steps, got.failure.Text)
			}
		})
	}
}

func TestWorkBeforeATrapIsCharged(t *testing.T) {
	const count = "loop local.get 0 1 i32.add local.tee 0 10000 i32.lt_u br_if 0 end "
	const want = 10_000 * 7 / FuelPerStep
	for _, end := range []string{"", "unreachable", "-1 i32.load drop", "call stop"} {
		if got := run(t, program(count+end)); got.steps < want || got.steps > want+3 {
			t.Errorf("70,000 instructions and %q took %d steps", end, got.steps)
		}
	}
}

func TestCallsNestToTheSameDepthEverywhere(t *testing.T) {
	const descend = "local.get 0 if local.get 0 1 i32.sub call down end"
	down := wasmtest.Function{Name: "down", Signature: "(i32)", Code: descend}
	deepest := fmt.Sprintf("%d call down ", rewrite.MaxDepth-2)
	if got := run(t, program(deepest+deepest, down)); got.failure.Text != "" {
		t.Errorf("the deepest calls that are allowed gave %q", got.failure.Text)
	}
	got := run(t, program(fmt.Sprintf("%d call down", rewrite.MaxDepth-1), down))
	if want := "calls are nested too deeply: the limit is 1,500; in down"; got.failure.Text != want {
		t.Errorf("one call more gave %q", got.failure.Text)
	}
	down.Code = "0 if" + strings.Repeat(" nop", 5000) + " end " + descend
	if got := run(t, program("1000 call down", down)); !strings.Contains(got.failure.Text, "too deeply") {
		t.Errorf("a long function doesn't count as several: %q", got.failure.Text)
	}
}

func TestEveryWayOutOfAFunctionEndsItsCall(t *testing.T) {
	for _, exit := range []string{"return", "br 0", "1 br_if 0", "block 0 br_table 1,0 end", "1 if return end"} {
		leave := wasmtest.Function{Name: "leave", Code: "call rest " + exit}
		code := "loop call leave local.get 0 1 i32.add local.tee 0 2000 i32.lt_u br_if 0 end"
		if got := run(t, program(code, leave, wasmtest.Function{Name: "rest"})); got.failure.Text != "" {
			t.Errorf("leaving by %s gave %q", exit, got.failure.Text)
		}
	}
}

func TestMemoryStopsGrowingAtTheLimit(t *testing.T) {
	module := program("1023 memory.grow call tell 1 memory.grow call tell -1 memory.grow call tell memory.size call tell unreachable")
	got := run(t, module)
	if !slices.Equal(got.told, []int{1, -1, -1, 1024}) || !strings.Contains(got.failure.Hint, "64 MiB") {
		t.Errorf("it told %v, with the hint %q", got.told, got.failure.Hint)
	}
	module = program("2 memory.grow call tell 1 memory.grow call tell")
	module.MaxPages = 2
	if got := run(t, module); !slices.Equal(got.told, []int{-1, 1}) {
		t.Errorf("with a maximum of its own it told %v", got.told)
	}
}

func TestArithmeticGivesOneNaN(t *testing.T) {
	const nan32, nan64 = 0x7FC0_0000, 0x7FF8_0000_0000_0000
	const odd32, odd64 = "-5 f32.reinterpret_i32 ", "i64.const -5 f64.reinterpret_i64 "
	const tell32, tell64 = " i32.reinterpret_f32 call tell", " i64.reinterpret_f64 call tell64"
	for code, want := range map[string]int{
		"f32.const 0 f32.const 0 f32.div" + tell32:                          nan32,
		"f64.const -1 f64.sqrt" + tell64:                                    nan64,
		"f64.const -1 f64.sqrt f64.floor" + tell64:                          nan64,
		odd32 + "f32.const 1 f32.min" + tell32:                              nan32,
		odd32 + "f64.promote_f32" + tell64:                                  nan64,
		odd64 + "f32.demote_f64" + tell32:                                   nan32,
		"f32.const 1 f32.const 0 f32.const 0 f32.div f32.copysign" + tell32: 0x3F80_0000,
		"0 f64.const -1 f64.sqrt f64.store 0 i64.load call tell64":          nan64,
		"0 " + odd64 + "f64.store 0 f64.load" + tell64:                      -5, // Moving a NaN keeps its bits.
	} {
		if got := run(t, program(code)); !slices.Equal(got.told, []int{want}) {
			t.Errorf("%s gave %X, not %X", code, got.told, want)
		}
	}
}
