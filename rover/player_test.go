package rover_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/rover"
)

func forever(step func(*rover.Rover)) rover.BotFunc {
	return func(r *rover.Rover) {
		for {
			step(r)
		}
	}
}

func TestNoBotHangsOrCrashesItsCaller(t *testing.T) {
	for name, c := range map[string]struct {
		bot   rover.BotFunc
		end   rover.End
		fault string
	}{
		"stops":             {func(*rover.Rover) {}, rover.Done, ""},
		"ignores the end":   {forever((*rover.Rover).Charge), rover.OutOfMoves, ""},
		"runs into a wall":  {forever(func(r *rover.Rover) { r.Move(engine.N) }), rover.Faulted, "1000 blocked moves"},
		"only senses":       {forever(func(r *rover.Rover) { r.SenseHere() }), rover.Faulted, "without using a move"},
		"panics":            {func(*rover.Rover) { panic("oops") }, rover.Faulted, "oops"},
		"invents an action": {func(r *rover.Rover) { r.Do(99) }, rover.Faulted, "no action 99"},
		"draws from none":   {func(r *rover.Rover) { r.Random(0) }, rover.Faulted, "above 0"},
	} {
		result, err := rover.Play(t.Context(), newGame(t, "@", nil).Setup(), c.bot)
		if err != nil || result.End != c.end || !strings.Contains(result.Fault, c.fault) {
			t.Errorf("a bot that %s: %v, %q, %v", name, result.End, result.Fault, err)
		}
	}
}

func TestCancellingStopsABot(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := rover.Play(ctx, newGame(t, "@", nil).Setup(), forever(func(r *rover.Rover) {
		r.Charge()
		cancel()
	}))
	if !errors.Is(err, context.Canceled) || result.End != rover.Running {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestRandomNumbersFollowTheSeedAndNotTheMap(t *testing.T) {
	draw := func(name string, seed uint64) (numbers []int) {
		_, err := rover.Play(t.Context(), loadMap(t, name, nil).Setup(seed), rover.BotFunc(func(r *rover.Rover) {
			numbers = []int{r.Random(1e9), r.Random(1e9)}
		}))
		if err != nil {
			t.Fatal(err)
		}
		return numbers
	}
	if !slices.Equal(draw("random", 1), draw("maze", 1)) || slices.Equal(draw("random", 1), draw("random", 2)) {
		t.Error("the numbers should change with the seed alone")
	}
}
