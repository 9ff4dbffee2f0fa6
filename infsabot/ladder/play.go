package ladder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/files"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/matches"
	"regolith/infsabot/record"
	"regolith/infsabot/roster"
)

// Play challenges a rung with the bot in a file, under the usual rules. tell gets the challenge before its first match and after each.
// Each match is saved as it ends, so that stopping a challenge that goes badly hides nothing from the rating.
func Play(ctx context.Context, home files.Home, bot string, rung roster.Rung, tell func(Challenge)) error {
	umpire, err := matches.NewUmpire(matches.Terms{Cache: home.Cache(), EndSettled: true})
	if err != nil {
		return err
	}
	defer umpire.Close()
	challenger, holder, err := load(ctx, umpire, bot, rung)
	if err != nil {
		return err
	}
	_ = versions.In(home).Note(challenger.Source) // Without its text the version still has its record.
	path, _ := filepath.Abs(bot)                  // The file has just been read.
	dealt := Deal(engine.RandomSeed())
	c := Challenge{
		Bot:        path,
		Version:    challenger.Source.Hash(),
		Rung:       rung.Name,
		RungRating: rung.Rating,
		Begun:      time.Now(),
		Matches:    dealt,
	}
	tell(c)

	fixture := func(i int) matches.Fixture {
		f := matches.Fixture{Seed: dealt[i].Seed}
		f.Bots[dealt[i].Team], f.Bots[dealt[i].Team.Other()] = challenger, holder
		return f
	}
	var unsaved error
	err = batch.Run(ctx, len(dealt), 0,
		func(ctx context.Context, _, i int) (matches.Match, error) {
			return umpire.NewWorker().Play(ctx, fixture(i))
		},
		func(i int, match matches.Match) error {
			if i != c.Tally().Played() {
				return nil // Those that outran an interruption are the quick ones, and no fair sample.
			}
			result := umpire.Accept(fixture(i), match).Result
			if result.Overruns[dealt[i].Team.Other()] != 0 {
				return fmt.Errorf("%s ran out of time or memory; try again when the computer is less busy", rung.Name)
			}
			c.Matches = slices.Clone(c.Matches)
			c.Matches[i] = dealt[i].after(result)
			c.Taken = c.Tally().Won >= WinsNeeded
			unsaved = BookIn(home).save(&c)
			tell(c)
			return nil
		})
	return cmp.Or(unsaved, err)
}

func load(ctx context.Context, umpire *matches.Umpire, bot string, rung roster.Rung) (challenger, holder *matches.Bot, err error) {
	if err := checkOwn(bot); err != nil {
		return nil, nil, err
	}
	bots, err := umpire.Load(ctx, []string{bot, rung.Name})
	if err != nil {
		return nil, nil, err
	}
	if bots[0].LoadError != "" {
		return nil, nil, errors.New(bots[0].LoadError)
	}
	return bots[0], bots[1], nil
}

func checkOwn(bot string) error {
	if _, constants := words.CutConstants(bot); constants != "" || !files.LooksLikePath(bot) {
		return fmt.Errorf("the ladder is climbed by a file of your own, just as it is written, and not by %s", bot)
	}
	return nil
}

func (m Match) after(result infsabot.Result) Match {
	switch winner, decided := result.Winner(); {
	case !decided:
		m.Outcome = Drew
	case winner == m.Team:
		m.Outcome = Won
	default:
		m.Outcome = Lost
	}
	m.Turns = result.Turns
	m.Words = matches.Describe(result, m.Team)
	if result.Errors[m.Team] > 0 {
		m.Problem = result.FirstError[m.Team].Message()
	}
	const longestProblem = 500
	m.Problem = words.Shorten(cmp.Or(result.Faults[m.Team], m.Problem), longestProblem)
	return m
}

// Revisit begins a match again with the version that played it, whatever the bot's file holds now.
func Revisit(ctx context.Context, store versions.Store, bot string, c Challenge, m Match) (*record.Match, error) {
	text, found := store.Text(c.Version)
	if !found {
		return nil, fmt.Errorf("that version of %s is no longer kept", words.Name(bot))
	}
	old, err := roster.Catalogue().Compile(bot, engine.Source{Path: bot, Text: text})
	if err != nil {
		return nil, err
	}
	p, err := roster.Prepare(ctx, m.Plan(c.Rung, c.Rung))
	if err != nil {
		return nil, err
	}
	p.Entrants[m.Team] = record.Entrant(old)
	return record.Start(ctx, p.Setup, p.MapName, p.Entrants[infsabot.A], p.Entrants[infsabot.B])
}
