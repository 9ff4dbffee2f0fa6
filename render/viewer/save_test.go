package viewer_test

import (
	"bytes"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/replay"
)

func TestReplaysOpenOneAfterAnotherAsTheyWereSaved(t *testing.T) {
	for _, plan := range []engine.Plan{skirmish(), field(t, "random")} {
		live := watching(t, plan)
		live.goTo(9)
		live.Press("Ctrl+S", "Ctrl+S")
		live.WaitFor("Saved as")
		live.v.Close()
		saved := live.savedGames()
		if len(saved) != 1 {
			t.Fatalf("saving twice made %d files", len(saved))
		}
		for range 2 {
			r := show(t, open(live.app, saved[0].Path))
			r.wantTurn(9)
			if r.Node("position").Value != live.Node("position").Value {
				t.Errorf("%s: the replay has another position at turn 9", plan.Arena)
			}
			r.v.Close()
		}
	}
}

func TestAGameSavedAgainAtItsEndOpensAtItsStart(t *testing.T) {
	r := watching(t, skirmish())
	bookmarkIs := func(turn int) func() bool {
		return func() bool {
			saved := r.savedGames()
			return len(saved) == 1 && saved[0].Bookmark == turn
		}
	}
	r.goTo(9)
	r.Press("Ctrl+S")
	r.Until("a save at turn 9", bookmarkIs(9))
	r.Press("End")
	r.Until("the end", r.head.AtEnd)
	r.Press("Ctrl+S")
	r.Until("a save with no bookmark", bookmarkIs(0))
}

// spoil makes saving impossible, by putting a file where the folder of saved games should be.
func (r *rig) spoil() { rewrite(r.t, r.app.Folder.Games(), "in the way") }

func TestAFailedSaveSaysSoAndKeepsTheGame(t *testing.T) {
	r := watching(t, skirmish())
	r.spoil()
	r.Press("Right", "Ctrl+S")
	r.WaitFor("the game wasn't saved")
	r.wantTurn(1)
	os.Remove(r.app.Folder.Games())
	r.Press("Ctrl+S")
	r.WaitFor("Saved as")
}

func TestAFileThatIsNoReplaySaysSo(t *testing.T) {
	r := show(t, open(newApp(t), writeFile(t, "notes.replay", "These are only somebody's notes.")))
	r.want("not a Regolith replay")
	r.Click("Go back")
	if r.app.Backs != 1 {
		t.Error("Go back didn't")
	}
}

func TestExportsSayWhereTheyWent(t *testing.T) {
	short := duel(t, "random")
	short.Settings["turn_limit"] = 1
	r := watching(t, short)
	for key, start := range map[string]string{"P": "\x89PNG", "G": "GIF89a", "C": "turn,"} {
		r.Press("Ctrl+E", key)
		if key != "C" {
			r.Click("Choose a file")
		}
		path := filepath.Join(r.app.Folder.Path("exports"), r.Node("File name").Value)
		r.Press("Enter")
		r.WaitFor("Exported to " + path)
		if data, err := os.ReadFile(path); err != nil || !strings.HasPrefix(string(data), start) {
			t.Errorf("%s starts %.8q (%v), want %q", path, data, err, start)
		}
	}
}

func TestAClipHasTheTurnsThatWereChosen(t *testing.T) {
	r := watching(t, skirmish())
	r.goTo(20)
	r.Press("I", "+", "+", "+", "Ctrl+E", "G")
	r.Click("Some turns")
	r.Fill("First turn", "17")
	r.Fill("Last turn", "19")
	r.Click("As the camera is now")
	r.Click("Choose a file")
	path := filepath.Join(r.app.Folder.Path("exports"), r.Node("File name").Value)
	r.Press("Enter")
	r.WaitFor("Exported to " + path)
	data, _ := os.ReadFile(path)
	clip, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil || len(clip.Image) != 9 || clip.Config.Width <= clip.Config.Height || !strings.HasSuffix(path, ", turns 17 to 19.gif") {
		t.Errorf("%s is not two turns from the camera: %v", path, err)
	}
}

func TestACancelledExportLeavesNoFile(t *testing.T) {
	r := watching(t, skirmish())
	r.Press("Ctrl+E", "G", "Enter", "Enter")
	r.Click("Cancel")
	r.Until("the dialog to close", func() bool { return !r.Shows("Exporting") })
	r.wantNo("Exported")
	if left, _ := os.ReadDir(r.app.Folder.Path("exports")); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestAReplayBringsTheSettingsThatTheViewerNeeds(t *testing.T) {
	plan := duel(t, writeFile(t, "gunner.strategy", gunner...))
	plan.Settings = map[string]int{"turn_limit": 5, "dig_yield": 777, "damage_base": 9}
	live := watching(t, plan)
	live.Press("Ctrl+S")
	live.WaitFor("Saved as")
	os.Remove(plan.Map)
	os.Remove(plan.Bots[0])

	path := live.savedGames()[0].Path
	r := show(t, open(live.app, path))
	r.goTo(1)
	r.clickSquare(0, 2)
	r.want("Dug up 777 material.")
	r.Press("Right")
	r.want("for 107 damage")

	file, err := replay.Read(path)
	if err == nil {
		file.RulesVersion++
		err = file.Write(path)
	}
	if err != nil {
		t.Fatal(err)
	}
	show(t, open(live.app, path)).want("from a newer Regolith")
}
