package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"regolith/engine"
	"regolith/infsabot/tournament"
)

func smallGames(maps int, bots ...string) choices {
	return choices{Plan: engine.Plan{Bots: bots, Seed: 3, Settings: map[string]int{"size": 12, "turn_limit": 30}}, Count: maps}
}

// restart returns the app as it next starts, with a screen opened by its key.
func (s sitting) restart(key string) sitting {
	for len(s.app.stack) > 0 {
		s.app.pop()
	}
	again := openAt(s.t, s.app.home)
	again.Press(key)
	return again
}

func TestTheLastTableIsThereWhenYouComeBack(t *testing.T) {
	for _, screen := range []struct {
		key, name, finished, watch string
		chosen                     choices
	}{
		{key: "T", name: "tournament", finished: "Finished: 4 of 4", watch: "idle v digger", chosen: smallGames(2, "idle", "digger")},
		{key: "L", name: "lab", finished: "Finished: 9 of 9", watch: "Worst run", chosen: choices{Plan: engine.Plan{Bots: []string{"random"}}, Count: 9}},
	} {
		s := openWorkbench(t, screen.key, screen.name, screen.chosen)
		s.Press("Enter")
		s.WaitFor(screen.finished)
		s.Click("Back")
		s.Press(screen.key)
		s.WaitFor(screen.finished)
		s = s.restart(screen.key)
		s.WaitFor(screen.finished)
		s.Click(screen.watch)
		s.WaitFor("Timeline")

		path := s.app.home.Path("results", screen.name)
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		data[len(data)/2] ^= 1
		write(t, path, string(data))
		if s.restart(screen.key).Shows("Finished") {
			t.Errorf("a damaged %s is shown", screen.name)
		}
	}
}

func TestAStoppedTournamentIsContinuedAfterARestart(t *testing.T) {
	s := openWorkbench(t, "T", "tournament", smallGames(tournament.MaxMaps, "expander", "soldier", "hunter", "spy", "random"))
	s.app.top().(*tournamentScreen).KeepSeed = false
	s.Press("Enter")
	s.WaitFor("soldier v hunter")
	s = s.restart("T")
	s.WaitFor("Stopped")
	screen := s.app.top().(*tournamentScreen)
	played := screen.work.Latest().Table.Played
	games, err := tournament.New(t.Context(), screen.nextOptions(screen.work.Latest()))
	if err != nil {
		t.Fatal(err)
	}
	if forecast := games.Forecast(); !s.Shows("Continue") || forecast.Left > forecast.Total-min(played, 100_000) ||
		forecast.Limit >= usualMinutes*time.Minute {
		t.Errorf("after %d matches the forecast is %+v:\n%s", played, forecast, s.Outline())
	}
	s.Click("digger")
	if s.Shows("Continue") {
		t.Error("a tournament with another bot is offered as the same")
	}
}

func TestAClassGetsATimeLimitAndAnEstimate(t *testing.T) {
	class := t.TempDir()
	for pupil := range 26 {
		write(t, filepath.Join(class, fmt.Sprint("pupil", pupil, ".star")), fmt.Sprintf("def turn(me):\n    return fire(N, %d)\n", pupil))
	}
	s := open(t)
	s.Press("T")
	s.app.top().(*tournamentScreen).tick(class)
	s.WaitFor("In 15 minutes it plays the matches that tell the most")
	s.choose("Time limit", "No time limit")
	s.WaitFor("hours")
}

func TestOneBotPlaysTheRestAndTheResultsAreExported(t *testing.T) {
	s := openWorkbench(t, "T", "tournament", smallGames(2, "idle", "digger", "random"))
	if !s.Node("Export").Disabled {
		t.Error("there is something to export before any match")
	}
	s.choose("Who plays", "digger v the rest")
	s.WaitFor("8 matches")
	s.Click("Start")
	s.WaitFor("Finished: 8 of 8")
	for label, want := range map[string]struct {
		file, text string
		times      int
	}{
		"Standings as CSV":  {file: "standings.csv", text: "\n", times: 4},
		"Standings as JSON": {file: "standings.json", text: `"rating_low":null`, times: 3},
		"Matches as CSV":    {file: "matches.csv", text: "digger,", times: 8},
		"Matches as JSON":   {file: "matches.json", text: `"winner"`, times: 8},
	} {
		if text := s.export(label, "Tournament, seed 3, "+want.file); strings.Count(text, want.text) != want.times {
			t.Errorf("%s gave:\n%s", label, text)
		}
	}
}

func TestTheLabIsExportedAfterARestart(t *testing.T) {
	s := openWorkbench(t, "L", "lab", choices{Plan: engine.Plan{Bots: []string{"random", "greedy"}, Seed: 3}, Count: 5})
	s.Press("Enter")
	s.WaitFor("Finished")
	s = s.restart("L")
	scores, runs := s.export("Scores as CSV", "Rover lab, seed 3, scores.csv"), s.export("Runs as CSV", "Rover lab, seed 3, runs.csv")
	if !strings.HasPrefix(scores, "bot,runs,mean,mean_low") || !strings.Contains(scores, "\ngreedy,5,") || strings.Count(runs, "\n") != 11 {
		t.Errorf("got:\n%s\n%s", scores, runs)
	}
}

// export takes a format under its usual name, and returns the file's text.
func (s sitting) export(format, name string) string {
	s.t.Helper()
	s.choose("Export", format)
	s.Press("Enter")
	s.WaitFor("Exported " + name)
	data, err := os.ReadFile(s.app.home.Path("exports", name))
	if err != nil {
		s.t.Fatal(err)
	}
	return string(data)
}
