package viewer_test

import (
	"fmt"
	"os"
	"testing"

	"regolith/engine"
	"regolith/engine/timeline"
)

const (
	waiter  = "DefaultRepresentation TNoop"
	digger  = "DefaultRepresentation TDig"
	quitter = "DefaultRepresentation TDie"
)

func TestSavingABotReplaysTheGameInPlace(t *testing.T) {
	bot := writeFile(t, `my bøt \ one.strategy`, waiter)
	r := watching(t, duel(t, bot))
	r.Press("+", "Shift+Left", "Right", "Right", "Right")
	camera := r.Node("camera").Value
	check := func(dug string) {
		t.Helper()
		r.Until("the new game", func() bool { return r.Node("Dug").Value == dug })
		r.wantTurn(3)
		if r.Node("camera").Value != camera {
			t.Errorf("the camera went from %s to %s", camera, r.Node("camera").Value)
		}
	}
	rewrite(t, bot, digger)
	check("1 0")

	// Twice, since a watch on the file itself would not outlive the first.
	for _, save := range [][2]string{{waiter, "0 0"}, {digger, "1 0"}} {
		rewrite(t, bot+".tmp", save[0])
		if err := os.Rename(bot+".tmp", bot); err != nil {
			t.Fatal(err)
		}
		check(save[1])
	}

	rewrite(t, bot, "-- a comment", "IfRP (MaterialAtt Here) (DefaultRepresentation TDig) (DefaultRepresentation TDie)")
	r.WaitFor("one.strategy:2")
	r.want("last good game")
	check("1 0")
	rewrite(t, bot, waiter)
	check("0 0")
	r.wantNo("last good game")
}

func TestTheTurnOutlastsAGameThatEndsEarly(t *testing.T) {
	bot := writeFile(t, "bot.strategy", waiter)
	r := watching(t, duel(t, bot))
	r.goTo(20)
	rewrite(t, bot, quitter)
	r.WaitFor("idle (B) wins")
	r.wantTurn(1)
	rewrite(t, bot, waiter)
	r.Until("turn 20", func() bool { return r.turn() == 20 })
}

func TestABotThatNeverLoadedStartsWhenItIsMended(t *testing.T) {
	bot := writeFile(t, "bot.strategy", "Nonsense")
	r := show(t, watch(newApp(t), duel(t, bot)))
	r.want("The game didn't load", "bot.strategy:1")
	rewrite(t, bot, waiter)
	r.WaitFor("bot v idle")
}

func TestAScriptThatFailsOnlyUnderTheSettingsLeavesTheLastGoodGame(t *testing.T) {
	bot := writeFile(t, "bot.star", "def turn(me):", "    return dig()")
	plan := duel(t, bot)
	plan.Settings["regrow_turns"] = 0
	r := watching(t, plan)
	r.goTo(5)
	rewrite(t, bot, "PACE = 100 // rules.regrow_turns", "def turn(me):", "    return dig()")
	r.WaitFor("bot.star:1")
	r.want("last good game")
	r.wantTurn(5)
}

func TestASlowBotDelaysItsTurnsAndNeverAFrame(t *testing.T) {
	plan := field(t, writeFile(t, "slow.star",
		"def drive(rover):",
		"    while True:",
		"        rover.charge()",
		"        for i in range(100000):",
		"            pass"))
	plan.Settings = map[string]int{"moves": 1_000_000}
	r := show(t, watch(newApp(t), plan))
	r.Press("End")
	r.want("The bots are playing up to there")
	r.Until("the playhead to follow the game", func() bool { return r.turn() > 3 })
	r.Press("Home", "Ctrl+S")
	r.wantNo("The bots are playing")
	r.WaitFor("Saved as")
	if saved := r.savedGames()[0]; saved.Finished || saved.Turns <= 3 {
		t.Errorf("saved in mid-game, it has %d turns and says %q", saved.Turns, saved.Result)
	}
}

func TestAReloadSelectsTheRobotOnTheSameSquareAndNeverAnEnemy(t *testing.T) {
	const spawner = `def turn(me):
    return spawn(%s, 30) if me.age == %d and me.material > 50 else noop()`
	script := func(direction string, age int) string { return fmt.Sprintf(spawner, direction, age) }
	mine := writeFile(t, "mine.star", script("N", 0))
	plan := engine.Plan{
		Arena: engine.Infsabot, Bots: []string{mine, writeFile(t, "theirs.star", script("N", 1))},
		Map: writeFile(t, "two.map", "...B", "....", "....", "A..."), Settings: map[string]int{"turn_limit": 9},
	}
	r := watching(t, plan)
	r.goTo(4)
	r.settle()
	r.Press("F")
	r.clickSquare(0, 2)
	reload := func(text string) {
		last := r.recording()
		rewrite(t, mine, text)
		r.Until("the new game", func() bool { return r.recording() != last && r.turn() == 4 })
	}
	if r.selected() != 3 {
		t.Fatalf("robot %d is selected at first", r.selected())
	}
	reload(script("N", 2)) // Robot 3 is now the enemy's child.
	if r.selected() != 4 {
		t.Errorf("robot %d is selected, and not the one on the same square", r.selected())
	}
	reload(script("E", 2))
	if r.selected() != 0 {
		t.Errorf("robot %d is selected, though the square is empty", r.selected())
	}
}

// heldBack is a live game that has been played only as far as the test allows.
type heldBack struct {
	timeline.Recording
	turns int
}

func (h *heldBack) Turns() int { return h.turns }

func (*heldBack) Done() bool { return false }

func TestLeapsAddUpWhileALiveGameCatchesUp(t *testing.T) {
	plan := skirmish()
	plan.Bots[1] = "soldier"
	plan.Settings = map[string]int{"size": 40, "turn_limit": 200}
	r := watching(t, plan)
	live := &heldBack{Recording: r.recording(), turns: 10}
	r.head.Follow(live)
	r.Press(".", ".", ".", ".", ",", "Right", "Right", "Left")
	r.wantTurn(10)
	live.turns = 200
	r.Tick(0)
	r.wantTurn(151)
}
