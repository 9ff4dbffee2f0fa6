package language

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// An instrumented script tells what it does by indexing values that the sandbox
// predeclares. That costs far less than a call, and no script can spell their names.
const (
	// StartProbe is indexed with a statement's line as it starts.
	StartProbe = "$start"
	// LoopProbe is indexed with a loop's line as it goes round again.
	LoopProbe = "$loop"
	// ReturnProbe is indexed with what a function returns, and gives that back.
	ReturnProbe = "$return"
	// NoneAlias is None, whatever the script has done to that name.
	NoneAlias = "$none"
)

// The steps that the probes add.
const (
	LineProbeSteps   = 4
	ReturnProbeSteps = 2
)

// Outline is what a tracer needs to know of a script's text.
type Outline struct {
	// Lines lists, in order, those on which a statement starts.
	Lines []int
	// hidden holds the places of the variables of comprehensions, which Starlark keeps among their function's locals.
	hidden map[[2]int32]bool
}

// Hides reports whether a local variable is one that its function's statements can't see.
func (o *Outline) Hides(local starlark.Binding) bool {
	return o.hidden[[2]int32{local.Pos.Line, local.Pos.Col}]
}

// Instrument is Compile for a program that does the same, and uses the probes.
func (s *Script) Instrument(isPredeclared func(name string) bool) (*starlark.Program, *Outline, error) {
	file, err := parse(s.source)
	if err != nil {
		return nil, nil, err
	}
	outline := &Outline{hidden: map[[2]int32]bool{}}
	each(file, func(clause *syntax.ForClause) {
		each(clause.Vars, func(name *syntax.Ident) { outline.hidden[[2]int32{name.NamePos.Line, name.NamePos.Col}] = true })
	})
	in := instrumenter{lines: map[int]bool{}}
	file.Stmts = in.block(withoutDocstring(file.Stmts), syntax.Position{})
	outline.Lines = slices.Sorted(maps.Keys(in.lines))
	program, err := starlark.FileProgram(file, isPredeclared)
	return program, outline, err
}

type instrumenter struct{ lines map[int]bool }

// block returns statements with their probes. loop is the place of the loop that they are in.
func (in *instrumenter) block(statements []syntax.Stmt, loop syntax.Position) (probed []syntax.Stmt) {
	for _, statement := range statements {
		at := syntax.Start(statement)
		in.lines[int(at.Line)] = true
		probed = append(probed, lineProbe(StartProbe, at))
		switch statement := statement.(type) {
		case *syntax.IfStmt:
			statement.True = in.block(statement.True, loop)
			statement.False = in.block(statement.False, loop)
		case *syntax.ForStmt:
			statement.Body = append(in.block(statement.Body, at), lineProbe(LoopProbe, at))
		case *syntax.WhileStmt:
			statement.Body = append(in.block(statement.Body, at), lineProbe(LoopProbe, at))
		case *syntax.BranchStmt:
			if statement.Token == syntax.CONTINUE {
				probed = append(probed, lineProbe(LoopProbe, loop))
			}
		case *syntax.ReturnStmt:
			statement.Result = returnProbe(statement.Result, at)
		case *syntax.DefStmt:
			end := &syntax.ReturnStmt{Return: at, Result: returnProbe(nil, at)}
			statement.Body = append(in.block(withoutDocstring(statement.Body), syntax.Position{}), end)
		}
		probed = append(probed, statement)
	}
	return probed
}

func withoutDocstring(statements []syntax.Stmt) []syntax.Stmt {
	if len(statements) > 0 {
		if first, ok := statements[0].(*syntax.ExprStmt); ok && literal(first.X) != nil {
			return statements[1:]
		}
	}
	return statements
}

func index(name string, key syntax.Expr, at syntax.Position) syntax.Expr {
	return &syntax.IndexExpr{X: &syntax.Ident{NamePos: at, Name: name}, Lbrack: at, Y: key, Rbrack: at}
}

func lineProbe(name string, at syntax.Position) syntax.Stmt {
	return &syntax.ExprStmt{X: index(name, &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: int64(at.Line)}, at)}
}

func returnProbe(result syntax.Expr, at syntax.Position) syntax.Expr {
	if result == nil {
		result = &syntax.Ident{NamePos: at, Name: NoneAlias}
	}
	return index(ReturnProbe, result, at)
}
