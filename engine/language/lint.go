package language

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"regolith/engine/reference"
	"regolith/engine/words"
)

// lint finds what Starlark allows, and nobody means. If the file is not whole, lines of it were left out.
func (s *Script) lint(whole bool) {
	each(s.file, func(load *syntax.LoadStmt) {
		s.refuse(load.Module.TokenPos, "load is not available", importHint+"copy in what you need")
	})
	each(s.file, s.lintComparison)
	actions := s.findActions()
	each(s.file, actions.lintStatement)
	if whole {
		actions.lintEntry()
	}

	// From here on the kind of a value is followed through variables. That only ever leads to warnings.
	s.findVariables()
	clear(s.owners)
	each(s.file, s.lintMember)
	each(s.file, s.lintBareName)
	syntax.Walk(s.file, s.lintValues)
	if whole {
		actions.lintResults()
		s.lintFlow(s.file.Stmts, nil)
		each(s.file, s.lintEarlyUses)
	}
}

// ownerOf returns the Owner in the reference of an expression's members, as far as the text tells it, or "".
func (s *Script) ownerOf(e syntax.Expr) string {
	if first := declaration(e); first != nil {
		e = first
	}
	owner, known := s.owners[e]
	if !known {
		s.owners[e] = "" // A variable may be set from itself.
		owner = s.findOwner(e)
		s.owners[e] = owner
	}
	return owner
}

func (s *Script) findOwner(e syntax.Expr) string {
	if ident, ok := unwrap(e).(*syntax.Ident); ok && ident.Name == s.names.Parameter && nameIn(resolve.Global, e) == "" {
		return ident.Name
	}
	if v := s.variableOf(e); v != nil {
		return s.ownerOfValues(v)
	}
	if item, ok := unwrap(e).(*syntax.IndexExpr); ok && s.variables != nil {
		if owner, isList := strings.CutPrefix(s.ownerOf(item.X), "[]"); isList {
			return owner
		}
	}
	if called := callee(e); called != nil {
		name, _ := s.nameOf(called)
		return name.Gives
	}
	if name, known := s.nameOf(e); known && !name.IsFunction() {
		return name.Gives
	}
	return ""
}

// nameOf finds a built-in or a member in the reference.
func (s *Script) nameOf(e syntax.Expr) (reference.Name, bool) {
	if dot, ok := unwrap(e).(*syntax.DotExpr); ok {
		if owner := s.ownerOf(dot.X); owner != "" {
			return s.names.Find(owner, dot.Name.Name)
		}
	} else if name := builtinName(e); name != "" {
		return s.names.Find("", name)
	}
	return reference.Name{}, false
}

func (s *Script) lintMember(dot *syntax.DotExpr) {
	owner := s.ownerOf(dot.X)
	if owner == "" || owner == reference.Bool || owner == reference.Action {
		return
	}
	if _, known := s.names.Find(owner, dot.Name.Name); known {
		return
	}
	item, isList := strings.CutPrefix(owner, "[]")
	if isList {
		owner = "list"
	}
	message := fmt.Sprintf("%s has no .%s field or method", owner, dot.Name.Name)
	hint := s.hintForFailure(message)
	if _, ofItem := s.names.Find(item, dot.Name.Name); isList && ofItem {
		hint = fmt.Sprintf("each %s in the list has one; take them in turn, with `for %[1]s in %s:`", item, s.textOf(dot.X))
	}
	if near, ok := words.Suggest(dot.Name.Name, s.names.Names(owner)); ok && hint == "" {
		hint = "did you mean ." + near + "?"
	}
	s.warn(dot.Name.NamePos, message, hint)
}

// lintBareName warns of a function that stands on a line by itself.
func (s *Script) lintBareName(statement *syntax.ExprStmt) {
	for _, e := range outcomes(statement.X) {
		if function, ok := s.functionOf(e); ok {
			s.warn(syntax.Start(e), "this does nothing without its brackets", s.hintForCall(e, function))
		}
	}
}

const neverEqual = "these two are never equal"

// lintComparison refuses a comparison that Python would answer, and Starlark always finds unequal.
func (s *Script) lintComparison(e *syntax.BinaryExpr) {
	var hint string
	switch e.Op {
	case syntax.EQL, syntax.NEQ:
		hint = s.whyUnequal(e.X, e.Y)
		if hint == "" {
			hint = s.whyUnequal(e.Y, e.X)
		}
	case syntax.IN, syntax.NOT_IN:
		choices := itemsOf(e.Y)
		if len(choices) > 0 && !slices.ContainsFunc(choices, func(choice syntax.Expr) bool { return s.whyUnequal(e.X, choice) == "" }) {
			hint = s.whyUnequal(e.X, choices[0])
		}
	}
	if hint != "" {
		s.refuse(e.OpPos, neverEqual, hint)
	}
}

// typeNames holds what type() gives for the values that each of these functions makes.
var typeNames = map[string]string{
	"int": "int", "float": "float", "bool": "bool", "str": "string", "bytes": "bytes",
	"list": "list", "tuple": "tuple", "dict": "dict", "set": "set", "range": "range", "deque": "deque",
}

// whyUnequal returns a hint if a can never equal b, and otherwise "".
func (s *Script) whyUnequal(a, b syntax.Expr) string {
	_, isNumber := literal(b).(int64)
	switch {
	case builtinName(callee(a)) == "type":
		name := typeNames[builtinName(b)]
		// A script that also tries the right name works as it is.
		if literal(b) == "str" && !strings.Contains(s.source.Text, `"string"`) && !strings.Contains(s.source.Text, `'string'`) {
			name = "string"
		}
		if name != "" {
			return fmt.Sprintf("type(x) gives the name of a type, so write type(x) == %q", name)
		}
	case isNumber && s.isBool(a):
		return "True and False are not the numbers 1 and 0; test the condition itself, or write int(condition)"
	}
	return ""
}

func (s *Script) isBool(e syntax.Expr) bool {
	switch e := unwrap(e).(type) {
	case *syntax.BinaryExpr:
		if e.Op == syntax.AND || e.Op == syntax.OR {
			return s.isBool(e.X) && s.isBool(e.Y)
		}
		return slices.Contains(
			[]syntax.Token{syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE, syntax.IN, syntax.NOT_IN},
			e.Op,
		)
	case *syntax.UnaryExpr:
		return e.Op == syntax.NOT
	}
	return s.ownerOf(e) == reference.Bool
}
