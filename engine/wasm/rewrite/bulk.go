package rewrite

import "math/bits"

// bulkFunction returns the body of the function that stands for memory.copy or memory.fill.
// It does the work, which traps if any of it is out of bounds, and then marks it and charges for it.
func (e *emitter) bulkFunction(op opcode) []byte {
	const target, source, length = 0, 1, 2 // its parameters; the source of a fill is a byte
	w := &e.out
	w.data = w.data[:0]
	w.number(0) // locals

	e.pushMoved(target)
	if op == opMemoryCopy {
		e.pushMoved(source)
		w.op(opLocalGet, length)
		w.op(op, 0, 0)
	} else {
		w.op(opLocalGet, source)
		w.op(opLocalGet, length)
		w.op(op, 0)
	}
	w.op(opLocalGet, length)
	w.op(opI32Eqz)
	w.op(opBrIf, 0)
	e.markRange(target, length, source)

	w.op(opGlobalGet, e.fuel)
	w.op(opLocalGet, length)
	w.apply(opI32ShrU, int32(bits.TrailingZeros(BytesPerFuel)))
	w.op(opI32Sub)
	w.op(opGlobalSet, e.fuel)
	w.op(opGlobalGet, e.fuel)
	w.apply(opI32GeS, 0)
	w.op(opBrIf, 0)
	w.op(opUnreachable)
	w.op(opEnd)
	return w.data
}

// pushMoved pushes the address in a local, moved past the marks. One that would wrap round stays out of bounds.
func (e *emitter) pushMoved(local uint32) {
	w := &e.out
	w.constant(-1)
	w.op(opLocalGet, local)
	w.apply(opI32Add, MarkBytes)
	w.op(opLocalGet, local)
	w.apply(opI32GtU, MaxMemory)
	w.op(opSelect)
}

// markRange marks the chunks of a range that isn't empty. All three are locals, of which start and spare are overwritten.
func (e *emitter) markRange(start, length, spare uint32) {
	w := &e.out
	w.op(opLocalGet, start)
	w.op(opLocalGet, length)
	w.op(opI32Add)
	w.op(opLocalSet, spare)
	w.op(opLocalGet, start)
	w.apply(opI32And, -ChunkBytes)
	w.op(opLocalSet, start)

	w.op(opLoop, emptyBlock)
	w.op(opLocalGet, start)
	e.emitMark()
	w.op(opLocalGet, start)
	w.apply(opI32Add, ChunkBytes)
	w.op(opLocalTee, start)
	w.op(opLocalGet, spare)
	w.op(opI32LtU)
	w.op(opBrIf, 0)
	w.op(opEnd)
}
