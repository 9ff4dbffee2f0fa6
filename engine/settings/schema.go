// Package settings describes an arena's settings once, and reads them from
// presets, TOML files and NAME=VALUE assignments.
package settings

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"regolith/engine/words"
)

// Values holds settings by name. Those left out take their defaults.
type Values = map[string]int

// Setting describes one whole number that users can change.
type Setting struct {
	// Name is for scripts, files and flags. Label is for the player, and Help, unless it is empty, says more.
	Name, Label, Help string
	// Group is the heading that it stands under.
	Group             string
	Default, Min, Max int
	// Follows names an earlier setting whose value this one takes unless it is set.
	Follows string
}

// Preset is a named set of changes to the defaults.
type Preset struct {
	Name, Label, Help string
	Values            Values
}

// Schema lists an arena's settings and presets. The first preset is "default".
type Schema struct {
	Settings []Setting
	Presets  []Preset
}

// Find returns the setting of a name, in any letter case.
func (s *Schema) Find(name string) (Setting, error) {
	names := make([]string, len(s.Settings))
	for i, setting := range s.Settings {
		if strings.EqualFold(setting.Name, name) {
			return setting, nil
		}
		names[i] = setting.Name
	}
	return Setting{}, words.Unknown("setting", name, names)
}

// Check reports a value outside the setting's range.
func (s Setting) Check(value int) error {
	if value < s.Min || value > s.Max {
		return s.refuse(strconv.Itoa(value))
	}
	return nil
}

// Parse reads and checks a value as users type it.
func (s Setting) Parse(text string) (int, error) {
	value, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(text), "_", ""))
	if err != nil {
		return 0, s.refuse(strconv.Quote(text))
	}
	return value, s.Check(value)
}

func (s Setting) refuse(got string) error {
	return fmt.Errorf("%s must be a whole number from %d to %d, not %s", s.Name, s.Min, s.Max, words.Shorten(got, 60))
}

// Complete checks chosen and returns a value for every setting.
func (s *Schema) Complete(chosen Values) (Values, error) {
	all := make(Values, len(s.Settings))
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		setting, err := s.Find(name)
		if err == nil {
			err = setting.Check(chosen[name])
		}
		if err != nil {
			return nil, err
		}
		all[setting.Name] = chosen[name]
	}
	for _, setting := range s.Settings {
		if _, set := all[setting.Name]; set {
			continue
		}
		all[setting.Name] = setting.Default
		if setting.Follows != "" {
			all[setting.Name] = all[setting.Follows]
		}
	}
	return all, nil
}

// Choose returns the settings of a preset or a TOML file (none if rules is
// empty), with NAME=VALUE assignments applied last.
func (s *Schema) Choose(rules string, assignments []string) (Values, error) {
	chosen, err := s.base(rules)
	if err != nil {
		return nil, err
	}
	for _, assignment := range assignments {
		name, text, ok := strings.Cut(assignment, "=")
		if !ok {
			return nil, fmt.Errorf("write a setting as NAME=VALUE, not %q", assignment)
		}
		setting, err := s.Find(strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		chosen[setting.Name], err = setting.Parse(text)
		if err != nil {
			return nil, err
		}
	}
	return chosen, nil
}

// Usual returns what the setting would be among a full set of values, if it were left alone.
func (s Setting) Usual(all Values) int {
	if s.Follows != "" {
		return all[s.Follows]
	}
	return s.Default
}

// Changed returns those of a full set of values that the defaults would not
// give, as NAME=VALUE in the order of the settings.
func (s *Schema) Changed(all Values) []string {
	var assignments []string
	for _, setting := range s.changed(all) {
		assignments = append(assignments, fmt.Sprintf("%s=%d", setting.Name, all[setting.Name]))
	}
	return assignments
}

func (s *Schema) changed(all Values) []Setting {
	return slices.DeleteFunc(slices.Clone(s.Settings), func(setting Setting) bool { return all[setting.Name] == setting.Usual(all) })
}
