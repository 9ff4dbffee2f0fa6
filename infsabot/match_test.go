package infsabot_test

import (
	"context"
	"errors"
	"strconv"
	"testing"

	"regolith/engine/settings"
	"regolith/infsabot"
)

// doing returns a player whose robots take these actions by age, and then Noop.
func doing(actions ...infsabot.Action) infsabot.Player {
	return infsabot.Each(infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		if me.Age() < len(actions) {
			return actions[me.Age()]
		}
		return noop
	}))
}

func TestEndings(t *testing.T) {
	// Each turn it changes 2 bytes and leaves 5 as they are, after 5 more in the first.
	writer := infsabot.Each(infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		me.SetDrive(me.Drive().With("n", strconv.Itoa(me.Age())).With("same", "!"))
		return noop
	}))
	talker := doing(tell(n, "12345"), tell(n, "12345"))
	for _, c := range []struct {
		a, b infsabot.Player
		want string
	}{
		{doing(dig, die), doing(), "b (B) wins: team A was eliminated in turn 2"},
		{doing(dig, die), doing(noop, die), "a (A) wins: both teams died out in turn 2, with 1 deposit dug to 0"},
		{doing(), doing(dig), "b (B) wins: 1 deposit dug to 0 at the limit of 5 turns"},
		{doing(dig), doing(dig), "Draw: 1 deposit dug to 1 at the limit of 5 turns"},
		{writer, doing(), "b (B) wins: team A faulted in turn 3"},
		{talker, talker, "Draw: both teams faulted in turn 2"},
	} {
		result, err := newGame(t, ".b a.", settings.Values{"turn_limit": 5, "team_bytes": 9}).Play(t.Context(), c.a, c.b)
		must(t, err)
		equal(t, "ending", result.Headline([2]string{"a", "b"})+": "+result.Reason(), c.want)
		equal(t, "robot-turns", result.RobotTurns, 2*result.Turns)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stopper := infsabot.Each(infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		if me.Age() == 3 {
			cancel()
		}
		return noop
	}))
	result, err := newGame(t, ".B A.", nil).Play(ctx, stopper, doing())
	equal(t, "cancelled", errors.Is(err, context.Canceled), true)
	equal(t, "turns", result.Turns, 3)
}

func TestPlayChecksTheSetup(t *testing.T) {
	setup := newGame(t, ".B A.", nil).Setup()
	setup.Rules.Sight = 33
	_, err := infsabot.Play(t.Context(), setup, doing(), doing())
	equal(t, "error", err.Error(), "sight must be a whole number from 0 to 32, not 33")
}
