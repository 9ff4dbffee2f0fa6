package wasmtest

import (
	"encoding/binary"
	"math"
	"strconv"
	"strings"
	"sync"
)

// opcodes has the bytes of each instruction that tests use, before its operands.
var opcodes = sync.OnceValue(func() map[string][]byte {
	codes := map[string][]byte{
		"memory.size": {0x3F, 0}, "memory.grow": {0x40, 0}, "memory.copy": {0xFC, 10, 0, 0}, "memory.fill": {0xFC, 11, 0},
		"i32.trunc_sat_f32_s": {0xFC, 0}, "i64.trunc_sat_f64_s": {0xFC, 6},
	}
	from := func(code byte, prefix, names string) {
		for i, name := range strings.Fields(names) {
			codes[prefix+name] = []byte{code + byte(i)}
		}
	}
	const (
		integerTests = "eqz eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u"
		floatTests   = "eq ne lt gt le ge"
		integerSums  = "clz ctz popcnt add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u rotl rotr"
		floatSums    = "abs neg ceil floor trunc nearest sqrt add sub mul div min max copysign"
	)
	from(0x00, "", "unreachable nop block loop if else")
	from(0x0B, "", "end br br_if br_table return call call_indirect")
	from(0x1A, "", "drop select")
	from(0x20, "", "local.get local.set local.tee global.get global.set")
	from(0x28, "", "i32.load i64.load f32.load f64.load i32.load8_s i32.load8_u i32.load16_s i32.load16_u")
	from(0x30, "i64.", "load8_s load8_u load16_s load16_u load32_s load32_u")
	from(0x36, "", "i32.store i64.store f32.store f64.store i32.store8 i32.store16 i64.store8 i64.store16 i64.store32")
	from(0x41, "", "i32.const i64.const f32.const f64.const")
	from(0x45, "i32.", integerTests)
	from(0x50, "i64.", integerTests)
	from(0x5B, "f32.", floatTests)
	from(0x61, "f64.", floatTests)
	from(0x67, "i32.", integerSums)
	from(0x79, "i64.", integerSums)
	from(0x8B, "f32.", floatSums)
	from(0x99, "f64.", floatSums)
	from(0xA7, "", "i32.wrap_i64")
	from(0xAC, "", "i64.extend_i32_s i64.extend_i32_u")
	from(0xB2, "f32.", "convert_i32_s convert_i32_u convert_i64_s convert_i64_u demote_f64")
	from(0xB7, "f64.", "convert_i32_s convert_i32_u convert_i64_s convert_i64_u promote_f32")
	from(0xBC, "", "i32.reinterpret_f32 i64.reinterpret_f64 f32.reinterpret_i32 f64.reinterpret_i64")
	return codes
})

// assembler goes through the words of some code.
type assembler struct {
	words     []string
	functions []string
	code      []byte
}

func assemble(text string, functions []string) []byte {
	a := assembler{words: strings.Fields(text), functions: functions}
	for len(a.words) > 0 {
		word := a.next()
		switch code, found := opcodes()[word]; {
		case found:
			a.add(code...)
			a.operands(word)
		case strings.HasPrefix(word, "0x"):
			a.add(byte(integer(word)))
		default:
			a.add(opcodes()["i32.const"]...)
			a.add(signed(int64(int32(integer(word))))...)
		}
	}
	return a.code
}

func (a *assembler) add(code ...byte) { a.code = append(a.code, code...) }

func (a *assembler) next() string {
	word := a.words[0]
	a.words = a.words[1:]
	return word
}

func (a *assembler) operands(name string) {
	switch name {
	case "block", "loop", "if":
		a.blockType()
	case "br", "br_if", "local.get", "local.set", "local.tee", "global.get", "global.set":
		a.add(number(int(integer(a.next())))...)
	case "br_table":
		labels := strings.Split(a.next(), ",")
		a.add(number(len(labels) - 1)...)
		for _, label := range labels {
			a.add(number(int(integer(label)))...)
		}
	case "call":
		a.add(indexOf(a.next(), a.functions)...)
	case "call_indirect":
		a.add(append(indexOf(a.next(), a.functions), 0)...)
	case "i32.const", "i64.const":
		a.add(signed(integer(a.next()))...)
	case "f32.const":
		a.code = binary.LittleEndian.AppendUint32(a.code, math.Float32bits(float32(integer(a.next()))))
	case "f64.const":
		a.code = binary.LittleEndian.AppendUint64(a.code, math.Float64bits(float64(integer(a.next()))))
	default:
		if strings.Contains(name, ".load") || strings.Contains(name, ".store") {
			a.offset()
		}
	}
}

func (a *assembler) blockType() {
	switch a.words[0][0] {
	case '(':
		a.add(valueTypes(a.next())...)
	case '$':
		a.add(indexOf(a.next(), a.functions)...)
	default:
		a.add(0x40)
	}
}

func (a *assembler) offset() {
	offset := 0
	if digits, found := strings.CutPrefix(a.words[0], "offset="); found {
		offset = int(integer(digits))
		a.next()
	}
	a.add(append([]byte{0}, number(offset)...)...)
}

func integer(word string) int64 {
	n, err := strconv.ParseInt(word, 0, 64)
	if err != nil {
		panic("wasmtest: unknown word " + word)
	}
	return n
}
