package language

import (
	"maps"
	"slices"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Entry returns the name of the function that the game calls.
func (s *Script) Entry() string { return s.names.Entry }

// Compile returns the script's program, and adds to predeclared what that needs. It may be called once.
//
// Two slow spots of Starlark are rewritten, into as many steps with the same results and errors.
func (s *Script) Compile(predeclared starlark.StringDict) (*starlark.Program, error) {
	// A built-in is looked up by its name at each use, and a global by its number. So each gets a global that no script can spell.
	aliases := map[string]bool{}
	alias := func(name *syntax.Ident) {
		aliases[name.Name] = true
		name.Name = aliasMark + name.Name
	}
	each(s.file, func(name *syntax.Ident) {
		if builtinName(name) != "" {
			alias(name)
		}
	})
	each(s.file, func(e *syntax.BinaryExpr) {
		if places, ok := literal(e.Y).(int64); ok && places < smallBits && (e.Op == syntax.LTLT || e.Op == syntax.GTGT) {
			name := &syntax.Ident{NamePos: e.OpPos, Name: "$shift" + strconv.FormatInt(places, 10)}
			predeclared[name.Name] = shift(places)
			alias(name)
			e.X, e.Y = name, e.X
		}
	})
	var prologue []syntax.Stmt
	start := syntax.MakePosition(&s.file.Path, 1, 1)
	for _, name := range slices.Sorted(maps.Keys(aliases)) {
		prologue = append(prologue, &syntax.AssignStmt{
			LHS: &syntax.Ident{
				NamePos: start,
				Name:    aliasMark + name,
			},
			OpPos: start,
			Op:    syntax.EQ,
			RHS:   &syntax.Ident{NamePos: start, Name: name},
		})
	}
	s.file.Stmts = append(prologue, s.file.Stmts...)
	return starlark.FileProgram(s.file, predeclared.Has)
}

const aliasMark = "@"

// smallBits is the width of the numbers that a shift works on directly.
const smallBits = 32

// shift is the number of places in `x << places` or `x >> places`. It stands on
// the left, where it gets to do the work; Starlark would make a big number of every x.
type shift uint8

func (s shift) String() string        { return strconv.Itoa(int(s)) }
func (s shift) Type() string          { return "shift" }
func (s shift) Freeze()               {}
func (s shift) Truth() starlark.Bool  { return true }
func (s shift) Hash() (uint32, error) { return uint32(s), nil }

func (s shift) Binary(op syntax.Token, x starlark.Value, _ starlark.Side) (starlark.Value, error) {
	if number, ok := x.(starlark.Int); ok {
		n, fits := number.Int64()
		switch {
		case fits && op == syntax.GTGT:
			return starlark.MakeInt64(n >> s), nil
		case fits && n == int64(int32(n)):
			return starlark.MakeInt64(n << s), nil
		}
	}
	return starlark.Binary(op, x, starlark.MakeInt(int(s)))
}
