package mission_test

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"regolith/engine/files"
	"regolith/engine/mission"
)

func add(t *testing.T, progress mission.Progress, m *mission.Mission, news mission.Record) string {
	aside, err := progress.Add(m, news)
	if err != nil {
		t.Error(err)
	}
	return aside
}

func TestCopiesOfTheAppNeverLoseEachOthersProgress(t *testing.T) {
	home := files.Home(t.TempDir())
	m, _ := mission.Open("last-grain", arenas(), "")
	var copies sync.WaitGroup
	for _, news := range []mission.Record{{Stars: 1}, {Stars: 3}, {Hints: 2}, {Best: new(30)}, {Best: new(22)}, {Best: new(25)}, {Stars: 2}, {}} {
		copies.Go(func() { add(t, mission.ProgressIn(home), m, news) })
	}
	copies.Wait()
	if got := mission.ProgressIn(home).Of(m); got.Stars != 3 || got.Hints != 2 || *got.Best != 22 {
		t.Errorf("got %+v", got)
	}
}

func TestWhatComesNext(t *testing.T) {
	missions := []*mission.Mission{{ID: "a"}, {ID: "b"}, {ID: "c"}}
	opened := time.Now()
	for want, records := range map[string]map[string]mission.Record{
		"a, for a new player":        {},
		"b, which was left undone":   {"b": {Opened: opened}},
		"c, after the last one done": {"b": {Opened: opened, Stars: 1}},
		"a, which was skipped":       {"b": {Stars: 3}, "c": {Opened: opened, Stars: 2}},
		"b, which lacks a star":      {"a": {Opened: opened, Stars: 3}, "b": {Stars: 2}, "c": {Stars: 3}},
	} {
		if got := mission.Next(missions, func(m *mission.Mission) mission.Record { return records[m.ID] }); got.ID != want[:1] {
			t.Errorf("got %s, want %s", got.ID, want)
		}
	}
}

func TestADamagedRecordIsSetAside(t *testing.T) {
	home, m := files.Home(t.TempDir()), load(t, nil)
	progress := mission.ProgressIn(home)
	asides := map[string]string{}
	for _, damage := range []string{`{"stars": 2, "hi`, "", `{"stars": 99}`, "\x00\x00"} {
		if err := files.Write(home.Path("progress", "own", "canyon.json"), []byte(damage)); err != nil {
			t.Fatal(err)
		}
		if got := progress.Of(m); got != (mission.Record{}) {
			t.Errorf("%q reads as %+v", damage, got)
		}
		asides[add(t, progress, m, mission.Record{Stars: 1})] = damage
	}
	for path, damage := range asides {
		if kept, err := os.ReadFile(path); err != nil || string(kept) != damage {
			t.Errorf("%s holds %q, %v", path, kept, err)
		}
	}
	if len(asides) != 4 || progress.Of(m).Stars != 1 {
		t.Errorf("got %v and %+v", asides, progress.Of(m))
	}
}

func TestProgressOutlivesChangesToTheMission(t *testing.T) {
	home := files.Home(t.TempDir())
	progress := mission.ProgressIn(home)
	open := func(folder string, changed map[string]string) *mission.Mission {
		os.RemoveAll(mission.OwnFolder(home))
		write(t, filepath.Join(mission.OwnFolder(home), folder), changed)
		m, err := mission.Open("canyon", arenas(), home)
		if err == nil {
			err = progress.EnsureCode(m)
		}
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	before := open("1-canyon", nil)
	add(t, progress, before, mission.Record{Stars: 2, Hints: 1})
	if err := files.Write(progress.CodePath(before), []byte("# mine")); err != nil {
		t.Fatal(err)
	}
	after := open("7-canyon", edited("Canyon", "Gorge", "= 4", "= 3"))
	if code, _ := os.ReadFile(progress.CodePath(after)); progress.Of(after).Stars != 2 || string(code) != "# mine" {
		t.Errorf("got %+v and %q", progress.Of(after), code)
	}
}
