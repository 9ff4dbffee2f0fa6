// Package versus answers whether a new version of a bot is better than an old one. Both play the
// same games, a pair at a time, until a sequential test on their margins is sure. Each arena brings the games.
package versus

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/engine/words"
)

// New and Old are the indexes of the versions in whatever there are two of.
const (
	New = iota
	Old
)

// MaxMaps is the most maps that a comparison may be asked to play.
const MaxMaps = 1_000_000

// Options is a comparison as a user asks for it.
type Options struct {
	// Bots holds built-in names or paths.
	Bots [2]string
	// Names, unless empty, is what sentences call them.
	Names [2]string
	// Against holds the opponents, in an arena that has any. Empty means its usual ones.
	Against []string
	// Map is a generator's name or a path. Empty means the arena's usual maps.
	Map      string
	Settings settings.Values
	// Seed is that of the first map.
	Seed uint64
	// Maps is the most to play. With 0 the comparison gives up when it has done a sensible amount of work.
	Maps int
	// PlayOut plays every game to its end.
	PlayOut bool
	// Among is how many comparisons share the one chance in twenty of a false verdict. 0 counts as 1.
	Among int
	// Jobs is how many pairs are played at once; 0 means one for each core.
	Jobs int
	// Cache, unless empty, is the folder where games are kept from one comparison to the next.
	Cache string
}

// MostMaps returns how many maps there may be: as many as were asked for, or else usual.
func (o Options) MostMaps(usual int) (int, error) {
	maps := o.Maps
	if maps == 0 {
		maps = usual
	}
	switch {
	case maps < 1 || maps > MaxMaps:
		return 0, fmt.Errorf("a comparison plays from 1 to %s maps, not %d", words.Number(MaxMaps), maps)
	case o.Seed > engine.MaxSeed-uint64(maps-1):
		return 0, fmt.Errorf("%s from seed %d would pass the largest seed, %d", words.Count(maps, "map"), o.Seed, uint64(engine.MaxSeed))
	}
	return maps, nil
}

// NotLoaded returns the error for a bot that can't take part.
func (o Options) NotLoaded(bot, reason string) error {
	name := "the opponent " + words.Name(bot)
	if version := slices.Index(o.Bots[:], bot); version >= 0 {
		name = o.names()[version]
	}
	return fmt.Errorf("nothing was compared, since %s did not load: %s", name, reason)
}

func (o Options) names() [2]string { return cmp.Or(o.Names, [2]string(words.Names(o.Bots[:]))) }

// Field is the games that an arena compares two versions by.
type Field struct {
	Scale
	// Opponents take turns, so that each round of so many pairs has every one once. It is empty in an arena without.
	Opponents []string
	// Accounts names the Figures of each game.
	Accounts []Account
	// Maps is the most pairs that Play gives. Work, unless 0, is how much of theirs is worth doing.
	Maps, Work int
	// AlikeAfter is how many pairs it takes to say that the versions play alike.
	AlikeAfter int
	// Cycle, unless 0, says that there is only one map, and that so many pairs are every way of playing it.
	Cycle int
	// SameCode is set if the versions are one bot.
	SameCode bool
	// First is the first pair, before it has been played.
	First Pair
	// Play gives take the pairs in order, with none left out, until take fails or there are no more.
	Play func(ctx context.Context, take func(Pair) error) error
}

// Scale says what an arena's margins mean.
type Scale struct {
	// No margin is further from 0 than Bound. One no further than Level counts as the same.
	Bound, Level int
	// An average margin below Small is a small difference, and one from Large upward a large one.
	Small, Large float64
	// Unit is what a margin counts, and Game what one game is called.
	Unit, Game string
	// Meaning explains a margin to a player, and Method says how the games were cut short. Either may be empty.
	Meaning, Method string
	// Books is the title over the differences in the accounts.
	Books string
}

// Account is a figure that each game has.
type Account struct {
	// Name is for JSON, and Label for people.
	Name, Label string
	// Kind tells what it counts. Only figures of one kind are ranked against each other.
	Kind string
}

// Pair is what both versions did on one map.
type Pair struct {
	// Opponent is an index in the field's Opponents.
	Opponent int
	Games    [2]Game
	// Gap is how much better New did. Its margin is that, held to the Bound.
	Gap int
	// Alike is set if nothing tells the games apart, and Seedless if every seed gives these very games on their map.
	Alike, Seedless bool
	// Work is about how long the games take, in a measure that is the same on every computer.
	Work int
}

// Outcome is whether a game was won.
type Outcome int

// The outcomes. A draw, a game that was cut short and one without an opponent are Open.
const (
	Open Outcome = iota
	Won
	Lost
)

// Game is one version's part of a Pair.
type Game struct {
	// Plan plays it again. The version is its bot of the index Seat.
	Plan    engine.Plan
	Seat    int
	Outcome Outcome
	// Words says how it went, after the version's name, such as "lost by turn 230".
	Words   string
	Figures []int
	// Fault is the version's, and Error its first. Forfeits says why it plays no more, after its name.
	Fault, Error, Forfeits string
	// OpponentFault is that of the bot that it played against.
	OpponentFault string
}
