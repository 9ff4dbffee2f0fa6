package rating

import (
	"math"
	"testing"

	"regolith/engine"
	"regolith/engine/stats"
)

func TestAnAnchoredRatingClaimsOnlyWhatItHasSeen(t *testing.T) {
	if r := Anchored(nil); r != (Rating{}) {
		t.Errorf("no matches give %+v", r)
	}
	if r := Anchored([]Score{{Opponent: 1000, Points: 6, Matches: 8}}); r.Elo != stats.Known(1191) {
		t.Errorf("three points in four give %+v", r)
	}
	if r := Anchored([]Score{{Opponent: 1000, Points: 8, Matches: 8}}); r != (Rating{Low: stats.Known(1191)}) {
		t.Errorf("only wins give %+v", r)
	}
	if r := Anchored([]Score{{Opponent: 1000, Matches: 8}}); r != (Rating{High: stats.Known(809)}) {
		t.Errorf("only losses give %+v", r)
	}
	apart := Anchored([]Score{{Opponent: 0, Points: 8, Matches: 8}, {Opponent: 2000, Matches: 8}})
	if apart.Elo.Value != 1000 || apart.High.Value-apart.Low.Value < 1500 {
		t.Errorf("beating the weakest and losing to the strongest gives %+v", apart)
	}
}

func TestAnAnchoredRangeHoldsTheTruth(t *testing.T) {
	const trials, grain = 1000, 1_000_000
	random := engine.NewRand(1, "anchored")
	for _, opponents := range []int{1, 2, 6} {
		missed := 0
		for range trials {
			truth := float64(random.IntN(1200) - 300)
			scores := make([]Score, opponents)
			for i := range scores {
				scores[i] = Score{Opponent: float64(200 * i), Matches: 8}
				for range scores[i].Matches {
					if float64(random.IntN(grain)) < grain/(1+math.Pow(10, (scores[i].Opponent-truth)/400)) {
						scores[i].Points++
					}
				}
			}
			if r := Anchored(scores); r.Low.Known && truth < r.Low.Value || r.High.Known && truth > r.High.Value {
				missed++
			}
		}
		if missed > trials/20 {
			t.Errorf("against %d, the range missed in %d of %d trials", opponents, missed, trials)
		}
	}
}
