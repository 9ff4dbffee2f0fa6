// Package mission reads missions from their folders, judges bots on them, and keeps a player's progress.
//
// It knows neither game. Each arena describes itself with an [Arena], and keeps its own missions.
package mission

import (
	"regolith/engine"
	"regolith/engine/settings"
)

// MaxStars is what a perfect attempt earns.
const MaxStars = 3

// Mission is one lesson or challenge. It does not change once it is loaded.
type Mission struct {
	// ID is the name of its folder, less a number in front.
	ID     string
	Folder Folder
	Arena  *Arena
	Title  string
	// Teaches names its one idea in a few words.
	Teaches string
	// Briefing is in Markdown, and so are Hints and Lesson.
	Briefing string
	Hints    []string
	// Lesson is what the player is told on passing.
	Lesson string
	// Manual, unless empty, names the page of the manual that helps with it, as in "basics#loops".
	Manual string

	// ByHand is set where the player drives, and ByBreeding where the app offers to evolve the bot.
	ByHand, ByBreeding bool
	// SameLanguage refuses bots in another language than Start's.
	SameLanguage bool
	// Start is the code that the player begins with. Solution may be empty.
	Start, Solution engine.Source
	// Cheats are the shortcuts that must not earn every star.
	Cheats []engine.Source

	Settings settings.Values
	// Opponent is the name of a built-in bot, or of OpponentSource. It is empty in an arena for one.
	Opponent       string
	OpponentSource engine.Source

	// Goals is in order of star.
	Goals []Goal
	// Score is nil unless the mission is a challenge.
	Score *Score

	advice []advice
	own    []template
	fresh  freshMaps
}

// Score is the open score of a challenge: the mean of a measure at the end of each of the mission's own maps.
type Score struct {
	Measure Measure
	// Lowest tells that less is better.
	Lowest bool
	Par    int
}

// Beats reports whether one score is better than another.
func (s *Score) Beats(score, other int) bool {
	if s.Lowest {
		return score < other
	}
	return score > other
}

// Key names the mission among a player's files. Those of users' missions never meet those of built-in ones.
func (m *Mission) Key() string {
	if m.Folder.Builtin() {
		return m.ID
	}
	return "own/" + m.ID
}
