package language

import (
	"fmt"

	"go.starlark.net/syntax"
)

// lintFlow warns of the first statement in a block that can never be reached. It reports
// whether every way through the block leaves it early. function is the one that the block is in, or nil.
func (s *Script) lintFlow(block []syntax.Stmt, function *syntax.DefStmt) (leaves bool) {
	for i, statement := range block {
		if !s.alwaysLeaves(statement, function) {
			continue
		}
		if i+1 < len(block) {
			s.warn(syntax.Start(block[i+1]), "this line never runs", s.hintForUnreached(statement, function))
		}
		return true
	}
	return false
}

// alwaysLeaves reports whether the statement after this one is never reached. It lints the blocks inside it.
func (s *Script) alwaysLeaves(statement syntax.Stmt, function *syntax.DefStmt) bool {
	switch statement := statement.(type) {
	case *syntax.ReturnStmt:
		return function != nil
	case *syntax.BranchStmt:
		return statement.Token != syntax.PASS
	case *syntax.IfStmt:
		yes, no := s.lintFlow(statement.True, function), s.lintFlow(statement.False, function)
		return yes && no
	case *syntax.ForStmt:
		s.lintFlow(statement.Body, function)
	case *syntax.WhileStmt:
		s.lintFlow(statement.Body, function)
	case *syntax.DefStmt:
		s.lintFlow(statement.Body, statement)
	}
	return false
}

func (s *Script) hintForUnreached(exit syntax.Stmt, function *syntax.DefStmt) string {
	line := syntax.Start(exit).Line
	switch exit := exit.(type) {
	case *syntax.BranchStmt:
		return fmt.Sprintf("the `%s` on line %d skips the rest of the loop, so move this line above it", exit.Token, line)
	case *syntax.IfStmt:
		return fmt.Sprintf("the `if` on line %d and its `else` both leave before they get here, so move this line above the `if`", line)
	}
	ends := "the function"
	if function.Name == s.entry && s.names.Idle != "" {
		ends = "the robot's turn"
	}
	return fmt.Sprintf("the `return` on line %d ends %s, so move this line above it, or put that `return` under an `if`", line, ends)
}
