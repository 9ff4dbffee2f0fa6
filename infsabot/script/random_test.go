package script_test

import (
	"testing"

	"regolith/engine/settings"
)

func TestTheGameKnowsWhetherAScriptDrewARandomNumber(t *testing.T) {
	player := bot(t, "def turn(me):\n    if me.age == 5:\n        me.random(2)\n    return noop()\n")
	// The worker is used again, and must not carry its answer over.
	for _, turns := range []int{6, 5, 9} {
		game := play(t, setup(t, "", settings.Values{"turn_limit": turns}), idle(), player)
		if got := game.DrewRandom(); got != (turns > 5) {
			t.Errorf("after %d turns DrewRandom is %v", turns, got)
		}
	}
}
