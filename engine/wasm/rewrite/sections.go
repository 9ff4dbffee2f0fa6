package rewrite

import (
	"fmt"
	"unicode/utf8"
)

// The kinds of thing that are imported and exported.
const (
	functionKind = iota
	tableKind
	memoryKind
	globalKind
)

const signatureTag = 0x60

func (m *Module) readSection(id sectionID, r *reader) {
	each := func(most int, what string, read func(*reader)) {
		for left := r.limit(r.count(), most, what); left > 0 && r.err == nil; left-- {
			read(r)
		}
	}
	switch id {
	case typeSection:
		each(maxTypes, "types", m.readType)
	case importSection:
		each(maxImports, "imports", m.readImport)
	case functionSection:
		each(maxFunctions, "functions", m.readFunction)
	case tableSection:
		each(1, "tables", m.readTable)
	case memorySection:
		each(1, "memories", m.readMemory)
	case globalSection:
		each(maxGlobals, "globals", m.readGlobal)
	case exportSection:
		each(maxFunctions, "exports", m.readExport)
	case startSection:
		m.Start = []uint32{r.index(len(m.functions), "function")}
	case elementSection:
		each(maxTableSize, "table segments", m.readElements)
	case codeSection:
		each(maxFunctions, "functions", m.readBody)
	case dataSection:
		each(len(r.data), "data segments", m.readSegment)
	case dataCountSection:
		r.uint32()
	case tagSection:
		r.unsupported(exceptionsFeature)
	}
}

func (m *Module) readCustom(r *reader) {
	name := readName(r)
	contents := r.take(len(r.data) - r.at)
	if name == "name" {
		m.names = contents
	}
}

func readName(r *reader) string {
	name := r.bytes()
	if !utf8.Valid(name) {
		r.malformed("a name is not UTF-8")
	}
	return string(name)
}

func (m *Module) readType(r *reader) {
	if r.byte() != signatureTag {
		r.unsupported(collectionFeature)
	}
	params := r.valueTypes(maxParams, "parameters in a function")
	results := r.valueTypes(maxResults, "results of a function")
	m.types = append(m.types, Signature{Params: params, Results: results})
}

func (m *Module) readImport(r *reader) {
	module := readName(r)
	name := readName(r)
	if r.byte() != functionKind {
		r.fail(
			fmt.Errorf(
				"the module imports %.60q from %.60q, which is no function; a bot has its own memory, table and globals",
				name,
				module,
			),
		)
	}
	m.readFunction(r)
	if r.err == nil {
		m.Imports = append(m.Imports, Import{Module: module, Name: name, Signature: m.SignatureOf(uint32(len(m.Imports)))})
	}
}

func (m *Module) readFunction(r *reader) {
	m.functions = append(m.functions, r.index(len(m.types), "type"))
}

// readLimits reads the least and the greatest size of a table or a memory. Both are cut down to what fits any int.
func readLimits(r *reader) (least, greatest int) {
	const hasGreatest, shared, huge = 1, 2, 1 << 30
	flags := r.byte()
	switch {
	case flags&shared != 0:
		r.unsupported(threadsFeature)
	case flags > hasGreatest:
		r.unsupported("64-bit addresses")
	}
	least = int(min(r.uint32(), huge))
	greatest = huge
	if flags == hasGreatest {
		greatest = int(min(r.uint32(), huge))
	}
	if greatest < least {
		r.malformed("a size is above its own maximum")
	}
	return least, greatest
}

func (m *Module) readTable(r *reader) {
	if ValueType(r.byte()) != functionReference {
		r.unsupported(referencesFeature)
	}
	size, _ := readLimits(r)
	m.tables = 1
	m.tableSize = r.limit(size, maxTableSize, "entries in its table")
}

func (m *Module) readMemory(r *reader) {
	least, greatest := readLimits(r)
	if least > MaxMemory/PageBytes {
		r.fail(fmt.Errorf("the module starts with more memory than the limit, %d MiB", MaxMemory>>20))
	}
	m.hasMemory = true
	m.Pages = least
	m.MaxPages = min(greatest, MaxMemory/PageBytes)
}

func (m *Module) readGlobal(r *reader) {
	r.valueType()
	if r.byte() != 0 {
		m.MutableGlobals = append(m.MutableGlobals, uint32(m.globals))
		r.limit(len(m.MutableGlobals), maxMutableGlobals, "globals that can change")
	}
	m.globals++
	if op := opcode(r.byte()); !skipConstant(r, op) || opcode(r.byte()) != opEnd {
		r.unsupported(computedFeature)
	}
}

func (m *Module) readExport(r *reader) {
	name := readName(r)
	if r.byte() != functionKind {
		r.uint32() // The rewritten module exports nothing else of the module's choosing.
		return
	}
	if _, found := m.Exports[name]; found {
		r.malformed("it exports %.60q twice", name)
	}
	m.Exports[name] = r.index(len(m.functions), "function")
}

// readOffset reads the start of a segment, up to where it goes.
func readOffset(r *reader) uint64 {
	const plain, indexed = 0, 2
	kind := r.uint32()
	if kind != plain && (kind != indexed || r.uint32() != 0) {
		r.unsupported(segmentsFeature)
	}
	if opcode(r.byte()) != opI32Const {
		r.unsupported(computedFeature)
	}
	offset := uint32(r.signed(32))
	if opcode(r.byte()) != opEnd {
		r.unsupported(computedFeature)
	}
	return uint64(offset)
}

func (m *Module) readElements(r *reader) {
	// Any other kind has a field after its offset, and compilers write it only for several tables.
	if r.more() && r.data[r.at] != 0 {
		r.unsupported(segmentsFeature)
	}
	offset := readOffset(r)
	count := r.count()
	if m.tables == 0 || offset+uint64(count) > uint64(m.tableSize) {
		r.malformed("a segment lies outside its table")
	}
	for ; count > 0 && r.err == nil; count-- {
		r.index(len(m.functions), "function")
	}
}

func (m *Module) readBody(r *reader) {
	body := r.bytes()
	r.limit(len(body), maxFunctionBytes, "bytes in one function")
	m.bodies = append(m.bodies, body)
}

func (m *Module) readSegment(r *reader) {
	offset := readOffset(r)
	data := r.bytes()
	if !m.hasMemory || offset+uint64(len(data)) > uint64(m.Pages)*PageBytes {
		r.malformed("a segment lies outside its memory")
	}
	if len(data) > 0 {
		m.Data = append(m.Data, Segment{Address: int(offset), Bytes: data})
	}
}
