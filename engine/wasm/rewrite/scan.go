package rewrite

import "errors"

// instruction is one of a function's, with what rewriting it needs.
type instruction struct {
	op opcode
	// start and end are its place in the function's body.
	start, end int32
	// charge is the cost of the run that begins here, or 0.
	charge int32
	// depth counts the blocks around it.
	depth uint32
	// align and offset are those of a load or a store.
	align, offset uint32
	// local is the one that is read or set.
	local uint32
}

// function is a body whose indexes have all been checked.
type function struct {
	reader
	module *Module
	// localGroups is the number of declarations of locals, and declarations their bytes.
	localGroups  int
	declarations []byte
	// locals counts the parameters too.
	locals       int
	instructions []instruction
	// blocks has the instruction that began each open block.
	blocks []opcode
	// branches counts the places where the flow of control splits or meets.
	branches int
	// calls tells that it may call one of the module's own functions.
	calls bool
}

// scan reads a body, in the memory of the last.
func (f *function) scan(body []byte, signature Signature) error {
	*f = function{reader: reader{data: body}, module: f.module, instructions: f.instructions[:0], blocks: append(f.blocks[:0], opBlock)}
	f.readLocals(len(signature.Params))
	for len(f.blocks) > 0 && f.err == nil {
		next := instruction{start: int32(f.at), depth: uint32(len(f.blocks) - 1)}
		next.op = opcode(f.byte())
		f.readOperands(&next)
		next.end = int32(f.at)
		f.instructions = append(f.instructions, next)
	}
	if f.tangle() > maxTangle {
		f.fail(errors.New("a function has too many branches and variables to compile quickly; split it"))
	}
	if f.finish() == nil {
		f.price()
	}
	return f.err
}

func (f *function) readLocals(params int) {
	f.locals = params
	f.localGroups = f.count()
	start := f.at
	for range f.localGroups {
		f.locals = f.limit(f.locals+int(min(f.uint32(), maxLocals+1)), maxLocals, "locals in one function")
		f.valueType()
	}
	f.declarations = f.data[start:f.at]
}

func (f *function) readOperands(in *instruction) {
	switch op := in.op; {
	case op.within(opLocalGet, opLocalTee):
		in.local = f.index(f.locals, "local")
	case op.within(opI32Eqz, opI64Extend32S), op.within(opDrop, opSelect), op.within(opUnreachable, opNop), op == opReturn:
	case op.within(opI32Const, opF64Const):
		skipConstant(&f.reader, op)
	case op.within(opI32Load, opI64Store32):
		f.needMemory()
		in.align = f.uint32()
		in.offset = f.uint32()
		if in.align > 3 {
			f.malformed("an alignment is too large")
		}
	case op.within(opGlobalGet, opGlobalSet):
		f.index(f.module.globals, "global")
	case op.within(opMemorySize, opMemoryGrow):
		f.readMemoryIndex()
	case op == opTypedSelect:
		f.valueTypes(1, "types in a select")
	case op == opPrefix:
		f.readPrefixed(in)
	default:
		f.readControl(op)
	}
}

func (f *function) readPrefixed(in *instruction) {
	in.op = prefixed + opcode(min(f.uint32(), 0xFF))
	switch {
	case in.op <= opI64TruncSatF64U:
	case in.op == opMemoryCopy:
		f.readMemoryIndex()
		f.readMemoryIndex()
	case in.op == opMemoryFill:
		f.readMemoryIndex()
	default:
		f.refuse(in.op)
	}
}

func (f *function) readControl(op opcode) {
	f.branches++
	switch op {
	case opBlock, opLoop, opIf:
		f.readBlockType()
		f.blocks = append(f.blocks, op)
	case opElse:
		if f.blocks[len(f.blocks)-1] != opIf {
			f.malformed("an else has no if")
		}
		f.blocks[len(f.blocks)-1] = opElse
	case opEnd:
		f.blocks = f.blocks[:len(f.blocks)-1]
	case opBr, opBrIf:
		f.index(len(f.blocks), "label")
	case opBrTable:
		for left := f.count() + 1; left > 0 && f.err == nil; left-- {
			f.index(len(f.blocks), "label")
			f.branches++
		}
	case opCall:
		callee := f.index(len(f.module.functions), "function")
		f.calls = f.calls || int(callee) >= len(f.module.Imports)
	case opCallIndirect:
		f.index(len(f.module.types), "type")
		f.index(f.module.tables, "table")
		f.calls = true
	default:
		f.refuse(op)
	}
}

func (f *function) readBlockType() {
	const firstNegative, continued = 0x40, 0x80
	switch {
	case !f.more() || f.data[f.at] == emptyBlock:
		f.byte()
	case f.data[f.at] > firstNegative && f.data[f.at] < continued:
		f.valueType()
	default:
		if index := f.signed(33); index < 0 || index >= int64(len(f.module.types)) {
			f.malformed("there is no type %d", index)
		}
	}
}

func (f *function) needMemory() {
	if !f.module.hasMemory {
		f.malformed("it uses a memory, but has none")
	}
}

func (f *function) readMemoryIndex() {
	f.needMemory()
	if f.byte() != 0 {
		f.unsupported("a second memory")
	}
}

func (f *function) refuse(op opcode) {
	if feature := op.feature(); feature != "" {
		f.unsupported(feature)
	}
	f.malformed("0x%02X is no instruction", uint16(op))
}

// price puts the cost of each run on its first instruction. A run ends wherever a branch may arrive or leave.
func (f *function) price() {
	const localsPerFuel = 4
	first := &f.instructions[0]
	first.charge = int32(f.locals / localsPerFuel)
	last := len(f.instructions) - 1
	for i := range last {
		in := &f.instructions[i]
		first.charge += in.op.fuel()
		if in.op != opBrIf && in.op != opEnd && !in.op.within(opLoop, opElse) {
			continue
		}
		next := &f.instructions[i+1]
		if in.op == opEnd && first == in {
			// A lone end can only fall into the next run, which saves code by paying for it.
			next.charge, first.charge = first.charge, 0
		}
		first = next
	}
}

// tangle estimates the work of compiling the function that grows faster than its size.
func (f *function) tangle() int64 {
	variables := f.locals + len(f.module.MutableGlobals)
	return int64(f.branches) * int64(variables+f.branches/branchesPerVariable)
}
