package sprites

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

func TestEveryLevelHasTheSameVariants(t *testing.T) {
	atlas := Load()
	full := atlas.Sheet(Square)
	for _, level := range levels {
		for id, variants := range atlas.Sheet(float32(level)) {
			if len(variants) == 0 || len(variants) != len(full[id]) {
				t.Errorf("%s has %d variants at %d pixels and %d at %d", names[id], len(variants), level, len(full[id]), Square)
			}
		}
	}
	if got, want := len(full[Letter]), int('~'-' '+1); got != want {
		t.Errorf("the font has %d letters, want %d", got, want)
	}
}

func TestNoArtIsLeftUnused(t *testing.T) {
	art, err := readArt(artFiles)
	if err != nil {
		t.Fatal(err)
	}
	for name := range art {
		if !slices.Contains(names[:], name) {
			t.Errorf("sprite %s has no ID", name)
		}
	}
}

func TestRegionsKeepApartBehindTheirOwnEdges(t *testing.T) {
	atlas := Load()
	var seen []image.Rectangle
	for _, sheet := range atlas.sheets {
		for id, variants := range sheet {
			for _, region := range variants {
				r := region.Rect()
				padded := r.Inset(-1)
				if r.Empty() || !padded.In(atlas.Image.Rect) || slices.ContainsFunc(seen, padded.Overlaps) {
					t.Fatalf("%s is badly placed at %v", names[id], r)
				}
				seen = append(seen, padded)
				at := atlas.Image.RGBAAt
				if at(padded.Min.X, padded.Min.Y) != at(r.Min.X, r.Min.Y) || at(r.Max.X, r.Max.Y) != at(r.Max.X-1, r.Max.Y-1) {
					t.Errorf("the edge of %s at %v isn't repeated", names[id], r)
				}
			}
		}
	}
}

func TestGroundIsOpaqueAtEveryLevel(t *testing.T) {
	for _, level := range levels {
		for _, id := range []ID{Floor, Smooth, Rough, Gravel} {
			for variant := range Load().Sheet(Square)[id] {
				picture := Load().picture(id, variant, float32(level))
				if !picture.Opaque() || picture.Rect.Dx() != level {
					t.Errorf("%s %d doesn't fill a square of %d pixels", names[id], variant, level)
				}
			}
		}
	}
}

func TestTeamsDifferInShapeAtEveryLevel(t *testing.T) {
	for _, level := range levels {
		for _, id := range []ID{Marker, Hull, Grave} {
			if slices.Equal(Load().picture(id, 0, float32(level)).Pix, Load().picture(id, 1, float32(level)).Pix) {
				t.Errorf("both teams have the same %s at %d pixels", names[id], level)
			}
		}
	}
}

func TestTurnedSpritesFaceClockwiseFromNorth(t *testing.T) {
	drawings, err := parseArt("colour W ffffff\r\n\r\nsprite dot 3 turned\r\n.W.\r\n...\r\n...\r\n")
	if err != nil {
		t.Fatal(err)
	}
	for facing, lit := range []image.Point{{1, 0}, {2, 1}, {1, 2}, {0, 1}} {
		if drawings[0].variants[facing].RGBAAt(lit.X, lit.Y) != White.Opaque() {
			t.Errorf("facing %d has no dot at %v", facing, lit)
		}
	}
}

func TestMistakesInArtAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"colour W fff":            "line 1: a colour is RRGGBB",
		"\nsprite a 8\n..\n.":     "line 2: sprite a: row 2",
		"sprite a 8\n.x":          `has 'x', which is no colour`,
		"sprite a big\n..":        "needs a square size",
		"sprite a 8 sideways\n..": "neither mirrored nor turned",
		"hello":                   "expected a colour or a sprite",
	} {
		if _, err := parseArt(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestResamplingAveragesByArea(t *testing.T) {
	src := image.NewRGBA(image.Rect(0, 0, 2, 1))
	src.SetRGBA(0, 0, color.RGBA{200, 200, 200, 200})
	dst := image.NewRGBA(image.Rect(0, 0, 3, 1))
	resample(dst, dst.Rect, src)
	if got := []uint8{dst.Pix[0], dst.Pix[4], dst.Pix[8]}; !slices.Equal(got, []uint8{200, 100, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestColoursMixAndFade(t *testing.T) {
	if got := Colour(0xFF0040).Mix(0x00FF80, 0.5); got != 0x7F7F60 {
		t.Errorf("the mix is %06X", uint32(got))
	}
	if Accent.Alpha(1) != Accent.Opaque() || Accent.Alpha(-1) != (color.RGBA{}) {
		t.Error("opacity isn't clamped to its ends")
	}
	if got := White.Light(0.5); got != (color.RGBA{127, 127, 127, 0}) {
		t.Errorf("half light is %v", got)
	}
}

func BenchmarkBuildAtlas(b *testing.B) {
	for b.Loop() {
		if _, err := build(artFiles); err != nil {
			b.Fatal(err)
		}
	}
}
