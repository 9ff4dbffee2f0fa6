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
	each(s.file, s.lintMember)
	actions := s.findActions()
	each(s.file, actions.lintStatement)
	if whole {
		actions.lintEntry()
	}
}

// ownerOf returns the Owner in the reference of an expression's members, as far as the text tells it, or "".
func (s *Script) ownerOf(e syntax.Expr) string {
	owner, known := s.owners[e]
	if !known {
		owner = s.findOwner(e)
		s.owners[e] = owner
	}
	return owner
}

func (s *Script) findOwner(e syntax.Expr) string {
	if ident, ok := unwrap(e).(*syntax.Ident); ok && ident.Name == s.names.Parameter && nameIn(resolve.Global, e) == "" {
		return ident.Name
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
	if strings.HasPrefix(owner, "[]") {
		owner = "list"
	}
	message := fmt.Sprintf("%s has no .%s field or method", owner, dot.Name.Name)
	hint := s.hintForFailure(message)
	if near, ok := words.Suggest(dot.Name.Name, s.names.Names(owner)); ok && hint == "" {
		hint = "did you mean ." + near + "?"
	}
	s.warn(dot.Name.NamePos, message, hint)
}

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
		var choices []syntax.Expr
		switch list := unwrap(e.Y).(type) {
		case *syntax.ListExpr:
			choices = list.List
		case *syntax.TupleExpr:
			choices = list.List
		}
		if len(choices) > 0 && !slices.ContainsFunc(choices, func(choice syntax.Expr) bool { return s.whyUnequal(e.X, choice) == "" }) {
			hint = s.whyUnequal(e.X, choices[0])
		}
	}
	if hint != "" {
		s.refuse(e.OpPos, "these two are never equal", hint)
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
