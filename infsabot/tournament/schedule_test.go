package tournament

import "testing"

func TestScheduleHasEveryPairFromBothSidesOnEveryMap(t *testing.T) {
	s, seen := newSchedule([]entrant{{bot: 0}, {bot: 1}, {bot: 2}, {bot: 3}, {bot: 4}}, 3), map[[3]int]bool{}
	for number := range s.total() {
		sides := s.round[s.slot(number)].sides
		match := [3]int{s.mapOf(number), sides[0], sides[1]}
		if sides[0] == sides[1] || max(sides[0], sides[1]) >= 5 || s.mapOf(number) != number/20 || seen[match] {
			t.Fatalf("match %d is %v", number, match)
		}
		seen[match] = true
	}
	if len(seen) != 60 {
		t.Errorf("%d matches, want 60", len(seen))
	}
}

func TestPercentShowsASweepOnlyIfItWasOne(t *testing.T) {
	for score, want := range map[Score]string{
		{}: "-", {Wins: 9}: "100%", {Wins: 999, Losses: 1}: "99%", {Draws: 1, Losses: 999}: "1%", {Losses: 3}: "0%", {Wins: 1, Draws: 1}: "75%",
	} {
		if got := score.Percent(); got != want {
			t.Errorf("%+v is %s, want %s", score, got, want)
		}
	}
}
