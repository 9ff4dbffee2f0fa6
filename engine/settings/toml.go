package settings

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"regolith/engine/files"
	"regolith/engine/words"
)

// MaxFileBytes is the size of the largest settings file.
const MaxFileBytes = 64 << 10

// base returns the values of a preset or of a file.
func (s *Schema) base(rules string) (Values, error) {
	if files.Ext(rules) == ".toml" {
		text, err := files.ReadText(rules, MaxFileBytes)
		if err != nil {
			return nil, err
		}
		// A setting copied from a web page may have non-breaking spaces.
		return s.parse(rules, []byte(strings.ReplaceAll(text, "\u00a0", " ")))
	}
	var names []string
	for _, preset := range s.Presets {
		if rules == "" || strings.EqualFold(preset.Name, rules) {
			return maps.Clone(preset.Values), nil
		}
		names = append(names, preset.Name)
	}
	return nil, words.Unknown("preset", rules, append(names, "a .toml file"))
}

func (s *Schema) parse(path string, text []byte) (Values, error) {
	var document map[string]any
	if err := toml.Unmarshal(text, &document); err != nil {
		place := path
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := syntax.Position()
			place = fmt.Sprintf("%s:%d:%d", path, line, column)
		}
		return nil, fmt.Errorf("%s: %s; write each setting as name = number", place, strings.TrimPrefix(err.Error(), "toml: "))
	}
	// The decoded document has lost its line numbers, so walk the keys again.
	chosen := Values{}
	var parser unstable.Parser
	for parser.Reset(text); parser.NextExpression(); {
		keys := parser.Expression().Key()
		keys.Next()
		name := string(keys.Node().Data)
		if err := s.take(chosen, name, document[name]); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, parser.Shape(keys.Node().Raw).Start.Line, err)
		}
	}
	return chosen, nil
}

func (s *Schema) take(chosen Values, name string, value any) error {
	setting, err := s.Find(name)
	if err != nil {
		return err
	}
	if _, twice := chosen[setting.Name]; twice {
		return fmt.Errorf("%s is set twice", setting.Name)
	}
	number, whole := value.(int64)
	if !whole {
		return setting.refuse(describe(value))
	}
	chosen[setting.Name] = int(number)
	return setting.Check(int(number))
}

func describe(value any) string {
	switch value.(type) {
	case string:
		return fmt.Sprintf("the quoted text %q", value)
	case float64:
		return fmt.Sprint("the decimal ", value)
	}
	return fmt.Sprint("the value ", value)
}

// TOML writes a full set of values as a commented settings file.
func (s *Schema) TOML(all Values) string {
	var out strings.Builder
	for _, setting := range s.Settings {
		assignment := fmt.Sprintf("%s = %d", setting.Name, all[setting.Name])
		fmt.Fprintf(&out, "%-26s # %s (%d to %d)\n", assignment, setting.Meaning(), setting.Min, setting.Max)
	}
	return out.String()
}
