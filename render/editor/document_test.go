package editor

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"regolith/infsabot"
	"regolith/rover"
)

func TestAnyEditingKeepsTheMapPlayableAndCanBeUndone(t *testing.T) {
	for name, c := range map[string]struct {
		kit   kit
		parse func(text string) error
	}{
		"infsabot": {matchKit(), func(text string) error {
			_, err := infsabot.ParseMap("edited", text)
			return err
		}},
		"rover": {marsKit(), func(text string) error {
			_, err := rover.ParseMap("edited", text)
			return err
		}},
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			doc := &document{surface: c.kit.blank(image.Pt(4, 4))}
			states, place := []string{doc.text()}, rapid.IntRange(-1, 4)
			for range 20 {
				ink, m := rapid.SampledFrom(c.kit.brushes).Draw(t, "brush"), rapid.SampledFrom(c.kit.mirrors).Draw(t, "mirror")
				for square := range squares(nib(image.Pt(place.Draw(t, "x"), place.Draw(t, "y")), rapid.IntRange(1, 3).Draw(t, "width"))) {
					doc.paint(square, &ink, m)
				}
				if rapid.Bool().Draw(t, "reflect") {
					doc.reflect(m)
				}
				doc.commit()
				if len(doc.done) == len(states) {
					states = append(states, doc.text())
				}
				if err := c.parse(doc.text()); err != nil {
					t.Fatal(err)
				}
			}
			for _, want := range slices.Backward(states) {
				if doc.text() != want {
					t.Fatalf("undoing gave\n%s, want\n%s", doc.text(), want)
				}
				doc.undo()
			}
			if doc.unsaved() {
				t.Fatal("the map as it began counts as changed")
			}
			for _, want := range states[1:] {
				doc.redo()
				if doc.text() != want {
					t.Fatalf("redoing gave\n%s, want\n%s", doc.text(), want)
				}
			}
		}))
	}
}

func TestMirroringMakesAMapFair(t *testing.T) {
	m, err := infsabot.ParseMap("test", ".B..\n*..*\na...\n.**.")
	if err != nil {
		t.Fatal(err)
	}
	doc := &document{surface: newMatchSurface(m)}
	if symmetric(doc, diagonal) {
		t.Error("a lopsided map counts as fair")
	}
	doc.reflect(diagonal)
	if want := ".*b.\n*..*\na..*\n.**.\n"; doc.text() != want || !symmetric(doc, diagonal) {
		t.Errorf("got\n%s, want\n%s", doc.text(), want)
	}
}

func TestALineHasNoGapsOrDiagonalSteps(t *testing.T) {
	for to := range squares(image.Rect(-6, -6, 7, 7)) {
		path := slices.Collect(line(image.Point{}, to))
		if steps := max(to.X, -to.X) + max(to.Y, -to.Y); len(path) != steps+1 || path[steps] != to {
			t.Errorf("the line to %v is %v", to, path)
		}
	}
}
