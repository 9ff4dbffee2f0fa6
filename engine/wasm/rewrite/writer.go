package rewrite

import "encoding/binary"

// writer gathers the bytes of a module or a part of one.
type writer struct{ data []byte }

func (w *writer) raw(data ...byte) { w.data = append(w.data, data...) }

func (w *writer) number(n uint32) { w.data = binary.AppendUvarint(w.data, uint64(n)) }

func (w *writer) signed(n int32) {
	for n < -0x40 || n >= 0x40 {
		w.raw(byte(n) | 0x80)
		n >>= 7
	}
	w.raw(byte(n) & 0x7F)
}

// sized writes bytes after their length.
func (w *writer) sized(data []byte) {
	w.number(uint32(len(data)))
	w.raw(data...)
}

// op writes an instruction, and its unsigned operands.
func (w *writer) op(op opcode, operands ...uint32) {
	if op >= prefixed {
		w.raw(byte(opPrefix))
	}
	w.raw(byte(op))
	for _, operand := range operands {
		w.number(operand)
	}
}

func (w *writer) constant(n int32) {
	w.op(opI32Const)
	w.signed(n)
}

// apply writes an instruction whose second operand is a constant.
func (w *writer) apply(op opcode, n int32) {
	w.constant(n)
	w.op(op)
}

// list is the contents of a section: items after their number.
type list struct {
	writer
	count uint32
}

// extend returns a list that goes on from the items of a section.
func extend(section []byte) *list {
	l := new(list)
	if section != nil {
		r := reader{data: section}
		l.count = r.uint32()
		l.raw(section[r.at:]...)
	}
	return l
}

// add counts an item, and returns its index.
func (l *list) add() uint32 {
	l.count++
	return l.count - 1
}

func (w *writer) section(id sectionID, l *list) {
	count := binary.AppendUvarint(nil, uint64(l.count))
	w.raw(byte(id))
	w.number(uint32(len(count) + len(l.data)))
	w.raw(count...)
	w.raw(l.data...)
}
