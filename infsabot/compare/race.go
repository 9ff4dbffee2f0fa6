package compare

import (
	"context"
	"strings"

	"regolith/engine/files"
	"regolith/engine/versus"
	"regolith/infsabot"
	"regolith/infsabot/matches"
)

// race is both versions' matches of one deal, played abreast.
type race struct {
	deal
	// results has how each ended, or stood when it could no longer change the margin.
	results [2]infsabot.Result
	// ledgers has the versions' own, of the last turn that both matches are known to have reached.
	ledgers         [2]infsabot.Ledger
	alike, seedless bool
	work            int
}

func (s *schedule) race(ctx context.Context, d deal) (race, error) {
	r := race{deal: d, alike: true}
	var courses [2]*matches.Course
	for version := range courses {
		courses[version] = s.umpire.Course(s.fixture(d, version))
		defer courses[version].Close()
	}
	for stage := 0; stage == 0 || !s.yardstick.decides(r.results); stage++ {
		for version, course := range courses {
			result, err := course.After(ctx, stage)
			if err != nil {
				return race{}, err
			}
			r.work += workBetween(r.results[version], result, s.fixture(d, version))
			r.results[version] = result
		}
		newer, older := r.results[versus.New], r.results[versus.Old]
		r.alike = r.alike && newer.Turns == older.Turns && newer.End == older.End && newer.Ledgers == older.Ledgers
		r.seedless = courses[versus.New].Seedless(stage) && courses[versus.Old].Seedless(stage)
		if stage == 0 || newer.Turns == older.Turns {
			r.ledgers = [2]infsabot.Ledger{newer.Ledgers[d.team], older.Ledgers[d.team]}
		}
	}
	return r, nil
}

// workBetween returns about what a stage of a match costs, in decisions of a built-in bot.
func workBetween(before, after infsabot.Result, f matches.Fixture) int {
	// A bot from a file also pays for every turn, since it runs elsewhere.
	const scriptPrice, modulePrice, overhead = 20, 5, 4
	work := 0
	for team, bot := range f.Bots {
		price := 1
		if files.Ext(bot.Source.Path) == ".star" {
			price = scriptPrice
		} else if bot.Source.Binary() {
			price = modulePrice
		}
		work += price * (after.Turns - before.Turns) * (overhead + (before.Robots[team]+after.Robots[team])/2)
	}
	return work
}

func (s *schedule) pairOf(r race) versus.Pair {
	pair := s.unplayed(r.deal)
	pair.Gap = s.yardstick.gap(r.results, r.team)
	pair.Alike, pair.Seedless, pair.Work = r.alike, r.seedless, r.work
	for version, result := range r.results {
		game := &pair.Games[version]
		game.Outcome = outcomeOf(result, r.team)
		game.Words = matches.Describe(result, r.team)
		game.Figures = r.ledgers[version][:]
		game.Fault, game.OpponentFault = result.Faults[r.team], result.Faults[r.team.Other()]
		if result.Errors[r.team] > 0 {
			game.Error = result.FirstError[r.team].Message()
		}
	}
	return pair
}

// accounts names the entries of a ledger, in its order.
func accounts() []versus.Account {
	var all []versus.Account
	for _, section := range infsabot.Sections {
		for _, entry := range section.Entries {
			account := versus.Account{Name: entry.Name(), Label: entry.Label(), Kind: section.Title}
			switch {
			case entry == infsabot.FromDigging || entry == infsabot.LostAtDeath || entry == infsabot.Held:
				account.Label = "Material " + strings.ToLower(account.Label)
			case section.Title == infsabot.Outgoings.Title:
				account.Label = "Spent on " + strings.ToLower(account.Label)
			case section.Title == infsabot.Lives.Title && entry != infsabot.DeathsByChoice:
				account.Label = "Robots " + strings.ToLower(account.Label)
			}
			all = append(all, account)
		}
	}
	return all
}
