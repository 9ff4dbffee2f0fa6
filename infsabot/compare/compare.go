// Package compare says whether a new version of an Infsabot bot is better than an old one. Both play the same
// opponents on the same maps and sides, and never each other: two versions that share a private colour would not fight.
package compare

import (
	"context"
	"fmt"
	"slices"

	"regolith/engine/batch"
	"regolith/engine/versus"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/matches"
	"regolith/infsabot/roster"
)

// DefaultOpponents spans every strength, so that some are near that of any bot and the others are soon done with.
// None of the strong ones lets a swarm grow in peace, which is what makes a script's match slow.
func DefaultOpponents() []string {
	return []string{"soldier", "renegade", "veteran", "champion", "digger"}
}

const (
	// MaxOpponents is the most that a comparison may have.
	MaxOpponents = 100
	// usualMaps and usualWork end a comparison that stays unclear. That work is a minute or two of one core.
	usualMaps, usualWork = 1000, 120_000_000
	// alikeAfter is one round of the default opponents.
	alikeAfter = 5
)

// schedule deals and plays the pairs of one comparison.
type schedule struct {
	options   versus.Options
	umpire    *matches.Umpire
	versions  [2]*matches.Bot
	opponents []*matches.Bot
	yardstick yardstick
	maps      int
}

// New checks the options and loads the bots.
func New(ctx context.Context, options versus.Options) (*versus.Comparison, error) {
	against, err := opponentsOf(options)
	if err != nil {
		return nil, err
	}
	s := &schedule{options: options}
	s.maps, err = options.MostMaps(usualMaps)
	if err != nil {
		return nil, err
	}
	// Until it keeps a match, an umpire holds nothing that needs closing.
	s.umpire, err = matches.NewUmpire(matches.Terms{
		Map: options.Map, Settings: options.Settings, Jobs: options.Jobs, Cache: options.Cache, EndSettled: !options.PlayOut,
	})
	if err != nil {
		return nil, err
	}
	bots, err := s.umpire.Load(ctx, slices.Concat(options.Bots[:], against))
	if err != nil {
		return nil, err
	}
	for _, bot := range bots {
		if bot.LoadError != "" {
			return nil, options.NotLoaded(bot.Name, bot.LoadError)
		}
	}
	s.versions, s.opponents = [2]*matches.Bot(bots), bots[len(s.versions):]
	s.yardstick = newYardstick(s.umpire.Rules(), options.PlayOut)
	return versus.Begin(options, s.field(against)), nil
}

func opponentsOf(options versus.Options) ([]string, error) {
	if len(options.Against) == 0 {
		return DefaultOpponents(), nil
	}
	against, err := roster.Expand(options.Against)
	if err == nil && len(against) > MaxOpponents {
		err = fmt.Errorf("a comparison takes at most %d opponents, not %d", MaxOpponents, len(against))
	}
	return against, err
}

func (s *schedule) field(against []string) versus.Field {
	field := versus.Field{
		Scale: s.yardstick.scale(), Opponents: against, Accounts: accounts(), Maps: s.maps, Work: usualWork, AlikeAfter: alikeAfter,
		SameCode: s.versions[versus.New].ID == s.versions[versus.Old].ID, First: s.unplayed(s.deal(0)), Play: s.play,
	}
	if s.umpire.OneMap(s.options.Seed, usualMaps) {
		field.Cycle = len(infsabot.Teams) * len(against)
	}
	return field
}

// deal is what both versions meet on one map.
type deal struct {
	opponent int
	team     infsabot.Team
	seed     uint64
}

// deal returns that of a pair's number. Against each opponent, two rounds have both sides, and four have each on odd and even seeds.
func (s *schedule) deal(number int) deal {
	count := len(s.opponents)
	round, opponent := number/count, number%count
	if count%2 == 0 {
		opponent = (opponent + round) % count
	}
	return deal{opponent: opponent, team: infsabot.Teams[(opponent+round+round/2)%2], seed: s.options.Seed + uint64(number)}
}

func (s *schedule) fixture(d deal, version int) matches.Fixture {
	f := matches.Fixture{Seed: d.seed}
	f.Bots[d.team], f.Bots[d.team.Other()] = s.versions[version], s.opponents[d.opponent]
	return f
}

func (s *schedule) unplayed(d deal) versus.Pair {
	pair := versus.Pair{Opponent: d.opponent}
	for version := range pair.Games {
		pair.Games[version] = versus.Game{Plan: s.umpire.Plan(s.fixture(d, version)), Seat: int(d.team)}
	}
	return pair
}

func (s *schedule) play(ctx context.Context, take func(versus.Pair) error) error {
	defer s.umpire.Close()
	next := 0
	return batch.Run(ctx, s.maps, s.options.Jobs,
		func(ctx context.Context, _, number int) (race, error) { return s.race(ctx, s.deal(number)) },
		func(number int, r race) error {
			if number != next {
				return nil // Those that outran an interruption are the quick ones, and no fair sample.
			}
			next++
			pair, err := s.accept(r)
			if err != nil {
				return err
			}
			return take(pair)
		})
}

// accept counts a race's faults for time and memory, and returns its pair.
func (s *schedule) accept(r race) (versus.Pair, error) {
	pair := s.pairOf(r)
	for version, result := range r.results {
		s.umpire.Accept(s.fixture(r.deal, version), matches.Match{Result: result})
		pair.Games[version].Forfeits = s.versions[version].Forfeits()
	}
	if opponent := s.opponents[r.opponent]; opponent.Out() {
		return pair, fmt.Errorf("the opponent %s %s", words.Name(opponent.Name), opponent.Forfeits())
	}
	return pair, nil
}
