package evolve

import "regolith/infsabot/strategy"

// subtrees lists the subtrees of a tree that pass a test, the tree itself included, parents first. A path counts as one
// subtree together with its constant steps, or paths would draw most of the mutations.
func subtrees(n node, test func(node) bool) []node {
	var found []node
	if test(n) {
		found = append(found, n)
	}
	if !isFixedPath(n) {
		for _, arg := range n.Args() {
			found = append(found, subtrees(arg, test)...)
		}
	}
	return found
}

func isFixedPath(n node) bool {
	if n.Type() != strategy.TypePath {
		return false
	}
	_, _, fixed := strategy.ExprPath{Node: n}.Fixed()
	return fixed
}

func anyNode(node) bool { return true }

func ofType(t strategy.Type) func(node) bool { return func(n node) bool { return n.Type() == t } }

func ofOp(op strategy.Op) func(node) bool { return func(n node) bool { return n.Op() == op } }

// replaceNth applies change to the subtree at an index of subtrees(n, test).
func replaceNth(n node, test func(node) bool, index int, change func(node) node) node {
	var visit func(int, node) node
	visit = func(_ int, n node) node {
		if test(n) {
			index--
			if index == -1 {
				return change(n)
			}
		}
		if index < 0 || isFixedPath(n) {
			return n
		}
		return n.Map(visit)
	}
	return visit(0, n)
}

// change applies a function to one of the genome's subtrees that pass a test, if there is one.
func (b *breeder) change(g genome, test func(node) bool, change func(node) node) genome {
	trees := g.trees()
	counts, total := make([]int, len(trees)), 0
	for i, tree := range trees {
		counts[i] = len(subtrees(tree, test))
		total += counts[i]
	}
	if total == 0 {
		return g
	}
	i := b.weighted(counts...)
	return g.withTree(i, replaceNth(trees[i], test, b.IntN(counts[i]), change))
}
