package rewrite

import (
	"encoding/binary"
)

// emitter writes scanned functions again. Each becomes:
//
//	block                   a branch to here traps
//	  count the call
//	  block (its results)   so its own labels keep their numbers, and return is a branch to here
//	    its code
//	  end
//	  count the return
//	  return
//	end
//	unreachable
type emitter struct {
	function
	out   writer
	marks markSaver
	types *list
	// resultTypes has, by a function's type, the added type that has only its several results.
	resultTypes map[uint32]uint32
	// fuel and depth are the indexes of the added globals, and copier and filler those of the added functions.
	fuel, depth, copier, filler uint32
}

// scratch returns the added local that holds a value of a type. The one after those holds an address.
func (e *emitter) scratch(kind ValueType) uint32 { return uint32(e.locals) + uint32(I32-kind) }

func (e *emitter) address() uint32 { return e.scratch(F64) + 1 }

// emit returns the body of the function that was last scanned. It is valid until the next call.
func (e *emitter) emit(typeIndex uint32) []byte {
	w := &e.out
	w.data = w.data[:0]
	added := [...]ValueType{I32, I64, F32, F64, I32}
	w.number(uint32(e.localGroups + len(added)))
	w.raw(e.declarations...)
	for _, kind := range added {
		w.raw(1, byte(kind))
	}

	// A function that calls none can't recurse, so it needs no count of depth.
	weight := int32(1 + len(e.data)/bytesPerDepth)
	w.op(opBlock, emptyBlock)
	if e.calls {
		e.add(e.depth, weight)
		w.op(opGlobalGet, e.depth)
		w.apply(opI32GtU, MaxDepth)
		w.op(opBrIf, 0)
	}
	e.openBody(typeIndex)
	for i := range e.instructions {
		e.emitInstruction(i)
	}
	if e.calls {
		// Without this check, each of many nested calls could run all its remaining code on no fuel.
		e.checkFuel(0)
		e.add(e.depth, -weight)
	}
	w.op(opReturn)
	w.op(opEnd)
	w.op(opUnreachable)
	w.op(opEnd)
	return w.data
}

func (e *emitter) openBody(typeIndex uint32) {
	switch results := e.module.types[typeIndex].Results; len(results) {
	case 0:
		e.out.op(opBlock, emptyBlock)
	case 1:
		e.out.op(opBlock, uint32(results[0]))
	default:
		index, found := e.resultTypes[typeIndex]
		if !found {
			index = addType(e.types, Signature{Results: results})
			e.resultTypes[typeIndex] = index
		}
		e.out.op(opBlock)
		e.out.signed(int32(index))
	}
}

func (e *emitter) add(global uint32, n int32) {
	e.out.op(opGlobalGet, global)
	e.out.apply(opI32Add, n)
	e.out.op(opGlobalSet, global)
}

func (e *emitter) checkFuel(trapLabel uint32) {
	e.out.op(opGlobalGet, e.fuel)
	e.out.apply(opI32LtS, 0)
	e.out.op(opBrIf, trapLabel)
}

func (e *emitter) emitInstruction(i int) {
	w := &e.out
	in := &e.instructions[i]
	if in.charge > 0 {
		e.add(e.fuel, -in.charge)
	}
	if i == 0 || e.instructions[i-1].op == opLoop {
		e.checkFuel(in.depth + 1)
	}
	covered := e.marks.covered(in)
	switch op := in.op; {
	case op == opReturn:
		w.op(opBr, in.depth)
	case op.within(opI32Store, opI64Store32) && !covered:
		e.emitStore(in)
	case op.within(opI32Load, opI64Store32):
		e.emitAccess(in)
	case op == opMemorySize:
		w.op(opMemorySize, 0)
		w.apply(opI32Sub, markPages)
	case op == opMemoryGrow:
		e.emitGrow()
	case op == opMemoryCopy:
		w.op(opCall, e.copier)
	case op == opMemoryFill:
		w.op(opCall, e.filler)
	default:
		w.raw(e.data[in.start:in.end]...)
		if kind, makes := op.makesNaN(); makes && !e.instructions[i+1].op.hidesNaN() {
			e.emitOneNaN(kind)
		}
	}
}

// emitAccess writes a load or a store, moved past the marks. An offset that would overflow is out of bounds either way.
func (e *emitter) emitAccess(in *instruction) {
	e.out.op(in.op, in.align, min(in.offset, MaxMemory)+MarkBytes)
}

// emitStore marks the chunk after storing, when the address is known to be a real one.
func (e *emitter) emitStore(in *instruction) {
	w := &e.out
	value := e.scratch(in.op.stored())
	w.op(opLocalSet, value)
	w.op(opLocalTee, e.address())
	w.op(opLocalGet, value)
	e.emitAccess(in)
	w.op(opLocalGet, e.address())
	if !isNear(in) {
		w.apply(opI32Add, int32(in.offset))
	}
	e.emitMark()
}

// emitMark marks the chunk of the address on the stack.
func (e *emitter) emitMark() {
	e.out.apply(opI32ShrU, chunkShift)
	e.out.constant(1)
	e.out.op(opI32Store8, 0, 0)
}

// emitGrow leaves the old size without the marks, or -1.
func (e *emitter) emitGrow() {
	w := &e.out
	w.op(opMemoryGrow, 0)
	w.op(opLocalTee, e.address())
	w.apply(opI32Sub, markPages)
	w.constant(-1)
	w.op(opLocalGet, e.address())
	w.apply(opI32Ne, -1)
	w.op(opSelect)
}

// emitOneNaN replaces any NaN on the stack by the positive quiet one.
func (e *emitter) emitOneNaN(kind ValueType) {
	const nan32, nan64 = 0x7FC0_0000, 0x7FF8_0000_0000_0000
	w := &e.out
	value := e.scratch(kind)
	w.op(opLocalTee, value)
	equal := opF64Eq
	if kind == F32 {
		equal = opF32Eq
		w.op(opF32Const)
		w.data = binary.LittleEndian.AppendUint32(w.data, nan32)
	} else {
		w.op(opF64Const)
		w.data = binary.LittleEndian.AppendUint64(w.data, nan64)
	}
	w.op(opLocalGet, value)
	w.op(opLocalGet, value)
	w.op(equal)
	w.op(opSelect)
}
