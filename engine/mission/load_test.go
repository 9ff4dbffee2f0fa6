package mission_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"regolith/engine/files"
	"regolith/engine/mission"
	"regolith/engine/mission/missiontest"
	"regolith/engine/sandbox/sandboxtest"
	matchmissions "regolith/infsabot/missions"
	runmissions "regolith/rover/missions"
	"regolith/rover/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}

func arenas() []*mission.Arena { return []*mission.Arena{runmissions.Arena(), matchmissions.Arena()} }

const canyon = `title = "Canyon"
arena = "rover"
maps = ["canyon.map"]

[rules]
moves = 50

[fresh]
count = 3
stretch_columns = [2]
stretch = 9
pick = { "?" = ".," }

[[goal]]
text = "Get to the end"
measure = "visited"
at_least = 4

[[goal]]
star = 3
text = "Keep off the stones"
measure = "rough_steps"
at_most = 0
`

// write makes the canyon's folder, with some files added or replaced.
func write(t *testing.T, path string, changed map[string]string) string {
	t.Helper()
	texts := map[string]string{
		"mission.toml": canyon, "briefing.md": "Go east.", "canyon.map": "@..?\n",
		"start.star": "def drive(r):\n    pass\n", "solution.star": "def drive(r):\n    while r.move(E):\n        pass\n",
	}
	maps.Copy(texts, changed)
	maps.DeleteFunc(texts, func(_, text string) bool { return text == "" })
	return missiontest.Write(t, path, texts)
}

