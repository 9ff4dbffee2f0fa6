package infsabot

// Mix is the maps that many matches take turns on.
type Mix []Generator

// LoadMix returns the one map of a name or a path. An empty name is the usual
// mix of scatter and veins, since primes is the same for every seed.
func LoadMix(name string) (Mix, error) {
	names := []string{name}
	if name == "" {
		names = []string{"scatter", "veins"}
	}
	var mix Mix
	for _, name := range names {
		generator, err := loadGenerator(name)
		if err != nil {
			return nil, err
		}
		mix = append(mix, generator)
	}
	return mix, nil
}

// For returns the map that a seed is played on. Seed 1 has the first.
func (m Mix) For(seed uint64) Generator {
	count := uint64(len(m))
	return m[(seed+count-1)%count]
}
