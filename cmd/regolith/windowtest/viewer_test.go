//go:build window

package windowtest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine/files"
	"regolith/engine/replay"
)

// saveLines saves a file as many editors do, by putting a new one in its place.
func saveLines(t testing.TB, path string, lines ...string) string {
	t.Helper()
	if err := files.Write(path, []byte(strings.Join(lines, "\n")+"\n")); err != nil {
		t.Fatal(err)
	}
	return path
}

// watchDuel opens a match of a bot, which starts on a deposit, against an idle robot in the very
// middle of the board. It pauses at a turn.
func watchDuel(t *testing.T, bot string, turn int) *app {
	t.Helper()
	board := saveLines(t, filepath.Join(t.TempDir(), "duel.map"), "....B", ".....", "a.B..", ".....", ".....")
	a := start(t, "infsabot", "watch", bot, "idle", "--map", board, "--seed", "1", "--set", "material=100000")
	a.click("Pause")
	a.press("F2", "f", "Home") // Without the code there is room for the panels.
	for range turn {
		a.press("Right")
	}
	a.waitValue("turn", fmt.Sprint(turn))
	return a
}

func TestTheInspectorExplainsADeath(t *testing.T) {
	a := watchDuel(t, saveLines(t, filepath.Join(t.TempDir(), "gunner.strategy"),
		"IfRP (MaterialAt Here)",
		"  (DefaultRepresentation TDig)",
		"  (ModifyDirection (ConstDir E) (ModifyMaterial (ConstInt 98) (DefaultRepresentation TFire)))"), 4)
	a.click("Board")
	a.waitFor("Destroyed in turn 2. It had 100 hit points left")
	a.screenshot("inspector-wreck")
	victim := a.value("selected")
	a.click("Birth")
	a.waitValue("turn", "0")
	a.waitValue("selected", victim)

	a.click("Death")
	a.click("Killer")
	a.waitFor("Fired 98 material E (right) and hit robot " + victim)
	a.press("F2")
	a.waitFor("MaterialAt Here")
	a.press("v")
	a.waitValue("Robot's-eye view", "true")
	a.screenshot("inspector-killer")
	a.quit()
}

func TestEditingABotChangesTheGameAndBreakingItShowsTheError(t *testing.T) {
	bot := saveLines(t, filepath.Join(t.TempDir(), "my bot.star"), "def turn(me):", "    return noop()")
	a := watchDuel(t, bot, 3)
	a.press("plus")
	camera := a.value("camera")
	a.waitValue("Dug", "0 0")

	saveLines(t, bot, "def turn(me):", "    return dig()")
	a.waitValue("Dug", "1 0")
	a.waitValue("turn", "3")
	a.waitValue("camera", camera)

	saveLines(t, bot, "def turn(me):", "    return dig(]")
	a.waitFor("my bot.star:2")
	a.waitValue("Dug", "1 0")
	a.screenshot("reload-error")
	a.quit()
}

func TestARunByHandIsUndoneClosedAndResumed(t *testing.T) {
	ground := saveLines(t, filepath.Join(t.TempDir(), "field.map"), "########", "#@.....#", "#^.....#", "########")
	a := start(t, "rover", "play", "--map", ground)
	a.waitValue("Move north cost", "blocked")
	a.press("Right", "Right", "s")
	a.click("Process")
	position := a.value("position")
	a.press("Right", "Right")
	a.waitValue("turn", "6")
	a.press("z")
	a.click("Undo")
	a.waitValue("position", position)
	a.screenshot("driving")
	a.quit()

	onlyGame := func() replay.Entry {
		t.Helper()
		games, err := replay.Library{Folder: files.Home(a.Home).Games()}.List()
		if err != nil || len(games) != 1 {
			t.Fatalf("the saved games are %v (%v), want one", games, err)
		}
		return games[0]
	}
	a = launch{Args: []string{onlyGame().Path}, Home: a.Home, Display: a.display}.start(t)
	a.click("Take over from here")
	a.find("Finish")
	a.waitValue("position", position)
	a.press("t")
	a.click("Finish")
	a.waitFor("1 sample transmitted")
	a.find("champion")
	a.screenshot("driving-result")
	a.quit()
	if game := onlyGame(); game.Turns != 5 || !game.Finished {
		t.Errorf("the saved run has %d turns, and its result is %q", game.Turns, game.Result)
	}
}
