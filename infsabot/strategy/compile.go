package strategy

import (
	"regolith/engine"
	"regolith/infsabot"
)

// compiler turns a tree into decision graphs and closures, of a size in proportion to the tree's.
type compiler struct {
	// note, if set, is called whenever a conditional takes a branch, with the branch's index, and with 0 when a
	// DefaultRepresentation is reached.
	note func(n *Node, branch int)
}

// noted is the way into one of a node's branches.
func (c *compiler) noted(n *Node, branch int, next *step) *step {
	if c.note == nil {
		return next
	}
	return ask(func(*infsabot.View) bool {
		c.note(n, branch)
		return true
	}, next, next)
}

func ask(holds func(*infsabot.View) bool, yes, no *step) *step {
	return &step{question: askFunc, holds: holds, yes: yes, no: no}
}

// conditional compiles an IfRP, an IfInt or an IfDir, given how to compile its branches.
func (c *compiler) conditional(n *Node, branch func(*Node) *step) *step {
	return c.condition(n.args[0], c.noted(n, 1, branch(n.args[1])), c.noted(n, 2, branch(n.args[2])))
}

// program compiles an RP, below the modifiers that outer holds.
func (c *compiler) program(n *Node, outer action) *step {
	switch {
	case n.op == OpIfRP:
		return c.conditional(n, func(branch *Node) *step { return c.program(branch, outer) })
	case n.op == OpDefaultRepresentation:
		chosen := outer
		chosen.kind = [...]infsabot.Kind{
			TDie: infsabot.Die, TNoop: infsabot.Noop, TFire: infsabot.Fire,
			TDig: infsabot.Dig, TMoveIn: infsabot.Move, TSpawn: infsabot.Spawn,
		}[n.value]
		return c.noted(n, 0, &step{action: &chosen})
	case n.op == OpModifyDirection && outer.dir == nil:
		outer.dir = c.direction(n.args[0])
	case n.op == OpModifyMaterial && outer.amount == nil:
		outer.amount = c.number(n.args[0])
	case n.op == OpModifyAppearance && outer.appearance == nil:
		outer.appearance = c.number(n.args[0])
	}
	return c.program(n.args[1], outer)
}

// direction compiles an ExprDir into a graph whose ends hold its value.
func (c *compiler) direction(n *Node) *step {
	return c.dispatch(n, func(d engine.Dir) *step { return &step{dir: d} })
}

// dispatch compiles an ExprDir into a graph that leads to the target of its value.
func (c *compiler) dispatch(n *Node, target func(engine.Dir) *step) *step {
	if n.op == OpConstDir {
		return target(engine.Dir(n.value))
	}
	return c.conditional(n, func(branch *Node) *step { return c.dispatch(branch, target) })
}

// condition compiles an ExprBool into a graph that leads to yes or no.
func (c *compiler) condition(n *Node, yes, no *step) *step {
	switch n.op {
	case OpConstBool:
		if n.value == 0 {
			return no
		}
		return yes
	case OpNot:
		return c.condition(n.args[0], no, yes)
	case OpAnd:
		return c.condition(n.args[0], c.condition(n.args[1], yes, no), no)
	case OpOr:
		return c.condition(n.args[0], yes, c.condition(n.args[1], yes, no))
	case OpMaterialAt:
		return c.look(n.args[0], askMaterialAt, (*infsabot.View).MaterialAt, yes, no)
	case OpRobotAt:
		return c.look(n.args[0], askRobotAt, (*infsabot.View).RobotAt, yes, no)
	case OpCanSee:
		return c.look(n.args[0], askCanSee, (*infsabot.View).CanSee, yes, no)
	case OpEqualDir:
		a, b := c.direction(n.args[0]), c.direction(n.args[1])
		return ask(func(me *infsabot.View) bool { return a.follow(me).dir == b.follow(me).dir }, yes, no)
	case OpEqualInt:
		return c.equal(n.args[0], n.args[1], yes, no)
	}
	return c.greater(n.args[0], n.args[1], yes, no)
}

// look compiles a question about the square at a path.
func (c *compiler) look(path *Node, q question, at func(me *infsabot.View, east, north int) bool, yes, no *step) *step {
	if east, north, fixed := (ExprPath{path}).Fixed(); fixed {
		return &step{question: q, east: int32(east), north: int32(north), yes: yes, no: no}
	}
	square := c.path(path)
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

func (c *compiler) path(n *Node) *route {
	east, north, variable := splitPath(n)
	r := &route{east: east, north: north}
	for _, d := range variable {
		r.steps = append(r.steps, c.direction(d))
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
