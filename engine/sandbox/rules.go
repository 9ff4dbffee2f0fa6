package sandbox

import (
	"errors"
	"maps"
	"slices"

	"go.starlark.net/starlark"
)

// errNoSettings stops a top level that is only being checked, once it needs a game's settings.
var errNoSettings = errors.New("the settings are not known yet")

// rules is the global that has each setting as a field. It notes whether the script has looked.
type rules struct {
	Object
	settings map[string]int
	read     bool
}

func (r *rules) String() string { return "rules" }
func (r *rules) Type() string   { return "rules" }

func (r *rules) Attr(name string) (starlark.Value, error) {
	r.read = true
	if r.settings == nil {
		return nil, errNoSettings
	}
	if value, ok := r.settings[name]; ok {
		return starlark.MakeInt(value), nil
	}
	return nil, nil
}

func (r *rules) AttrNames() []string {
	r.read = true
	return slices.Sorted(maps.Keys(r.settings))
}
