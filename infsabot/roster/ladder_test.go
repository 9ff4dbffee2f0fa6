package roster

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"regolith/engine/words"
)

func TestTheLadderRisesInSmallStepsFromDiggerToChampion(t *testing.T) {
	const leastRungs, largestStep = 14, 250
	rungs := Ladder()
	if len(rungs) < leastRungs || rungs[0].Name != "digger" || rungs[len(rungs)-1].Name != "champion" {
		t.Fatalf("the rungs are %+v", rungs)
	}
	aboveSoldier := false
	for i, rung := range rungs[1:] {
		below := rungs[i]
		aboveSoldier = aboveSoldier || below.Name == "soldier"
		if step := rung.Rating - below.Rating; step <= 0 || aboveSoldier && step > largestStep {
			t.Errorf("the step from %s to %s is %d", below.Name, rung.Name, step)
		}
	}
	if !aboveSoldier {
		t.Error("soldier is no rung")
	}
}

func TestEveryRungIsABuiltinWithWordsOfItsOwn(t *testing.T) {
	said := map[string]bool{"": true}
	for _, rung := range Ladder() {
		if said[rung.Style] || said[rung.Hint] {
			t.Errorf("%+v lacks a style or a hint of its own", rung)
		}
		said[rung.Style] = true
		said[rung.Hint] = true
	}
}

func TestTheManualGivesEachRungsRating(t *testing.T) {
	page, err := os.ReadFile("../../render/manual/ladder.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, rung := range Ladder() {
		if row := fmt.Sprintf("`%s` | %s |", rung.Name, words.Number(rung.Rating)); !strings.Contains(string(page), row) {
			t.Errorf("the manual has no row %s", row)
		}
	}
}
