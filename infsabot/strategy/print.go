package strategy

import (
	"strconv"
	"strings"

	"regolith/engine"
)

// Format lays a strategy file out tidily. It keeps the definitions, signatures and comments, and the spelling of numbers.
func Format(src engine.Source) (string, error) {
	f, _, err := read(src)
	if err != nil {
		return "", err
	}
	if text := layOut(f); len(text) <= MaxBytes {
		return text, nil
	}
	return src.Text, nil // Indenting it would make it too large to read back.
}

// Definition names a subtree for Print.
type Definition struct {
	Name string
	Tree *Node
}

// Print writes a program as a tidy file that reads back as the same tree. Given definitions, it writes them first and
// uses their names wherever their trees occur, and calls the program bot.
func Print(program RP, definitions ...Definition) string {
	u := unparser{}
	for _, d := range definitions {
		u[d.Tree.hash] = d
	}
	f := &file{}
	for i, d := range definitions {
		newGroup := i > 0 && (d.Tree.op.IsIf() || d.Tree.Type() != definitions[i-1].Tree.Type())
		f.declarations = append(f.declarations, declaration{name: token{text: d.Name, afterBlank: newGroup}, body: u.spell(d.Tree)})
	}
	last := declaration{body: u.refer(program.Node)}
	if len(definitions) > 0 {
		last.name = token{text: "bot", afterBlank: true}
	}
	f.declarations = append(f.declarations, last)
	if text := layOut(f); len(text) <= MaxBytes {
		return text
	}
	return program.String() // Without its indentation, every tree within the limits fits in a file.
}

// String writes the tree on one line.
func (n *Node) String() string { return flat(unparser(nil).spell(n)) }

// unparser turns trees back into syntax. It holds the definitions to use, by the hashes of their trees.
type unparser map[uint64]Definition

// spell writes out the root of a tree, and uses definitions below it.
func (u unparser) spell(n *Node) *expr {
	e := &expr{head: n.op.String()}
	if n.op.HasLiteral() {
		e.addArg(literalExpr(n))
	}
	for _, arg := range n.args {
		if n.op == OpEqualDir && arg.op == OpConstDir {
			e.addArg(literalExpr(arg))
		} else {
			e.addArg(u.refer(arg))
		}
	}
	return e
}

// refer writes a tree's name, if it has one.
func (u unparser) refer(n *Node) *expr {
	if d, named := u[n.hash]; named && d.Tree.Equal(n) {
		return &expr{head: d.Name}
	}
	return u.spell(n)
}

func literalExpr(n *Node) *expr {
	if names := literalNames[constructors[n.op].params[0]]; names != nil {
		return &expr{head: names[n.value]}
	}
	if n.value > 0xFFFF && n.value <= 0xFFFFFF { // A number of this size is most likely a colour.
		return &expr{head: "0x" + strings.ToUpper(strconv.FormatInt(n.value, 16))}
	}
	return &expr{head: strconv.FormatInt(n.value, 10)}
}

// isInfix reports whether the expression is an operator between its operands.
func (e *expr) isInfix() bool { return len(e.args) == 2 && precedence(e.head) > 0 }

// operator spells an infix expression's operator.
func (e *expr) operator() string {
	if e.head == OpMod.String() {
		return "`Mod`"
	}
	return e.head
}

// wraps reports whether the expression's argument i needs parentheses.
func (e *expr) wraps(i int) bool {
	arg := e.args[i]
	if e.isInfix() {
		return arg.isInfix() && precedence(arg.head) < precedence(e.head)+i
	}
	return len(arg.args) > 0
}

// flat writes an expression on one line.
func flat(e *expr) string { return string(appendFlat(nil, e, false, -1)) }

// appendFlat writes an expression on one line. Unless the limit is negative, it gives up once the line is longer.
func appendFlat(line []byte, e *expr, wrap bool, limit int) []byte {
	if limit >= 0 && len(line) > limit {
		return line
	}
	wrap = wrap || e.head[0] == '-'
	if wrap {
		line = append(line, '(')
	}
	if e.isInfix() {
		line = appendFlat(line, e.args[0], e.wraps(0), limit)
		line = appendFlat(append(line, " "+e.operator()+" "...), e.args[1], e.wraps(1), limit)
	} else {
		line = append(line, e.head...)
		for i, arg := range e.args {
			line = appendFlat(append(line, ' '), arg, e.wraps(i), limit)
		}
	}
	if wrap {
		line = append(line, ')')
	}
	return line
}
