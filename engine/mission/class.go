package mission

import (
	"context"
	"sync/atomic"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/catalogue"
	"regolith/engine/files"
	"regolith/engine/replay"
)

// Grade is one bot's verdict. One that could not be played has a Problem, and has met no goal.
type Grade struct {
	Bot string
	Verdict
	Problem error
}

// Expand replaces each folder among names by the files in it that the mission can judge.
func (m *Mission) Expand(names []string) ([]string, error) {
	endings := m.Arena.Bots.EntryEndings()
	if m.ByHand {
		endings = append(endings, replay.Ext)
	}
	return files.ExpandBots(names, catalogue.Names(m.Arena.Bots.Builtins), endings...)
}

// GradeAll checks bots on the same maps, jobs of them at once, and counts in done those that have finished.
// An error is the mission's own, or that of ctx.
func (m *Mission) GradeAll(ctx context.Context, bots []string, seed uint64, jobs int, done *atomic.Int64) ([]Grade, error) {
	// A broken opponent must not look like the failure of every pupil.
	if _, err := m.Enter(ctx, m.Start.Path, m.Start); err != nil && m.OpponentSource.Path != "" {
		return nil, err
	}
	rounds, err := m.Deal(ctx, seed)
	if err != nil {
		return nil, err
	}
	var grades []Grade
	grade := func(ctx context.Context, _, i int) (Grade, error) {
		defer done.Add(1)
		return m.grade(ctx, bots[i], rounds), context.Cause(ctx)
	}
	err = batch.Run(ctx, len(bots), jobs, grade, func(_ int, grade Grade) error {
		grades = append(grades, grade)
		return nil
	})
	return grades, err
}

func (m *Mission) grade(ctx context.Context, name string, rounds []Round) Grade {
	grade := Grade{Bot: name}
	bot, err := m.Enter(ctx, name, engine.Source{})
	if err == nil {
		grade.Verdict, err = m.Check(ctx, bot, func() ([]Round, error) { return rounds, nil })
	}
	if err != nil {
		grade.Problem = err
		grade.Met = make([]bool, len(m.Goals))
	}
	return grade
}
