// Package wasmtest assembles small WebAssembly modules, so that tests need no compiler.
package wasmtest

import (
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"regolith/engine"
)

// Module describes a module. Each of its functions is exported by its name, and its memory as "memory".
type Module struct {
	// Imports are such as "rover_v1 move (i32) i32".
	Imports   []string
	Functions []Function
	// Pages is the size of its memory, and MaxPages its maximum, unless that is 0.
	Pages, MaxPages int
	// Globals has the types of mutable globals, which start at 0, such as "i32 f64".
	Globals string
	// Table names the functions in its table.
	Table []string
	// Data has what memory holds, by address.
	Data map[int]string
	// Start names its start function, if it has one.
	Start string
}

// Function describes a function.
type Function struct {
	Name string
	// Signature is such as "(i32, i64) i32". It is "()" if it is empty.
	Signature string
	// Locals has the types of those after the parameters.
	Locals string
	// Code is instructions in the flat text format, without the last end. A bare number is an i32.const,
	// "0x.." is a byte, and a call names its function. The type of a call_indirect, or of a block, is
	// that of a function, as "$name"; a block may also have one result, as "(i32)". A load or a store may
	// be followed by "offset=N", and a br_table is followed by its labels with commas between.
	Code string
}

// Source returns the module as a bot's file.
func (m Module) Source() engine.Source {
	return engine.Source{Path: "bot.wasm", Text: string(m.Binary())}
}

// Binary assembles the module. It panics at a word that it doesn't know.
func (m Module) Binary() []byte {
	// Each function has a type of its own, with the same index.
	var names []string
	var types, imports, functions, exports, bodies [][]byte
	for _, line := range m.Imports {
		words := strings.SplitN(line, " ", 3)
		imports = append(imports, slices.Concat(sized([]byte(words[0])), sized([]byte(words[1])), []byte{0}, number(len(names))))
		types = append(types, signature(words[2]))
		names = append(names, words[1])
	}
	for _, function := range m.Functions {
		functions = append(functions, number(len(names)))
		exports = append(exports, slices.Concat(sized([]byte(function.Name)), []byte{0}, number(len(names))))
		types = append(types, signature(function.Signature))
		names = append(names, function.Name)
	}
	for _, function := range m.Functions {
		var locals [][]byte
		for _, kind := range valueTypes(function.Locals) {
			locals = append(locals, []byte{1, kind})
		}
		bodies = append(bodies, sized(slices.Concat(list(locals), assemble(function.Code+" end", names))))
	}
	exports = append(exports, append(sized([]byte("memory")), 2, 0))

	memory := append([]byte{0}, number(m.Pages)...)
	if m.MaxPages > 0 {
		memory = slices.Concat([]byte{1}, number(m.Pages), number(m.MaxPages))
	}
	var start []byte
	if m.Start != "" {
		start = Section(8, indexOf(m.Start, names))
	}
	table := append([]byte{0x70, 0}, number(len(m.Table))...)
	return slices.Concat([]byte(Header), Section(1, list(types)), Section(2, list(imports)), Section(3, list(functions)),
		Section(4, list([][]byte{table})), Section(5, list([][]byte{memory})), Section(6, m.globals()), Section(7, list(exports)),
		start, Section(9, m.elements(names)), Section(10, list(bodies)), Section(11, m.data()))
}

// Header begins every module.
const Header = "\x00asm\x01\x00\x00\x00"

// Section returns a section of a module.
func Section(id byte, contents []byte) []byte { return append([]byte{id}, sized(contents)...) }

func (m Module) globals() []byte {
	var globals [][]byte
	for kind := range strings.FieldsSeq(m.Globals) {
		globals = append(globals, slices.Concat(valueTypes(kind), []byte{1}, assemble(kind+".const 0 end", nil)))
	}
	return list(globals)
}

func (m Module) elements(names []string) []byte {
	var entries [][]byte
	for _, name := range m.Table {
		entries = append(entries, indexOf(name, names))
	}
	return list([][]byte{append(segmentAt(0), list(entries)...)})
}

func (m Module) data() []byte {
	var segments [][]byte
	for _, address := range slices.Sorted(maps.Keys(m.Data)) {
		segments = append(segments, append(segmentAt(address), sized([]byte(m.Data[address]))...))
	}
	return list(segments)
}

func segmentAt(offset int) []byte {
	return slices.Concat([]byte{0}, opcodes()["i32.const"], signed(int64(offset)), opcodes()["end"])
}

func signature(text string) []byte {
	params, results, _ := strings.Cut(text, ")")
	return slices.Concat([]byte{0x60}, sized(valueTypes(params)), sized(valueTypes(results)))
}

func valueTypes(text string) []byte {
	var types []byte
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("(), ", r) }) {
		types = append(types, 0x7F-indexOf(word, []string{"i32", "i64", "f32", "f64", "v128"})[0])
	}
	return types
}

func indexOf(name string, names []string) []byte {
	index := slices.Index(names, strings.TrimPrefix(name, "$"))
	if index < 0 {
		panic("wasmtest: unknown name " + name)
	}
	return number(index)
}

func number(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }

func signed(n int64) []byte {
	var data []byte
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		data = append(data, byte(n)|0x80)
	}
	return append(data, byte(n)&0x7F)
}

func sized(data []byte) []byte { return append(number(len(data)), data...) }

func list(items [][]byte) []byte { return append(number(len(items)), slices.Concat(items...)...) }
