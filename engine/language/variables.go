package language

import (
	"fmt"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"regolith/engine/reference"
)

// variable is a name of the script's own that is no parameter.
type variable struct {
	// targets holds each place that gives it a value, in order, and values what each gives. That is nil where the text doesn't tell.
	targets []*syntax.Ident
	values  []syntax.Expr
	// function is its definition, if it has one.
	function *syntax.DefStmt
	// called tells that it stands before the brackets of some call.
	called bool
}

// declaration returns the place where a name is first given a value, which is the same for each use of one variable. It may be nil.
func declaration(e syntax.Expr) *syntax.Ident {
	if ident, ok := unwrap(e).(*syntax.Ident); ok {
		if binding, resolved := ident.Binding.(*resolve.Binding); resolved {
			return binding.First
		}
	}
	return nil
}

// variableOf returns the variable that an expression is, or nil.
func (s *Script) variableOf(e syntax.Expr) *variable { return s.variables[declaration(e)] }

func (s *Script) findVariables() {
	s.variables = map[*syntax.Ident]*variable{}
	syntax.Walk(s.file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.AssignStmt:
			if node.Op == syntax.EQ {
				s.assign(node.LHS, node.RHS)
			} else {
				s.assign(node.LHS, nil)
			}
		case *syntax.ForStmt:
			s.assign(node.Vars, &syntax.IndexExpr{X: node.X})
		case *syntax.ForClause:
			s.assign(node.Vars, &syntax.IndexExpr{X: node.X})
		case *syntax.DefStmt:
			s.assign(node.Name, nil)
			if v := s.variableOf(node.Name); v != nil {
				v.function = node
			}
		}
		return true
	})
	each(s.file, func(call *syntax.CallExpr) {
		if v := s.variableOf(call.Fn); v != nil {
			v.called = true
		}
	})
}

func (s *Script) assign(target, value syntax.Expr) {
	for _, part := range itemsOf(target) {
		s.assign(part, nil)
	}
	name, ok := unwrap(target).(*syntax.Ident)
	if !ok {
		return
	}
	if declaration(name) == name {
		s.variables[name] = &variable{}
	}
	if v := s.variableOf(name); v != nil {
		v.targets = append(v.targets, name)
		v.values = append(v.values, value)
	}
}

// ownerOfValues returns the Owner that all of a variable's values have, None aside, or "".
func (s *Script) ownerOfValues(v *variable) string {
	owner := ""
	for _, value := range v.values {
		if builtinName(value) == "None" {
			continue
		}
		own := s.ownerOf(value)
		if own == "" || owner != "" && own != owner {
			return ""
		}
		owner = own
	}
	return owner
}

// functionOf returns the function that an expression is certain to be, as the reference has it or would.
func (s *Script) functionOf(e syntax.Expr) (reference.Name, bool) {
	v := s.variableOf(e)
	if v != nil && len(v.values) == 1 && v.function != nil {
		brackets := "()"
		if len(v.function.Params) > 0 {
			brackets = "(...)"
		}
		return reference.Name{Signature: v.function.Name.Name + brackets}, true
	}
	name, _ := s.nameOf(e)
	return name, name.IsFunction()
}

// lintEarlyUses warns where a function reads a variable above the first line that sets it.
// Within a loop, a line further down may have run already.
func (s *Script) lintEarlyUses(function *syntax.DefStmt) {
	syntax.Walk(function, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.DefStmt:
			return node == function
		case *syntax.ForStmt, *syntax.WhileStmt, *syntax.LambdaExpr, *syntax.Comprehension:
			return false
		case *syntax.Ident:
			v := s.variableOf(node)
			if v != nil && nameIn(resolve.Local, node) != "" && node != function.Name && v.targets[0].NamePos.Line > node.NamePos.Line {
				s.warn(node.NamePos, node.Name+" has no value yet", s.hintForUnset(node))
			}
		}
		return true
	})
}

// hintForUnset explains the use of a variable that has no value yet.
func (s *Script) hintForUnset(use *syntax.Ident) string {
	name, line := use.Name, use.NamePos.Line
	if s.globals[name] && nameIn(resolve.Global, use) == "" {
		return "assigning to a name makes it local to the whole function, and " + GlobalHint
	}
	if builtin, _ := s.names.Find("", name); builtin.IsFunction() {
		return "this function assigns to " + name + ", which hides the built-in of that name in all of it; " +
			"rename the variable, or give it a value first"
	}
	first := line
	if v := s.variableOf(use); v != nil {
		first = v.targets[0].NamePos.Line
	}
	switch {
	case first > line:
		return fmt.Sprintf("lines run from the top down, and %s gets its value only on line %d; move this line below that one", name, first)
	case first < line:
		return fmt.Sprintf("line %d gives %s a value, but it was skipped this time; "+
			"push this line in under the same `if` or loop, or give %s a value above that", first, name, name)
	case s.names.Idle != "":
		return "no line that sets " + name + " has run yet; a robot forgets its variables after each turn, and remembers only me.drive"
	}
	return "no line that sets " + name + " has run yet; give it a first value further up, as in `" + name + " = 0`"
}
