package viewer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine/replay"
)

func TestTheLogHasEachErrorOnceAndTheInspectorEachRobotsOwn(t *testing.T) {
	plan := duel(t, writeFile(t, "clumsy.star",
		"def turn(me):", "    if me.age == 30:", "        fail('rare')", "    return [][me.age]"))
	plan.Settings["turn_limit"] = 40
	r := watching(t, plan)
	r.goTo(35)
	r.want("The Log has 1 other kind of error")
	r.Press("4")
	r.want("×39", "index 0 out of range", "fail: rare")
	r.wantNo("index 1 out of range")
	r.clickSquare(0, 2)
	r.Press("2")
	r.want("index 34 out of range")
}

func TestTheInspectorSaysWhenTheLogWasCut(t *testing.T) {
	plan := duel(t, writeFile(t, "chatty.star",
		"def turn(me):", "    for i in range(600):", "        print('.' * 1000)", "    if me.age == 2:", "        return spawn(N, 30)"))
	r := watching(t, plan)
	r.goTo(5)
	r.clickSquare(0, 1)
	r.want("The log filled up in turn 2")
	r.wantNo("None so far")
	r.Press("4")
	r.want("no room for team A's printed lines")
}

func TestAReplayIsExportedWithSourceOnlyOnRequest(t *testing.T) {
	r := watching(t, duel(t, writeFile(t, "mine.star", "def turn(me): pass")))
	for _, want := range []replay.Origin{replay.Missing, replay.Enclosed, replay.Missing} {
		r.Press("Ctrl+E")
		if want == replay.Enclosed {
			r.Click("Put the bots' source in the replay")
		}
		r.Press("R")
		path := filepath.Join(r.app.Folder.Path("exports"), r.Node("File name").Value)
		r.Press("Enter")
		r.await("the export", func() bool {
			_, err := os.Stat(path)
			return err == nil && !r.Shows("Exporting")
		})
		file, err := replay.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		if bots, err := file.Code(); err != nil || bots[0].Origin != want || file.Bots[0] != "mine.star" {
			t.Errorf("got %+v, %v, want the origin %d", bots, err, want)
		}
		os.Remove(path)
	}
}

func TestASavedGameOfYourOwnBotPlaysAgain(t *testing.T) {
	bot := writeFile(t, "mine.star", "def turn(me): print('first')")
	first := watching(t, duel(t, bot))
	first.Press("Ctrl+S")
	first.await("the save", func() bool { return len(first.savedGames()) == 1 && first.savedGames()[0].Err == nil })
	saved := first.savedGames()[0].Path
	first.v.Close()
	if history := first.v.Session().Versions().History(bot); len(history) != 1 || len(history[0].Results) != 1 {
		t.Errorf("the history is %+v", history)
	}

	playsAgain := func(key, want string) {
		t.Helper()
		r := show(t, open(first.app, saved))
		r.Press(key)
		r.loaded()
		if err := r.v.Session().Problem; err != nil || !strings.Contains(r.recording().Code()[0].Source.Text, want) {
			t.Errorf("%s gave %v and %+v", key, err, r.recording().Code())
		}
	}
	rewrite(t, bot, "def turn(me): print('second')")
	playsAgain("N", "second")
	playsAgain("F5", "second")
	os.Remove(bot)
	playsAgain("N", "first")

	stranger := show(t, open(newApp(t), saved))
	stranger.Press("N")
	stranger.loaded()
	stranger.want("mine is not among the bots that you have played")
}
