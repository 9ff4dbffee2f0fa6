package settings

import (
	"fmt"
	"reflect"
	"strconv"
)

// Table ties a Schema to the struct R that an engine reads. Every field of R is an int with tags:
//
//	Sight int `setting:"sight" default:"5" min:"0" max:"32" group:"Robots" label:"Range of sight"`
//
// A field may add help:"..." to say more than its label, and follows:"other_name" to take an earlier setting's value unless it is set.
type Table[R any] struct{ *Schema }

// For builds the table of R. It panics on a malformed tag.
func For[R any](presets ...Preset) Table[R] {
	standard := Preset{Name: "default", Label: "Standard", Help: "The standard rules", Values: Values{}}
	schema := &Schema{Presets: append([]Preset{standard}, presets...)}
	for field := range reflect.TypeFor[R]().Fields() {
		number := func(key string) int {
			n, err := strconv.Atoi(field.Tag.Get(key))
			if err != nil {
				panic(fmt.Sprintf("settings: the %s of %s: %v", key, field.Name, err))
			}
			return n
		}
		schema.Settings = append(schema.Settings, Setting{
			Name: field.Tag.Get("setting"), Follows: field.Tag.Get("follows"),
			Label: field.Tag.Get("label"), Help: field.Tag.Get("help"), Group: field.Tag.Get("group"),
			Default: number("default"), Min: number("min"), Max: number("max"),
		})
	}
	return Table[R]{schema}
}

// Rules checks chosen and fills in the defaults.
func (t Table[R]) Rules(chosen Values) (R, error) {
	var rules R
	all, err := t.Complete(chosen)
	if err != nil {
		return rules, err
	}
	fields := reflect.ValueOf(&rules).Elem()
	for i, setting := range t.Settings {
		fields.Field(i).SetInt(int64(all[setting.Name]))
	}
	return rules, nil
}

// Defaults returns the standard rules.
func (t Table[R]) Defaults() R {
	rules, _ := t.Rules(nil) // Only chosen values can be wrong.
	return rules
}

// Values returns every setting of rules by name.
func (t Table[R]) Values(rules R) Values {
	all := make(Values, len(t.Settings))
	fields := reflect.ValueOf(rules)
	for i, setting := range t.Settings {
		all[setting.Name] = int(fields.Field(i).Int())
	}
	return all
}

// Check reports the first setting of rules that is out of its range.
func (t Table[R]) Check(rules R) error {
	fields := reflect.ValueOf(rules)
	for i, setting := range t.Settings {
		if err := setting.Check(int(fields.Field(i).Int())); err != nil {
			return err
		}
	}
	return nil
}
