package strategy

import (
	"regolith/engine"
	"regolith/infsabot"
)

// A tree is compiled into decision graphs and closures, of a size in proportion to the tree's.

func ask(holds func(*infsabot.View) bool, yes, no *step) *step {
	return &step{question: askFunc, holds: holds, yes: yes, no: no}
}

// compileConditional compiles an IfRP, an IfInt or an IfDir, given how to compile its branches.
func compileConditional(n *Node, branch func(*Node) *step) *step {
	return compileCondition(n.args[0], branch(n.args[1]), branch(n.args[2]))
}

// compileProgram compiles an RP, below the modifiers that outer holds.
func compileProgram(n *Node, outer action) *step {
	switch {
	case n.op == OpIfRP:
		return compileConditional(n, func(branch *Node) *step { return compileProgram(branch, outer) })
	case n.op == OpDefaultRepresentation:
		chosen := outer
		chosen.kind = [...]infsabot.Kind{
			TDie: infsabot.Die, TNoop: infsabot.Noop, TFire: infsabot.Fire,
			TDig: infsabot.Dig, TMoveIn: infsabot.Move, TSpawn: infsabot.Spawn,
		}[n.value]
		return &step{action: &chosen}
	case n.op == OpModifyDirection && outer.dir == nil:
		outer.dir = compileDirection(n.args[0])
	case n.op == OpModifyMaterial && outer.amount == nil:
		outer.amount = compileNumber(n.args[0])
	case n.op == OpModifyAppearance && outer.appearance == nil:
		outer.appearance = compileNumber(n.args[0])
	}
	return compileProgram(n.args[1], outer)
}

// compileDirection compiles an ExprDir into a graph whose ends hold its value.
func compileDirection(n *Node) *step {
	return compileDispatch(n, func(d engine.Dir) *step { return &step{dir: d} })
}

// compileDispatch compiles an ExprDir into a graph that leads to the target of its value.
func compileDispatch(n *Node, target func(engine.Dir) *step) *step {
	if n.op == OpConstDir {
		return target(engine.Dir(n.value))
	}
	return compileConditional(n, func(branch *Node) *step { return compileDispatch(branch, target) })
}

// compileCondition compiles an ExprBool into a graph that leads to yes or no.
func compileCondition(n *Node, yes, no *step) *step {
	switch n.op {
	case OpConstBool:
		if n.value == 0 {
			return no
		}
		return yes
	case OpNot:
		return compileCondition(n.args[0], no, yes)
	case OpAnd:
		return compileCondition(n.args[0], compileCondition(n.args[1], yes, no), no)
	case OpOr:
		return compileCondition(n.args[0], yes, compileCondition(n.args[1], yes, no))
	case OpMaterialAt:
		return compileLook(n.args[0], askMaterialAt, (*infsabot.View).MaterialAt, yes, no)
	case OpRobotAt:
		return compileLook(n.args[0], askRobotAt, (*infsabot.View).RobotAt, yes, no)
	case OpCanSee:
		return compileLook(n.args[0], askCanSee, (*infsabot.View).CanSee, yes, no)
	case OpEqualDir:
		a, b := compileDirection(n.args[0]), compileDirection(n.args[1])
		return ask(func(me *infsabot.View) bool { return a.follow(me).dir == b.follow(me).dir }, yes, no)
	case OpEqualInt:
		return compileEqual(n.args[0], n.args[1], yes, no)
	}
	return compileGreater(n.args[0], n.args[1], yes, no)
}

// compileLook compiles a question about the square at a path.
func compileLook(path *Node, q question, at func(me *infsabot.View, east, north int) bool, yes, no *step) *step {
	if east, north, fixed := (ExprPath{path}).Fixed(); fixed {
		return &step{question: q, east: int32(east), north: int32(north), yes: yes, no: no}
	}
	square := compilePath(path)
	return ask(func(me *infsabot.View) bool {
		east, north := square.offset(me)
		return at(me, east, north)
	}, yes, no)
}

// route is a compiled ExprPath: the sum of its constant steps, and its other steps.
type route struct {
	east, north int
	steps       []*step
}

func compilePath(n *Node) *route {
	east, north, variable := splitPath(n)
	r := &route{east: east, north: north}
	for _, d := range variable {
		r.steps = append(r.steps, compileDirection(d))
	}
	return r
}

func (r *route) offset(me *infsabot.View) (east, north int) {
	east = r.east
	north = r.north
	for _, s := range r.steps {
		east, north = stepFrom(east, north, s.follow(me).dir)
	}
	return east, north
}
