// Package strategy is Infsabot's language of expression trees: its typed tree, parser, printer and evaluator.
//
// Load turns a file into a Program, which is an infsabot.Bot. Go code can build the same trees with IfRP, MaterialAt and
// the other constructors, and Compile them. Code that rewrites trees of every type, as evolution does, works on Node.
package strategy

import (
	"fmt"
	"math"
	"slices"
)

// Node is a well-typed tree of any type. It never changes, so trees can share subtrees and goroutines can share trees.
type Node struct {
	op          Op
	size, depth int32
	value       int64
	hash        uint64
	args        []*Node
	origin      *expr // Where the parser read it, if it did.
}

// New applies a constructor to its subtrees, and keeps the slice. It panics unless their types are op.Params().
func New(op Op, args ...*Node) *Node {
	if op.HasLiteral() || !slices.EqualFunc(args, op.Params(), func(arg *Node, t Type) bool { return arg.Type() == t }) {
		panic(fmt.Sprintf("strategy: %v cannot take %v", op, args))
	}
	n := &Node{op: op, args: args, hash: mix(0, uint64(op))}
	size := int64(1)
	for _, arg := range args {
		size += int64(arg.size)
		n.depth = max(n.depth, arg.depth)
		n.hash = mix(n.hash, arg.hash)
	}
	n.size = int32(min(size, math.MaxInt32))
	n.depth++
	return n
}

// leaf applies a constructor to its literal.
func leaf(op Op, value int64) *Node {
	return &Node{op: op, size: 1, depth: 1, value: value, hash: mix(mix(0, uint64(op)), uint64(value))}
}

func mix(hash, value uint64) uint64 {
	hash = (hash*31 + value + 1) * 0x9E3779B97F4A7C15
	return hash ^ hash>>29
}

// Op returns the constructor at the root.
func (n *Node) Op() Op { return n.op }

// Type returns the type of the tree.
func (n *Node) Type() Type { return n.op.Type() }

// Args returns the subtrees. The caller must not change the slice.
func (n *Node) Args() []*Node { return n.args }

// Value returns the literal of a node that has one: a number, an ActionType, an engine.Dir, or 1 for True and 0 for False.
func (n *Node) Value() int64 { return n.value }

// Size counts the constructors in the tree.
func (n *Node) Size() int { return int(n.size) }

// Hash returns a number that equal trees share, on every platform.
func (n *Node) Hash() uint64 { return n.hash }

// Equal reports whether two trees have the same constructors and literals throughout.
func (n *Node) Equal(other *Node) bool {
	return n == other || n.hash == other.hash && n.op == other.op && n.value == other.value &&
		slices.EqualFunc(n.args, other.args, (*Node).Equal)
}

// Map returns the tree with each direct subtree replaced by f's result for it. It is n itself if none changed.
func (n *Node) Map(f func(i int, arg *Node) *Node) *Node {
	var changed []*Node
	for i, arg := range n.args {
		if result := f(i, arg); result != arg {
			if changed == nil {
				changed = slices.Clone(n.args)
			}
			changed[i] = result
		}
	}
	if changed == nil {
		return n
	}
	return New(n.op, changed...)
}

// checkLimits refuses a tree that is too large or too deep.
func (n *Node) checkLimits() error {
	switch {
	case n.size > MaxNodes:
		return errTooManyNodes
	case n.depth > MaxDepth:
		return errTooDeep
	}
	return nil
}
