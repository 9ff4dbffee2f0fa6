package script_test

import (
	"testing"

	"regolith/engine/sandbox/sandboxtest"
	"regolith/engine/settings"
)

func TestTheGameKnowsWhetherAScriptDrewARandomNumber(t *testing.T) {
	player := load(t, sandboxtest.Bot("def drive(rover):\n    rover.charge()\n    rover.random(2)\n"))
	// The worker is used again, and must not carry its answer over.
	for _, moves := range []int{2, 1, 3} {
		game := newGame(t, 1, settings.Values{"moves": moves})
		play(t, game, player)
		if got := game.DrewRandom(); got != (moves > 1) {
			t.Errorf("with %d moves DrewRandom is %v", moves, got)
		}
	}
}
