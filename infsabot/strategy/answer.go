package strategy

import (
	"fmt"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/infsabot"
)

// answer is the value of a node for one robot. It has the field that suits the node's type.
type answer struct {
	holds       bool
	dir         engine.Dir
	number      number
	east, north int
}

// value works out a node of any type but RP. It panics with tooLarge as a decision does.
func (t *tracer) value(n *Node) answer {
	if t.values[n] == nil {
		t.values[n] = evaluator(n)
	}
	return t.values[n](t.me)
}

func evaluator(n *Node) func(*infsabot.View) answer {
	switch n.Type() {
	case TypeBool:
		yes := new(step)
		start := compileCondition(n, yes, new(step))
		return func(me *infsabot.View) answer { return answer{holds: start.follow(me) == yes} }
	case TypeDir:
		start := compileDirection(n)
		return func(me *infsabot.View) answer { return answer{dir: start.follow(me).dir} }
	case TypePath:
		path := compilePath(n)
		return func(me *infsabot.View) (a answer) {
			a.east, a.north = path.offset(me)
			return a
		}
	}
	compute := compileNumber(n)
	return func(me *infsabot.View) answer { return answer{number: compute(me)} }
}

// show words a node's value. Of an RP it must be a DefaultRepresentation.
func (t *tracer) show(n *Node) (text string) {
	const longest = 200
	if n.Type() == TypeRP {
		return literalExpr(n).head
	}
	defer func() {
		if cause := recover(); cause == (tooLarge{}) {
			text = "(too large a number)"
		} else if cause != nil {
			panic(cause)
		}
	}()
	switch a := t.value(n); {
	case n.Type() == TypeDir:
		return a.dir.String()
	case n.Type() == TypePath:
		return fmt.Sprintf("%d east, %d north", a.east, a.north)
	case n.Type() == TypeInt:
		return words.Shorten(a.number.rat().RatString(), longest)
	case a.holds:
		return "yes"
	}
	return "no"
}
