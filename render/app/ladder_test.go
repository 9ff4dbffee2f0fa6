package app

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/infsabot/roster"
	"regolith/infsabot/strategy"
)

const idleScript = "def turn(me):\n    return noop()\n"

func (s sitting) enterLadder() {
	s.t.Helper()
	s.Click("Campaign")
	s.Click("Ladder")
	s.WaitFor("rungs taken")
}

// waitForFile goes on until the ladder has looked at the bot's file again, and shows a text.
func (s sitting) waitForFile(text string) {
	s.t.Helper()
	s.Until(text, func() bool {
		s.Tick(time.Second)
		return strings.Contains(s.Node("Version").Value, text)
	})
}

func TestARungIsTakenByKeyboardAndStaysTaken(t *testing.T) {
	home := files.Home(t.TempDir())
	write(t, filepath.Join(home.Bots(engine.Infsabot), "mine.strategy"), strategy.Evolved)
	s := openAt(t, home)
	s.enterLadder()
	s.expectValue("rating", "unrated")
	s.Press("Up", "Down", "Enter")
	s.WaitFor("The rung is yours: you won 8 of 8.")
	s.WaitFor("Next rung")
	s.Press("Enter")
	s.expectValue("rung", roster.Ladder()[1].Name)

	s = openAt(t, home)
	s.enterLadder()
	s.expectValue("rung digger taken", "true")
	s.expectValue("rung", roster.Ladder()[1].Name)
	s.WaitFor("Unbeaten")
}

func TestALossIsWatchedWithTheVersionThatPlayedIt(t *testing.T) {
	s := open(t)
	s.enterLadder()
	s.WaitFor("You have no swarm yet.")
	bot := write(t, filepath.Join(t.TempDir(), "mine.star"), idleScript)
	s.drop(bot)
	s.Click("Challenge")
	s.WaitFor("Not yet: you won")
	s.Click("Watch a loss")
	s.WaitFor("Editor")
	s.expectValue("Editor", idleScript)
	s.Click("Back")

	write(t, bot, idleScript+"def broken(\n")
	s.waitForFile("Version 2")
	s.WaitFor("Version 1 won")
	s.Click("Challenge")
	s.WaitFor("mine.star:")
	s.choose("Version", "Version 1")
	s.Click("Match 1")
	s.WaitFor("This is the version that played.")
	s.Click("Edit the latest")
	s.expectValue("Editor", idleScript+"def broken(\n")
}

func TestAChallengeCanBeStopped(t *testing.T) {
	s := open(t)
	s.enterLadder()
	s.drop(write(t, filepath.Join(t.TempDir(), "slow.star"), "def turn(me):\n    for i in range(1000):\n        pass\n    return dig()\n"))
	s.Click("Rung champion")
	s.Press("Enter", "Esc")
	s.WaitFor("Challenge")
	s.expectScreen("Campaign")
	s.expectValue("Match 8 outcome", "")
}

func TestANewBotGoesToTheLadderAndARungCanBeCopied(t *testing.T) {
	s := open(t)
	s.enterLadder()
	s.Click("Begin a bot")
	s.Click("Create")
	s.WaitFor("Challenge")
	s.expectValue("Your bot", "my-bot.star")
	rung := roster.Ladder()[slices.IndexFunc(roster.Ladder(), func(rung roster.Rung) bool {
		_, readable := rung.Source()
		return readable
	})]
	source, _ := rung.Source()
	s.Click("Rung " + rung.Name)
	s.Click("Read its code")
	s.WaitFor("Edit a copy")
	s.Click("Edit a copy")
	copied, err := files.ReadSource(filepath.Join(s.app.home.Bots(engine.Infsabot), "my-"+source.Path))
	if err != nil || copied.Text != source.Text {
		t.Errorf("the copy of %s differs: %v", rung.Name, err)
	}
}
