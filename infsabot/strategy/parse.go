package strategy

import (
	"strconv"
	"strings"
)

// The grammar, in which a declaration starts in column 1 and goes on over indented lines:
//
//	file        = expression | { declaration }
//	declaration = name "=" expression | name "::" type
//	expression  = application { operator application }
//	application = atom { atom }
//	atom        = word | number | "(" "-" number ")" | "(" operator ")" | "(" expression ")"

// expr is an expression as written, before its names and types are checked. Infix and prefix read as the same expr.
type expr struct {
	head        string // A constructor, a literal or a name.
	args        []*expr
	at          int // The offset of the head.
	first, last int // The offsets of its first and last words.
	depth       int
}

func (e *expr) addArg(arg *expr) {
	e.args = append(e.args, arg)
	e.first = min(e.first, arg.first)
	e.last = max(e.last, arg.last)
	e.depth = max(e.depth, arg.depth+1)
}

func (e *expr) isNumber() bool { return e.head[0] == '-' || '0' <= e.head[0] && e.head[0] <= '9' }

// declaration is a definition or a signature. A file that is one expression has one definition with no name.
type declaration struct {
	name      token
	body      *expr // Nil in a signature.
	signature token
}

// file is a strategy as written.
type file struct {
	source
	declarations []declaration
	comments     []token
}

type parser struct {
	source
	tokens       []token // What is left to read.
	previous     token
	inDefinition bool // A token in column 1 ends the expression.
	nesting      int
}

// parseFile checks a file's syntax.
func parseFile(src source) (*file, error) {
	if len(src.Text) > MaxBytes {
		return nil, src.errorAt(0, "%v", errTooManyBytes)
	}
	tokens, comments, err := lex(src)
	if err != nil {
		return nil, err
	}
	if len(tokens) == 1 {
		return nil, src.errorAt(0, "this file has no program; the shortest is DefaultRepresentation TDig")
	}
	p := parser{source: src, tokens: tokens}
	f := &file{source: src, comments: comments}
	p.inDefinition = tokens[1].kind == tokenEquals || tokens[1].kind == tokenColons ||
		isName(tokens[0].text) && isName(tokens[1].text)
	for p.tokens[0].kind != tokenEnd {
		d, err := p.declaration()
		if err != nil {
			return nil, err
		}
		if p.peek().kind != tokenEnd {
			return nil, p.unexpected("an operator or the end of the expression")
		}
		f.declarations = append(f.declarations, d)
	}
	return f, nil
}

// peek returns the next token of the current declaration.
func (p *parser) peek() token {
	if p.inDefinition && p.tokens[0].atMargin {
		return token{offset: p.previous.end()}
	}
	return p.tokens[0]
}

func (p *parser) next() token {
	p.previous = p.tokens[0]
	p.tokens = p.tokens[1:]
	return p.previous
}

// unexpected describes the next token as a mistake.
func (p *parser) unexpected(expected string) error {
	t := p.peek()
	switch {
	case t.kind == tokenEnd && p.tokens[0].kind != tokenEnd:
		return p.errorAt(t.offset, "expected %s; if line %d goes on with this definition, indent it",
			expected, p.line(p.tokens[0].offset))
	case t.kind == tokenEnd:
		return p.errorAt(t.offset, "expected %s, but the file ends", expected)
	case t.kind == tokenClose && p.nesting == 0:
		return p.errorAt(t.offset, "this ) has no ( to match it")
	case t.kind == tokenMinus:
		return p.errorAt(t.offset, "unexpected -; subtract with :- and put a negative number in parentheses: ConstInt (-3)")
	case (t.kind == tokenEquals || t.kind == tokenColons) && !p.inDefinition:
		return p.errorAt(t.offset, "unexpected %s; a file is one expression or only definitions, so name the first: bot = ...", t.text)
	case t.kind == tokenEquals || t.kind == tokenColons:
		return p.errorAt(t.offset, "unexpected %s; a definition starts in column 1", t.text)
	}
	return p.errorAt(t.offset, "expected %s, not %s", expected, brief(t.text))
}

func (p *parser) declaration() (d declaration, err error) {
	if !p.inDefinition {
		d.name = p.peek()
		d.name.text = ""
		d.body, err = p.expression(1)
		return d, err
	}
	d.name = p.next()
	kind := p.peek().kind
	declares := kind == tokenEquals || kind == tokenColons
	switch {
	case !d.name.atMargin:
		return d, p.errorAt(d.name.offset, "a definition starts in column 1")
	case !isName(d.name.text) && declares:
		return d, p.errorAt(d.name.offset, "the name of a definition starts with a small letter")
	case !isName(d.name.text):
		return d, p.errorAt(d.name.offset, "expected a definition, such as bot = ...; to go on with the one above, indent this line")
	case !declares:
		return d, p.errorAt(p.peek().offset, "expected = or :: after %s; a definition has no parameters, and its later lines are indented",
			brief(d.name.text))
	}
	p.next()
	if kind == tokenEquals {
		d.body, err = p.expression(1)
		return d, err
	}
	if p.peek().kind != tokenWord {
		return d, p.unexpected("a type, such as RP")
	}
	d.signature = p.next()
	return d, nil
}

// expression reads operands joined by operators that bind at least so tightly.
func (p *parser) expression(tightness int) (*expr, error) {
	left, err := p.application()
	for err == nil && p.peek().kind == tokenOperator {
		operator := headExpr(p.peek())
		binds := precedence(operator.head)
		if binds < tightness {
			break
		}
		p.next()
		operator.addArg(left)
		left = operator
		var right *expr
		right, err = p.expression(binds + 1)
		if err == nil {
			err = p.apply(left, right)
		}
	}
	return left, err
}

func (p *parser) application() (*expr, error) {
	e, err := p.atom()
	for err == nil {
		if kind := p.peek().kind; kind != tokenWord && kind != tokenNumber && kind != tokenOpen {
			break
		}
		var arg *expr
		arg, err = p.atom()
		if err == nil {
			err = p.apply(e, arg)
		}
	}
	return e, err
}

// apply gives an expression one more argument.
func (p *parser) apply(e, arg *expr) error {
	e.addArg(arg)
	if e.depth > MaxDepth {
		return p.errorAt(e.at, "%v", errTooDeep)
	}
	return nil
}

func (p *parser) atom() (*expr, error) {
	switch p.peek().kind {
	case tokenWord, tokenNumber:
		return headExpr(p.next()), nil
	case tokenOpen:
		return p.parenthesised()
	}
	return nil, p.unexpected("an expression")
}

func (p *parser) parenthesised() (e *expr, err error) {
	open := p.next()
	p.nesting++
	if p.nesting > MaxDepth {
		return nil, p.errorAt(open.offset, "%v", errTooDeep)
	}
	switch kind := p.peek().kind; {
	case kind == tokenOperator:
		e = headExpr(p.next())
	case kind == tokenMinus && p.tokens[1].kind == tokenNumber:
		e = headExpr(p.next())
		e.head += p.next().text
	default:
		e, err = p.expression(1)
		if err != nil {
			return nil, err
		}
	}
	if p.peek().kind != tokenClose {
		return nil, p.unexpected("a ) for the ( on line " + strconv.Itoa(p.line(open.offset)))
	}
	p.next()
	p.nesting--
	return e, nil
}

// headExpr starts an expression with a word, a number or an operator.
func headExpr(t token) *expr {
	return &expr{head: strings.Trim(t.text, "`"), at: t.offset, first: t.offset, last: t.offset}
}
