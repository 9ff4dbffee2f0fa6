package mission

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"regolith/engine"
	"regolith/engine/words"
)

// document is a mission's file. It keeps the first mistake that is found in it, so that its readers need not stop at each key.
type document struct {
	path string
	// lines holds the line of each key and heading, by a name such as "/goal/1/measure".
	lines   map[string]int
	mistake error
}

// table is the keys under one heading. They are read in any letter case.
type table struct {
	*document
	name   string
	values map[string]any
}

func parseDocument(file engine.Source) (table, error) {
	// What is copied from a web page may have non-breaking spaces.
	text := []byte(strings.ReplaceAll(file.Text, "\u00a0", " "))
	root := table{document: &document{path: file.Path}}
	err := toml.Unmarshal(text, &root.values)
	if err == nil {
		root.lines = findLines(text)
		return root, nil
	}
	place := engine.Place{File: file.Path}
	message := strings.TrimPrefix(err.Error(), "toml: ")
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		place.Line, place.Column = syntax.Position()
		if lines := strings.Split(file.Text, "\n"); place.Line <= len(lines) && strings.ContainsAny(lines[place.Line-1], "“”") {
			message += `; text goes between straight quotes, "like this"`
		}
	}
	return root, fmt.Errorf("%s: %s", place.Location(), message)
}

// findLines walks the keys again, since the decoded document has lost their lines.
func findLines(text []byte) map[string]int {
	lines, repeats, heading := map[string]int{}, map[string]int{}, ""
	var parser unstable.Parser
	for parser.Reset(text); parser.NextExpression(); {
		expression := parser.Expression()
		name, line := "", 0
		if expression.Kind == unstable.KeyValue {
			name = heading
		}
		for keys := expression.Key(); keys.Next(); {
			name += "/" + strings.ToLower(string(keys.Node().Data))
			line = parser.Shape(keys.Node().Raw).Start.Line
			lines[name] = cmp.Or(lines[name], line)
		}
		switch expression.Kind {
		case unstable.Table:
			heading = name
		case unstable.ArrayTable:
			heading = name + "/" + strconv.Itoa(repeats[name])
			lines[heading] = line
			repeats[name]++
		}
	}
	return lines
}

// fail notes a mistake at a key, or at the table's heading if the key is not there.
func (t table) fail(key string, err error) {
	if err == nil || t.mistake != nil {
		return
	}
	name := t.name + "/" + strings.ToLower(key)
	for name != "" && t.lines[name] == 0 {
		name = name[:strings.LastIndexByte(name, '/')]
	}
	t.mistake = fmt.Errorf("%s:%d: %w", t.path, max(t.lines[name], 1), err)
}

func (t table) failf(key, format string, args ...any) { t.fail(key, fmt.Errorf(format, args...)) }

// keys returns the table's keys as they are written, in the order of the file.
func (t table) keys() []string {
	line := func(key string) int { return t.lines[t.name+"/"+strings.ToLower(key)] }
	return slices.SortedFunc(maps.Keys(t.values), func(a, b string) int { return cmp.Or(line(a)-line(b), strings.Compare(a, b)) })
}

// allow refuses every key but these.
func (t table) allow(known []string) {
	seen := map[string]bool{}
	for _, key := range t.keys() {
		name := strings.ToLower(key)
		if !slices.Contains(known, name) {
			t.refuseKey(key, words.Unknown("key", key, known))
		}
		if seen[name] {
			t.failf(key, "%s is set twice", name)
		}
		seen[name] = true
	}
}

// refuseKey knows the commonest slip in TOML: a key of the top that has come to stand under a heading.
func (t table) refuseKey(key string, err error) {
	if t.name != "" && slices.Contains(missionKeys(), strings.ToLower(key)) {
		err = fmt.Errorf("%s belongs at the top of the file, above the first [heading]", key)
	}
	t.fail(key, err)
}

func (t table) value(key string) any {
	for name, value := range t.values {
		if strings.EqualFold(name, key) {
			return value
		}
	}
	return nil
}

func (t table) has(key string) bool { return t.value(key) != nil }

func (t table) require(keys ...string) {
	for _, key := range keys {
		if !t.has(key) {
			t.failf(key, "%s is missing here", key)
		}
	}
}

// valueAs returns a key's value if it is of type T, which kind words.
func valueAs[T any](t table, key, kind string) T {
	value, ok := t.value(key).(T)
	if !ok && t.has(key) {
		t.failf(key, "%s must be %s", key, kind)
	}
	return value
}

func (t table) flag(key string) bool { return valueAs[bool](t, key, "true or false, without quotes") }

// line returns a text that is shown on one line.
func (t table) line(key string, longest int) string {
	text := strings.Join(strings.Fields(t.text(key)), " ")
	if t.has(key) && (text == "" || len([]rune(text)) > longest) {
		t.failf(key, "%s must have from 1 to %d characters", key, longest)
	}
	return text
}

func (t table) text(key string) string {
	return strings.TrimSpace(valueAs[string](t, key, "text between quotes"))
}

func (t table) number(key string, least, most int) int {
	kind := fmt.Sprintf("a whole number from %s to %s, without quotes", words.Number(least), words.Number(most))
	number := int(valueAs[int64](t, key, kind))
	if t.has(key) && (number < least || number > most) {
		t.failf(key, "%s must be %s", key, kind)
		return least
	}
	return number
}

// listOf returns a key's list of at most so many values of type T. One value alone counts as a list of one.
func listOf[T any](t table, key, kind string, most int) []T {
	items, isList := t.value(key).([]any)
	if !isList && t.has(key) {
		items = []any{t.value(key)}
	}
	var list []T
	for _, item := range items {
		value, ok := item.(T)
		if !ok || len(items) > most {
			t.failf(key, "%s must be a list of at most %d %s", key, most, kind)
			return nil
		}
		list = append(list, value)
	}
	return list
}

func (t table) texts(key string, most int) []string {
	return listOf[string](t, key, "texts between quotes", most)
}

func (t table) table(key string) table {
	values := valueAs[map[string]any](t, key, "a heading, written ["+key+"]")
	return table{document: t.document, name: t.name + "/" + key, values: values}
}

func (t table) tables(key string, most int) []table {
	var tables []table
	for i, values := range listOf[map[string]any](t, key, "sections, each headed [["+key+"]]", most) {
		name := t.name + "/" + key
		if _, isList := t.value(key).([]any); isList {
			name += "/" + strconv.Itoa(i)
		}
		tables = append(tables, table{document: t.document, name: name, values: values})
	}
	return tables
}
