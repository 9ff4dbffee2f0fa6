package language

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"regolith/engine"
	"regolith/engine/words"
)

// constant is a name that the top level sets to a plain value, and nothing else there sets.
type constant struct {
	value syntax.Expr
	kind  kind
}

// kind is that of a constant, as an error words it.
type kind string

const (
	wholeKind     kind = "a whole number"
	floatKind     kind = "a number"
	boolKind      kind = "True or False"
	directionKind kind = "N, E, S or W"
	textKind      kind = "text"
)

// WithConstants returns a script with other values in place of its constants'. settings is as in "RICH=300:WANDER=4".
// It is the text that changes, and no line moves, so the result is a version of the bot like any other.
func WithConstants(source engine.Source, settings string) (engine.Source, error) {
	seen := map[string]bool{}
	for setting := range strings.SplitSeq(settings, ":") {
		name, value, err := cutSetting(setting)
		if err != nil {
			return source, err
		}
		if seen[strings.ToLower(name)] {
			return source, fmt.Errorf("%s is set twice", name)
		}
		seen[strings.ToLower(name)] = true
		source, err = withConstant(source, name, value)
		if err != nil {
			return source, err
		}
	}
	return source, nil
}

func cutSetting(setting string) (name, value string, err error) {
	name, value, found := strings.Cut(setting, "=")
	if !found || strings.TrimSpace(name) == "" {
		return "", "", fmt.Errorf("write a constant as NAME=VALUE, not %q", words.Shorten(setting, 60))
	}
	return strings.TrimSpace(name), strings.TrimSpace(value), nil
}

func withConstant(source engine.Source, name, value string) (engine.Source, error) {
	file, err := parse(source)
	if err != nil {
		return source, err
	}
	constants := constantsOf(file)
	if len(constants) == 0 {
		return source, errors.New("the script has no constants; one is a line such as `RICH = 400`, outside any function")
	}
	names := slices.Sorted(maps.Keys(constants))
	alike := slices.DeleteFunc(slices.Clone(names), func(other string) bool { return !strings.EqualFold(other, name) })
	if len(alike) == 1 {
		name = alike[0]
	}
	c, found := constants[name]
	if !found {
		return source, words.Unknown("constant", name, names)
	}
	if isSweep(value) {
		return source, fmt.Errorf("%s=%s stands for several bots, and only one is wanted here", name, words.Shorten(value, 60))
	}
	code, ok := c.kind.code(value)
	if !ok {
		return source, fmt.Errorf("%s must be %s, not %q", name, c.kind, words.Shorten(value, 60))
	}
	lines := strings.Split(source.Text, "\n")
	start, end := c.value.Span()
	line := []rune(lines[start.Line-1])
	lines[start.Line-1] = string(line[:start.Col-1]) + code + string(line[end.Col-1:])
	source.Text = strings.Join(lines, "\n")
	return source, nil
}

func constantsOf(file *syntax.File) map[string]constant {
	constants, assignments := map[string]constant{}, map[string]int{}
	var declare func(target, value syntax.Expr)
	declare = func(target, value syntax.Expr) {
		targets, several := unwrap(target).(*syntax.TupleExpr)
		if values, matched := unwrap(value).(*syntax.TupleExpr); several && matched && len(targets.List) == len(values.List) {
			for i := range targets.List {
				declare(targets.List[i], values.List[i])
			}
		}
		start, end := value.Span()
		if name, single := target.(*syntax.Ident); single && kindOf(value) != "" && start.Line == end.Line {
			constants[name.Name] = constant{value: value, kind: kindOf(value)}
		}
	}
	for _, statement := range file.Stmts {
		if assignment, ok := statement.(*syntax.AssignStmt); ok && assignment.Op == syntax.EQ {
			declare(assignment.LHS, assignment.RHS)
		}
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		if assignment, ok := node.(*syntax.AssignStmt); ok {
			countTargets(assignment.LHS, assignments)
		}
		_, isFunction := node.(*syntax.DefStmt)
		return !isFunction
	})
	maps.DeleteFunc(constants, func(name string, _ constant) bool { return assignments[name] > 1 })
	return constants
}

func countTargets(target syntax.Expr, counts map[string]int) {
	switch target := unwrap(target).(type) {
	case *syntax.Ident:
		counts[target.Name]++
	case *syntax.TupleExpr:
		for _, each := range target.List {
			countTargets(each, counts)
		}
	}
}

// kindOf returns that of a plain value, and "" for any other expression.
func kindOf(e syntax.Expr) kind {
	if signed, ok := e.(*syntax.UnaryExpr); ok && signed.Op == syntax.MINUS {
		e = signed.X
	}
	switch e := e.(type) {
	case *syntax.Literal:
		return map[syntax.Token]kind{syntax.INT: wholeKind, syntax.FLOAT: floatKind, syntax.STRING: textKind}[e.Token]
	case *syntax.Ident:
		if _, isDirection := engine.ParseDir(e.Name); isDirection {
			return directionKind
		}
		if e.Name == "True" || e.Name == "False" {
			return boolKind
		}
	}
	return ""
}

// code returns a value that a user has typed as a script writes it, if it is of this kind.
func (k kind) code(value string) (string, bool) {
	switch k {
	case wholeKind:
		n, ok := parseWhole(value)
		return n.String(), ok
	case floatKind:
		x, err := strconv.ParseFloat(value, 64)
		code := strconv.FormatFloat(x, 'g', -1, 64)
		if !strings.ContainsAny(code, ".e") {
			code += ".0"
		}
		return code, err == nil && !math.IsInf(x, 0) && !math.IsNaN(x)
	case boolKind:
		code := words.Capital(strings.ToLower(value))
		return code, code == "True" || code == "False"
	case directionKind:
		d, ok := engine.ParseDir(strings.ToUpper(value))
		return d.String(), ok
	}
	return syntax.Quote(value, false), utf8.ValidString(value)
}

// parseWhole reads a number in decimal, or after 0x in hexadecimal.
func parseWhole(text string) (*big.Int, bool) {
	if strings.Contains(strings.ToLower(text), "0x") {
		return new(big.Int).SetString(text, 0)
	}
	return new(big.Int).SetString(text, 10)
}
