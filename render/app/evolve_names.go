package app

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/evolve"
	"regolith/infsabot/strategy"
)

// A bred strategy is named after an animal. It is young until its time is up, and is then called by a trait of its play.
const young = "Young"

var animals = [...]string{
	"Badger", "Mole", "Otter", "Beaver", "Gopher", "Wombat", "Meerkat", "Marmot", "Ferret", "Weasel", "Fox", "Rabbit",
	"Beetle", "Cricket", "Termite", "Hornet", "Gecko", "Tortoise", "Puffin", "Magpie", "Jackal", "Armadillo", "Aardvark", "Hedgehog",
}

// youngPath returns the file for a new evolution in a folder, with an animal that no strategy there has, while any is left.
func youngPath(folder string, seed uint64) string {
	others, _ := files.List(folder, strategy.Ext, evolve.CheckpointExt) // The folder is made when it is first needed.
	first := int(seed % uint64(len(animals)))
	for i := 0; ; i++ {
		animal := animals[(first+i)%len(animals)]
		if i >= len(animals) {
			animal += " " + strconv.Itoa(i/len(animals)+1)
		}
		ending := strings.ToLower(" " + animal + strategy.Ext)
		takes := func(other string) bool { return strings.Contains(strings.ToLower(filepath.Base(other)), ending) }
		if !slices.ContainsFunc(others, takes) {
			return filepath.Join(folder, young+" "+animal+strategy.Ext)
		}
	}
}

// grownName returns the name that a young strategy has earned in its trials. One that the user has named earns none.
func grownName(report evolve.Report) (name string, earned bool) {
	rest, isYoung := strings.CutPrefix(files.Stem(report.Out), young+" ")
	animal, _, _ := strings.Cut(rest, " ")
	return traitOf(report.Trials).word + " " + rest, isYoung && slices.Contains(animals[:], animal)
}

// renameBred gives a bred strategy a name that no other has, and returns its new path.
func renameBred(path, name string) (string, error) {
	if strings.TrimSpace(name) == "" {
		return "", errors.New("a strategy needs a name")
	}
	renamed := filepath.Join(filepath.Dir(path), files.SafeName(name)+strategy.Ext)
	err := evolve.Rename(path, renamed)
	if errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("another strategy is already called %s", files.Stem(renamed))
	}
	return renamed, err
}

// trait is something true of how a strategy plays.
type trait struct{ word, evidence string }

// traitOf returns the most striking thing about a strategy's trial matches.
func traitOf(trials []evolve.Trial) trait {
	var ledger infsabot.Ledger
	matches, eliminations := 0, 0
	for _, trial := range trials {
		matches += trial.Wins + trial.Draws + trial.Losses
		eliminations += trial.Eliminations
		for entry, amount := range trial.Ledger {
			ledger[entry] += amount
		}
	}
	shots := ledger[infsabot.Shots]
	material := ledger.Sum(infsabot.Income)
	if ledger[infsabot.Births] == 0 {
		return trait{word: "Lonely", evidence: "It never had a child."}
	}
	if shots == 0 {
		return trait{word: "Peaceful", evidence: "It never fired a shot."}
	}
	// The first whose part reaches its least percentage is chosen, so the rarer ones come first.
	for _, t := range []struct {
		word, evidence     string
		part, whole, least int
	}{
		{word: "Reckless", evidence: "%s of its shots hit its own side.", part: ledger[infsabot.HitsOnFriends], whole: shots, least: 25},
		{word: "Wild", evidence: "%s of its shots hit no enemy.", part: shots - ledger[infsabot.HitsOnEnemies], whole: shots, least: 60},
		{word: "Ruthless", evidence: "It wiped out its opponent in %s of its matches.", part: eliminations, whole: matches, least: 90},
		{word: "Thrifty", evidence: "It ended with %s of its material unspent.", part: ledger[infsabot.Held], whole: material, least: 25},
		{word: "Fierce", evidence: "It put %s of its material into shots.", part: ledger[infsabot.OnShots], whole: material, least: 20},
		{word: "Restless", evidence: "It spent %s of its material on moving.", part: ledger[infsabot.OnMoves], whole: material, least: 60},
		{word: "Patient", evidence: "It spent %s of its material on waiting.", part: ledger[infsabot.OnWaiting], whole: material, least: 20},
		{word: "Keen", evidence: "%s of its shots hit an enemy.", part: ledger[infsabot.HitsOnEnemies], whole: shots, least: 90},
	} {
		if t.part > 0 && 100*t.part >= t.least*t.whole {
			return trait{word: t.word, evidence: fmt.Sprintf(t.evidence, words.Percent(float64(t.part)/float64(t.whole), 0))}
		}
	}
	return trait{word: "Busy", evidence: "It had " + words.Count(ledger[infsabot.Births], "child robot") + " in its trial matches."}
}
