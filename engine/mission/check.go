package mission

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/words"
)

const (
	// maxRedraws is how many fresh maps may be put aside in one deal because the solution fails on them.
	maxRedraws = 40
	// timeLimit is how long one bot may take over all its maps.
	timeLimit = time.Minute
)

// Enter readies a player's bot. With no source, name is a built-in's or a path; a mission that is driven by hand also takes a replay's.
func (m *Mission) Enter(ctx context.Context, name string, source engine.Source) (Bot, error) {
	if files.Ext(name) == replay.Ext {
		return m.enterReplay(name)
	}
	if language, _ := m.Arena.Bots.LanguageOf(m.Start.Path); m.SameLanguage && files.Ext(name) != language.Ending {
		return Bot{}, fmt.Errorf("%s: this mission is for a %s, in a %s file", name, language.Name, language.Ending)
	}
	return m.Arena.Enter(ctx, m, name, source)
}

func (m *Mission) enterReplay(path string) (Bot, error) {
	if !m.ByHand {
		return Bot{}, fmt.Errorf("%s: this mission is for a bot; only one that is driven by hand takes a replay", path)
	}
	recording, err := m.Arena.OpenDrive(m, path)
	return Bot{Name: path, Start: func(context.Context, Round) (timeline.Recording, error) { return recording, nil }}, err
}

// Deal draws the fresh rounds of a seed. Where the mission has a solution, each is one that the solution can do.
func (m *Mission) Deal(ctx context.Context, seed uint64) ([]Round, error) {
	perMap := slices.DeleteFunc(slices.Clone(m.Goals), func(goal Goal) bool {
		return goal.Repeat || goal.Star > 1 && (goal.Average || goal.OwnMaps)
	})
	if m.fresh.count == 0 || m.Solution.Path == "" || len(perMap) == 0 {
		return m.DealUntried(seed), nil
	}
	solution, err := m.Enter(ctx, m.Solution.Path, m.Solution)
	if err != nil {
		return nil, err
	}
	random := engine.NewRand(seed, "mission")
	var rounds []Round
	for redraws := 0; len(rounds) < m.fresh.count; {
		game, err := m.play(ctx, solution, m.freshRound(len(rounds), &random))
		if err != nil {
			return nil, err
		}
		missed := slices.IndexFunc(perMap, func(goal Goal) bool { return !game.Standing(goal).Met })
		switch {
		case missed < 0:
			rounds = append(rounds, game.Round)
		case redraws == maxRedraws:
			return nil, fmt.Errorf("%s: it fails on too many fresh maps. %s", m.Solution.Path, game.explain(perMap[missed]).Text)
		default:
			redraws++
		}
	}
	return rounds, nil
}

// DealUntried is Deal without the solution's say.
func (m *Mission) DealUntried(seed uint64) []Round {
	random := engine.NewRand(seed, "mission")
	rounds := make([]Round, m.fresh.count)
	for i := range rounds {
		rounds[i] = m.freshRound(i, &random)
	}
	return rounds
}

// Check plays a bot on the mission's own maps, and if it earns a star there, on the fresh ones that deal returns.
func (m *Mission) Check(ctx context.Context, bot Bot, deal func() ([]Round, error)) (Verdict, error) {
	own, err := m.playAll(ctx, bot, m.Rounds())
	if err != nil || m.firstStarFailure(own) != nil {
		return m.judgeIf(own, nil, err)
	}
	rounds, err := deal()
	if err != nil {
		return Verdict{}, err
	}
	fresh, err := m.playAll(ctx, bot, rounds)
	return m.judgeIf(own, fresh, err)
}

func (m *Mission) judgeIf(own, fresh []Game, err error) (Verdict, error) {
	if err != nil {
		return Verdict{}, err
	}
	return m.Judge(own, fresh), nil
}

// playAll gives up on a bot that is too slow, so that it holds up nobody.
func (m *Mission) playAll(ctx context.Context, bot Bot, rounds []Round) ([]Game, error) {
	tooSlow := fmt.Errorf("%s: it was stopped after %s, which is far more than a mission needs", bot.Name, words.Duration(timeLimit))
	ctx, cancel := context.WithTimeoutCause(ctx, timeLimit, tooSlow)
	defer cancel()
	var games []Game
	for _, round := range rounds {
		game, err := m.play(ctx, bot, round)
		if errors.Is(context.Cause(ctx), tooSlow) {
			return nil, tooSlow
		}
		if err != nil {
			return nil, err
		}
		games = append(games, game)
		if game.Overran {
			break
		}
	}
	return games, nil
}

func (m *Mission) play(ctx context.Context, bot Bot, round Round) (Game, error) {
	recording, err := bot.Start(ctx, round)
	if err != nil {
		return Game{}, err
	}
	if err := recording.Wait(); err != nil {
		return Game{}, err
	}
	game := m.Observe(round, recording, bot.Source)
	game.Over = true // A run by hand may have been left before its end.
	return game, nil
}
