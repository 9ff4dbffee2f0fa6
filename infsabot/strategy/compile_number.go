package strategy

import (
	"math"

	"regolith/engine"
	"regolith/infsabot"
)

// numberFunc is a compiled ExprInt.
type numberFunc func(*infsabot.View) number

func compileNumber(n *Node) numberFunc {
	switch n.op {
	case OpConstInt:
		value := whole(n.value)
		return func(*infsabot.View) number { return value }
	case OpMaterialLevel:
		return func(me *infsabot.View) number { return whole(int64(me.Material())) }
	case OpAge:
		return func(me *infsabot.View) number { return whole(int64(me.Age())) }
	case OpRobAppear:
		return compileAppearance(n)
	case OpIfInt, OpSwitchInt:
		start := compileChoice(n)
		return func(me *infsabot.View) number { return start.follow(me).number(me) }
	}
	operate, a := arithmetic(n.op), compileNumber(n.args[0])
	if n.args[1].op == OpConstInt {
		b := whole(n.args[1].value)
		return func(me *infsabot.View) number { return operate(a(me), b) }
	}
	b := compileNumber(n.args[1])
	return func(me *infsabot.View) number { return operate(a(me), b(me)) }
}

func compileAppearance(n *Node) numberFunc {
	if n.args[0].op == OpHere {
		return func(me *infsabot.View) number { return whole(int64(me.Appearance())) }
	}
	path, other := compilePath(n.args[0]), compileNumber(n.args[1])
	return func(me *infsabot.View) number {
		if square, _ := me.Look(path.offset(me)); square.Robot {
			return whole(int64(square.Appearance))
		}
		return other(me)
	}
}

// compileChoice compiles an ExprInt into a graph whose ends hold the branches of its outermost conditionals.
func compileChoice(n *Node) *step {
	switch n.op {
	case OpIfInt:
		return compileConditional(n, compileChoice)
	case OpSwitchInt:
		var branches [4]*step
		for _, d := range engine.Dirs {
			branches[d] = compileChoice(n.args[SwitchBranch(d)])
		}
		return compileDispatch(n.args[0], func(d engine.Dir) *step { return branches[d] })
	}
	return &step{number: compileNumber(n)}
}

func compileEqual(left, right *Node, yes, no *step) *step {
	a, b := compileNumber(left), compileNumber(right)
	compare := ask(func(me *infsabot.View) bool { return a(me).compare(b(me)) == 0 }, yes, no)
	// EqualInt (RobAppear square x) x, the way to ask after a robot's colour, is true wherever there is no robot.
	if left.op == OpRobAppear && left.args[1].Equal(right) && !mayFail(right) {
		if east, north, fixed := (ExprPath{left.args[0]}).Fixed(); fixed {
			return &step{question: askRobotAt, east: int32(east), north: int32(north), yes: compare, no: yes}
		}
	}
	return compare
}

func compileGreater(left, right *Node, yes, no *step) *step {
	switch {
	case left.op == OpMaterialLevel && right.op == OpConstInt:
		return &step{question: askRicher, threshold: right.value, yes: yes, no: no}
	case left.op == OpConstInt && right.op == OpMaterialLevel && left.value > math.MinInt64:
		return &step{question: askRicher, threshold: left.value - 1, yes: no, no: yes}
	}
	a, b := compileNumber(left), compileNumber(right)
	return ask(func(me *infsabot.View) bool { return a(me).compare(b(me)) > 0 }, yes, no)
}