func load(t *testing.T, changed map[string]string) *mission.Mission {
	t.Helper()
	m, err := mission.Open(write(t, filepath.Join(t.TempDir(), "canyon"), changed), arenas(), "")
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func edited(pairs ...string) map[string]string {
	return map[string]string{"mission.toml": strings.NewReplacer(pairs...).Replace(canyon)}
}

func TestABrokenMissionNamesItsFileAndLine(t *testing.T) {
	for want, changed := range map[string]map[string]string{
		`toml:1: unknown key "titel" (did you mean title?)`:             edited("title", "titel"),
		`toml:1: title is missing`:                                      edited(`title = "Canyon"`, ""),
		`toml:1:9: `:                                                    edited(`"Canyon"`, "Canyon"),
		`straight quotes`:                                               edited(`"Canyon"`, "“Canyon”"),
		`toml:1: title is set twice`:                                    edited(`arena =`, "Title = 'x'\narena ="),
		`toml:2: unknown arena "rovre" (did you mean rover?)`:           edited(`"rover"`, `"rovre"`),
		`toml:3: the mission's folder has no file "canon.map" (did you`: edited("canyon.map", "canon.map"),
		`toml:3: "../canyon.map" is not a plain file name`:              edited("canyon.map", "../canyon.map"),
		`toml:3: "C:\\canyon.map" is not a plain file name`:             edited(`"canyon.map"`, `'C:\canyon.map'`),
		`toml:3: unknown map "mase" (did you mean maze?)`:               edited("canyon.map", "mase"),
		`toml:3: maps must name at least one`:                           edited(`"canyon.map"`, ""),
		`toml:4: a rover mission has no opponent`:                       edited("\n\n[rules]", "\nopponent = 'idle'\n[rules]"),
		`toml:4: a mission that is driven by hand has one map`:          edited("\n\n[rules]", "\nby_hand = true\n[rules]"),
		`toml:6: unknown setting "mooves" (did you mean moves?)`:        edited("moves", "mooves"),
		`toml:6: moves must be a whole number from 1 to 10,000`:         edited("50", "20000"),
		`toml:6: hints belongs at the top`:                              edited("moves = 50", "hints = []"),
		`toml:9: count must be a whole number from 1 to 20`:             edited("count = 3", "count = 1000"),
		`toml:10: stretch_columns counts from 0, and 4 is outside`:      edited("[2]", "[4]"),
		`toml:12: ? must stand for text made of map characters`:         edited(`".,"`, `".*"`),
		`toml:12: a symbol is one character`:                            edited(`"?"`, `"."`),
		`toml:14: a goal has either at_least or at_most`:                edited("at_least = 4", ""),
		`toml:16: unknown measure "visits" `:                            edited(`"visited"`, `"visits"`),
		`toml:17: unknown measure "tile" (did you mean tiles?)`:         edited("= 4", `= "tile"`),
		`toml:17: at_least must be a whole number`:                      edited("= 4", `= "4"`),
		`toml:18: unknown measure "hoper" (did you mean hopper?)`:       edited("= 4", "= 4\nfailure = '{hoper}'"),
		`toml:19: unknown measure "powr"`:                               edited("= 4", "= 4\n[[advice]]\nwhen = 'x > 1 and powr < 1'\ntext = 'A'"),
		`toml:19: when compares measures with numbers`:                  edited("= 4", "= 4\n[[advice]]\nwhen = 'power = 1'\ntext = 'A'"),
		`toml:20: star must be a whole number from 1 to 3`:              edited("star = 3", "star = 4"),
		`toml:23: unknown key "at_mots" (did you mean at_most?)`:        edited("at_most", "at_mots"),
		`toml:14: a mission needs a [[goal]] for its first star`:        edited("at_least = 4", "at_least = 4\nstar = 2"),
		`toml:1: the mission's folder has no file "briefing.md"`:        {"briefing.md": ""},
		`toml:1: the mission's folder needs one file of starting code`:  {"start.star": ""},
		`canyon.map:2:2: 'x' is not a map character`:                    {"canyon.map": "@..?\n.x..\n"},
		`canyon.map: the map has no start`:                              {"canyon.map": "....\n"},
		`canyon.map:1: stretched, this map may be 133 by 1`:             {"canyon.map": "@" + strings.Repeat(".", 124)},
		`canyon.map:1: a mission's map has at most 128`:                 {"canyon.map": "@" + strings.Repeat(".", 128)},
		`briefing.md is too large: the limit is 64 KiB`:                 {"briefing.md": strings.Repeat("word ", 20_000)},
	} {
		if _, err := mission.Open(write(t, t.TempDir(), changed), arenas(), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestALinkOutOfTheFolderIsRefused(t *testing.T) {
	elsewhere := write(t, t.TempDir(), nil)
	folder := write(t, t.TempDir(), map[string]string{"briefing.md": ""})
	if err := os.Symlink(filepath.Join(elsewhere, "briefing.md"), filepath.Join(folder, "briefing.md")); err != nil {
		t.Skip(err)
	}
	if _, err := mission.Open(folder, arenas(), ""); err == nil || !strings.Contains(err.Error(), "is a link") {
		t.Errorf("got %v", err)
	}
}

func TestFilesAsPeopleSaveThemGiveTheSameMission(t *testing.T) {
	text := strings.NewReplacer("title", "Title", `"rover"`, `"Rover"`, "[[goal]]", "[[Goal]]", `"visited"`, `"Visited"`, " = 3", "\u00a0= 3  ").
		Replace(canyon)
	clean, untidy := load(t, nil), load(t, map[string]string{
		"mission.toml": "", "Mission.TOML": "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		"canyon.map": "", "CANYON.map": "\r\n  @..? \r\n\r\n", "._start.star": "junk",
	})
	if untidy.Title != clean.Title || untidy.Goals[0] != clean.Goals[0] || untidy.Rounds()[0].Text != clean.Rounds()[0].Text {
		t.Errorf("got %+v, want %+v", untidy, clean)
	}
}

func TestACampaignKeepsGoingPastABrokenMission(t *testing.T) {
	home := files.Home(t.TempDir())
	for name, changed := range map[string]map[string]string{
		"1 My Canyon": nil, "2-loops": nil, "3-broken": edited("title", "titel"), "4_my_canyon": nil,
	} {
		write(t, filepath.Join(mission.OwnFolder(home), name), changed)
	}
	campaign := mission.Gather(arenas(), home)
	keys, builtin := map[string]bool{}, 0
	for _, m := range campaign.Missions {
		keys[m.Key()] = true
		if m.Folder.Builtin() {
			builtin++
		}
	}
	if builtin < 30 || len(keys) != builtin+2 || !keys["own/my-canyon"] || !keys["own/loops"] || !keys["loops"] ||
		len(campaign.Broken) != 2 {
		t.Errorf("got %v and %v", keys, campaign.Broken)
	}
	for name, key := range map[string]string{"loops": "loops", "own/loops": "own/loops", "My-Canyon": "own/my-canyon"} {
		if m, err := mission.Open(name, arenas(), home); err != nil || m.Key() != key {
			t.Errorf("%s opens %+v, %v", name, m, err)
		}
	}
}

func TestTheManualsMissionWorks(t *testing.T) {
	page := sandboxtest.Read(t, "../../render/manual/writing-missions.md").Text
	texts := map[string]string{}
	for _, name := range []string{"mission.toml", "briefing.md", "dunes.map", "start.star", "solution.star"} {
		_, rest, _ := strings.Cut(page, "**`"+name+"`**")
		_, rest, _ = strings.Cut(rest, "```")
		_, rest, _ = strings.Cut(rest, "\n")
		texts[name], _, _ = strings.Cut(rest, "```")
	}
	m, err := mission.Open(missiontest.Write(t, t.TempDir(), texts), arenas(), "")
	if err == nil {
		err = m.Verify(t.Context(), []uint64{1, 2, 3})
	}
	if err != nil {
		t.Error(err)
	}
}
