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

// faultsIn is a player that does nothing until it forfeits in a turn.
type faultsIn int

type faultingSide struct {
	infsabot.Side
	game *infsabot.Game
	turn int
}

func (f faultsIn) Join(ctx context.Context, game *infsabot.Game, team infsabot.Team) (infsabot.Side, error) {
	side, err := doing().Join(ctx, game, team)
	return faultingSide{Side: side, game: game, turn: int(f)}, err
}

func (s faultingSide) Decide(ctx context.Context) error {
	if s.game.Turn()+1 == s.turn {
		return infsabot.Fault{Text: "no"}
	}
	return s.Side.Decide(ctx)
}

func TestMessagesAreErrorsFromTheTurnAfterTeamBytesIsPassed(t *testing.T) {
	talker := infsabot.Each(infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		me.SetDrive(me.Drive().With("said", strconv.Itoa(me.Age()+1)))
		return tell(n, "12345")
	}))
	// Two robots send 10 bytes a turn. Reaching the limit isn't passing it, and both finish the turn that does.
	for limit, turns := range map[int]int{0: 1, 19: 2, 20: 3, 21: 3} {
		game := newGame(t, ".B AA", settings.Values{"turn_limit": 5, "team_bytes": limit})
		result, err := game.Play(t.Context(), talker, doing(noop, noop, noop, noop, tell(n, "")))
		must(t, err)
		equal(t, "ending", []any{result.End, result.Errors}, []any{infsabot.Limit, [2]int{2 * (5 - turns), 0}})
		equal(t, "first error", result.FirstError[infsabot.A].Turn, turns+1)
		equal(t, "drive", game.Position().Robots[1].Drive, infsabot.Drive{}.With("said", strconv.Itoa(turns)))
	}
}

func TestEndings(t *testing.T) {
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
		{writer, talker, "Draw: 0 deposits dug to 0 at the limit of 5 turns"},
		{faultsIn(3), doing(), "b (B) wins: team A faulted in turn 3"},
		{faultsIn(2), faultsIn(2), "Draw: both teams faulted in turn 2"},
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
