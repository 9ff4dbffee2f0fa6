package wasm

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/engine/wasm/wasmtest"
)

func withCode(text string) []byte { return program(text).Binary() }

func importing(line string) []byte {
	return wasmtest.Module{Imports: []string{line}, Functions: []wasmtest.Function{{Name: "main"}}}.Binary()
}

func withFunctions(functions ...wasmtest.Function) []byte {
	return wasmtest.Module{Functions: functions}.Binary()
}

func withSection(id byte, contents string) []byte {
	return append([]byte(wasmtest.Header), wasmtest.Section(id, []byte(contents))...)
}

// tangled returns functions that are each within the limit, and together over it.
func tangled() []wasmtest.Function {
	functions := []wasmtest.Function{{Name: "main"}}
	for i := range 30 {
		functions = append(functions, wasmtest.Function{Name: fmt.Sprint(i), Code: strings.Repeat("block end ", 2500)})
	}
	return functions
}

func TestABadModuleIsRefusedWithTheReason(t *testing.T) {
	whole := withCode("")
	for _, c := range []struct {
		binary []byte
		want   string
	}{
		{binary: nil, want: "not a WebAssembly module"},
		{binary: []byte("def turn(me):"), want: "not a WebAssembly module"},
		{binary: []byte("\x00asm\x0d\x00\x01\x00"), want: "a component"},
		{binary: whole[:len(whole)-1], want: "malformed: it ends too soon"},
		{binary: withSection(1, "\xff\xff\xff\xff\x0f"), want: "malformed: it ends too soon"},
		{binary: slices.Concat(whole, wasmtest.Section(1, []byte{0})), want: "out of order"},
		{binary: withCode("i64.const 1 call tell"), want: "malformed"},
		{binary: withCode("1"), want: "malformed"},
		{binary: withCode("0x27"), want: "0x27 is no instruction"},
		{binary: withCode("end nop"), want: "longer than its contents"},
		{binary: withCode("else"), want: "an else has no if"},

		// These would name what rewriting adds.
		{binary: withCode("0 global.set 4"), want: `there is no global 4 (in "main")`},
		{binary: withCode("0 local.set 2"), want: "there is no local 2"},
		{binary: withCode("br 1"), want: "there is no label 1"},
		{binary: withCode("0 br_table 1,0"), want: "there is no label 1"},
		{binary: withCode("0 0 0 0x10 0x09"), want: "there is no function 9"},
		{binary: withCode("0 0 0 0 0x11 0x09 0x00"), want: "there is no type 9"},

		{binary: withCode("0xFD 0x0C"), want: "uses SIMD"},
		{binary: withFunctions(wasmtest.Function{Name: "main", Locals: "v128"}), want: "uses SIMD"},
		{binary: withCode("0xFE 0x03"), want: "uses threads"},
		{binary: withSection(5, "\x01\x03\x01\x01"), want: "uses threads"},
		{binary: withSection(5, "\x01\x04\x01"), want: "uses 64-bit addresses"},
		{binary: withCode("0x3F 0x80 0x00 drop"), want: "uses a second memory"},
		{binary: withCode("0x12 0x00"), want: "uses tail calls"},
		{binary: withCode("0x06 0x40"), want: "uses exceptions"},
		{binary: withCode("0xD2 0x00"), want: "uses references"},
		{binary: withCode("0x26 0x00"), want: "uses instructions on tables"},
		{binary: withCode("0xFC 0x0F 0x00"), want: "uses instructions on tables"},
		{binary: withCode("0xFC 0x0D 0x00"), want: "uses instructions on tables"},
		{binary: withCode("0xFC 0x09 0x00"), want: "uses passive segments"},
		{binary: withSection(11, "\x01\x01\x00"), want: "uses passive segments"},

		{binary: importing("env system (i32)"), want: `imports "system" from "env", but a bot can import only from rover_v2`},
		{binary: importing("rover_v1 teleport ()"), want: `imports "teleport", which rover_v1 doesn't have`},
		{binary: importing(wasiModule + " sock_open ()"), want: `imports "sock_open"`},
		{binary: importing("rover_v1 tell (i64)"), want: "imports tell as (i64), but it is (i32)"},
		{binary: importing("rover_v3 tell (i32)"), want: "built for version 3 of the interface, and this Regolith has version 2"},
		{binary: importing("infsabot_v1 look ()"), want: "a bot for infsabot, not for rover"},
		{binary: withSection(2, "\x01\x03env\x06memory\x02\x00\x01"), want: "which is no function"},
		{binary: withFunctions(wasmtest.Function{Name: "other"}), want: `exports no function "main"`},
		{binary: withFunctions(wasmtest.Function{Name: "main", Signature: "(i32)"}), want: "main is (i32), but it must take and return nothing"},
		{binary: withFunctions(wasmtest.Function{Name: "main"}, wasmtest.Function{Name: "_start"}), want: "built as a program"},

		{binary: wasmtest.Module{Pages: 1025}.Binary(), want: "more memory than the limit, 64 MiB"},
		{binary: wasmtest.Module{Pages: 1, Data: map[int]string{-1: "ab"}}.Binary(), want: "outside its memory"},
		{binary: wasmtest.Module{Globals: strings.Repeat("i32 ", 65)}.Binary(), want: "too many globals that can change: the limit is 64"},
		{binary: withFunctions(wasmtest.Function{Name: "main", Locals: strings.Repeat("i32 ", 1001)}), want: "too many locals"},
		{binary: withCode(strings.Repeat("block end ", 20_000)), want: "too many branches"},
		{binary: withFunctions(tangled()...), want: "too many branches and variables between them"},
	} {
		_, err := Load(engine.Source{Path: "bot.wasm", Text: string(c.binary)}, testInterface())
		failure, typed := errors.AsType[*Error](err)
		if !typed || failure.File != "bot.wasm" || !strings.Contains(failure.Text, c.want) {
			t.Errorf("got %v, not %q", err, c.want)
		}
	}
}

