package rewrite

import "slices"

// notLocal stands for an operand that is not known to be the value of a local.
const notLocal = -1

// markSaver finds the stores that need no mark of their own. Most write the fields of one
// struct or frame, whose address is in a local, and a mark for that address covers Spill bytes after it.
type markSaver struct {
	// operands is as much of the top of the stack as is known: for each value, the local that still holds it.
	operands []int32
	// marked has the locals whose address has been marked on every way to here.
	marked []int32
}

// isNear reports whether a store is covered by a mark for its address without its offset.
func isNear(store *instruction) bool {
	const widest = 8
	return store.offset <= Spill-widest
}

// covered follows an instruction, and reports whether it is a store that an earlier mark covers.
func (s *markSaver) covered(in *instruction) bool {
	switch op := in.op; {
	case op == opLocalGet:
		s.push(int32(in.local))
	case op.within(opLocalSet, opLocalTee):
		s.set(int32(in.local), op == opLocalTee)
	case op == opI32WrapI64:
		// Go keeps addresses in an i64. The same local still gives the same address.
	case op.within(opI32Store, opI64Store32):
		s.pop()
		return s.store(s.pop(), isNear(in))
	case op.within(opI32Const, opF64Const), op == opGlobalGet:
		s.push(notLocal)
	case op.within(opI32Load, opI64Load32U), op.within(opI32Eqz, opI64Extend32S):
		if op.takesTwo() {
			s.pop()
		}
		s.pop()
		s.push(notLocal)
	case op == opLoop, op == opElse, op == opEnd:
		s.operands = s.operands[:0]
		s.marked = s.marked[:0]
	default:
		s.operands = s.operands[:0]
	}
	return false
}

// mostFollowed bounds both lists, so that each instruction takes little time.
const mostFollowed = 16

func (s *markSaver) push(local int32) {
	if len(s.operands) == mostFollowed {
		s.operands = s.operands[:0]
	}
	s.operands = append(s.operands, local)
}

func (s *markSaver) pop() int32 {
	last := len(s.operands) - 1
	if last < 0 {
		return notLocal
	}
	local := s.operands[last]
	s.operands = s.operands[:last]
	return local
}

func (s *markSaver) set(local int32, keeps bool) {
	s.pop()
	for i, held := range s.operands {
		if held == local {
			s.operands[i] = notLocal
		}
	}
	s.marked = slices.DeleteFunc(s.marked, func(marked int32) bool { return marked == local })
	if keeps {
		s.push(local)
	}
}

func (s *markSaver) store(address int32, near bool) (covered bool) {
	if address == notLocal || !near {
		return false
	}
	covered = slices.Contains(s.marked, address)
	if !covered && len(s.marked) < mostFollowed {
		s.marked = append(s.marked, address)
	}
	return covered
}
