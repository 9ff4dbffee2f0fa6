package language

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"regolith/engine/reference"
)

// lintValues warns of a value that is of the wrong kind for its place in a node.
func (s *Script) lintValues(node syntax.Node) bool {
	switch node := node.(type) {
	case *syntax.IfStmt:
		s.lintCondition(node.Cond)
	case *syntax.WhileStmt:
		s.lintCondition(node.Cond)
	case *syntax.CondExpr:
		s.lintCondition(node.Cond)
	case *syntax.IfClause:
		s.lintCondition(node.Cond)
	case *syntax.ForStmt:
		s.lintUncalled(node.X)
	case *syntax.ForClause:
		s.lintUncalled(node.X)
	case *syntax.IndexExpr:
		s.lintUncalled(node.X)
	case *syntax.DotExpr:
		s.lintUncalled(node.X)
	case *syntax.UnaryExpr:
		if node.Op == syntax.NOT {
			s.lintCondition(node.X)
		}
	case *syntax.BinaryExpr:
		s.lintOperands(node)
	case *syntax.CallExpr:
		if name, known := s.nameOf(node.Fn); known && !name.IsFunction() {
			s.warn(node.Lparen, name.String()+" is no function", notAFunctionHint)
		}
	}
	return true
}

const notAFunctionHint = "that is a value to read, so leave out the brackets"

// lintUncalled warns of a function that stands where its answer is needed.
func (s *Script) lintUncalled(e syntax.Expr) {
	// With `goal = me.nearest_deposit`, the slip is where the variable is set.
	if v := s.variableOf(e); v != nil && !v.called && len(v.values) == 1 && v.values[0] != nil {
		e = v.values[0]
	}
	if function, ok := s.functionOf(e); ok {
		s.warn(syntax.Start(e), function.String()+" needs its brackets, or it gives no answer", s.hintForCall(e, function))
	}
}

// hintForCall shows how a function is called, without the arguments that may be left out.
func (s *Script) hintForCall(e syntax.Expr, function reference.Name) string {
	owner := ""
	if dot, ok := unwrap(e).(*syntax.DotExpr); ok {
		owner = s.textOf(dot.X) + "."
	}
	_, parameters, _ := strings.Cut(strings.TrimSuffix(function.Signature, ")"), "(")
	needed := slices.DeleteFunc(strings.Split(parameters, ", "), func(parameter string) bool { return strings.Contains(parameter, "=") })
	return fmt.Sprintf("write `%s%s(%s)`", owner, function, strings.Join(needed, ", "))
}

func (s *Script) lintCondition(condition syntax.Expr) {
	for _, e := range outcomes(condition) {
		s.lintUncalled(e)
		if s.isOwnSquare(e) {
			s.warn(syntax.Start(e), "a square alone always counts as true", "to ask for a deposit, write `"+s.textOf(e)+".material`")
		}
		if name := builtinName(e); e != unwrap(condition) && isConstantName(name) {
			s.warn(syntax.Start(e), name+" alone always counts as true", "ask the whole question on each side, as in `a == b or a == c`")
		}
	}
}

// isOwnSquare recognises me.look(0, 0), which unlike other squares is never None.
func (s *Script) isOwnSquare(e syntax.Expr) bool {
	call, isCall := e.(*syntax.CallExpr)
	if !isCall {
		return false
	}
	name, _ := s.nameOf(call.Fn)
	return name.String() == "look" && len(call.Args) == 2 && literal(call.Args[0]) == int64(0) && literal(call.Args[1]) == int64(0)
}

// isConstantName recognises a direction or a terrain among the built-in names.
func isConstantName(name string) bool { return name != "" && name == strings.ToUpper(name) }

func (s *Script) lintOperands(e *syntax.BinaryExpr) {
	switch e.Op {
	case syntax.AND, syntax.OR, syntax.EQ, syntax.PERCENT: // Each of these has a use for a function itself. EQ is a named argument.
	case syntax.IN, syntax.NOT_IN:
		s.lintUncalled(e.Y)
	case syntax.EQL, syntax.NEQ:
		s.lintEquality(e.OpPos, e.X, e.Y)
		s.lintEquality(e.OpPos, e.Y, e.X)
	default:
		s.lintUncalled(e.X)
		s.lintUncalled(e.Y)
	}
}

// lintEquality warns if a is of a kind that never equals b.
func (s *Script) lintEquality(at syntax.Position, a, b syntax.Expr) {
	none := builtinName(b) == "None"
	if !none && !s.isPlain(b) {
		return
	}
	s.lintUncalled(a)
	name, _ := s.nameOf(a)
	_, isText := literal(b).(string)
	switch owner := s.ownerOf(a); {
	case strings.HasPrefix(owner, "[]") && (!none || !s.mayBeNone(a)):
		s.warn(at, neverEqual, fmt.Sprintf("`%[1]s` is a list; `if %[1]s:` asks whether it has anything in it", s.textOf(a)))
	case !none && (owner == "square" || owner == "message"):
		s.warn(
			at,
			neverEqual,
			fmt.Sprintf("`%s` is a whole %s; compare a part of it, such as `%[1]s.%[3]s`", s.textOf(a), owner, s.partLike(owner, b)),
		)
	case isText && (name.String() == "robot" || name.String() == "appearance"):
		s.warn(at, neverEqual, "a colour is a number, and not a word; the robot's own is `me.appearance`")
	}
}

// mayBeNone reports whether a list is held by a variable that may be set more than once.
func (s *Script) mayBeNone(list syntax.Expr) bool {
	v := s.variableOf(list)
	return v != nil && (len(v.values) > 1 || s.variableOf(v.values[0]) != nil)
}

// isPlain reports whether an expression is certainly a number, a string, True or False, or else None.
func (s *Script) isPlain(e syntax.Expr) bool {
	name, known := s.nameOf(e)
	return literal(e) != nil || known && !name.IsFunction() && (name.Gives == "" || name.Gives == reference.Bool || name.Gives == "string")
}

// partLike guesses which member of a square or a message was meant to be compared with a value.
func (s *Script) partLike(owner string, value syntax.Expr) string {
	name, _ := s.nameOf(value)
	_, isShared := s.names.Find(owner, name.String())
	switch {
	case isConstantName(builtinName(value)):
		return "direction"
	case owner == "message":
		return "text"
	case isShared:
		return name.String()
	case builtinName(value) != "":
		return "material"
	}
	return "robot"
}
