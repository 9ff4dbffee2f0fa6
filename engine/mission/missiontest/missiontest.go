// Package missiontest holds what the arenas' tests of their missions share.
package missiontest

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/mission"
)

// Campaign verifies every built-in mission of an arena, and that each has all that a lesson should.
func Campaign(t *testing.T, arena *mission.Arena) {
	seeds := make([]uint64, 20)
	for i := range seeds {
		seeds[i] = uint64(7_000_001 + i)
	}
	if build, ok := debug.ReadBuildInfo(); ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		seeds = seeds[:1] // The detector makes scripts ten times as slow, and more seeds would show it nothing new.
	}
	campaign := mission.Gather([]*mission.Arena{arena}, "")
	if len(campaign.Broken) > 0 || len(campaign.Missions) < 15 {
		t.Fatalf("%d missions loaded, and these did not: %v", len(campaign.Missions), campaign.Broken)
	}
	for _, m := range campaign.Missions {
		t.Run(m.ID, func(t *testing.T) {
			if m.Teaches == "" || m.Lesson == "" || len(m.Hints) < 2 || len(m.Cheats) == 0 ||
				m.Goals[len(m.Goals)-1].Star != mission.MaxStars {
				t.Error("it lacks a topic, a lesson, hints, a cheat or a goal for its last star")
			}
			if length := len(strings.Fields(m.Briefing)); length > 95 {
				t.Errorf("its briefing has %d words", length)
			}
			if err := m.Verify(t.Context(), seeds); err != nil {
				t.Error(err)
			}
		})
	}
}

// Manual checks that the manual's table has each of an arena's measures.
func Manual(t *testing.T, arena *mission.Arena) {
	page, err := os.ReadFile("../../render/manual/writing-missions.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, measure := range slices.Concat(arena.Measures, mission.CodeMeasures()) {
		if row := "| `" + measure.Name + "` | " + measure.Help + " |"; !strings.Contains(string(page), row) {
			t.Errorf("the manual lacks %s", row)
		}
	}
}

// Write makes a folder of files, by name, and returns its path.
func Write(t *testing.T, path string, texts map[string]string) string {
	t.Helper()
	for name, text := range texts {
		err := os.MkdirAll(path, 0o777)
		if err == nil {
			err = os.WriteFile(filepath.Join(path, name), []byte(text), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return path
}

// Play loads a mission of some files, and plays its starting code on its first map.
func Play(t *testing.T, arena *mission.Arena, texts map[string]string) (*mission.Mission, mission.Game) {
	t.Helper()
	texts["briefing.md"] = "Go."
	m, err := mission.Open(Write(t, t.TempDir(), texts), []*mission.Arena{arena}, "")
	if err != nil {
		t.Fatal(err)
	}
	bot, err := m.Enter(t.Context(), m.Start.Path, engine.Source{})
	if err != nil {
		t.Fatal(err)
	}
	recording, err := bot.Start(t.Context(), m.Rounds()[0])
	if err == nil {
		err = recording.Wait()
	}
	if err != nil {
		t.Fatal(err)
	}
	return m, m.Observe(m.Rounds()[0], recording, bot.Source)
}

// ExpectLast checks the last value of every measure of a game.
func ExpectLast(t *testing.T, game mission.Game, want map[string]int) {
	t.Helper()
	for name, values := range game.Values {
		if value, listed := want[name]; !listed || values[game.Turns] != value {
			t.Errorf("%s ends at %d, want %d", name, values[game.Turns], value)
		}
	}
}
