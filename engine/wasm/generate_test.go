package wasm

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"regolith/engine/wasm/wasmtest"
)

// generator writes random programs that are valid and always end, and use everything that is rewritten.
// Each function has an i32 and an i64 as its parameters and its results, and then a counter for each loop that it can nest.
type generator struct {
	*rand.Rand
	floats bool
	// callees counts the functions that the one being written may call.
	callees int
}

const (
	generatedFunctions = 4
	deepestStatement   = 3
	generatedSignature = "(i32, i64) i32 i64"
)

func generate(seed uint64, floats bool) wasmtest.Module {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 0)), floats: floats}
	module := wasmtest.Module{Pages: 1, MaxPages: 4, Globals: "i32 i64", Data: map[int]string{500: strings.Repeat("some data", 20)}}
	for g.callees = 0; g.callees < generatedFunctions; g.callees++ {
		name := fmt.Sprint("f", g.callees)
		module.Table = append(module.Table, name)
		module.Functions = append(module.Functions, wasmtest.Function{
			Name: name, Signature: generatedSignature, Locals: strings.Repeat("i32 ", deepestStatement+1),
			Code: g.statements(0, 0) + " local.get 0 local.get 1",
		})
	}
	// The results and the globals end up in memory, where they are compared.
	code := fmt.Sprintf(`3 i64.const 5 call f%d local.set 1 local.set 0
		0 local.get 0 i32.store 8 local.get 1 i64.store 16 global.get 0 i32.store 24 global.get 1 i64.store`, generatedFunctions-1)
	module.Functions = append(module.Functions, wasmtest.Function{Name: "main", Locals: "i32 i64", Code: code})
	return module
}

func (g *generator) pick(choices string) string {
	words := strings.Fields(choices)
	return words[g.IntN(len(words))]
}

// statements returns code that leaves nothing on the stack. It may branch out of so many enclosing blocks.
func (g *generator) statements(depth, labels int) string {
	var code []string
	for range 2 + g.IntN(4) {
		code = append(code, g.statement(depth, labels))
	}
	return strings.Join(code, " ")
}

func (g *generator) statement(depth, labels int) string {
	const kinds, nesting = 16, 4
	kind := g.IntN(kinds)
	if depth == deepestStatement {
		kind = nesting + g.IntN(kinds-nesting)
	}
	small, large := g.small(3), g.large(3)
	switch kind {
	case 0:
		return fmt.Sprintf("%s if %s else %s end", small, g.statements(depth+1, labels+1), g.statements(depth+1, labels+1))
	case 1:
		return fmt.Sprintf("block %s end", g.statements(depth+1, labels+1))
	case 2:
		return fmt.Sprintf(
			"3 local.set %d loop block %s end local.get %[1]d 1 i32.sub local.tee %[1]d br_if 0 end",
			2+depth,
			g.statements(depth+1, 1),
		)
	case 3:
		return fmt.Sprintf("block block %s 3 i32.and br_table 0,1,%d end %s end", small, g.IntN(labels+2), g.statements(depth+1, labels+1))
	case 4:
		return fmt.Sprintf("%s 7 i32.and i32.eqz if %s %s return end", small, g.small(1), large)
	case 5:
		if labels > 0 {
			return fmt.Sprintf("%s 1 i32.and br_if %d", small, g.IntN(labels))
		}
	case 6:
		return g.address() + " " + small + " i32." + g.pick("store store8 store16") + g.offset()
	case 7:
		return g.address() + " " + large + " i64." + g.pick("store store8 store16 store32") + g.offset()
	case 8:
		return g.address() + " " + small + " f32.reinterpret_i32 f32.store " + g.address() + " " + large + " f64.reinterpret_i64 f64.store"
	case 9:
		return g.address() + " " + g.address() + " " + small + " 2047 i32.and memory." + g.pick("copy fill")
	case 10:
		return small + " 1 i32.and memory.grow local.set 0"
	case 11, 12:
		if g.callees > 0 {
			call := []string{"call f%d", "%d call_indirect $f0"}[kind-11]
			return fmt.Sprintf("%s %s "+call+" local.set 1 local.set 0", small, large, g.IntN(g.callees))
		}
	case 14:
		return g.fields()
	case 13:
		return small + " global.set 0 " + large + " global.set 1"
	}
	return small + " local.set 0 " + large + " local.set 1"
}

