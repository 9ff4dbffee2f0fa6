package infsabot_test

import (
	"image"
	"math/big"
	"strings"
	"testing"

	"regolith/infsabot"
)

func draw(t *testing.T, name string, size int, seed uint64) *infsabot.Map {
	t.Helper()
	setup, err := infsabot.NewSetup(name, map[string]int{"size": size}, seed)
	must(t, err)
	m := setup.Map
	must(t, m.Check())
	return m
}

func TestPrimes(t *testing.T) {
	m := draw(t, "", 75, 1)
	for i, tile := range m.Cells {
		p := m.Point(i)
		equal(t, p.String(), tile.Material(), big.NewInt(int64(p.X*p.X+p.Y*p.Y)).ProbablyPrime(0))
	}
	equal(t, "starts", []infsabot.Tile{m.At(image.Pt(0, 74)), m.At(image.Pt(74, 0))}, []infsabot.Tile{infsabot.RobotA, infsabot.RobotB})
}

func TestSeededMapsAreFair(t *testing.T) {
	for _, name := range []string{"scatter", "Veins"} {
		for size := 2; size < 90; size++ {
			m, deposits, near := draw(t, name, size, uint64(size)), 0, 0
			for i, tile := range m.Cells {
				if p := m.Point(i); tile.Material() {
					equal(t, "mirror", m.At(image.Pt(p.Y, p.X)).Material(), true)
					deposits++
					if p.X+size-1-p.Y <= 4 {
						near++
					}
				}
			}
			if share := size * size * 16 / 100; near < 3 || !m.At(image.Pt(1, size-1)).Material() ||
				size > 6 && (deposits < share || deposits > share+2) {
				t.Fatalf("%s has %d deposits, %d near home:\n%s", name, deposits, near, m)
			}
		}
		equal(t, "same seed", draw(t, name, 30, 1), draw(t, name, 30, 1))
		equal(t, "another seed", draw(t, name, 30, 1).String() == draw(t, name, 30, 2).String(), false)
	}
}

func TestMapErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "m: the map is empty",
		"AB\n\n.x":                  "m:3:2: 'x' is not a map character; use . * A B a b",
		"AB\n...":                   "m:2: this row has 3 squares, but the first has 2",
		"AB.\n...":                  "m: an Infsabot map must be square, but this is 3 wide and 2 high",
		"Aa\n..":                    "m: team B has no robot; put B or b on the map",
		strings.Repeat(".", 1025):   "m:1: a map has at most 1024 squares a side",
		strings.Repeat(".\n", 1025): "m:1025: a map has at most 1024 squares a side",
	} {
		_, err := infsabot.ParseMap("m", text)
		equal(t, "error", err.Error(), want)
	}
}

func FuzzParseMap(f *testing.F) {
	f.Add("A.b\n*a. \n\n..B\n")
	f.Fuzz(func(t *testing.T, text string) {
		m, err := infsabot.ParseMap("m", text)
		if err != nil {
			return
		}
		game := infsabot.NewGame(infsabot.Setup{Rules: infsabot.Settings().Defaults(), Map: m})
		again, err := infsabot.ParseMap("m", game.Position().Map().String())
		must(t, err)
		equal(t, "map", again, m)
	})
}
