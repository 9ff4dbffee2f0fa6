package mission

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"regolith/engine"
	"regolith/engine/words"
)

// Verify tests a mission as its author would: the starting code runs and earns no star, the solution earns
// all of them with the fresh maps of each seed, and no cheat does. It returns the first thing that is amiss.
func (m *Mission) Verify(ctx context.Context, seeds []uint64) error {
	if m.Solution.Path == "" {
		return fmt.Errorf("%s: the mission has no solution to test", m.Folder.Path)
	}
	err := m.try(ctx, m.Start, seeds[:1], func(verdict Verdict, own []Game) error {
		switch {
		case own[0].Fault.Text != "":
			return errors.New(wordFault(own[0].Fault))
		case verdict.Stars > 0:
			return fmt.Errorf("it earns %s as it is", words.Count(verdict.Stars, "star"))
		}
		return nil
	})
	err = errors.Join(err, m.try(ctx, m.Solution, seeds, func(verdict Verdict, _ []Game) error {
		switch missed := slices.Index(verdict.Met, false); {
		case missed >= 0:
			return fmt.Errorf("it misses %q. %s", m.Goals[missed].Text, verdict.Failure.Text)
		case verdict.Failure != nil:
			return fmt.Errorf("it misses the last star. %s", verdict.Failure.Text)
		case m.Score != nil && m.Score.Beats(m.Score.Par, verdict.Score):
			return fmt.Errorf("it scores %d, and par is %d", verdict.Score, m.Score.Par)
		}
		return nil
	}))
	for _, cheat := range m.Cheats {
		err = errors.Join(err, m.try(ctx, cheat, seeds[:min(len(seeds), 3)], m.refuseCheat))
	}
	return err
}

// refuseCheat allows one star where there are fresh maps, and otherwise all but the last.
func (m *Mission) refuseCheat(verdict Verdict, _ []Game) error {
	if verdict.Stars == MaxStars || verdict.Stars > 1 && m.fresh.count > 0 {
		return fmt.Errorf("it earns %s", words.Count(verdict.Stars, "star"))
	}
	return nil
}

// try judges some code with each seed's maps as they are drawn, before the solution has had its say.
func (m *Mission) try(ctx context.Context, source engine.Source, seeds []uint64, accept func(Verdict, []Game) error) error {
	bot, err := m.Enter(ctx, source.Path, source)
	if err != nil {
		return err
	}
	own, err := m.playAll(ctx, bot, m.Rounds())
	if err != nil {
		return err
	}
	for _, seed := range seeds {
		var fresh []Game
		if m.firstStarFailure(own) == nil {
			fresh, err = m.playAll(ctx, bot, m.DealUntried(seed))
		}
		if err != nil {
			return err
		}
		if err := accept(m.Judge(own, fresh), own); err != nil {
			return fmt.Errorf("%s: with seed %d, %w", source.Path, seed, err)
		}
	}
	return nil
}
