package strategy

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"regolith/engine"
)

// Parse reads a strategy file and returns its program, with every definition expanded. A mistake is an *Error.
func Parse(src engine.Source) (RP, error) {
	_, program, err := read(src)
	return program, err
}

// read parses a file and checks its names, types and limits.
func read(src engine.Source) (*file, RP, error) {
	f, err := parseFile(source(src))
	if err != nil {
		return nil, RP{}, err
	}
	c := checker{file: f, definitions: map[string]*definition{}}
	program, err := c.program()
	return f, RP{program}, err
}

// value is a checked expression: a tree or a literal.
type value struct {
	typ     Type
	node    *Node
	literal int64
}

type definition struct {
	body    *expr
	value   value
	started bool
	done    bool
}

type checker struct {
	*file
	definitions map[string]*definition
	names       []string // In the order written.
}

// program checks every declaration and returns the last RP.
func (c *checker) program() (program *Node, err error) {
	if err := c.collect(); err != nil {
		return nil, err
	}
	var last value
	for _, d := range c.declarations {
		last, err = c.named(d.name.text, d.name.offset)
		if err != nil {
			return nil, err
		}
		if d.body == nil {
			err = c.signature(d, last.typ)
		} else if last.typ == TypeRP {
			program = last.node
		}
		if err != nil {
			return nil, err
		}
	}
	if program == nil {
		return nil, c.errorAt(c.declarations[len(c.declarations)-1].name.offset,
			"this is %s, and the file needs an RP to be its program, such as DefaultRepresentation TDig", describe(last.typ))
	}
	return program, nil
}

// collect finds the definitions, since each may use those that come after it.
func (c *checker) collect() error {
	for _, d := range c.declarations {
		if d.body == nil {
			continue
		}
		if earlier := c.definitions[d.name.text]; earlier != nil {
			return c.errorAt(d.name.offset, "%s is already defined on line %d", brief(d.name.text), c.line(earlier.body.first))
		}
		c.definitions[d.name.text] = &definition{body: d.body}
		c.names = append(c.names, d.name.text)
	}
	return nil
}

func (c *checker) signature(d declaration, actual Type) error {
	switch declared := d.signature.text; {
	case !slices.Contains(typeNames[:], declared):
		return c.errorAt(d.signature.offset, "unknown type %s; the types are %s", brief(declared), listOf(typeNames[:], "and"))
	case declared != actual.String():
		return c.errorAt(d.signature.offset, "%s is declared as %s but defined as %s", brief(d.name.text), declared, actual)
	}
	return nil
}

// named returns the value of a definition. It is checked once and shared, so exponential growth costs nothing to refuse.
func (c *checker) named(name string, usedAt int) (v value, err error) {
	d := c.definitions[name]
	switch {
	case d == nil:
		return v, c.unknown(name, usedAt)
	case d.done:
		return d.value, nil
	case d.started:
		return v, c.errorAt(usedAt, "%s is defined in terms of itself, and a strategy can't loop", brief(name))
	}
	d.started = true
	d.value, err = c.expression(d.body)
	d.done = true
	return d.value, err
}

func (c *checker) expression(e *expr) (v value, err error) {
	if op, ok := opNamed(e.head); ok {
		return c.application(op, e)
	}
	if isName(e.head) {
		v, err = c.named(e.head, e.at)
	} else {
		v, err = c.literal(e)
	}
	if err == nil && len(e.args) > 0 {
		err = c.errorAt(e.args[0].first, "%s is %s and takes no arguments", brief(e.head), describe(v.typ))
	}
	return v, err
}

func (c *checker) literal(e *expr) (value, error) {
	for t, names := range literalNames {
		if i := slices.Index(names, e.head); i >= 0 {
			return value{typ: Type(t), literal: int64(i)}, nil
		}
	}
	if !e.isNumber() {
		return value{}, c.unknown(e.head, e.at)
	}
	digits, base := strings.ToLower(e.head), 10
	if sign, hex, ok := strings.Cut(digits, "0x"); ok && (sign == "" || sign == "-") {
		digits = sign + hex
		base = 16
	}
	n, err := strconv.ParseInt(digits, base, 64)
	if errors.Is(err, strconv.ErrRange) {
		return value{}, c.errorAt(e.at, "this number doesn't fit in 64 bits")
	} else if err != nil {
		return value{}, c.errorAt(e.at, "expected a whole number, such as 42 or 0xFF8800, not %s", brief(e.head))
	}
	return value{typ: literalInt, literal: n}, nil
}

func (c *checker) application(op Op, e *expr) (value, error) {
	params := constructors[op].params
	var node *Node
	var args []*Node
	for i, arg := range e.args[:min(len(e.args), len(params))] {
		v, err := c.argument(op, i, arg)
		if err != nil {
			return v, err
		}
		if op.HasLiteral() {
			node = leaf(op, v.literal)
		}
		args = append(args, v.node)
	}
	if len(e.args) != len(params) {
		return value{}, c.wrongCount(op, e)
	}
	if node == nil {
		node = New(op, args...)
	}
	node.origin = e
	if err := node.checkLimits(); err != nil {
		return value{}, c.errorAt(e.at, "%v", err)
	}
	return value{typ: op.Type(), node: node}, nil
}

// argument checks a constructor's argument against the type that it needs there.
func (c *checker) argument(op Op, i int, arg *expr) (value, error) {
	want := constructors[op].params[i]
	if err := c.misplaced(op, i, arg); err != nil {
		return value{}, err
	}
	v, err := c.expression(arg)
	switch {
	case err != nil || v.typ == want:
		return v, err
	case op == OpEqualDir && v.typ == literalDir:
		return value{typ: TypeDir, node: leaf(OpConstDir, v.literal)}, nil
	}
	return v, c.wrongType(op, i, arg, v.typ)
}
