package rover_test

import (
	"hash/crc32"
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/rover"
)

func loadMap(t testing.TB, name string, chosen settings.Values) *rover.MapSource {
	t.Helper()
	source, err := rover.LoadPlan(engine.Plan{Map: name, Settings: chosen})
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestRandomMapsFollowThePercentages(t *testing.T) {
	source := loadMap(t, "", nil)
	var tiles [3]float64
	for seed := range uint64(300) {
		m := source.Setup(seed).Map
		if m.Start != image.Pt(15, 11) {
			t.Fatalf("the start is %v", m.Start)
		}
		for i, tile := range m.Cells {
			if m.Point(i).In(image.Rect(1, 1, 31, 22)) {
				tiles[tile] += 1.0 / (300 * 30 * 21)
			}
		}
	}
	for terrain, want := range [...]float64{rover.Impassable: 0.1, rover.Smooth: 0.6, rover.Rough: 0.3} {
		if math.Abs(tiles[terrain]-want) > 0.005 {
			t.Errorf("%.3f of the tiles are %v, want %.1f", tiles[terrain], rover.Terrain(terrain), want)
		}
	}
}

// Users keep seeds, so the map that one gives must never change.
func TestSeedsKeepTheirMaps(t *testing.T) {
	for name, want := range map[string]uint32{"random": 273304743, "maze": 941702543} {
		if got := crc32.ChecksumIEEE([]byte(loadMap(t, name, nil).Setup(1).Map.Text())); got != want {
			t.Errorf("seed 1 of %s sums to %d, want %d", name, got, want)
		}
	}
}

func TestAnySettingsGiveAPlayableMapOrAreRefused(t *testing.T) {
	var room rover.Map
	rapid.Check(t, func(t *rapid.T) {
		rules := rover.DefaultRules()
		rules.Width, rules.Height = rapid.IntRange(1, 40).Draw(t, "width"), rapid.IntRange(1, 40).Draw(t, "height")
		rules.ImpassablePercent = 100 - rapid.IntRange(0, 100).Draw(t, "passable")
		rules.RoughPercent = rapid.IntRange(0, 101-rules.ImpassablePercent).Draw(t, "rough")
		name, seed := rapid.SampledFrom([]string{"random", "maze"}).Draw(t, "map"), rapid.Uint64().Draw(t, "seed")
		source, err := rover.LoadMap(name, rules)
		if err != nil {
			if min(rules.Width, rules.Height) >= 5 && rules.ImpassablePercent < 100 && rules.ImpassablePercent+rules.RoughPercent <= 100 {
				t.Fatal(err)
			}
			return
		}
		m := source.SetupIn(&room, seed).Map
		if m.Text() != source.Setup(seed).Map.Text() {
			t.Fatal("reused memory changed the map")
		}
		if m.Width != rules.Width || m.Height != rules.Height || m.At(m.Start) != rover.Smooth || m.Reachable() < 7 {
			t.Fatalf("unplayable:\n%s", m.Text())
		}
		passable := 0
		for i, tile := range m.Cells {
			if tile != rover.Impassable {
				passable++
				if !m.Point(i).In(image.Rect(1, 1, m.Width-1, m.Height-1)) {
					t.Fatalf("a gap in the border:\n%s", m.Text())
				}
			}
		}
		if name == "maze" && m.Reachable() != passable {
			t.Fatalf("a maze in pieces:\n%s", m.Text())
		}
	})
}

func TestOnlyRoughTilesOpenLoopsInAMaze(t *testing.T) {
	m := loadMap(t, "MAZE", nil).Setup(7).Map
	tiles, joins := 0, 0
	for i, tile := range m.Cells {
		if tile == rover.Smooth {
			tiles++
			for _, next := range []int{i + 1, i + m.Width} {
				if m.Cells[next] == rover.Smooth {
					joins++
				}
			}
		}
	}
	if loops := strings.Count(m.Text(), "^"); joins != tiles-1 || loops < 3 || loops > 25 {
		t.Errorf("%d smooth tiles with %d joins, and %d rough ones:\n%s", tiles, joins, loops, m.Text())
	}
}

func TestAMapFileSetsTheSizeHoweverItWasSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "é map.txt")
	if err := os.WriteFile(path, []byte("\ufeff\r\n#.^ \r\n,;@\r\n\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	setup := loadMap(t, path, settings.Values{"width": 99}).Setup(5)
	if setup.Map.Text() != "#.^\n,;@\n" || setup.Rules.Width != 3 || setup.Rules.Height != 2 {
		t.Errorf("read %q as %d by %d", setup.Map.Text(), setup.Rules.Width, setup.Rules.Height)
	}
}

func TestBadMapsSayWhy(t *testing.T) {
	for text, want := range map[string]string{
		"":                              "m.txt: the map is empty",
		"..\n..":                        "m.txt: the map has no start",
		"\n@.\n..\n.@":                  "m.txt:4: a second start",
		"@.\n.x":                        "m.txt:2:2: 'x' is not",
		"@.\n.":                         "m.txt:2: this row has 1",
		"@" + strings.Repeat(".", 1024): "m.txt:1: a map has at most 1024",
	} {
		if _, err := rover.ParseMap("m.txt", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
	if _, err := rover.LoadMap("mase", rover.DefaultRules()); err == nil || !strings.Contains(err.Error(), "random, maze") {
		t.Errorf("an unknown map gave %v", err)
	}
}

func FuzzParseMap(f *testing.F) {
	f.Add("#.^\n,;@\n")
	f.Add(" @ \n\n . ")
	f.Fuzz(func(t *testing.T, text string) {
		m, err := rover.ParseMap("fuzz", text)
		if err != nil {
			return
		}
		if again, err := rover.ParseMap("fuzz", m.Text()); err != nil || again.Text() != m.Text() || m.At(m.Start) != rover.Smooth {
			t.Fatalf("%q doesn't read back: %v", m.Text(), err)
		}
		do(rover.NewGame(rover.Setup{Rules: rover.DefaultRules(), Map: m}), "NNCEECSSSCWWWCPT")
	})
}
