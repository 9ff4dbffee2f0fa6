package strategy

import (
	"bytes"
	"strings"
	"unicode"
)

const (
	lineWidth = 100
	indentBy  = 2
	maxIndent = 60 // Deeper levels share this one, so that a very deep tree stays on the page.
)

// layout breaks a file into lines. Comments are not part of the syntax tree: each comes out at the first line break that
// follows its place in the source, and an expression with a comment inside it is always broken.
type layout struct {
	out       []byte
	comments  []token // Those not yet written.
	commented bool    // The current line ends in a comment.
}

func layOut(f *file) string {
	l := layout{comments: f.comments}
	for _, d := range f.declarations {
		l.breakLine(d.name.offset, 0, d.name.afterBlank)
		switch {
		case d.body == nil:
			l.write(d.name.text + " :: " + d.signature.text)
		case d.name.text == "":
			l.expression(d.body, false, 0, true)
		default:
			l.write(d.name.text + " =")
			if !l.tryFlat(" ", d.body, false) {
				l.breakLine(d.body.first, indentBy, false)
				l.expression(d.body, false, indentBy, true)
			}
		}
	}
	l.breakLine(len(f.Text), 0, false)
	return string(l.out)
}

func (l *layout) write(text string) { l.out = append(l.out, text...) }

// commentBefore reports whether a comment that comes before an offset is still to be written.
func (l *layout) commentBefore(offset int) bool {
	return len(l.comments) > 0 && l.comments[0].offset < offset
}

// breakLine writes the comments that come before an offset, and starts a new line.
func (l *layout) breakLine(offset, indent int, blank bool) {
	for ; l.commentBefore(offset); l.comments = l.comments[1:] {
		comment := l.comments[0]
		if comment.startsLine || l.commented || len(l.out) == 0 {
			l.startLine(indent, comment.afterBlank && indent == 0)
		} else {
			l.write(" ")
		}
		for line := range strings.Lines(comment.text) {
			l.write(strings.TrimRightFunc(line, unicode.IsSpace))
			if strings.HasSuffix(line, "\n") {
				l.write("\n")
			}
		}
		l.commented = true
	}
	l.startLine(indent, blank)
}

func (l *layout) startLine(indent int, blank bool) {
	if len(l.out) == 0 {
		return
	}
	if blank {
		l.write("\n")
	}
	l.write("\n" + strings.Repeat(" ", min(indent, maxIndent)))
	l.commented = false
}

// tryFlat adds a prefix and an expression to the current line, if they fit there and no comment is in the way.
func (l *layout) tryFlat(prefix string, e *expr, wrap bool) bool {
	if l.commentBefore(e.last) {
		return false
	}
	limit := bytes.LastIndexByte(l.out[max(0, len(l.out)-lineWidth-1):], '\n') + max(0, len(l.out)-lineWidth-1) + 1 + lineWidth
	longer := appendFlat(append(l.out, prefix...), e, wrap, limit)
	if len(longer) > limit {
		return false
	}
	l.out = longer
	return true
}

// expression writes an expression from the current column, which is indent. If it is the spine of a declaration, a
// conditional in its last branch goes directly below it, so that a list of rules reads as a list.
func (l *layout) expression(e *expr, wrap bool, indent int, spine bool) {
	chained := spine && wrap && isIf(e)
	if len(e.args) == 0 {
		l.out = appendFlat(l.out, e, wrap, -1)
		return
	}
	if !chained && l.tryFlat("", e, wrap) {
		return
	}
	if wrap {
		l.write("(")
	}
	if e.isInfix() {
		l.operands(e, indent)
	} else {
		l.application(e, indent, spine)
	}
	if wrap {
		l.write(")")
	}
}

// operands writes a run of operators of one precedence, each at the start of a line.
func (l *layout) operands(e *expr, indent int) {
	if left := e.args[0]; left.isInfix() && precedence(left.head) == precedence(e.head) {
		l.operands(left, indent)
	} else {
		l.expression(left, e.wraps(0), indent+indentBy, false)
	}
	l.breakLine(e.args[1].first, indent+indentBy, false)
	l.write(e.operator() + " ")
	l.expression(e.args[1], e.wraps(1), indent+2*indentBy, false)
}

// application writes a constructor with its first argument beside it, if that fits, and the others below.
func (l *layout) application(e *expr, indent int, spine bool) {
	l.write(e.head)
	for i, arg := range e.args {
		switch {
		case i == 0 && l.tryFlat(" ", arg, e.wraps(i)):
		case i == 2 && spine && isIf(e) && isIf(arg):
			l.breakLine(arg.first, indent, false)
			l.expression(arg, true, indent, true)
		default:
			l.breakLine(arg.first, indent+indentBy, false)
			l.expression(arg, e.wraps(i), indent+indentBy, false)
		}
	}
}

func isIf(e *expr) bool {
	op, ok := opNamed(e.head)
	return ok && op.IsIf()
}
