package mission

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/engine/settings"
	"regolith/engine/timeline"
	"regolith/engine/words"
)

// Arena is what missions need of one game.
type Arena struct {
	Name engine.Arena
	// Missions holds the folders of the built-in missions, whose names sort in the order of play.
	Missions fs.FS
	Settings *settings.Schema
	// Usual holds the settings that a mission has unless it says otherwise, and Most the largest that it may ask for.
	Usual, Most settings.Values
	Bots        catalogue.Listing
	// Generators names the built-in maps, and Alphabet has the characters of a map file.
	Generators []string
	Alphabet   string
	Measures   []Measure
	// Contested tells that a game has an opponent.
	Contested bool

	// CheckRound reports why a round can't be played.
	CheckRound func(*Mission, Round) error
	// Enter readies a bot for a mission's rounds. With no source, name is a built-in's or a path.
	Enter func(ctx context.Context, m *Mission, name string, source engine.Source) (Bot, error)
	// Observe measures a game as far as it has been played.
	Observe func(timeline.Recording) Account
	// Drive begins a round by hand, and OpenDrive reads a replay of one. Both are nil in an arena that has no such thing.
	Drive     func(*Mission, Round) (timeline.Recording, error)
	OpenDrive func(m *Mission, path string) (timeline.Recording, error)
}

// Bot is ready to play one mission.
type Bot struct {
	Name string
	// Source is empty for a built-in bot, and for a run by hand.
	Source engine.Source
	// Start begins a round, and returns its live recording.
	Start func(context.Context, Round) (timeline.Recording, error)
}

// Find returns a bot of a catalogue, for an arena's Enter.
func Find[P any](ctx context.Context, bots catalogue.Catalogue[P], name string, source engine.Source) (catalogue.Bot[P], error) {
	if source.Path == "" {
		return bots.Load(ctx, name)
	}
	return bots.Compile(name, source)
}

// measure returns the measure of a name, in any letter case.
func (a *Arena) measure(name string) (Measure, error) {
	var names []string
	for _, measure := range slices.Concat(a.Measures, CodeMeasures()) {
		if strings.EqualFold(measure.Name, strings.TrimSpace(name)) {
			return measure, nil
		}
		names = append(names, measure.Name)
	}
	return Measure{}, words.Unknown("measure", name, names)
}

// Account is a game in the terms of goals.
type Account struct {
	// Turns is the last turn, and Over tells that no more will come.
	Turns int
	Over  bool
	// Values holds each measure at turns 0 to Turns.
	Values map[string][]int
	// Incident tells in a sentence what changed a measure in a turn, or returns "".
	Incident func(measure string, turn int) string
	// Setback is the likeliest reason why the bot did not get further. Its text may be empty.
	Setback Moment
	// Fault is the bot's fault, or else its first error, if it had one.
	Fault engine.LogEntry
	// Overran tells that the bot faulted for its time, steps or memory. Such a game meets no goal, and ends a check.
	Overran bool
}

// Moment is something that happened in a game.
type Moment struct {
	Turn int
	Text string
}
