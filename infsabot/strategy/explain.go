package strategy

import (
	"fmt"
	"slices"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/infsabot"
)

// Branch is one step in a decision.
type Branch struct {
	// Line is where it stands in the file, or 0 in a tree that Go code built.
	Line int
	// Question is a condition or a SwitchInt's direction, as it was written, with its definitions' names.
	// It is "action" for the action that the decision came to, and "error" if it failed.
	Question string
	// Answer is "yes" or "no" for a condition, else a direction, a kind of action or the error.
	Answer string
}

// String writes the branch as in "line 3: MaterialAt Here: no".
func (b Branch) String() string {
	if b.Line == 0 {
		return b.Question + ": " + b.Answer
	}
	return fmt.Sprintf("line %d: %s: %s", b.Line, b.Question, b.Answer)
}

// Explain makes a robot's decision again, with the code that Turn uses, and returns the branches that it takes in order.
// It changes nothing in the game.
func (p *Program) Explain(me *infsabot.View) []Branch {
	var lineEnds []int
	for i := range len(p.text) {
		if p.text[i] == '\n' {
			lineEnds = append(lineEnds, i)
		}
	}
	var branches []Branch
	c := compiler{note: func(n *Node, branch int) {
		b, offset := describeBranch(n, branch)
		if p.text != "" {
			before, _ := slices.BinarySearch(lineEnds, offset)
			b.Line = before + 1
		}
		branches = append(branches, b)
	}}
	if _, err := attempt(c.program(p.tree.Node, action{}), me); err != nil {
		branches = append(branches, Branch{Question: "error", Answer: err.Error()})
	}
	return branches
}

// describeBranch words one of a node's branches, and finds its offset in the file.
func describeBranch(n *Node, branch int) (b Branch, offset int) {
	const longest = 200
	written := n.origin
	if written == nil {
		written = unparser(nil).spell(n)
	}
	subject := written.args[0]
	b.Question = words.Shorten(string(appendFlat(nil, subject, false, longest)), longest)
	switch n.op {
	case OpDefaultRepresentation:
		b.Question = "action"
		b.Answer = literalExpr(n).head
	case OpSwitchInt:
		b.Answer = engine.Dir(slices.IndexFunc(engine.Dirs[:], func(d engine.Dir) bool { return SwitchBranch(d) == branch })).String()
	default:
		b.Answer = [...]string{1: "yes", 2: "no"}[branch]
	}
	return b, subject.first
}