func TestAnErrorNamesItsFunctions(t *testing.T) {
	divide := wasmtest.Function{Name: "_ZN4mine6divide17h0123456789abcdefE", Code: "1 0 i32.div_s drop"}
	got := run(t, program("call plan", divide, wasmtest.Function{Name: "plan", Code: "call runtime.step"},
		wasmtest.Function{Name: "runtime.step", Code: "call " + divide.Name}))
	if want := "bot.wasm: division by zero; in mine::divide, called by plan, called by main"; got.failure.Error() != want {
		t.Errorf("the error is %q", got.failure.Error())
	}
	want := []engine.Call{{Function: "mine::divide"}, {Function: "plan"}, {Function: "main"}}
	if calls := got.failure.Chain.Calls(); !slices.Equal(calls, want) {
		t.Errorf("the calls are %v", calls)
	}
}

func TestTheNameSectionNamesFunctions(t *testing.T) {
	names := wasmtest.Section(1, []byte("\x01\x00\x06sum\x1bit"))
	binary := wasmtest.Module{Functions: []wasmtest.Function{{Name: "main", Code: "unreachable"}}}.Binary()
	binary = append(binary, wasmtest.Section(0, append([]byte("\x04name"), names...))...)
	got := runOnce(start(t, engine.Source{Path: "bot.wasm", Text: string(binary)}, backEnds()[0]))
	if !strings.HasSuffix(got.failure.Text, `; in sum\x1bit`) {
		t.Errorf("the error is %q", got.failure.Text)
	}
}

func TestAModuleFailsAtAPlaceOfItsOwn(t *testing.T) {
	module := program("0 4 4 11 12 3 call fail")
	module.Data = map[int]string{0: "oopssrc/mine.rs"}
	if got := run(t, module); got.failure.Error() != "mine.rs:12:3: oops" {
		t.Errorf("the error is %q", got.failure.Error())
	}
}

func TestWhatAModuleDoesAsItStartsIsKept(t *testing.T) {
	module := program("16 i64.load call tell64 global.get 0 call tell memory.size call tell",
		wasmtest.Function{Name: "first", Code: "1 global.set 0 1 memory.grow drop"},
		wasmtest.Function{Name: "_initialize", Code: "16 0 5 call setting i64.store 0 5 call print global.get 0 1 i32.add global.set 0"})
	module.Start = "first"
	module.Data = map[int]string{0: "power"}
	if got := run(t, module); !slices.Equal(got.told, []int{1 << 40, 2, 2}) || len(got.printed) != 0 {
		t.Errorf("it told %v and printed %q", got.told, got.printed)
	}

	loaded, err := Load(module.Source(), testInterface())
	if err != nil {
		t.Fatal(err)
	}
	for _, power := range []int{5, 5, 6} {
		instance, err := loaded.Start(settings.Values{"power": power})
		if err != nil {
			t.Fatal(err)
		}
		if got := runOnce(instance); got.told[0] != power || !slices.Equal(instance.Printed(), []string{"power"}) {
			t.Errorf("with a power of %d it told %v, and printed %q", power, got.told, instance.Printed())
		}
		instance.Release()
	}
}

func TestAModuleThatCantStart(t *testing.T) {
	for code, want := range map[string]string{
		"loop br 0 end":         "while the module started: out of fuel: the limit is 2,500,000 steps; in first",
		"1 call tell":           "while the module started: tell: it can't be called while the module starts; in first",
		"0 0 call setting drop": `while the module started: setting: there is no setting ""; in first`,
	} {
		module := program("", wasmtest.Function{Name: "first", Code: code})
		module.Start = "first"
		loaded, err := Load(module.Source(), testInterface())
		if err != nil {
			t.Fatal(err)
		}
		if _, err := loaded.Start(nil); fmt.Sprint(err) != "bot.wasm: "+want {
			t.Errorf("%s gave %v", code, err)
		}
	}
}

func TestWASIReachesNothing(t *testing.T) {
	module := program(`100 200 i32.store 104 5 i32.store 108 205 i32.store 112 7 i32.store
		1 100 2 120 call fd_write call tell 120 i32.load call tell
		3 100 2 120 call fd_write call tell
		3 0 200 3 0 i64.const 0 i64.const 0 0 120 call path_open call tell
		0 i64.const 0 120 call clock_time_get drop 120 i64.load call tell64
		120 8 call random_get drop 120 i64.load i64.eqz call tell
		7 call proc_exit`)
	for _, function := range wasiFunctions[*witness]() {
		module.Imports = append(module.Imports, wasiModule+" "+function.Name+" "+function.Signature)
	}
	module.Data = map[int]string{200: "one\ntwo\n\nend"}
	got := run(t, module)
	if want := []int{wasiSuccess, 12, wasiBadFile, wasiBadFile, 1e9, 0}; !slices.Equal(got.told, want) {
		t.Errorf("it told %v", got.told)
	}
	if !slices.Equal(got.printed, []string{"one", "two", "", "end"}) || !strings.Contains(got.failure.Text, "exited, with status 7") {
		t.Errorf("it printed %q, and ended in %q", got.printed, got.failure.Text)
	}
}
