package tournament

import (
	"math"
	"slices"
	"testing"

	"regolith/engine"
)

func TestScheduleHasEveryPairFromBothSidesOnEveryMap(t *testing.T) {
	s, seen := schedule{bots: 5, maps: 3}, map[fixture]bool{}
	for number := range s.total() {
		f := s.fixture(number)
		if f.sides[0] == f.sides[1] || max(f.sides[0], f.sides[1]) >= s.bots || f.round != number/20 || seen[f] {
			t.Fatalf("match %d is %+v", number, f)
		}
		seen[f] = true
	}
	if len(seen) != 60 {
		t.Errorf("%d matches, want 60", len(seen))
	}
}

func TestRatingsRecoverTheStrengthsBehindTheGames(t *testing.T) {
	truth := []float64{1800, 1550, 1450, 1200}
	s, random := schedule{bots: len(truth), maps: 600}, engine.NewRand(1, "games")
	outcomes := slices.Repeat([]outcome{lost}, s.total())
	for number := range outcomes {
		sides := s.fixture(number).sides
		if chance := 1 / (1 + math.Pow(10, (truth[sides[1]]-truth[sides[0]])/400)); float64(random.IntN(1e6)) < chance*1e6 {
			outcomes[number] = won
		}
	}
	for bot, rating := range rate(s, outcomes, 1) {
		if math.Abs(rating.Elo-truth[bot]) > 20 || rating.High-rating.Low < 10 || rating.High-rating.Low > 50 {
			t.Errorf("a bot of strength %v is rated %+v", truth[bot], rating)
		}
	}
}

func TestUnbeatenBotIsFiniteAndUncertain(t *testing.T) {
	ratings := rate(schedule{bots: 2, maps: 10}, slices.Repeat([]outcome{won, lost}, 10), 1)
	// With the imaginary draw, the points are 20.5 to 0.5.
	if best, want := ratings[0], 1500+200*math.Log10(
		41,
	); math.Abs(best.Elo-want) > 0.1 || best.Low > want-50 || best.High < want+50 ||
		best.High > 3000 {
		t.Errorf("got %+v, want %.1f in a wide interval", best, want)
	}
}

func TestMirroredGamesCountAsOneMap(t *testing.T) {
	width := func(pattern ...outcome) float64 {
		rating := rate(schedule{bots: 2, maps: 100}, slices.Repeat(pattern, 200/len(pattern)), 1)[0]
		if rating.Elo != meanElo {
			t.Errorf("an even score is rated %v", rating.Elo)
		}
		return rating.High - rating.Low
	}
	// A win on half of 100 maps has a standard error of 5%, which is 17.4 points for each bot.
	if got := width(won, lost, lost, won); got < 58 || got > 80 {
		t.Errorf("when a map's games agree the interval is %v wide, want about 68", got)
	}
	if got := width(won, won); got > 10 {
		t.Errorf("when team A always wins the interval is %v wide, want almost none", got)
	}
}

func TestLongLadderIsRatedInOrder(t *testing.T) {
	s := schedule{bots: 12, maps: 50}
	ratings := rate(s, slices.Repeat([]outcome{won, lost}, s.total()/2), 1)
	for bot := range s.bots - 1 {
		if gap := ratings[bot].Elo - ratings[bot+1].Elo; !(gap > 100 && gap < 2000) {
			t.Errorf("bots %d and %d are rated %+v and %+v", bot, bot+1, ratings[bot], ratings[bot+1])
		}
	}
}

func TestPercentShowsASweepOnlyIfItWasOne(t *testing.T) {
	for score, want := range map[Score]string{{}: "-", {9, 0, 0}: "100%", {999, 0, 1}: "99%", {0, 1, 999}: "1%", {0, 0, 3}: "0%", {1, 1, 0}: "75%"} {
		if got := score.Percent(); got != want {
			t.Errorf("%+v is %s, want %s", score, got, want)
		}
	}
}
