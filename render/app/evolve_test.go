package app

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"regolith/engine/files"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/evolve"
	"regolith/infsabot/strategy"
)

// breedTiny breeds one generation in a folder, and returns the animal of the result and the notices.
func breedTiny(t *testing.T, folder string, seed uint64, against string) (report evolve.Report, notices string) {
	t.Helper()
	options := evolve.Options{
		Against: []string{against}, Generations: 1, Jobs: 1, Seed: seed, Settings: settings.Values{"size": 6, "turn_limit": 4, "sight": 1},
	}
	report, err := breed(t.Context(), folder, options, func(notice string) { notices += notice })
	if err != nil || strings.Contains(report.Best, " --") || strings.Contains(notices, folder) {
		t.Fatalf("got %v, %q and %s", err, notices, report.Best)
	}
	return report, notices
}

func animalOf(report evolve.Report) string {
	_, animal, _ := strings.Cut(files.Stem(report.Out), " ")
	return animal
}

func TestBreedingAgainstAnEditedBotStartsAfreshAndKeepsTheLastResult(t *testing.T) {
	folder := t.TempDir()
	mine := filepath.Join(folder, "mine.strategy")
	var results []string
	notices := ""
	for _, edit := range []string{"", "-- edited\n", "-- edited\n", ""} {
		write(t, mine, strategy.Starter+edit)
		report, told := breedTiny(t, folder, 0, mine)
		results = append(results, animalOf(report))
		notices += told
	}
	if want := []string{"Badger", "Mole", "Mole", "Badger"}; !slices.Equal(results, want) {
		t.Errorf("got %v, want %v", results, want)
	}
	if strings.Count(notices, "afresh") != 1 {
		t.Errorf("the notices are %q", notices)
	}
}

func TestBreedingFindsItsOwnCheckpointAndTouchesNoOtherBot(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "young mole.strategy"), strategy.Starter)
	first, notices := breedTiny(t, folder, 1, "idle")
	if want := traitOf(first.Trials).word + " Otter"; files.Stem(first.Out) != want || !strings.Contains(notices, "is now "+want) {
		t.Errorf("got %s and %q", first.Out, notices)
	}
	// Version 1 named them like this.
	old, err := renameBred(first.Out, "bred-942e0e2d")
	if err != nil {
		t.Fatal(err)
	}
	other, _ := breedTiny(t, folder, 3, "idle")
	again, notices := breedTiny(t, folder, 1, "idle")
	if animalOf(other) != "Beaver" || again.Out != old || notices != "Going on from generation 1." {
		t.Errorf("got %s, %s and %q", other.Out, again.Out, notices)
	}
	if rival, _ := breedTiny(t, folder, 1, old); animalOf(rival) != "Otter" {
		t.Errorf("bred against a bred one, it is %s", rival.Out)
	}
}

func TestARefusedNameMovesNothing(t *testing.T) {
	folder := t.TempDir()
	report, _ := breedTiny(t, folder, 1, "idle")
	write(t, filepath.Join(folder, "mine.strategy"), strategy.Starter)
	write(t, filepath.Join(folder, "gone.strategy.checkpoint"), "")
	before, _ := files.List(folder, strategy.Ext, evolve.CheckpointExt)
	for _, name := range []string{"mine", "gone", " "} {
		if _, err := renameBred(report.Out, name); err == nil || strings.Contains(err.Error(), folder) {
			t.Errorf("%q gives %v", name, err)
		}
	}
	if after, _ := files.List(folder, strategy.Ext, evolve.CheckpointExt); !slices.Equal(before, after) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestTheAnimalsNeverRunOut(t *testing.T) {
	folder := t.TempDir()
	for _, animal := range animals {
		write(t, filepath.Join(folder, "Keen "+animal+strategy.Ext), "")
	}
	if got := files.Stem(youngPath(folder, 0)); got != "Young Badger 2" {
		t.Errorf("got %s", got)
	}
}

func TestATraitIsTrueOfTheTrials(t *testing.T) {
	armed := func(hits, onShots int) infsabot.Ledger {
		return infsabot.Ledger{
			infsabot.FromDigging: 1000, infsabot.Births: 7, infsabot.Shots: 100, infsabot.HitsOnEnemies: hits, infsabot.OnShots: onShots,
		}
	}
	for want, trial := range map[string]evolve.Trial{
		"Lonely: It never had a child.":                              {Losses: 20},
		"Peaceful: It never fired a shot.":                           {Wins: 20, Ledger: infsabot.Ledger{infsabot.Births: 1}},
		"Wild: 70% of its shots hit no enemy.":                       {Wins: 20, Ledger: armed(30, 0)},
		"Ruthless: It wiped out its opponent in 95% of its matches.": {Wins: 20, Eliminations: 19, Ledger: armed(95, 300)},
		"Fierce: It put 30% of its material into shots.":             {Wins: 20, Ledger: armed(95, 300)},
		"Keen: 95% of its shots hit an enemy.":                       {Wins: 20, Ledger: armed(95, 100)},
		"Busy: It had 14 child robots in its trial matches.":         {Wins: 20, Ledger: armed(70, 100)},
	} {
		if got := traitOf([]evolve.Trial{trial, trial}); got.word+": "+got.evidence != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}
