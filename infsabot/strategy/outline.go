package strategy

import (
	"maps"
	"slices"

	"regolith/engine"
)

// outline is where things are in a strategy's file.
type outline struct {
	lineEnds []int
	// lines lists those with something to work out.
	lines []int
	// main is what to call the program.
	main string
}

func newOutline(src engine.Source, program *Node) *outline {
	o := &outline{main: "the strategy"}
	for i := range len(src.Text) {
		if src.Text[i] == '\n' {
			o.lineEnds = append(o.lineEnds, i)
		}
	}
	f, err := parseFile(source(src))
	if err != nil {
		return o
	}
	lines := map[int]bool{}
	var visit func(e *expr)
	visit = func(e *expr) {
		op, isOp := opNamed(e.head)
		if isOp || isName(e.head) {
			lines[o.line(e)] = true
		}
		for _, arg := range e.args {
			if !op.HasLiteral() {
				visit(arg)
			}
		}
	}
	for _, d := range f.declarations {
		// A definition that is only a literal, or another's name, has nothing to work out.
		if d.body == nil || isName(d.body.head) {
			continue
		}
		visit(d.body)
		if d.body.at == program.origin.at && d.name.text != "" {
			o.main = d.name.text
		}
	}
	o.lines = slices.Sorted(maps.Keys(lines))
	return o
}

func (o *outline) line(e *expr) int {
	before, _ := slices.BinarySearch(o.lineEnds, e.at)
	return before + 1
}
