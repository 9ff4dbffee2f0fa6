package rewrite

// opcode is an instruction's first byte, or for one that begins with opPrefix, prefixed plus its second number.
type opcode uint16

// The instructions that are written or treated specially, and the ends of ranges, as the specification names them.
const (
	opUnreachable  opcode = 0x00
	opNop          opcode = 0x01
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opElse         opcode = 0x05
	opEnd          opcode = 0x0B
	opBr           opcode = 0x0C
	opBrIf         opcode = 0x0D
	opBrTable      opcode = 0x0E
	opReturn       opcode = 0x0F
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opDrop         opcode = 0x1A
	opSelect       opcode = 0x1B
	opTypedSelect  opcode = 0x1C
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opLocalTee     opcode = 0x22
	opGlobalGet    opcode = 0x23
	opGlobalSet    opcode = 0x24
	opI32Load      opcode = 0x28
	opI64Load32U   opcode = 0x35
	opI32Store     opcode = 0x36
	opI64Store     opcode = 0x37
	opF32Store     opcode = 0x38
	opF64Store     opcode = 0x39
	opI32Store8    opcode = 0x3A
	opI32Store16   opcode = 0x3B
	opI64Store32   opcode = 0x3E
	opMemorySize   opcode = 0x3F
	opMemoryGrow   opcode = 0x40
	opI32Const     opcode = 0x41
	opI64Const     opcode = 0x42
	opF32Const     opcode = 0x43
	opF64Const     opcode = 0x44
	opI32Eqz       opcode = 0x45
	opI32Eq        opcode = 0x46
	opI32Ne        opcode = 0x47
	opI32LtS       opcode = 0x48
	opI32LtU       opcode = 0x49
	opI32GtU       opcode = 0x4B
	opI32GeS       opcode = 0x4E
	opI32GeU       opcode = 0x4F
	opI64Eq        opcode = 0x51
	opF32Eq        opcode = 0x5B
	opF64Eq        opcode = 0x61
	opF64Ge        opcode = 0x66
	opI32Add       opcode = 0x6A
	opI32Sub       opcode = 0x6B
	opI32And       opcode = 0x71
	opI32ShrU      opcode = 0x76
	opI32Rotr      opcode = 0x78
	opI64Add       opcode = 0x7C
	opI64Rotr      opcode = 0x8A
	opF32Ceil      opcode = 0x8D
	opF32Add       opcode = 0x92
	opF32Max       opcode = 0x97
	opF32Copysign  opcode = 0x98
	opF64Ceil      opcode = 0x9B
	opF64Add       opcode = 0xA0
	opF64Max       opcode = 0xA5
	opF64Copysign  opcode = 0xA6
	opI32WrapI64   opcode = 0xA7
	opF32Demote    opcode = 0xB6
	opF64Promote   opcode = 0xBB
	opI64Extend32S opcode = 0xC4
	opPrefix       opcode = 0xFC

	prefixed             opcode = 0x100
	opI64TruncSatF64U           = prefixed + 7
	opMemoryInit                = prefixed + 8
	opDataDrop                  = prefixed + 9
	opMemoryCopy                = prefixed + 10
	opMemoryFill                = prefixed + 11
	opTableInit                 = prefixed + 12
	opTableFill                 = prefixed + 17
	opTableGet           opcode = 0x25
	opTableSet           opcode = 0x26
	opTry                opcode = 0x06
	opThrowRef           opcode = 0x0A
	opReturnCall         opcode = 0x12
	opReturnCallIndirect opcode = 0x13
	opCallRef            opcode = 0x14
	opReturnCallRef      opcode = 0x15
	opTryTable           opcode = 0x1F
	opRefNull            opcode = 0xD0
	opBrOnNonNull        opcode = 0xD6
	opCollectionPrefix   opcode = 0xFB
	opVectorPrefix       opcode = 0xFD
	opAtomicPrefix       opcode = 0xFE
)

// emptyBlock is the type of a block that takes and leaves nothing.
const emptyBlock = 0x40

// The features that are refused, as an error names them.
const (
	simdFeature       = "SIMD"
	threadsFeature    = "threads"
	exceptionsFeature = "exceptions"
	collectionFeature = "garbage-collected types"
	referencesFeature = "references as values"
	segmentsFeature   = "passive segments"
	computedFeature   = "a computed initial value"
)

func (op opcode) within(first, last opcode) bool { return first <= op && op <= last }

// feature returns what a refused instruction is a part of, or "" for a byte that is no instruction.
func (op opcode) feature() string {
	switch {
	case op == opVectorPrefix:
		return simdFeature
	case op == opAtomicPrefix:
		return threadsFeature
	case op == opCollectionPrefix:
		return collectionFeature
	case op.within(opTry, opThrowRef), op == opTryTable:
		return exceptionsFeature
	case op.within(opReturnCall, opReturnCallIndirect):
		return "tail calls"
	case op.within(opCallRef, opReturnCallRef), op.within(opRefNull, opBrOnNonNull):
		return referencesFeature
	case op.within(opTableGet, opTableSet), op.within(opTableInit, opTableFill):
		return "instructions on tables"
	case op.within(opMemoryInit, opDataDrop):
		return segmentsFeature
	}
	return ""
}

// fuel returns what an instruction costs, besides the bytes of a copy or a fill.
func (op opcode) fuel() int32 {
	switch op {
	case opBlock:
		return 0 // It runs no code, and Go's compiler opens hundreds at a time.
	case opMemoryCopy, opMemoryFill:
		return 10
	case opMemoryGrow:
		return 100 // It leaves the compiled code.
	}
	return 1
}

// takesTwo reports whether an instruction is arithmetic, or a comparison, on two values.
func (op opcode) takesTwo() bool {
	return op.within(opI32Eq, opI32GeU) || op.within(opI64Eq, opF64Ge) || op.within(opI32Add, opI32Rotr) ||
		op.within(opI64Add, opI64Rotr) || op.within(opF32Add, opF32Copysign) || op.within(opF64Add, opF64Copysign)
}

// stored returns the type that a store takes.
func (op opcode) stored() ValueType {
	switch op {
	case opI32Store, opI32Store8, opI32Store16:
		return I32
	case opF32Store:
		return F32
	case opF64Store:
		return F64
	}
	return I64
}

// makesNaN returns the type of an instruction's result, if that can be a NaN whose bits the processor chooses.
func (op opcode) makesNaN() (ValueType, bool) {
	switch {
	case op.within(opF32Ceil, opF32Max), op == opF32Demote:
		return F32, true
	case op.within(opF64Ceil, opF64Max), op == opF64Promote:
		return F64, true
	}
	return 0, false
}

// hidesNaN reports whether an instruction takes a float, and lets nothing of a NaN's bits be seen.
func (op opcode) hidesNaN() bool {
	_, remakes := op.makesNaN()
	return remakes || op.within(opF32Eq, opF64Ge)
}

// skipConstant reads the value of a constant, if op is one.
func skipConstant(r *reader, op opcode) bool {
	switch op {
	case opI32Const:
		r.signed(32)
	case opI64Const:
		r.signed(64)
	case opF32Const:
		r.take(4)
	case opF64Const:
		r.take(8)
	default:
		return false
	}
	return true
}
