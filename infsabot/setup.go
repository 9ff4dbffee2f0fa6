package infsabot

import (
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/settings"
	"regolith/engine/words"
)

// Setup is all that decides a match but its bots. Games never change the map,
// so many may share one. The map's size overrides Rules.Size.
type Setup struct {
	Rules Rules
	Map   *Map
	Seed  uint64
}

// NewSetup returns the setup of a map's name or path (empty for the default),
// the settings that differ from the defaults, and a seed.
func NewSetup(mapName string, chosen settings.Values, seed uint64) (Setup, error) {
	source, err := LoadPlan(engine.Plan{Map: mapName, Settings: chosen})
	if err != nil {
		return Setup{}, err
	}
	return source.Setup(seed), nil
}

// MapSource gives the setup for any seed. It is loaded once, and goroutines may share it.
type MapSource struct {
	generator Generator
	rules     Rules
}

// LoadMap prepares a generator's name, or the path of a map file. An empty name means DefaultMap.
func LoadMap(name string, rules Rules) (*MapSource, error) {
	if err := Settings().Check(rules); err != nil {
		return nil, err
	}
	generator, err := loadGenerator(name)
	if err != nil {
		return nil, err
	}
	return &MapSource{generator: generator, rules: rules}, nil
}

// LoadPlan prepares the map and the settings of a plan.
func LoadPlan(plan engine.Plan) (*MapSource, error) {
	rules, err := Settings().Rules(plan.Settings)
	if err != nil {
		return nil, err
	}
	return LoadMap(plan.Map, rules)
}

// Name returns the generator's name or the file's path.
func (s *MapSource) Name() string { return s.generator.Name }

// Setup returns the setup for a seed. Its map must not be changed, since those of a file are one and the same.
func (s *MapSource) Setup(seed uint64) Setup { return s.generator.Setup(s.rules, seed) }

// loadGenerator returns the generator of a name, or one that always draws a map file.
func loadGenerator(name string) (Generator, error) {
	var names []string
	for _, generator := range Generators() {
		if name == "" || strings.EqualFold(generator.Name, name) {
			return generator, nil
		}
		names = append(names, generator.Name)
	}
	if !files.LooksLikePath(name) {
		return Generator{}, words.Unknown("map", name, append(names, "a map file"))
	}
	text, err := files.ReadText(name, engine.MaxMapBytes)
	if err != nil {
		return Generator{}, err
	}
	m, err := ParseMap(name, text)
	if err != nil {
		return Generator{}, err
	}
	return Generator{Name: name, Draw: func(int, uint64) *Map { return m }}, nil
}

// Setup draws the map of a seed.
func (g Generator) Setup(rules Rules, seed uint64) Setup {
	m := g.Draw(rules.Size, seed)
	rules.Size = m.Width
	return Setup{Rules: rules, Map: m, Seed: seed}
}

// Check reports why a match can't be played from the setup.
func (s Setup) Check() error {
	if err := s.Map.Check(); err != nil {
		return err
	}
	s.Rules.Size = s.Map.Width
	return Settings().Check(s.Rules)
}
