package strategy

import (
	"fmt"
	"slices"
	"strings"

	"regolith/engine/words"
)

// This file words the type checker's complaints.

// describe names a type with its article.
func describe(t Type) string {
	if t == literalBool {
		return "a Bool"
	}
	return "an " + t.String()
}

// listOf joins words as in "a, b and c".
func listOf(words []string, conjunction string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// wanted says what can stand where a type is needed.
func wanted(t Type) string {
	switch {
	case t == literalInt:
		return "a whole number"
	case literalNames[t] != nil:
		return listOf(literalNames[t], "or")
	}
	return describe(t)
}

// needs says what a constructor needs as one of its arguments.
func needs(op Op, i int) string {
	params := constructors[op].params
	text := fmt.Sprintf("%v needs %s", op, wanted(params[i]))
	if len(params) > 1 {
		text += " as its " + [...]string{"first", "second", "third", "fourth", "fifth"}[i] + " argument"
	}
	return text
}

// vocabulary lists every word that means something in the file.
func (c *checker) vocabulary() []string {
	words := slices.Clone(c.names)
	for op := range opCount {
		words = append(words, op.String())
	}
	return append(words, slices.Concat(literalNames[:]...)...)
}

func (c *checker) unknown(word string, at int) error {
	word = brief(word)
	message := word + " is not defined"
	if !isName(word) {
		message = "unknown constructor " + word
	}
	if word == "if" {
		return c.errorAt(at, "there is no if; write IfRP, IfInt or IfDir, then the condition and both branches")
	}
	return c.errorAt(at, "%s%s", message, suggestion(word, c.vocabulary()))
}

// suggestion is the end of a message about a misspelt word.
func suggestion(word string, known []string) string {
	if near, ok := words.Suggest(word, known); ok {
		return "; did you mean " + near + "?"
	}
	return ""
}

// misplaced catches the two mistakes in an argument that read best in the light of its constructor: a word that is not one
// of the literals allowed there, and a constructor that has been left without its parentheses.
func (c *checker) misplaced(op Op, i int, arg *expr) error {
	inner, isConstructor := opNamed(arg.head)
	allowed := literalNames[constructors[op].params[i]]
	switch {
	case allowed != nil && !slices.Contains(allowed, arg.head) && c.definitions[arg.head] == nil:
		return c.errorAt(arg.first, "%s%s", needs(op, i), suggestion(brief(arg.head), allowed))
	case isConstructor && len(arg.args) == 0 && len(constructors[inner].params) > 0:
		return c.errorAt(arg.at, "%s; put it in parentheses with what follows it: (%v ...)", needsAll(inner), inner)
	}
	return nil
}

func (c *checker) wrongType(op Op, i int, arg *expr, got Type) error {
	want := constructors[op].params[i]
	for _, wrapper := range Ops(want) {
		if wrapper.HasLiteral() && constructors[wrapper].params[0] == got {
			return c.errorAt(arg.first, "%s; write (%v %s)", needs(op, i), wrapper, brief(flat(arg)))
		}
	}
	return c.errorAt(arg.first, "%s, but this is %s", needs(op, i), describe(got))
}

// needsAll says what a constructor needs as its arguments.
func needsAll(op Op) string {
	params := constructors[op].params
	switch len(params) {
	case 0:
		return op.String() + " takes no arguments"
	case 1:
		return needs(op, 0)
	}
	names := make([]string, len(params))
	for i, t := range params {
		names[i] = t.String()
	}
	return fmt.Sprintf("%v needs %d arguments (%s)", op, len(params), strings.Join(names, ", "))
}

func (c *checker) wrongCount(op Op, e *expr) error {
	if count := len(constructors[op].params); len(e.args) > count {
		return c.errorAt(e.args[count].first, "this argument is one too many: %s", needsAll(op))
	}
	if len(e.args) == 0 {
		return c.errorAt(e.at, "%s", needsAll(op))
	}
	return c.errorAt(e.at, "%s but has %d", needsAll(op), len(e.args))
}
