package strategy

import (
	"math/bits"
	"slices"

	"regolith/engine"
)

// Simplify returns a program, no larger, that makes the same decision in every position under any settings, and fails
// exactly where the original does. Each rewrite is an identity of the language; one that would skip a computation is
// made only if that computation cannot fail.
func Simplify(program RP) RP {
	tree := program.Node
	for {
		simpler := dropIdleModifiers(simplify(tree, nil), 0)
		if simpler.size >= tree.size {
			return RP{simpler}
		}
		tree = simpler
	}
}

// fact is a condition whose value is known in some branch. Facts form a list, of which branches share the tail.
type fact struct {
	condition *Node
	holds     bool
	next      *fact
}

// with adds what follows from a condition's value.
func (known *fact) with(condition *Node, holds bool) *fact {
	switch op := condition.op; {
	case op == OpNot:
		return known.with(condition.args[0], !holds)
	case op == OpAnd && holds, op == OpOr && !holds:
		return known.with(condition.args[0], holds).with(condition.args[1], holds)
	}
	return &fact{condition: condition, holds: holds, next: known}
}

// settles reports whether a condition must have the fact's value: it is the same, or compares the same number with a
// threshold on the far side of the fact's.
func (known *fact) settles(n *Node) bool {
	c := known.condition
	if c.op == OpGreaterInt && n.op == OpGreaterInt && c.args[1].op == OpConstInt && n.args[1].op == OpConstInt &&
		known.holds == (n.args[1].value < c.args[1].value) && c.args[0].Equal(n.args[0]) {
		return true
	}
	return c.Equal(n)
}

func simplify(n *Node, known *fact) *Node {
	if n.op == OpOffset {
		east, north, fixed := ExprPath{n}.Fixed()
		if fixed { // The commonest tree, which would be rebuilt once for each of its steps.
			return PathTo(east, north).Node
		}
	}
	var first *Node
	n = n.Map(func(i int, arg *Node) *Node {
		switch {
		case i == 0:
			first = simplify(arg, known)
			return first
		case n.op.IsIf():
			return simplify(arg, known.with(first, i == 1))
		case n.op == OpAnd || n.op == OpOr:
			return simplify(arg, known.with(first, n.op == OpAnd))
		}
		return simplify(arg, known)
	})
	switch {
	case n.op.IsIf():
		return simplifyIf(n)
	case n.op == OpOffset:
		return simplifyPath(n)
	case n.Type() == TypeInt:
		return simplifyInt(n)
	case n.Type() == TypeBool:
		for f := known; f != nil; f = f.next {
			if f.settles(n) {
				return ConstBool(f.holds).Node
			}
		}
		return simplifyBool(n)
	}
	return n
}

func simplifyIf(n *Node) *Node {
	condition := n.args[0]
	yes := n.args[1]
	no := n.args[2]
	switch {
	case condition.op == OpConstBool:
		return n.args[2-condition.value]
	case yes.Equal(no) && !mayFail(condition):
		return yes
	}
	return n
}

// simplifyPath cancels opposite steps, and puts the constant ones in one order so that equal paths look equal.
func simplifyPath(n *Node) *Node {
	east, north, variable := splitPath(n)
	path := PathTo(east, north).Node
	for _, d := range slices.Backward(variable) {
		path = New(OpOffset, d, path)
	}
	return path
}

func simplifyInt(n *Node) *Node {
	switch n.op {
	case OpRobAppear:
		if n.args[0].op == OpHere { // The robot itself is always there.
			return RobAppear(Here(), ConstInt(0)).Node
		}
	case OpSwitchInt:
		if d := n.args[0]; d.op == OpConstDir {
			return n.args[SwitchBranch(engine.Dir(d.value))]
		}
	case OpMul, OpAdd, OpSub, OpDiv, OpMod:
		return simplifyArithmetic(n, n.args[0], n.args[1])
	}
	return n
}

