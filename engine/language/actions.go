package language

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"regolith/engine"
	"regolith/engine/reference"
)

// actions finds those that a script makes and never returns. Its robots would starve without a word.
type actions struct {
	*Script
	functions map[string]*syntax.DefStmt
	// returners holds the functions that may return an action.
	returners map[string]bool
}

func (s *Script) findActions() *actions {
	a := &actions{Script: s, functions: map[string]*syntax.DefStmt{}, returners: map[string]bool{}}
	// passOn has, for each function, those that return what it returns.
	passOn := map[string][]string{}
	var found []string
	for _, statement := range s.file.Stmts {
		def, ok := statement.(*syntax.DefStmt)
		if !ok {
			continue
		}
		a.functions[def.Name.Name] = def
		for _, result := range resultsOf(def) {
			if a.makesAction(result) {
				found = append(found, def.Name.Name)
			} else if inner := nameIn(resolve.Global, callee(result)); inner != "" {
				passOn[inner] = append(passOn[inner], def.Name.Name)
			}
		}
	}
	for i := 0; i < len(found); i++ {
		if !a.returners[found[i]] {
			a.returners[found[i]] = true
			found = append(found, passOn[found[i]]...)
		}
	}
	return a
}

// resultsOf returns what a function's own return statements may give.
func resultsOf(def *syntax.DefStmt) (results []syntax.Expr) {
	syntax.Walk(def, func(node syntax.Node) bool {
		if statement, ok := node.(*syntax.ReturnStmt); ok && statement.Result != nil {
			results = append(results, outcomes(statement.Result)...)
		}
		_, isFunction := node.(*syntax.DefStmt)
		return !isFunction || node == def
	})
	return results
}

// makesAction reports whether an expression is a call such as dig(). The idle action is left out, since dropping it does no harm.
func (a *actions) makesAction(e syntax.Expr) bool { return a.isAction(callee(e)) }

func (a *actions) isAction(function syntax.Expr) bool {
	name, _ := a.nameOf(function)
	return name.Gives == reference.Action && name.String() != a.names.Idle
}

func (a *actions) callsReturner(e syntax.Expr) bool {
	return a.returners[nameIn(resolve.Global, callee(e))]
}

const needsReturn = "this action needs `return`, or it never happens"

func (a *actions) hint() string {
	return "the robot does only what " + a.names.Entry + " returns, so put `return` in front, as in `return dig()`"
}

func (a *actions) lintStatement(statement *syntax.ExprStmt) {
	for _, e := range outcomes(statement.X) {
		switch {
		case a.makesAction(e):
			a.refuse(syntax.Start(e), needsReturn, a.hint())
		case a.isAction(e):
			a.refuse(syntax.Start(e), "this action needs `return` and brackets, or it never happens", a.hint())
		case a.callsReturner(e):
			a.warn(syntax.Start(e), "the action that this returns is thrown away", a.hint())
		}
	}
}

// lintResults warns where the entry function returns the name of an action, and not the action.
func (a *actions) lintResults() {
	entry := a.functions[a.names.Entry]
	if entry == nil {
		return
	}
	for _, result := range resultsOf(entry) {
		a.lintUncalled(result)
	}
}

// lintEntry refuses an entry function that makes actions, itself or through others, and returns nothing.
func (a *actions) lintEntry() {
	entry := a.functions[a.names.Entry]
	if entry == nil || len(resultsOf(entry)) > 0 {
		return
	}
	var first syntax.Expr
	each(entry, func(call *syntax.CallExpr) {
		if first == nil && (a.makesAction(call) || a.callsReturner(call)) {
			first = call
		}
	})
	if first == nil {
		return
	}
	at := syntax.Start(first)
	a.mistakes = slices.DeleteFunc(a.mistakes, func(m engine.Mistake) bool { return m.Line == int(at.Line) && m.Column == int(at.Col) })
	a.refuse(at, needsReturn, a.hint())
}