// fields returns stores through addresses that are held in locals, some of which change on the way.
func (g *generator) fields() string {
	bases := []string{"local.get 0", "local.get 1 i32.wrap_i64"}
	code := []string{g.address(), "local.set 0", g.address(), "i64.extend_i32_u local.set 1"}
	for range 5 {
		base, value := bases[g.IntN(2)], g.small(2)
		switch g.IntN(6) {
		case 0:
			value = g.address() + " local.tee 0"
		case 1:
			code = append(code, g.small(0), "if", base, "1 i32.store end")
		case 2:
			base = g.address() + " local.tee 0"
		}
		code = append(code, base, value, "i64.extend_i32_s i64.store offset="+g.pick("0 8 64 120 121 128 600"))
	}
	return strings.Join(code, " ")
}

// address is nearly always in bounds, and often at the edge of a chunk or of the memory.
func (g *generator) address() string {
	switch choice := g.IntN(300); {
	case choice == 0:
		return g.small(1)
	case choice < 10:
		return fmt.Sprintf("memory.size 16 i32.shl %d i32.sub", g.IntN(1500))
	case choice < 150:
		return fmt.Sprint(512*(1+g.IntN(20)) - g.IntN(9))
	}
	return g.small(1) + " memory.size 16 i32.shl 3000 i32.sub i32.rem_u"
}

func (g *generator) offset() string { return " offset=" + g.pick("0 0 1 7 511 512 700") }

const integerOperators = "add sub mul and or xor shl shr_s rotl"

// small returns an expression of type i32.
func (g *generator) small(depth int) string {
	switch kind := g.IntN(9); {
	case depth == 0:
		return []string{"local.get 0", "global.get 0", "memory.size", fmt.Sprint(g.Int32() >> g.IntN(32))}[g.IntN(4)]
	case kind == 0:
		return g.address() + " i32." + g.pick("load load8_s load16_u") + g.offset()
	case kind == 1:
		return g.large(depth-1) + " i32.wrap_i64"
	case kind == 2:
		return fmt.Sprintf("%s if (i32) %s else %s end", g.small(depth-1), g.small(depth-1), g.small(depth-1))
	case kind == 3 && g.floats:
		return g.float("f32", depth) + " i32.trunc_sat_f32_s"
	case kind == 4 && g.floats:
		return g.float("f64", depth) + " " + g.float("f64", depth) + " f64." + g.pick("eq ne lt ge")
	}
	return g.small(depth-1) + " " + g.small(depth-1) + " i32." + g.pick(integerOperators)
}

// large returns an expression of type i64.
func (g *generator) large(depth int) string {
	switch kind := g.IntN(6); {
	case depth == 0:
		return []string{"local.get 1", "global.get 1", fmt.Sprint("i64.const ", int64(g.Uint64())>>g.IntN(64))}[g.IntN(3)]
	case kind == 0:
		return g.address() + " i64." + g.pick("load load8_u load32_s") + g.offset()
	case kind == 1:
		return g.small(depth-1) + " i64.extend_i32_s"
	case kind == 2 && g.floats:
		return g.float("f64", depth) + " i64.trunc_sat_f64_s"
	}
	return g.large(depth-1) + " " + g.large(depth-1) + " i64." + g.pick(integerOperators)
}

// float returns an expression of a type of float. Its callers let nothing of a NaN's bits be seen.
func (g *generator) float(kind string, depth int) string {
	switch {
	case depth == 0:
		return g.small(0) + " " + kind + ".convert_i32_s"
	case g.IntN(3) == 0:
		return g.float(kind, depth-1) + " " + kind + "." + g.pick("neg abs sqrt floor nearest")
	}
	return g.float(kind, depth-1) + " " + g.float(kind, depth-1) + " " + kind + "." + g.pick("add sub mul div min max")
}
