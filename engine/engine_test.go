package engine_test

import (
	"image"
	"slices"
	"testing"

	"regolith/engine"
)

func TestCompass(t *testing.T) {
	for _, d := range engine.Dirs {
		parsed, ok := engine.ParseDir(d.String())
		if !ok || parsed != d || d.Turned(-2) != d.Opposite() || d.Delta().Add(d.Opposite().Delta()) != (image.Point{}) {
			t.Errorf("%s is inconsistent", d)
		}
	}
}

// Saved seeds and published scores depend on these numbers never changing.
func TestRandIsPinned(t *testing.T) {
	random := engine.NewRand(1, "map")
	fork := random.Fork(7)
	got := []int{random.IntN(1000), random.IntN(1000), fork.IntN(1000)}
	if want := []int{500, 108, 188}; !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestParseSeed(t *testing.T) {
	if seed, err := engine.ParseSeed(" 42 "); seed != 42 || err != nil {
		t.Errorf("got %d, %v", seed, err)
	}
	first, _ := engine.ParseSeed("Random")
	if second, _ := engine.ParseSeed("random"); first == second {
		t.Errorf("random gave %d twice", first)
	}
	for _, bad := range []string{"", "-1", "1.5", "100000000000000"} {
		if _, err := engine.ParseSeed(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
