package infsabot

import (
	"image"
	"slices"
	"strings"

	"regolith/engine"
)

// Generator is a built-in way to draw a map.
type Generator struct {
	Name, Help string
	// Draw returns the map of a size and a seed.
	Draw func(size int, seed uint64) *Map
}

// DefaultMap names the generator that is used when no map is asked for.
const DefaultMap = "primes"

// IsGenerator reports whether a map's name is that of a generator, and not a file's.
func IsGenerator(name string) bool {
	return slices.ContainsFunc(Generators(), func(g Generator) bool { return strings.EqualFold(g.Name, name) })
}

// Generators lists the built-in maps, the default first.
func Generators() []Generator {
	return []Generator{
		{Name: DefaultMap, Help: "Material where x² + y² is prime; the same for every seed", Draw: primes},
		{
			Name: "scatter",
			Help: "Single deposits, spread evenly",
			Draw: func(size int, seed uint64) *Map { return walks(size, seed, 1, 1) },
		},
		{Name: "veins", Help: "Winding seams of material", Draw: func(size int, seed uint64) *Map { return walks(size, seed, 9, 15) }},
	}
}

const materialPercent = 16

func primes(size int, _ uint64) *Map {
	composite := make([]bool, 2*size*size)
	composite[0] = true
	composite[1] = true
	for n := 2; n*n < len(composite); n++ {
		for multiple := n * n; !composite[n] && multiple < len(composite); multiple += n {
			composite[multiple] = true
		}
	}
	m := NewMap(size)
	for y := range size {
		for x := range size {
			if !composite[x*x+y*y] {
				m.addDeposit(image.Pt(x, y))
			}
		}
	}
	return m
}

// walks lays material along random walks of shortest to longest steps, the
// same on both sides of x = y, until the map has its share.
func walks(size int, seed uint64, shortest, longest int) *Map {
	m, random := NewMap(size), engine.NewRand(seed, "map")
	missing := (size*size*materialPercent + 50) / 100
	lay := func(p image.Point) { missing -= m.addDeposit(p) + m.addDeposit(image.Pt(p.Y, p.X)) }
	for _, p := range homeDeposits(m, &random) {
		lay(p)
	}
	for missing > 0 {
		p := image.Pt(random.IntN(size), random.IntN(size))
		heading := random.Dir()
		for steps := shortest + random.IntN(longest-shortest+1); steps > 0 && missing > 0 && m.Contains(p); steps-- {
			lay(p)
			// Never straight back, so that a vein stretches out instead of knotting.
			heading = heading.Turned(random.IntN(3) - 1)
			p = p.Add(heading.Delta())
		}
	}
	return m
}

// homeDeposits picks three squares within four steps of A's start, the first directly east of it.
func homeDeposits(m *Map, random *engine.Rand) []image.Point {
	const reach, count = 4, 3
	near := []image.Point{{X: 1, Y: m.Height - 1}}
	for east := range reach + 1 {
		for north := range reach + 1 - east {
			if p := image.Pt(east, m.Height-1-north); east+north > 0 && p != near[0] && m.Contains(p) {
				near = append(near, p)
			}
		}
	}
	engine.Shuffle(random, near[1:])
	return near[:count]
}

// addDeposit puts material on a square, and returns 1 if it had none.
func (m *Map) addDeposit(p image.Point) int {
	tile := m.At(p)
	if tile.Material() {
		return 0
	}
	if team, ok := tile.Robot(); ok {
		m.Set(p, RobotTile(team, true))
	} else {
		m.Set(p, Deposit)
	}
	return 1
}
