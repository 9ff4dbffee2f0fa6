package library

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// maxNesting is how deeply JSON may nest.
const maxNesting = 200

var errNesting = fmt.Errorf("the value is nested more than %d deep, or holds itself", maxNesting)

// jsonWriter writes what Python's json.dumps does.
type jsonWriter struct {
	*library
	text []byte
	// paid is how much of the text has been charged for.
	paid               int
	comma, colon       string
	indent             string
	indented           bool
	sortKeys, allASCII bool
}

func (l *library) dumps(c call) (starlark.Value, error) {
	w := jsonWriter{library: l, comma: ", ", colon: ": ", allASCII: true}
	var value, indent starlark.Value
	var separators starlark.Indexable
	err := c.unpack(
		"obj",
		&value,
		"indent??",
		&indent,
		"separators??",
		&separators,
		"sort_keys?",
		&w.sortKeys,
		"ensure_ascii?",
		&w.allASCII,
	)
	if err == nil && indent != nil {
		err = w.setIndent(indent)
	}
	if err == nil && separators != nil {
		err = w.setSeparators(separators)
	}
	if err == nil {
		err = w.write(value, 0)
	}
	return starlark.String(w.text), err
}

func (w *jsonWriter) setIndent(indent starlark.Value) error {
	const widest = 100
	w.indented = true
	w.comma = ","
	if text, ok := indent.(starlark.String); ok && len(text) <= widest {
		w.indent = string(text)
		return nil
	}
	spaces, err := starlark.AsInt32(indent)
	if err != nil || spaces > widest {
		return fmt.Errorf("indent must be a number of spaces, up to %d", widest)
	}
	w.indent = strings.Repeat(" ", max(spaces, 0))
	return nil
}

func (w *jsonWriter) setSeparators(pair starlark.Indexable) error {
	if pair.Len() == 2 {
		comma, isComma := starlark.AsString(pair.Index(0))
		colon, isColon := starlark.AsString(pair.Index(1))
		if isComma && isColon {
			w.comma = comma
			w.colon = colon
			return nil
		}
	}
	return errors.New(`separators must be two strings, such as (",", ":")`)
}

// write adds a value, for a step and the steps of its text.
func (w *jsonWriter) write(value starlark.Value, depth int) (err error) {
	if depth > maxNesting {
		return errNesting
	}
	switch value := value.(type) {
	case starlark.String:
		err = w.quote(string(value))
	case *starlark.Dict:
		err = w.writeDict(value, depth)
	case *starlark.List, starlark.Tuple:
		items := value.(starlark.Indexable)
		err = w.writeItems("[]", items.Len(), depth, func(i int) error { return w.write(items.Index(i), depth+1) })
	default:
		var text string
		text, err = w.scalar(value)
		w.text = append(w.text, text...)
	}
	if err != nil {
		return err
	}
	steps := (len(w.text) - w.paid) / bytesPerStep
	w.paid += steps * bytesPerStep
	return w.Charge(1 + steps)
}

func (w *jsonWriter) scalar(value starlark.Value) (string, error) {
	switch value := value.(type) {
	case starlark.NoneType:
		return "null", nil
	case starlark.Bool:
		return strconv.FormatBool(bool(value)), nil
	case starlark.Int:
		if bits := bitsOf(value); bits > 64 {
			if err := w.chargeProduct(bits, bits); err != nil {
				return "", err
			}
		}
		return value.String(), nil
	case starlark.Float:
		return jsonFloat(float64(value)), w.Charge(floatTextSteps)
	}
	return "", fmt.Errorf(
		"JSON has no way to write a %s; it takes dicts, lists, tuples, strings, numbers, True, False and None",
		value.Type(),
	)
}

func jsonFloat(x float64) string {
	switch {
	case math.IsNaN(x):
		return "NaN"
	case math.IsInf(x, 1):
		return "Infinity"
	case math.IsInf(x, -1):
		return "-Infinity"
	}
	return shortestFloat(x)
}

// writeItems adds items between a pair of brackets.
func (w *jsonWriter) writeItems(brackets string, count, depth int, writeItem func(i int) error) error {
	w.text = append(w.text, brackets[0])
	for i := range count {
		if i > 0 {
			w.text = append(w.text, w.comma...)
		}
		w.newLine(depth + 1)
		if err := writeItem(i); err != nil {
			return err
		}
	}
	if count > 0 {
		w.newLine(depth)
	}
	w.text = append(w.text, brackets[1])
	return nil
}

func (w *jsonWriter) newLine(depth int) {
	if w.indented {
		w.text = append(append(w.text, '\n'), strings.Repeat(w.indent, depth)...)
	}
}

func (w *jsonWriter) writeDict(dict *starlark.Dict, depth int) (err error) {
	if err := w.Charge(dict.Len()); err != nil {
		return err
	}
	items := dict.Items()
	if w.sortKeys {
		w.Sorted(len(items))
		slices.SortFunc(items, func(a, b starlark.Tuple) int {
			less, problem := starlark.Compare(syntax.LT, a[0], b[0])
			if problem != nil {
				err = problem
			}
			if less {
				return -1
			}
			return 1
		})
	}
	if err != nil {
		return err
	}
	return w.writeItems("{}", len(items), depth, func(i int) error {
		if err := w.writeKey(items[i][0]); err != nil {
			return err
		}
		w.text = append(w.text, w.colon...)
		return w.write(items[i][1], depth+1)
	})
}

func (w *jsonWriter) writeKey(key starlark.Value) error {
	switch key := key.(type) {
	case starlark.String:
		return w.quote(string(key))
	case starlark.Int, starlark.Float, starlark.Bool, starlark.NoneType:
		text, err := w.scalar(key)
		if err != nil {
			return err
		}
		return w.quote(text)
	}
	return fmt.Errorf("a key in JSON must be a string or a number, not a %s; write the list table.items() instead", key.Type())
}

// The characters that have a short escape, and its letter.
const (
	escapedCharacters = "\"\\\b\f\n\r\t"
	escapeLetters     = `"\bfnrt`
)

func (w *jsonWriter) quote(text string) error {
	if err := w.Charge(len(text) / bytesPerStep); err != nil {
		return err
	}
	w.paid += len(text)
	w.text = append(w.text, '"')
	for _, r := range text {
		switch short := strings.IndexRune(escapedCharacters, r); {
		case short >= 0:
			w.text = append(w.text, '\\', escapeLetters[short])
		case r < ' ' || r > '~' && w.allASCII:
			for _, unit := range utf16.AppendRune(nil, r) {
				w.text = fmt.Appendf(w.text, `\u%04x`, unit)
			}
		default:
			w.text = append(w.text, string(r)...)
		}
	}
	w.text = append(w.text, '"')
	return nil
}
