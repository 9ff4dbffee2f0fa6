package evolve

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/infsabot/strategy"
)

// plainHeading says how the best strategy of a generation was bred.
func plainHeading(o Options, generation int) string {
	opponents := strings.Join(words.Names(o.Against), ", ")
	return fmt.Sprintf("Bred for %s against %s, from seed %d", words.Count(generation, "generation"), opponents, o.Seed)
}

// present writes a strategy for people to read, with names for the squares, sightings and actions that it uses.
func present(program strategy.RP, heading string) string {
	named := map[string]node{}
	var collect func(n node)
	collect = func(n node) {
		name := nameOf(n)
		if name != "" && named[name] == nil {
			named[name] = n
		}
		if !isFixedPath(n) {
			for _, arg := range n.Args() {
				collect(arg)
			}
		}
	}
	collect(program.Node)
	var definitions []strategy.Definition
	for name, tree := range named {
		definitions = append(definitions, strategy.Definition{Name: name, Tree: tree})
	}
	slices.SortFunc(definitions, func(a, b strategy.Definition) int { // Squares first and actions last.
		return cmp.Or(cmp.Compare(b.Tree.Type(), a.Tree.Type()), strings.Compare(a.Name, b.Name))
	})
	return "-- " + heading + "\n\n" + strategy.Print(program, append(definitions, namedRules(program)...)...)
}

// namedRules cuts a program's chain of IfRP into definitions, each of one rule with its copies for other directions.
func namedRules(program strategy.RP) (definitions []strategy.Definition) {
	rest := program.Node
	for i, r := range genomeOf(program).folded().rules {
		definitions = append(definitions, strategy.Definition{Name: "rule" + strconv.Itoa(i+1), Tree: rest})
		for range 1 + len(r.repeat.copies()) {
			rest = rest.Args()[2]
		}
	}
	return definitions
}

// nameOf returns a name that says all that a tree means, or "" if it has none.
func nameOf(n node) string {
	args := n.Args()
	switch {
	case isFixedPath(n):
		return squareName(n)
	case n.Equal(ownAppearance().Node):
		return "ownColour"
	case n.Op() == strategy.OpDefaultRepresentation:
		return [...]string{"die", "wait", "fire", "dig", "move", "spawn"}[n.Value()]
	case n.Op() == strategy.OpModifyDirection && args[0].Op() == strategy.OpConstDir && args[1].Op() == strategy.OpDefaultRepresentation:
		return nameOf(args[1]) + engine.Dir(args[0].Value()).String()
	case n.Op() == strategy.OpNot && args[0].Op() == strategy.OpEqualInt && args[0].Args()[0].Op() == strategy.OpRobAppear:
		if at := args[0].Args()[0].Args()[0]; isFixedPath(at) && n.Equal(strangerAt(strategy.ExprPath{Node: at}).Node) {
			return "stranger" + strings.ToUpper(squareName(at))
		}
	}
	return ""
}

// squareName spells a fixed path's offset, as in n2e1 for two squares north and one east. The robot's own has no name.
func squareName(path node) string {
	east, north, _ := strategy.ExprPath{Node: path}.Fixed()
	name := ""
	for i, steps := range [...]int{north, -north, east, -east} {
		if steps > 0 {
			name += "nsew"[i:i+1] + strconv.Itoa(steps)
		}
	}
	return name
}
