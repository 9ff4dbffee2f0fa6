// Package ladder is the player's climb through the built-in Infsabot bots: it plays a challenge to a rung,
// keeps every challenge, and rates each version of a bot against the rungs' fixed ratings.
package ladder

import (
	"fmt"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/infsabot"
)

// A challenge has the usual maps, which are the same for everybody, and then new ones. It needs more wins than the usual ones can give.
const (
	UsualMaps  = 4
	Maps       = 8
	WinsNeeded = 5
)

// usualSeed is that of the first usual map.
const usualSeed = 9101

// Outcome is how a match went for the challenger.
type Outcome string

// The outcomes.
const (
	Unplayed Outcome = ""
	Won      Outcome = "won"
	Drew     Outcome = "drew"
	Lost     Outcome = "lost"
)

// Match is one map of a challenge.
type Match struct {
	Map  string `json:"map"`
	Seed uint64 `json:"seed"`
	// Team is the challenger's.
	Team    infsabot.Team `json:"team"`
	Fresh   bool          `json:"fresh"`
	Outcome Outcome       `json:"outcome"`
	Turns   int           `json:"turns"`
	// Words says how it went, after the challenger's name, and Problem is its fault or its first error.
	Words   string `json:"words"`
	Problem string `json:"problem,omitempty"`
}

// Deal returns the matches of a challenge whose new maps begin at a seed. Each half has both kinds of map from both sides.
func Deal(fresh uint64) []Match {
	mix, _ := infsabot.LoadMix("") // It reads no file.
	dealt := make([]Match, Maps)
	for i := range dealt {
		m := Match{Seed: usualSeed + uint64(i), Team: infsabot.Teams[i/2%2], Fresh: i >= UsualMaps}
		if m.Fresh {
			m.Seed = min(fresh, engine.MaxSeed-Maps) + uint64(i-UsualMaps)
		}
		m.Map = mix.For(m.Seed).Name
		dealt[i] = m
	}
	return dealt
}

// Plan returns the match as a game between a challenger and a rung.
func (m Match) Plan(bot, rung string) engine.Plan {
	bots := make([]string, len(infsabot.Teams))
	bots[m.Team], bots[m.Team.Other()] = bot, rung
	return engine.Plan{Arena: engine.Infsabot, Bots: bots, Map: m.Map, Seed: m.Seed}
}

// Challenge is one version's attempt on one rung. It may have been stopped part of the way.
type Challenge struct {
	// Bot is the full path of the file that held the Version.
	Bot     string      `json:"bot"`
	Version engine.Hash `json:"version"`
	Rung    string      `json:"rung"`
	// RungRating is what the rung was rated at the time.
	RungRating int       `json:"rung_rating"`
	Begun      time.Time `json:"begun"`
	Taken      bool      `json:"taken"`
	Matches    []Match   `json:"matches"`

	// file is its name in the Book.
	file string
}

// Tally counts matches.
type Tally struct {
	Won  int `json:"won"`
	Drew int `json:"drew"`
	Lost int `json:"lost"`
}

// Played returns how many there are.
func (t Tally) Played() int { return t.Won + t.Drew + t.Lost }

// String gives the wins, such as "5 of 8".
func (t Tally) String() string { return words.Number(t.Won) + " of " + words.Number(t.Played()) }

func (t *Tally) add(outcome Outcome) {
	switch outcome {
	case Won:
		t.Won++
	case Drew:
		t.Drew++
	case Lost:
		t.Lost++
	case Unplayed:
	}
}

// Tally counts the matches that have been played.
func (c Challenge) Tally() Tally {
	var tally Tally
	for _, m := range c.Matches {
		tally.add(m.Outcome)
	}
	return tally
}

// Verdict says in a sentence how a challenge that is over went.
func (c Challenge) Verdict() string {
	switch tally := c.Tally(); {
	case c.Taken:
		return fmt.Sprintf("The rung is yours: you won %s.", tally)
	case tally.Played() < len(c.Matches):
		return fmt.Sprintf("Stopped early. You had won %s.", tally)
	default:
		return fmt.Sprintf("Not yet: you won %s, and it takes %d.", tally, WinsNeeded)
	}
}

// Lesson returns the index of the match to learn from, or -1: one in which the bot went wrong, or else its quickest loss.
func (c Challenge) Lesson() int {
	lesson := slices.IndexFunc(c.Matches, func(m Match) bool { return m.Outcome == Lost && m.Problem != "" })
	if lesson >= 0 {
		return lesson
	}
	for i, m := range c.Matches {
		if m.Outcome == Lost && (lesson < 0 || m.Turns < c.Matches[lesson].Turns) {
			lesson = i
		}
	}
	return lesson
}

// sound reports whether a challenge that was read from a file can be shown.
func (c Challenge) sound() bool {
	unsound := func(m Match) bool {
		return !infsabot.IsGenerator(m.Map) || m.Seed > engine.MaxSeed ||
			!slices.Contains([]Outcome{Unplayed, Won, Drew, Lost}, m.Outcome)
	}
	return c.Version.Valid() && c.Rung != "" && len(c.Matches) == Maps && !slices.ContainsFunc(c.Matches, unsound)
}
