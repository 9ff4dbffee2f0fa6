// Package matches plays the matches of a series, such as a tournament. It
// answers from the cache where it can, saves replays, learns how long each bot
// takes, and puts out a bot that keeps faulting for time or memory.
package matches

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"

	"regolith/engine"
	"regolith/engine/cache"
	"regolith/engine/settings"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/infsabot"
)

// Terms is what all the matches of a series share.
type Terms struct {
	// Map is a generator's name or a path. Empty means scatter for odd seeds and veins for even ones.
	Map      string
	Settings settings.Values
	// Jobs is how many matches are played at once; 0 means one for each core.
	Jobs int
	// Cache, unless empty, is the folder where results are kept from one series to the next.
	Cache string
	// SaveDir, unless empty, is the folder that gets a replay of every match.
	SaveDir string
	// Saver makes those replays.
	Saver versions.Saver
	// EndSettled stops each match once its winner is all but sure, unless replays are saved.
	EndSettled bool
}

// Fixture is a match to be played: the bots of team A and team B, and a seed.
type Fixture struct {
	Bots [2]*Bot
	Seed uint64
}

// Match is a finished match.
type Match struct {
	// Plan plays it again.
	Plan   engine.Plan
	Result infsabot.Result
	// Replay is the path of its saved file, or empty.
	Replay string
	// Seedless is set if every seed gives this very match on its map.
	Seedless bool
	// Recalled is set if it came from the cache, and Walkover if it was forfeited without being played.
	Recalled, Walkover bool
}

// Umpire serves one series, and is safe for many goroutines. Close it afterwards.
type Umpire struct {
	terms Terms
	rules infsabot.Rules
	mix   infsabot.Mix
	// mapIDs has, by the name of each map, what tells it from any other.
	mapIDs map[string]string
	cache  *cache.Cache

	mu sync.Mutex
	// usual is what the scripts and the other bots have cost.
	usual map[bool]average
}

// NewUmpire checks the terms.
func NewUmpire(terms Terms) (*Umpire, error) {
	terms.Settings = maps.Clone(terms.Settings)
	terms.EndSettled = terms.EndSettled && terms.SaveDir == ""
	rules, err := infsabot.Settings().Rules(terms.Settings)
	if err != nil {
		return nil, err
	}
	mix, err := infsabot.LoadMix(terms.Map)
	if err != nil {
		return nil, err
	}
	u := &Umpire{terms: terms, rules: rules, mix: mix, mapIDs: map[string]string{}, usual: map[bool]average{}}
	for _, generator := range mix {
		u.mapIDs[generator.Name] = generator.Name
		if !infsabot.IsGenerator(generator.Name) {
			setup := generator.Setup(rules, 0)
			id := cache.KeyOf(setup.Map.String())
			u.mapIDs[generator.Name] = string(id[:])
			u.rules = setup.Rules
		}
	}
	u.cache = cache.Open(terms.Cache, fmt.Sprint(engine.Infsabot, u.rules))
	return u, nil
}

// Close lets go of the cache.
func (u *Umpire) Close() { u.cache.Close() }

// Plan returns what a user would ask for to see a fixture alone.
func (u *Umpire) Plan(f Fixture) engine.Plan {
	return engine.Plan{
		Arena: engine.Infsabot, Bots: []string{f.Bots[infsabot.A].Name, f.Bots[infsabot.B].Name},
		Map: u.mix.For(f.Seed).Name, Seed: f.Seed, Settings: u.terms.Settings,
	}
}

// OneMap reports whether so many seeds from the first all give the same map, as those of primes or a file do.
func (u *Umpire) OneMap(first uint64, seeds int) bool {
	// No generator draws one map this often and then another.
	const enough = 12
	draw := func(seed uint64) []infsabot.Tile { return u.mix.For(seed).Setup(u.rules, seed).Map.Cells }
	tiles := draw(first)
	for later := 1; later < min(seeds, enough); later++ {
		if !slices.Equal(draw(first+uint64(later)), tiles) {
			return false
		}
	}
	return true
}

// Accept returns a played match as it counts. Call it for one match at a time, in
// the order of the series: a bot that is out by then forfeits, however the match went.
func (u *Umpire) Accept(f Fixture, match Match) Match {
	if f.out() {
		if match.Replay != "" && !match.Recalled {
			_ = os.Remove(match.Replay) // It shows a match that doesn't count.
		}
		return u.walkover(f)
	}
	for team, overrun := range match.Result.Overruns {
		f.Bots[team].strikes.Note(overrun)
	}
	return match
}

func (f Fixture) out() bool { return f.Bots[infsabot.A].Out() || f.Bots[infsabot.B].Out() }

func (u *Umpire) walkover(f Fixture) Match {
	result := infsabot.Result{End: infsabot.Forfeit}
	for team, bot := range f.Bots {
		result.Faults[team] = bot.LoadError
		if reason := bot.Forfeits(); reason != "" {
			result.Faults[team] = words.Name(bot.Name) + " " + reason
		}
	}
	return Match{Plan: u.Plan(f), Result: result, Walkover: true}
}
