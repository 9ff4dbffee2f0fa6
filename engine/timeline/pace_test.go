package timeline

import (
	"math"
	"testing"

	"regolith/engine"
)

func TestPaceLingersOnEventsAndHurriesWhenSettled(t *testing.T) {
	pace := Pace{Seconds: 60, TurnLimit: 1000}
	speed := func(turn int, events ...Event) float64 { return pace.Speed(turn, events) }
	plain := speed(305)
	if got := speed(305, Event{Turn: 300, Weight: Major}); got > plain/2 {
		t.Errorf("just after an event it plays %v turns a second, and otherwise %v", got, plain)
	}
	if got := speed(305, Event{Turn: 200, Weight: Decisive}, Event{Turn: 304}); got != plain {
		t.Errorf("an old event and a routine one change %v to %v", plain, got)
	}
	if got := speed(305, Event{Turn: 200, Weight: Major, Settled: true}); got < 3*plain {
		t.Errorf("a settled game plays %v turns a second, and an open one %v", got, plain)
	}
	if got := (Pace{Seconds: 30, TurnLimit: 1000}).Speed(305, nil); got != 2*plain {
		t.Errorf("half the time gives the speed %v, from %v", got, plain)
	}
	for turns, want := range map[int][2]float64{10: {2, 4}, 1000: {45, 65}, 1_000_000: {60, 400}} {
		if got := pace.Duration(turns, nil); got < want[0] || got > want[1] {
			t.Errorf("%d turns take %.0f s", turns, got)
		}
	}
}

func TestHighlightsOfAnyGameTakeTwentySecondsAndShowWhatTheyTellOf(t *testing.T) {
	random := engine.NewRand(1, "highlights")
	for range 2000 {
		turns := 1 + random.IntN([...]int{50, 400, 2000, 100_000}[random.IntN(4)])
		var events []Event
		for turn := random.IntN(30); turn <= turns && len(events) < 60; turn += 1 + random.IntN(turns/3+1) {
			events = append(
				events,
				Event{Turn: turn, From: max(turn-random.IntN(2)*random.IntN(80), 0), Weight: Weight(random.IntN(4)), Text: "x"},
			)
		}
		clips, seconds, last := highlightsOf(turns, events), 0.0, 0
		for _, clip := range clips {
			shown := clip.Event.Text == "" || clip.Event.From <= clip.Last && clip.Event.Turn >= clip.First
			if clip.First < last || clip.Last <= clip.First || !shown || clip.Speed() > clipSpeed+1e-9 {
				t.Fatalf("of %d turns: %+v", turns, clips)
			}
			last = clip.Last
			seconds += clip.Seconds
		}
		want := min(HighlightSeconds, float64(turns)/slowestClip)
		if clips[0].First != 0 || last != turns || math.Abs(seconds-want) > 1e-9 {
			t.Fatalf("%d turns take %v s: %+v", turns, seconds, clips)
		}
	}
}

func TestHighlightsTakeTheWeightiestEvents(t *testing.T) {
	var events []Event
	for turn := 50; turn < 950; turn += 50 {
		events = append(events, Event{Turn: turn, From: turn, Weight: Notable, Text: "lesser"})
	}
	events[7] = Event{Turn: 400, From: 400, Weight: Decisive, Kind: "turning point", Text: "greatest"}
	told := map[string]int{}
	for _, clip := range highlightsOf(1000, events) {
		told[clip.Event.Text]++
	}
	if told["greatest"] != 1 || told["lesser"] != middleClips-1 {
		t.Errorf("the clips tell %v", told)
	}
}
