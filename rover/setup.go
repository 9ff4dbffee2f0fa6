package rover

import (
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
)

// Setup is all that a run starts from.
type Setup struct {
	// Rules has the width and height of Map.
	Rules Rules
	Map   *Map
	// Seed feeds the bot's random numbers.
	Seed uint64
}

// Generator is a built-in kind of map.
type Generator struct {
	Name, Help string

	check func(*Rules) error
	draw  func(*Map, *Rules, *engine.Rand)
}

// DefaultMap names the generator that is used when no map is asked for.
const DefaultMap = "random"

// IsGenerator reports whether a map's name is that of a generator, and not a file's.
func IsGenerator(name string) bool {
	return slices.ContainsFunc(Generators(), func(g Generator) bool { return strings.EqualFold(g.Name, name) })
}

// Generators lists the built-in kinds of map, the default first.
func Generators() []Generator {
	return []Generator{
		{Name: DefaultMap, Help: "Open ground strewn with rocks and rough tiles", check: checkRandom, draw: drawRandom},
		{Name: "maze", Help: "Smooth corridors, with a few loops opened by rough tiles", check: checkMaze, draw: drawMaze},
	}
}

// MapSource gives the setup for any seed. It is loaded once, and goroutines may share it.
type MapSource struct {
	name  string
	rules Rules
	draw  func(*Map, *Rules, *engine.Rand) // nil for a fixed map
	fixed *Map
}

// LoadMap prepares a generator's name, or the path of a map file. An empty name means DefaultMap.
func LoadMap(name string, rules Rules) (*MapSource, error) {
	if err := Settings().Check(rules); err != nil {
		return nil, err
	}
	var names []string
	for _, generator := range Generators() {
		if name == "" || strings.EqualFold(name, generator.Name) {
			if err := generator.check(&rules); err != nil {
				return nil, err
			}
			return &MapSource{name: generator.Name, rules: rules, draw: generator.draw}, nil
		}
		names = append(names, generator.Name)
	}
	if !files.LooksLikePath(name) {
		return nil, words.Unknown("map", name, append(names, "a map file"))
	}
	m, err := ReadMap(name)
	if err != nil {
		return nil, err
	}
	rules.Width = m.Width
	rules.Height = m.Height
	return &MapSource{name: name, rules: rules, fixed: m}, nil
}

// LoadPlan prepares the map and the settings of a plan.
func LoadPlan(plan engine.Plan) (*MapSource, error) {
	rules, err := Settings().Rules(plan.Settings)
	if err != nil {
		return nil, err
	}
	return LoadMap(plan.Map, rules)
}

// NewSetup returns the setup that a plan asks for.
func NewSetup(plan engine.Plan) (Setup, error) {
	source, err := LoadPlan(plan)
	if err != nil {
		return Setup{}, err
	}
	return source.Setup(plan.Seed), nil
}

// Name returns the generator's name or the file's path.
func (s *MapSource) Name() string { return s.name }

// Rules returns the rules of every setup, with the size of a map file in place of the settings'.
func (s *MapSource) Rules() Rules { return s.rules }

// Setup returns the setup for a seed. Its map must not be changed, since those of a file are one and the same.
func (s *MapSource) Setup(seed uint64) Setup { return s.SetupIn(new(Map), seed) }

// SetupIn is Setup for those who play many runs: it may draw the map in the memory of room.
func (s *MapSource) SetupIn(room *Map, seed uint64) Setup {
	if s.fixed != nil {
		return Setup{Rules: s.rules, Map: s.fixed, Seed: seed}
	}
	random := engine.NewRand(seed, "map")
	s.draw(room, &s.rules, &random)
	return Setup{Rules: s.rules, Map: room, Seed: seed}
}
