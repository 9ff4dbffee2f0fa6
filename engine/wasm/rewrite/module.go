package rewrite

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// header begins every module.
const header = "\x00asm\x01\x00\x00\x00"

// ValueType is the type of a number, as modules encode it.
type ValueType byte

// The types of number, and then those that are refused.
const (
	I32 ValueType = 0x7F
	I64 ValueType = 0x7E
	F32 ValueType = 0x7D
	F64 ValueType = 0x7C

	vector            ValueType = 0x7B
	functionReference ValueType = 0x70
	externReference   ValueType = 0x6F
)

// String returns the name of a type of number.
func (t ValueType) String() string { return [...]string{"i32", "i64", "f32", "f64"}[I32-t] }

// Signature is the type of a function.
type Signature struct{ Params, Results []ValueType }

// String returns such as "(i32, i64) i32".
func (s Signature) String() string {
	list := func(types []ValueType) string {
		names := make([]string, len(types))
		for i, kind := range types {
			names[i] = kind.String()
		}
		return strings.Join(names, ", ")
	}
	return strings.TrimSpace("(" + list(s.Params) + ") " + list(s.Results))
}

// Import is a function that a module asks for.
type Import struct {
	Module, Name string
	Signature    Signature
}

// Segment is a part of what memory holds at first.
type Segment struct {
	Address int
	Bytes   []byte
}

// Module is a decoded module. It shares the bytes that it was decoded from.
type Module struct {
	Imports []Import
	// Exports has the index of each exported function.
	Exports map[string]uint32
	// Start holds the index of the function that runs first, if there is one.
	Start []uint32
	// Pages is the size of memory at first, and MaxPages how far it may grow.
	Pages, MaxPages int
	// Data is left out of the rewritten module, for the caller to put into memory.
	Data []Segment
	// MutableGlobals has the index of each global that can change.
	MutableGlobals []uint32

	types []Signature
	// functions has the type of every function, imports first, and bodies the code of the others.
	functions []uint32
	bodies    [][]byte
	globals   int
	hasMemory bool
	// tables is 0 or 1.
	tables, tableSize int
	sections          [sectionCount][]byte
	names             []byte
}

type sectionID byte

const (
	customSection sectionID = iota
	typeSection
	importSection
	functionSection
	tableSection
	memorySection
	globalSection
	exportSection
	startSection
	elementSection
	codeSection
	dataSection
	dataCountSection
	tagSection
	sectionCount
)

// sectionOrder returns the sections in the order that a module must have them.
func sectionOrder() []sectionID {
	return []sectionID{
		typeSection, importSection, functionSection, tableSection, memorySection, tagSection, globalSection,
		exportSection, startSection, elementSection, dataCountSection, codeSection, dataSection,
	}
}

// Decode reads all of a module but its code, which Rewrite reads.
func Decode(binary []byte) (*Module, error) {
	switch {
	case !bytes.HasPrefix(binary, []byte(header[:4])):
		return nil, errors.New("this is not a WebAssembly module")
	case !bytes.HasPrefix(binary, []byte(header)):
		return nil, errors.New("this is a component, or another version of WebAssembly; Regolith plays plain modules of version 1")
	}
	m := &Module{Exports: map[string]uint32{}}
	r := &reader{data: binary, at: len(header)}
	expected := sectionOrder()
	for r.more() {
		id := sectionID(r.byte())
		section := &reader{data: r.bytes()}
		place := slices.Index(expected, id)
		switch {
		case id == customSection:
			m.readCustom(section)
		case place < 0:
			r.malformed("section %d is unknown or out of order", id)
		default:
			expected = expected[place+1:]
			m.sections[id] = section.data
			m.readSection(id, section)
		}
		r.fail(section.finish())
	}
	if len(m.bodies) != len(m.functions)-len(m.Imports) {
		r.malformed("its functions and their code differ in number")
	}
	return m, r.err
}

// SignatureOf returns the type of a function.
func (m *Module) SignatureOf(function uint32) Signature { return m.types[m.functions[function]] }

// FunctionExport returns the name under which the rewritten module exports a function.
func FunctionExport(index uint32) string { return "function" + strconv.Itoa(int(index)) }

// GlobalExport returns the name under which it exports one of MutableGlobals.
func GlobalExport(index uint32) string { return "global" + strconv.Itoa(int(index)) }

// FunctionNames returns the names that the module gives its functions. As in other
// runtimes, names that can't be read are left out, and are no reason to refuse it.
func (m *Module) FunctionNames() map[uint32]string {
	const functionNames = 1
	names := map[uint32]string{}
	for name, index := range m.Exports {
		if other, found := names[index]; !found || name < other {
			names[index] = name
		}
	}
	for r := (&reader{data: m.names}); r.more(); {
		kind := r.byte()
		list := &reader{data: r.bytes()}
		if kind != functionNames {
			continue
		}
		for range list.count() {
			index := list.index(len(m.functions), "function")
			name := list.bytes()
			if list.err == nil {
				names[index] = string(name)
			}
		}
	}
	return names
}

// Added reports whether a function of the rewritten module is one that was added to it.
func (m *Module) Added(function uint32) bool { return int(function) >= len(m.functions) }
