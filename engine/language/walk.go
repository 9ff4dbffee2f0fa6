package language

import (
	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// each calls visit for every node of type N in a tree.
func each[N syntax.Node](root syntax.Node, visit func(N)) {
	syntax.Walk(root, func(node syntax.Node) bool {
		if wanted, ok := node.(N); ok {
			visit(wanted)
		}
		return true
	})
}

// eachAround is each for the top-level statement that holds a line.
func eachAround[N syntax.Node](file *syntax.File, line int, visit func(N)) {
	for _, statement := range file.Stmts {
		if start, end := statement.Span(); int(start.Line) <= line && line <= int(end.Line) {
			each(statement, visit)
		}
	}
}

func unwrap(e syntax.Expr) syntax.Expr {
	for {
		parenthesised, ok := e.(*syntax.ParenExpr)
		if !ok {
			return e
		}
		e = parenthesised.X
	}
}

// nameIn returns the name that an expression is, if it is one that was found in a scope. Otherwise it returns "".
func nameIn(scope resolve.Scope, e syntax.Expr) string {
	if ident, ok := unwrap(e).(*syntax.Ident); ok {
		if binding, resolved := ident.Binding.(*resolve.Binding); resolved && binding.Scope == scope {
			return ident.Name
		}
	}
	return ""
}

// builtinName returns the name that an expression is, if it is one of the language's and not the script's own.
func builtinName(e syntax.Expr) string { return nameIn(resolve.Predeclared, e) }

// callee returns what an expression calls, or nil.
func callee(e syntax.Expr) syntax.Expr {
	if call, ok := unwrap(e).(*syntax.CallExpr); ok {
		return call.Fn
	}
	return nil
}

// literal returns the value of a literal number or string, or nil.
func literal(e syntax.Expr) any {
	if value, ok := unwrap(e).(*syntax.Literal); ok {
		return value.Value
	}
	return nil
}

// itemsOf returns the items of a list or a tuple that is written out, and otherwise nil.
func itemsOf(e syntax.Expr) []syntax.Expr {
	switch e := unwrap(e).(type) {
	case *syntax.ListExpr:
		return e.List
	case *syntax.TupleExpr:
		return e.List
	}
	return nil
}

// outcomes returns the expressions whose value an expression may take: both arms of `a if c else b`, and both sides of and and or.
func outcomes(e syntax.Expr) []syntax.Expr {
	switch e := unwrap(e).(type) {
	case *syntax.CondExpr:
		return append(outcomes(e.True), outcomes(e.False)...)
	case *syntax.BinaryExpr:
		if e.Op == syntax.AND || e.Op == syntax.OR {
			return append(outcomes(e.X), outcomes(e.Y)...)
		}
	}
	return []syntax.Expr{unwrap(e)}
}
