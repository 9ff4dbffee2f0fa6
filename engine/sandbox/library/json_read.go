package library

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
)

// jsonReader reads what Python's json.loads does, which includes the floats that are not finite.
type jsonReader struct {
	*library
	text string
	at   int
}

func (l *library) loads(c call) (starlark.Value, error) {
	r := jsonReader{library: l}
	var fallback starlark.Value
	if err := c.unpack("s", &r.text, "default?", &fallback); err != nil {
		return nil, err
	}
	if err := l.Charge(len(r.text) / bytesPerStep); err != nil {
		return nil, err
	}
	value, err := r.read(0)
	r.skipSpace()
	if err == nil && r.at < len(r.text) {
		err = r.want("the end of the text")
	}
	if err != nil && fallback != nil && !errors.Is(err, ErrSteps) {
		return fallback, nil
	}
	return value, err
}

func (r *jsonReader) want(what string) error {
	return fmt.Errorf("the text is not JSON: want %s at index %d", what, r.at)
}

func (r *jsonReader) skipSpace() {
	for r.at < len(r.text) && strings.IndexByte(" \t\r\n", r.text[r.at]) >= 0 {
		r.at++
	}
}

// take moves past a word if it comes next.
func (r *jsonReader) take(word string) bool {
	r.skipSpace()
	if !strings.HasPrefix(r.text[r.at:], word) {
		return false
	}
	r.at += len(word)
	return true
}

func (r *jsonReader) read(depth int) (starlark.Value, error) {
	if depth > maxNesting {
		return nil, errNesting
	}
	if err := r.Charge(1); err != nil {
		return nil, err
	}
	switch {
	case r.take(`"`):
		return r.readString()
	case r.take("["):
		return r.readList(depth)
	case r.take("{"):
		return r.readDict(depth)
	}
	start := r.at
	for r.at < len(r.text) && strings.IndexByte(" \t\r\n,]}", r.text[r.at]) < 0 {
		r.at++
	}
	value, err := r.readWord(r.text[start:r.at])
	if value == nil && err == nil {
		r.at = start
		return nil, r.want("a value")
	}
	return value, err
}

// readWord returns nil for a word that JSON lacks.
func (r *jsonReader) readWord(word string) (starlark.Value, error) {
	switch word {
	case "null":
		return starlark.None, nil
	case "true", "false":
		return starlark.Bool(word == "true"), nil
	case "NaN":
		return starlark.Float(math.NaN()), nil
	case "Infinity":
		return starlark.Float(math.Inf(1)), nil
	case "-Infinity":
		return starlark.Float(math.Inf(-1)), nil
	}
	if word == "" || strings.Trim(word, "0123456789+-.eE") != "" || !json.Valid([]byte(word)) {
		return nil, nil
	}
	if strings.ContainsAny(word, ".eE") {
		x, _ := strconv.ParseFloat(word, 64) // One that is too large is infinite.
		return starlark.Float(x), r.Charge(floatTextSteps)
	}
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return starlark.MakeInt64(n), nil
	}
	if err := r.chargeProduct(4*len(word), 4*len(word)); err != nil {
		return nil, err
	}
	n, _ := new(big.Int).SetString(word, 10)
	return starlark.MakeBigInt(n), nil
}

// readString starts after the opening quote.
func (r *jsonReader) readString() (starlark.Value, error) {
	start, plain := r.at, true
	for ; r.at < len(r.text) && r.text[r.at] != '"'; r.at++ {
		if r.text[r.at] == '\\' || r.text[r.at] < ' ' {
			plain = false
			r.at++
		}
	}
	if r.at >= len(r.text) {
		r.at = len(r.text)
		return nil, r.want("a closing quote")
	}
	r.at++
	text := r.text[start : r.at-1]
	if !plain && json.Unmarshal([]byte(r.text[start-1:r.at]), &text) != nil {
		r.at = start
		return nil, r.want("a string with proper escapes")
	}
	return starlark.String(text), nil
}

// readItems reads items between commas, up to a closing bracket.
func (r *jsonReader) readItems(closing string, readItem func() error) error {
	if r.take(closing) {
		return nil
	}
	for {
		if err := readItem(); err != nil {
			return err
		}
		if r.take(closing) {
			return nil
		}
		if !r.take(",") {
			return r.want("a comma or " + closing)
		}
	}
}

func (r *jsonReader) readList(depth int) (starlark.Value, error) {
	var items []starlark.Value
	err := r.readItems("]", func() error {
		item, err := r.read(depth + 1)
		items = append(items, item)
		return err
	})
	return starlark.NewList(items), err
}

func (r *jsonReader) readDict(depth int) (starlark.Value, error) {
	const dictSteps = 8
	if err := r.Charge(dictSteps); err != nil {
		return nil, err
	}
	dict := new(starlark.Dict)
	return dict, r.readItems("}", func() error {
		if !r.take(`"`) {
			return r.want("a key in double quotes")
		}
		key, err := r.readString()
		if err != nil {
			return err
		}
		if !r.take(":") {
			return r.want("a colon")
		}
		value, err := r.read(depth + 1)
		if err != nil {
			return err
		}
		return dict.SetKey(key, value)
	})
}
