package ladder

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/versions"
	"regolith/infsabot/roster"
	"regolith/infsabot/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	m.Run()
}

const (
	idler   = "def turn(me):\n    return noop()\n"
	settler = `def turn(me):
    if me.look(0, 0).material:
        return dig()
    free = me.free_directions()
    if free and me.material > 400 and me.age < 60:
        return spawn(free[0], me.material // 2)
    deposit = me.nearest_deposit()
    way = deposit and me.step_towards(deposit.east, deposit.north)
    return move(way or [N, E, S, W][me.random(4)])
`
)

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := files.Write(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func challengeLowest(t *testing.T, home files.Home, bot string) (last Challenge) {
	t.Helper()
	if err := Play(t.Context(), home, bot, roster.Ladder()[0], func(c Challenge) { last = c }); err != nil {
		t.Error(err)
	}
	return last
}

func versionsOf(t *testing.T, home files.Home, bot string) []Version {
	t.Helper()
	lineage, err := ReadLineage(versions.In(home), bot)
	if err != nil {
		t.Fatal(err)
	}
	return BookIn(home).Read().Versions(lineage, roster.Ladder())
}

func TestEachVersionKeepsItsOwnRecord(t *testing.T) {
	home := files.Home(t.TempDir())
	bot := write(t, home.Path("mine.star"), idler)
	lost := challengeLowest(t, home, bot)
	if lost.Taken || lost.Tally().Lost < WinsNeeded || BookIn(home).Read().Taken("digger") {
		t.Fatalf("a bot that does nothing: %s", lost.Verdict())
	}
	write(t, bot, settler)
	if all := versionsOf(t, home, bot); len(all) != 2 || all[0].Rated() || all[0].Number != 2 || all[1].Tally != lost.Tally() {
		t.Errorf("after a change the versions are %+v", all)
	}
	won := challengeLowest(t, home, bot)
	record := BookIn(home).Read()
	if !won.Taken || !record.Taken("digger") || record.Next(roster.Ladder()) != 1 ||
		!reflect.DeepEqual(record.Challenges[1].Matches, won.Matches) {
		t.Errorf("%s The record is %+v", won.Verdict(), record)
	}

	// The loss can still be watched as it was.
	match := lost.Matches[lost.Lesson()]
	game, err := Revisit(t.Context(), versions.In(home), bot, lost, match)
	if err == nil {
		err = game.Wait()
	}
	if err != nil {
		t.Fatal(err)
	}
	if match.after(game.Result()).Outcome != Lost || game.Result().Dug[match.Team] != 0 {
		t.Errorf("the old version's match is now %+v", game.Result())
	}
}

func TestTwoProgramsLoseNothingAndTheUsualMapsCountOnce(t *testing.T) {
	home := files.Home(t.TempDir())
	bot := write(t, home.Path("mine.star"), idler)
	var both sync.WaitGroup
	for range 2 {
		both.Go(func() { challengeLowest(t, home, bot) })
	}
	both.Wait()
	if got := versionsOf(t, home, bot)[0].Played(); got != 2*Maps-UsualMaps {
		t.Errorf("two challenges count as %d matches", got)
	}
}

func TestAStoppedChallengeStillCounts(t *testing.T) {
	home := files.Home(t.TempDir())
	bot := write(t, home.Path("mine.star"), idler)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var last Challenge
	err := Play(ctx, home, bot, roster.Ladder()[0], func(c Challenge) {
		last = c
		if c.Tally().Played() > 0 {
			stop()
		}
	})
	if !errors.Is(err, context.Canceled) && last.Tally().Played() < Maps {
		t.Errorf("it ended with %v", err)
	}
	if v := versionsOf(t, home, bot)[0]; v.Played() == 0 || v.Tally != last.Tally() {
		t.Errorf("%+v was played, and %+v kept", last.Tally(), v.Tally)
	}
}

func TestADamagedFileIsToldOfAndLeftAlone(t *testing.T) {
	home := files.Home(t.TempDir())
	bot, book := write(t, home.Path("mine.star"), idler), BookIn(home)
	good, _ := os.ReadFile(challengeLowest(t, home, bot).file)
	damaged := map[string]string{
		"cut.json":   string(good[:len(good)/2]),
		"empty.json": "{}",
		"team.json":  strings.Replace(string(good), `"A"`, `"C"`, 1),
		"map.json":   strings.Replace(string(good), `"scatter"`, `"other.map"`, 1),
	}
	for name, text := range damaged {
		write(t, filepath.Join(book.Folder, name), text)
	}
	challengeLowest(t, home, bot)
	if record := book.Read(); len(record.Challenges) != 2 || !strings.Contains(record.Warning(), "cut.json and 3 more") {
		t.Errorf("%d challenges, and %q", len(record.Challenges), record.Warning())
	}
	for name, text := range damaged {
		if now, _ := os.ReadFile(filepath.Join(book.Folder, name)); string(now) != text {
			t.Errorf("%s was changed", name)
		}
	}
}

func TestWhatCannotPlayOrBeSavedSaysWhy(t *testing.T) {
	home := files.Home(t.TempDir())
	write(t, BookIn(home).Folder, "a file in the folder's place")
	for bot, want := range map[string]string{
		"champion": "a file of your own",
		write(t, home.Path("broken.star"), "def turn(me)\n"): "broken.star:1",
		write(t, home.Path("mine.star"), idler):              "wasn't saved",
	} {
		if err := Play(t.Context(), home, bot, roster.Ladder()[0], func(Challenge) {}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", bot, err)
		}
	}
}

func TestTheRecordSurvivesChangesToTheRungs(t *testing.T) {
	hash := engine.Source{Text: idler}.Hash()
	made := func(rung string, rating, wins int) Challenge {
		c := Challenge{
			Version:    hash,
			Rung:       rung,
			RungRating: rating,
			Begun:      time.Unix(int64(rating), 0),
			Taken:      wins >= WinsNeeded,
			Matches:    Deal(1),
		}
		for i := range c.Matches {
			c.Matches[i].Outcome = map[bool]Outcome{true: Won, false: Lost}[i < wins]
		}
		return c
	}
	record := Record{}.With(made("low", 1000, 8)).With(made("high", 1400, 4))
	for name, c := range map[string]struct {
		rungs  []roster.Rung
		rating string
		next   int
	}{
		"as they were":       {rungs: []roster.Rung{{Name: "low", Rating: 1000}, {Name: "high", Rating: 1400}}, rating: "1,450", next: 1},
		"one is added":       {rungs: []roster.Rung{{Name: "new"}, {Name: "low", Rating: 1000}, {Name: "high", Rating: 1400}}, rating: "1,450", next: 2},
		"one is gone":        {rungs: []roster.Rung{{Name: "high", Rating: 1400}}, rating: "1,400"},
		"rated a bit higher": {rungs: []roster.Rung{{Name: "high", Rating: 1500}}, rating: "1,500"},
		"another bot":        {rungs: []roster.Rung{{Name: "low", Rating: 1000}, {Name: "high", Rating: 2400}}, rating: "1,190+", next: 1},
	} {
		v := record.Versions(Lineage{Now: hash}, c.rungs)[0]
		if v.RatingText() != c.rating || record.Next(c.rungs) != c.next {
			t.Errorf("%s: the rating is %s, and rung %d next", name, v.RatingText(), record.Next(c.rungs))
		}
	}
}
