package rewrite

import (
	"errors"
	"fmt"
	"slices"
)

// Rewrite returns the module that keeps to the limits. It has the same indexes for everything, and no data, names
// or start function. It exports its fuel, its depth, MutableGlobals, Start and the functions of the given indexes.
func (m *Module) Rewrite(functions ...uint32) ([]byte, error) {
	var sections [sectionCount]*list
	for _, id := range []sectionID{typeSection, importSection, functionSection, tableSection, globalSection, elementSection} {
		sections[id] = extend(m.sections[id])
	}
	e := &emitter{
		function:    function{module: m},
		types:       sections[typeSection],
		resultTypes: map[uint32]uint32{},
		fuel:        addCounter(sections[globalSection]),
		depth:       addCounter(sections[globalSection]),
		copier:      uint32(len(m.functions)),
		filler:      uint32(len(m.functions) + 1),
	}
	code, err := e.emitAll()
	if err != nil {
		return nil, err
	}
	bulkType := addType(sections[typeSection], Signature{Params: []ValueType{I32, I32, I32}})
	for _, op := range []opcode{opMemoryCopy, opMemoryFill} {
		sections[functionSection].add()
		sections[functionSection].number(bulkType)
		code.add()
		code.sized(e.bulkFunction(op))
	}
	sections[codeSection] = code
	sections[exportSection] = m.exports(e, functions)
	sections[memorySection] = &list{count: 1}
	sections[memorySection].raw(0) // No maximum: the host decides.
	sections[memorySection].number(uint32(markPages + m.Pages))

	var out writer
	out.raw([]byte(header)...)
	for _, id := range sectionOrder() {
		if sections[id] != nil {
			out.section(id, sections[id])
		}
	}
	return out.data, nil
}

func (e *emitter) emitAll() (*list, error) {
	m := e.module
	code := new(list)
	code.data = make([]byte, 0, 2*len(m.sections[codeSection]))
	var tangle int64
	for i, body := range m.bodies {
		index := uint32(len(m.Imports) + i)
		if err := e.scan(body, m.SignatureOf(index)); err != nil {
			if name, found := m.FunctionNames()[index]; found {
				return nil, fmt.Errorf("%w (in %.100q)", err, name)
			}
			return nil, err
		}
		tangle += e.tangle()
		if tangle > maxTotalTangle {
			return nil, errors.New("the module's functions have too many branches and variables between them")
		}
		code.add()
		code.sized(e.emit(m.functions[index]))
	}
	return code, nil
}

func addCounter(globals *list) uint32 {
	const mutable = 1
	globals.raw(byte(I32), mutable)
	globals.constant(0)
	globals.op(opEnd)
	return globals.add()
}

func addType(types *list, signature Signature) uint32 {
	types.raw(signatureTag)
	for _, side := range [][]ValueType{signature.Params, signature.Results} {
		types.number(uint32(len(side)))
		for _, kind := range side {
			types.raw(byte(kind))
		}
	}
	return types.add()
}

func (m *Module) exports(e *emitter, functions []uint32) *list {
	exports := new(list)
	add := func(name string, kind byte, index uint32) {
		exports.add()
		exports.sized([]byte(name))
		exports.raw(kind)
		exports.number(index)
	}
	add(FuelExport, globalKind, e.fuel)
	add(DepthExport, globalKind, e.depth)
	for _, index := range m.MutableGlobals {
		add(GlobalExport(index), globalKind, index)
	}
	for _, index := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(functions, m.Start)))) {
		add(FunctionExport(index), functionKind, index)
	}
	return exports
}
