package strategy

import (
	"slices"

	"regolith/engine/explain"
	"regolith/engine/words"
	"regolith/infsabot"
)

// Abilities returns none: a strategy has no drive, messages or marks.
func (p *Program) Abilities() infsabot.Abilities { return infsabot.Abilities{} }

// Tracer returns a tracer of the program. That of a tree which Go code built has no lines.
func (p *Program) Tracer() infsabot.Tracer {
	return &tracer{program: p, outline: p.outline(), values: map[*Node]func(*infsabot.View) answer{}}
}

// tracer goes through the parts of a tree that a decision needs, and has their values from the code that Turn uses.
// It makes a statement of each choice and each definition, and of the first thing that it meets on any other line.
type tracer struct {
	program *Program
	outline *outline
	values  map[*Node]func(*infsabot.View) answer

	me    *infsabot.View
	costs *explain.Costs
	// trace is nil when only the costs are wanted.
	trace      *explain.Trace
	line, call int
}

func (t *tracer) Lines() ([]int, explain.Costs) { return t.outline.lines, nil }

func (t *tracer) Count(me *infsabot.View, costs *explain.Costs) { t.follow(me, costs, nil) }

func (t *tracer) Trace(me *infsabot.View) explain.Trace {
	var costs explain.Costs
	trace := explain.Trace{Answers: true, Calls: []explain.Call{{Function: t.outline.main, Caller: -1}}}
	t.follow(me, &costs, &trace)
	trace.Ran = costs.Runs()
	return trace
}

func (t *tracer) follow(me *infsabot.View, costs *explain.Costs, trace *explain.Trace) {
	root := t.program.tree.Node
	if t.program.text == "" {
		return
	}
	defer func() {
		if cause := recover(); cause != nil && cause != (tooLarge{}) {
			panic(cause)
		}
	}()
	*t = tracer{program: t.program, outline: t.outline, values: t.values, me: me, costs: costs, trace: trace}
	t.visit(root, root.origin, nil)
}

// waiting is a Modify that waits for its action, and where it was met.
type waiting struct {
	node *Node
	call int
}

// visit follows a node, which the file spells here as written: in full, or by a definition's name.
func (t *tracer) visit(n *Node, written *expr, modifiers []waiting) {
	if n.origin == nil {
		return // It is a bare direction.
	}
	named := written != n.origin
	if named {
		if t.outline.line(written) != t.line {
			t.state(written, n, written.head)
		}
		defer t.enter(written, n)()
	}
	e := n.origin
	switch {
	case n.op.IsIf() || n.op == OpSwitchInt:
		t.state(e, n.args[0], "")
	case n.op == OpDefaultRepresentation:
		t.state(e, n, "action")
	case n.Type() == TypeRP:
		t.state(e, nil, "")
	case named:
		t.state(e, n, written.head)
	case t.outline.line(e) != t.line:
		t.state(e, n, flatBrief(e))
	default:
		t.costs.Add(t.line, explain.LineCost{Steps: 1})
	}
	t.visitParts(n, modifiers)
}

// visitParts follows the subtrees whose values are needed.
func (t *tracer) visitParts(n *Node, modifiers []waiting) {
	part := func(i int) { t.visit(n.args[i], n.origin.args[i], modifiers) }
	switch n.op {
	case OpDefaultRepresentation:
		t.modify(n, modifiers)
	case OpModifyDirection, OpModifyMaterial, OpModifyAppearance:
		if !slices.ContainsFunc(modifiers, func(outer waiting) bool { return outer.node.op == n.op }) {
			modifiers = append(modifiers, waiting{node: n, call: t.call})
		}
		part(1)
	case OpIfRP, OpIfInt, OpIfDir:
		part(0)
		if t.value(n.args[0]).holds {
			part(1)
		} else {
			part(2)
		}
	case OpSwitchInt:
		part(0)
		part(SwitchBranch(t.value(n.args[0]).dir))
	case OpAnd, OpOr:
		part(0)
		if t.value(n.args[0]).holds == (n.op == OpAnd) {
			part(1)
		}
	case OpRobAppear:
		part(0)
		if at := t.value(n.args[0]); !t.me.RobotAt(at.east, at.north) {
			part(1)
		}
	default:
		for i := range n.args {
			part(i)
		}
	}
}

// modify works out the modifiers of the fields that an action has.
func (t *tracer) modify(action *Node, modifiers []waiting) {
	chosenLine, kind, call := t.line, ActionType(action.value), t.call
	for _, m := range modifiers {
		if kind == TSpawn || kind == TFire && m.node.op != OpModifyAppearance || kind == TMoveIn && m.node.op == OpModifyDirection {
			t.call = m.call
			t.state(
				m.node.origin,
				m.node.args[0],
				map[Op]string{OpModifyDirection: "direction", OpModifyMaterial: "amount", OpModifyAppearance: "colour"}[m.node.op],
			)
			t.visit(m.node.args[0], m.node.origin.args[0], nil)
		}
	}
	t.call = call
	if t.trace != nil {
		t.trace.ChosenLine = chosenLine
	}
}

// enter begins the use of a definition, and returns the function that ends it.
func (t *tracer) enter(written *expr, n *Node) (leave func()) {
	caller, line := t.call, t.line
	if t.trace != nil {
		t.call = len(t.trace.Calls)
		t.trace.Calls = append(
			t.trace.Calls,
			explain.Call{Function: written.head, Caller: caller, Line: line, Depth: t.trace.Calls[caller].Depth + 1},
		)
		if n.Type() != TypeRP {
			t.trace.Calls[t.call].Result = t.show(n)
		}
	}
	return func() {
		t.call = caller
		t.line = line
	}
}

// state makes a statement at an expression. It shows a node's value, under a name or else as the expression's first argument is written.
func (t *tracer) state(at *expr, shown *Node, name string) {
	t.line = t.outline.line(at)
	t.costs.Add(t.line, explain.LineCost{Runs: 1, Steps: 1})
	if t.trace == nil {
		return
	}
	statement := explain.Statement{Line: t.line, Call: t.call}
	if shown != nil && (shown.Type() != TypeRP || shown.op == OpDefaultRepresentation) {
		if name == "" {
			name = flatBrief(at.args[0])
		}
		statement.Locals = explain.Locals{{Name: name, Value: t.show(shown)}}
	}
	t.trace.Statements = append(t.trace.Statements, statement)
}

func flatBrief(e *expr) string {
	const longest = 200
	return words.Shorten(string(appendFlat(nil, e, false, longest)), longest)
}
