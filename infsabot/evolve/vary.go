package evolve

import (
	"slices"

	"regolith/engine"
	"regolith/infsabot/strategy"
)

// operator is a way to make a child. Only the crossovers look at the mate.
type operator struct {
	weight int
	apply  func(b *breeder, g, mate genome) genome
}

var operators = [...]operator{
	{weight: 30, apply: (*breeder).addClause},
	{weight: 6, apply: (*breeder).swapClause},
	{weight: 6, apply: (*breeder).addRule},
	{weight: 14, apply: (*breeder).dropRule},
	{weight: 7, apply: (*breeder).moveRule},
	{weight: 5, apply: (*breeder).echoRule},
	{weight: 5, apply: (*breeder).turnRule},
	{weight: 18, apply: (*breeder).tuneConstant},
	{weight: 4, apply: (*breeder).shiftPath},
	{weight: 8, apply: (*breeder).narrowRule},
	{weight: 4, apply: (*breeder).regrowSubtree},
	{weight: 3, apply: (*breeder).wrapSubtree},
	{weight: 5, apply: (*breeder).hoistSubtree},
	{weight: 10, apply: (*breeder).borrowRule},
	{weight: 4, apply: (*breeder).crossRules},
	{weight: 4, apply: (*breeder).crossSubtrees},
}

// child applies one operator to a parent, or sometimes several.
func (b *breeder) child(g, mate genome) genome {
	var weights [len(operators)]int
	for i, op := range operators {
		weights[i] = op.weight
	}
	for {
		op := operators[b.weighted(weights[:]...)].apply
		if len(g.rules) == 0 {
			op = (*breeder).addRule
		}
		g = op(b, g, mate)
		if !b.percent(30) {
			return g
		}
	}
}

func (b *breeder) insert(g genome, r rule) genome { return g.splice(b.IntN(len(g.rules)+1), 0, r) }

func (b *breeder) addRule(g, _ genome) genome { return b.insert(g, b.rule()) }

// addClause favours the early places, since few robots get as far as the last rules.
func (b *breeder) addClause(g, _ genome) genome {
	places := len(g.rules) + 1
	return g.splice(min(b.IntN(places), b.IntN(places)), 0, b.clause())
}

func (b *breeder) swapClause(g, _ genome) genome {
	return g.splice(b.IntN(len(g.rules)), 1, b.clause())
}

func (b *breeder) dropRule(g, _ genome) genome { return g.splice(b.IntN(len(g.rules)), 1) }

func (b *breeder) moveRule(g, _ genome) genome {
	i := b.IntN(len(g.rules))
	return b.insert(g.splice(i, 1), g.rules[i])
}

// echoRule adds a copy of a rule that looks one step away from where the original does.
func (b *breeder) echoRule(g, _ genome) genome {
	i := b.IntN(len(g.rules))
	echo := g.rules[i]
	echo.when = shifted(echo.when, b.Dir())
	if b.percent(25) {
		echo.repeat = b.repeat()
	}
	if b.percent(50) {
		return g.splice(i+1, 0, echo)
	}
	return g.splice(i+1+b.IntN(len(g.rules)-i), 0, echo)
}

// shifted moves every square that a tree looks at by one step, apart from the robot's own appearance.
func shifted(n node, d engine.Dir) node {
	switch {
	case n.Op() == strategy.OpRobAppear && n.Args()[0].Op() == strategy.OpHere:
		return n
	case isFixedPath(n):
		return straightened(strategy.New(strategy.OpOffset, strategy.ConstDir(d).Node, n))
	}
	return n.Map(func(_ int, arg node) node { return shifted(arg, d) })
}

// turnRule changes the directions that a rule is repeated for, or which of them comes first.
func (b *breeder) turnRule(g, _ genome) genome {
	i := b.IntN(len(g.rules))
	r := g.rules[i]
	if b.percent(60) {
		r.repeat = b.repeat()
	}
	if b.percent(60) {
		r = r.under(oneOf(b, allEight.copies()))
	}
	return g.splice(i, 1, r)
}

// tuneConstant moves a number by up to a half or a tenth of itself.
func (b *breeder) tuneConstant(g, _ genome) genome {
	return b.change(g, ofOp(strategy.OpConstInt), func(n node) node {
		reach := min(max(n.Value(), -n.Value(), 0), 1<<20) / oneOf(b, []int64{2, 2, 10})
		step := 1 + int64(b.IntN(int(reach)+1))
		if b.percent(50) {
			step = -step
		}
		return strategy.ConstInt(n.Value() + step).Node
	})
}

func (b *breeder) shiftPath(g, _ genome) genome {
	return b.change(g, isFixedPath, func(n node) node { return shifted(n, b.Dir()) })
}

// narrowRule gives a rule one more condition.
func (b *breeder) narrowRule(g, _ genome) genome {
	i := b.IntN(len(g.rules))
	r := g.rules[i]
	extra := b.guard()
	if b.percent(50) {
		extra = b.condition(0)
	}
	r.when = strategy.New(strategy.OpAnd, r.when, extra.Node)
	return g.splice(i, 1, r)
}

func (b *breeder) regrowSubtree(g, _ genome) genome {
	return b.change(g, anyNode, func(n node) node { return b.tree(n.Type(), 2) })
}

// wrapSubtree makes a subtree an argument of a new node of its own type, such as a conditional, a sum or a modifier.
func (b *breeder) wrapSubtree(g, _ genome) genome {
	return b.change(g, anyNode, func(n node) node {
		op := oneOf(b, slices.DeleteFunc(strategy.Ops(n.Type()), func(op strategy.Op) bool {
			return !slices.Contains(op.Params(), n.Type())
		}))
		args := b.arguments(op, 0)
		for {
			if i := b.IntN(len(args)); args[i].Type() == n.Type() {
				args[i] = n
				return strategy.New(op, args...)
			}
		}
	})
}

// hoistSubtree replaces a subtree by a part of itself.
func (b *breeder) hoistSubtree(g, _ genome) genome {
	parts := func(n node) []node { return subtrees(n, ofType(n.Type()))[1:] }
	return b.change(g, func(n node) bool { return len(parts(n)) > 0 }, func(n node) node { return oneOf(b, parts(n)) })
}

// borrowRule copies a rule that only the mate has, to follow the same rule as it does there. So what two lines have
// found apart comes together.
func (b *breeder) borrowRule(g, mate genome) genome {
	var children []genome
	place := 0
	for _, r := range mate.rules {
		shared := slices.IndexFunc(g.rules, r.equal)
		if shared >= 0 {
			place = shared + 1
		} else {
			children = append(children, g.splice(place, 0, r))
		}
	}
	if len(children) == 0 {
		return g
	}
	return oneOf(b, children)
}

// crossRules joins the first rules of one parent to the last of the other.
func (b *breeder) crossRules(g, mate genome) genome {
	cut := b.IntN(len(g.rules) + 1)
	return mate.splice(0, min(max(cut+b.IntN(3)-1, 0), len(mate.rules)), g.rules[:cut]...)
}

// crossSubtrees replaces a subtree by one of the same type from the mate.
func (b *breeder) crossSubtrees(g, mate genome) genome {
	donor := oneOf(b, subtrees(oneOf(b, mate.trees()), anyNode))
	return b.change(g, ofType(donor.Type()), func(node) node { return donor })
}