func simplifyArithmetic(n, a, b *Node) *Node {
	is := func(operand *Node, value int64) bool { return operand.op == OpConstInt && operand.value == value }
	if a.op == OpConstInt && b.op == OpConstInt {
		if result := arithmetic(n.op)(whole(a.value), whole(b.value)); result.den == 1 {
			return ConstInt(result.num).Node
		}
	}
	sum := n.op == OpAdd || n.op == OpSub
	switch {
	case sum && is(b, 0), (n.op == OpMul || n.op == OpDiv) && is(b, 1):
		return a
	case n.op == OpAdd && is(a, 0), n.op == OpMul && is(a, 1):
		return b
	case mayFail(n):
		return n
	case !sum && (is(a, 0) || is(b, 0)), (n.op == OpSub || n.op == OpMod) && a.Equal(b):
		return ConstInt(0).Node
	}
	return n
}

func simplifyBool(n *Node) *Node {
	if len(n.args) == 0 {
		return n
	}
	a, b := n.args[0], n.args[len(n.args)-1]
	switch n.op {
	case OpCanSee, OpRobotAt:
		if a.op == OpHere {
			return ConstBool(true).Node
		}
	case OpNot:
		switch a.op {
		case OpNot:
			return a.args[0]
		case OpConstBool:
			return ConstBool(a.value == 0).Node
		}
	case OpEqualInt, OpEqualDir, OpGreaterInt:
		if a.op.HasLiteral() && b.op.HasLiteral() || a.Equal(b) && !mayFail(a) {
			return ConstBool(n.op == OpGreaterInt && a.value > b.value || n.op != OpGreaterInt && a.value == b.value).Node
		}
	case OpAnd, OpOr:
		decisive := ConstBool(n.op == OpOr).Node // The value of one side that settles the whole.
		switch {
		case a.Equal(decisive), b.Equal(decisive) && !mayFail(a):
			return decisive
		case a.op == OpConstBool:
			return b
		case b.op == OpConstBool && !b.Equal(decisive):
			return a
		}
	}
	return n
}

// modifiers is a set of the three Modify constructors.
type modifiers uint8

func modifier(op Op) modifiers { return 1 << op }

// usable returns the modifiers that affect some action of a program.
func usable(n *Node) modifiers {
	switch n.op {
	case OpIfRP:
		return usable(n.args[1]) | usable(n.args[2])
	case OpDefaultRepresentation:
		return [...]modifiers{
			TMoveIn: modifier(OpModifyDirection),
			TFire:   modifier(OpModifyDirection) | modifier(OpModifyMaterial),
			TSpawn:  modifier(OpModifyDirection) | modifier(OpModifyMaterial) | modifier(OpModifyAppearance),
		}[n.value]
	}
	return usable(n.args[1])
}

// dropIdleModifiers removes each Modify that an outer one overrides or that no action below it has a field for.
func dropIdleModifiers(n *Node, outer modifiers) *Node {
	if n.Type() != TypeRP {
		return n
	}
	if n.op != OpIfRP && n.op != OpDefaultRepresentation {
		if usable(n)&^outer&modifier(n.op) == 0 {
			return dropIdleModifiers(n.args[1], outer)
		}
		outer |= modifier(n.op)
	}
	return n.Map(func(_ int, arg *Node) *Node { return dropIdleModifiers(arg, outer) })
}

// mayFail reports whether evaluating a tree might need a number wider than MaxBits.
func mayFail(n *Node) bool { return width(n) > MaxBits }

// width bounds the bits in every numerator and denominator that a tree computes.
func width(n *Node) int {
	switch n.op {
	case OpConstInt:
		return max(bits.Len64(magnitude(n.value)), 1)
	case OpMul, OpAdd, OpSub, OpDiv, OpMod:
		return width(n.args[0]) + width(n.args[1]) + 1
	}
	widest := 64
	for _, arg := range n.args {
		widest = max(widest, width(arg))
	}
	return widest
}
