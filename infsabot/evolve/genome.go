package evolve

import (
	"slices"

	"regolith/engine"
	"regolith/infsabot/strategy"
)

// node is a tree of the strategy language, of any type.
type node = *strategy.Node

// genome is a strategy as evolution holds it: a list of rules, of which the first that applies decides. Conditions and
// actions are any trees of the language. A rule is stored once however many directions it is repeated for, so that one
// mutation changes all its copies alike. A genome never changes once it is made.
type genome struct {
	rules     []rule
	otherwise node // An RP.
}

// rule is IfRP when do ..., once for each of the symmetries of its repeat.
type rule struct {
	when, do node
	repeat   repeat
}

// symmetry maps each direction to its image under a turn or a reflection of the compass.
type symmetry [4]engine.Dir

// turned is the symmetry of some quarter turns clockwise.
func turned(quarters int) (s symmetry) {
	for _, d := range engine.Dirs {
		s[d] = d.Turned(quarters)
	}
	return s
}

// mirrored is a reflection that swaps N with E and S with W, then some quarter turns clockwise.
func mirrored(quarters int) (s symmetry) {
	for _, d := range engine.Dirs {
		s[d] = (d ^ 1).Turned(quarters)
	}
	return s
}

// apply returns a tree that does in the image of each direction what the given tree does in that direction.
func (s symmetry) apply(n node) node {
	switch n.Op() {
	case strategy.OpConstDir:
		return strategy.ConstDir(s[n.Value()]).Node
	case strategy.OpSwitchInt:
		args := slices.Clone(n.Args())
		for _, d := range engine.Dirs {
			args[strategy.SwitchBranch(s[d])] = n.Args()[strategy.SwitchBranch(d)]
		}
		n = strategy.New(strategy.OpSwitchInt, args...)
	}
	return n.Map(func(_ int, arg node) node { return s.apply(arg) })
}

// repeat says for which symmetries a rule is written out, and in what order. Later values have more copies.
type repeat uint8

const (
	once repeat = iota
	acrossDiagonal
	anticlockwise
	clockwise
	allEight
	repeatCount
)

// copies returns the symmetries of a rule's copies after the first.
func (r repeat) copies() []symmetry {
	switch r {
	case clockwise:
		return []symmetry{turned(1), turned(2), turned(3)}
	case anticlockwise:
		return []symmetry{turned(3), turned(2), turned(1)}
	case acrossDiagonal:
		return []symmetry{mirrored(0)}
	case allEight:
		return []symmetry{mirrored(0), turned(1), mirrored(3), turned(3), mirrored(1), turned(2), mirrored(2)}
	}
	return nil
}

func (r rule) under(s symmetry) rule {
	return rule{when: s.apply(r.when), do: s.apply(r.do), repeat: r.repeat}
}

// before returns the program that follows one copy of the rule where it applies, and rest elsewhere.
func (r rule) before(rest node) node { return strategy.New(strategy.OpIfRP, r.when, r.do, rest) }

// program writes the genome out as one simplified tree.
func (g genome) program() strategy.RP {
	tree := g.otherwise
	for _, r := range slices.Backward(g.rules) {
		for _, s := range slices.Backward(r.repeat.copies()) {
			tree = r.under(s).before(tree)
		}
		tree = r.before(tree)
	}
	return strategy.Simplify(strategy.RP{Node: tree})
}

// size counts the nodes of the genome, with each rule's once.
func (g genome) size() int {
	size := g.otherwise.Size()
	for _, r := range g.rules {
		size += 1 + r.when.Size() + r.do.Size()
	}
	return size
}

// parts is size, but with a path of constant steps as one.
func (g genome) parts() int {
	parts := 0
	for _, tree := range g.trees() {
		parts += len(subtrees(tree, anyNode))
	}
	return parts
}

// genomeOf reads a program's outermost chain of IfRP as rules.
func genomeOf(program strategy.RP) genome {
	g := genome{otherwise: program.Node}
	for g.otherwise.Op() == strategy.OpIfRP {
		g = g.withNextRule(once)
	}
	return g
}

// withNextRule makes a last rule of the IfRP that the genome otherwise follows.
func (g genome) withNextRule(r repeat) genome {
	args := g.otherwise.Args()
	return genome{rules: append(slices.Clip(g.rules), rule{when: args[0], do: args[1], repeat: r}), otherwise: args[2]}
}

// folded returns the same strategy with each run of rules that are one rule's copies made into that rule.
func (g genome) folded() genome {
	var rules []rule
	for rest := g.rules; len(rest) > 0; {
		r := rest[0]
		for candidate := allEight; candidate > once && r.repeat == once; candidate-- {
			copies := candidate.copies()
			if len(copies) < len(rest) && slices.EqualFunc(copies, rest[1:1+len(copies)], func(s symmetry, next rule) bool {
				return r.under(s).means(next)
			}) {
				r.repeat = candidate
			}
		}
		rules = append(rules, r)
		rest = rest[1+len(r.repeat.copies()):]
	}
	return genome{rules: rules, otherwise: g.otherwise}
}

func (r rule) equal(other rule) bool {
	return r.repeat == other.repeat && r.when.Equal(other.when) && r.do.Equal(other.do)
}

// means reports whether two rules' trees are the same, but for the order of the steps in their paths.
func (r rule) means(other rule) bool {
	return straightened(r.when).Equal(straightened(other.when)) && straightened(r.do).Equal(straightened(other.do))
}

func straightened(n node) node {
	if isFixedPath(n) {
		east, north, _ := strategy.ExprPath{Node: n}.Fixed()
		return strategy.PathTo(east, north).Node
	}
	return n.Map(func(_ int, arg node) node { return straightened(arg) })
}

// trees lists the genome's trees: each rule's condition and action, then what it does otherwise.
func (g genome) trees() []node {
	trees := make([]node, 0, 2*len(g.rules)+1)
	for _, r := range g.rules {
		trees = append(trees, r.when, r.do)
	}
	return append(trees, g.otherwise)
}

// withTree returns the genome with the tree at an index of trees replaced.
func (g genome) withTree(i int, tree node) genome {
	if i == 2*len(g.rules) {
		return genome{rules: g.rules, otherwise: tree}
	}
	r := g.rules[i/2]
	if i%2 == 0 {
		r.when = tree
	} else {
		r.do = tree
	}
	return g.splice(i/2, 1, r)
}

// splice returns the genome with count rules, from index i, replaced by others.
func (g genome) splice(i, count int, rules ...rule) genome {
	return genome{rules: slices.Concat(g.rules[:i], rules, g.rules[i+count:]), otherwise: g.otherwise}
}
