package viewer

import (
	"os"
	"testing"
)

const (
	waiter  = "DefaultRepresentation TNoop"
	digger  = "DefaultRepresentation TDig"
	quitter = "DefaultRepresentation TDie"
)

func TestSavingABotReplaysTheGameInPlace(t *testing.T) {
	bot := writeFile(t, `my bøt \ one.strategy`, waiter)
	r := watching(t, duel(t, bot, "idle"))
	r.Press("+", "Shift+Left", "Right", "Right", "Right")
	camera := r.Node("camera").Value
	check := func(dug string) {
		t.Helper()
		r.Until("the new game", func() bool { return r.Node("Dug").Value == dug })
		if r.wantTurn(3); r.Node("camera").Value != camera {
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
	r := watching(t, duel(t, bot, "idle"))
	r.goTo(20)
	rewrite(t, bot, quitter)
	r.WaitFor("idle (B) wins")
	r.wantTurn(1)
	rewrite(t, bot, waiter)
	r.Until("turn 20", func() bool { return r.turn() == 20 })
}

func TestABotThatNeverLoadedStartsWhenItIsMended(t *testing.T) {
	bot := writeFile(t, "bot.strategy", "Nonsense")
	r := show(t, Watch(newApp(t), duel(t, bot, "idle")))
	r.want("The game didn't load", "bot.strategy:1")
	rewrite(t, bot, waiter)
	r.WaitFor("bot v idle")
}
