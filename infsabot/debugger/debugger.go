// Package debugger makes the decisions of a recorded match again, to say why a robot did what it did.
package debugger

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/explain"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/record"
)

// Debugger is the explain.Explainer of one team of a match, with one bot: the one
// that played, or any other. Each decision starts from what the robot really knew.
type Debugger struct {
	match     *record.Match
	team      infsabot.Team
	player    infsabot.Player
	abilities infsabot.Abilities
	// benches holds those that are not in use.
	benches sync.Pool
}

var _ explain.Explainer = (*Debugger)(nil)

// New returns a debugger. It starts nothing yet, and needs no closing.
func New(match *record.Match, team infsabot.Team, player infsabot.Player) *Debugger {
	d := &Debugger{match: match, team: team, player: player, abilities: infsabot.AbilitiesOf(player)}
	d.benches.New = func() any { return newBench(d) }
	return d
}

// decisions returns the last turn that was decided. One that a fault cut short is not among the match's turns.
func (d *Debugger) decisions() int {
	result := d.match.Result()
	if turns := d.match.Turns(); result.End != infsabot.Forfeit || result.Turns != turns {
		return turns
	}
	return result.Turns + 1
}

// Explain makes the decision of the robot with an id.
func (d *Debugger) Explain(ctx context.Context, turn, id int) (*explain.Decision, error) {
	if err := d.check(turn, id); err != nil {
		return nil, err
	}
	b := d.benches.Get().(*bench)
	defer d.benches.Put(b)
	before, deeds := b.turn(turn)
	index, _ := before.Find(id)
	robot := before.Robots[index]
	position := before.CloneAround(robot.At(), d.match.Setup().Rules.Sight)
	near, _ := position.Find(id)
	if lacking := b.remind(&position.Robots[near], turn); lacking != "" {
		return nil, fmt.Errorf(
			"the recording had no room for robot %d's %s, so its decision in turn %d can't be made again",
			id,
			lacking,
			turn,
		)
	}
	findings, err := b.game.Examine(ctx, d.player, position, infsabot.Inquiry{Purpose: explain.Explaining, Robots: []int{near}})
	if err != nil {
		return nil, err
	}
	decision := &findings.Decision
	decision.Turn = turn
	decision.Robot = id
	decision.Action = findings.Choice.Words(robot.Appearance)
	faulted := decision.Error != nil && decision.Error.Kind == engine.Faulted
	if faulted {
		decision.Action = "fault"
	}
	if deeds == nil {
		decision.Recorded = "nothing"
		decision.Caveat = "A fault ended the match in this turn, so it was never played."
		decision.Same = faulted && d.match.Result().Faults[d.team] != ""
		return decision, nil
	}
	decision.Recorded = b.compare(decision, findings.Choice, &deeds[index]).Words(robot.Appearance)
	decision.Same = decision.Same && !faulted
	return decision, nil
}

// check refuses a decision that was never made.
func (d *Debugger) check(turn, id int) error {
	if d.match.Result().Turns > d.match.Turns() && turn > d.match.Turns() && d.match.Done() {
		return fmt.Errorf("the recording had no room for the turns after %d", d.match.Turns())
	}
	if err := explain.CheckTurn(turn, d.decisions()); err != nil {
		return err
	}
	life, found := d.match.Life(id)
	switch {
	case !found:
		return fmt.Errorf("the match has no robot %d", id)
	case life.Team != d.team:
		return fmt.Errorf("robot %d is of team %s, not of team %s", id, life.Team, d.team)
	case turn <= life.Born:
		return fmt.Errorf("robot %d first decides in turn %d", id, life.Born+1)
	case life.Death.Fate != infsabot.Alive && turn > life.Death.Turn:
		return fmt.Errorf("robot %d last decided in turn %d", id, life.Death.Turn)
	}
	return nil
}

// Marks returns what the team draws while it decides a turn.
func (d *Debugger) Marks(ctx context.Context, turn int) ([]explain.Mark, error) {
	if !d.abilities.Draws || turn < 1 || turn > d.match.Turns() {
		return nil, nil
	}
	b := d.benches.Get().(*bench)
	defer d.benches.Put(b)
	found, err := b.examine(ctx, turn, 0, infsabot.Inquiry{Purpose: explain.Marking})
	return found.Marks, err
}

// Find returns the nearest decision in which a line runs.
func (d *Debugger) Find(ctx context.Context, search explain.Search, progress explain.Progress) (explain.Moment, error) {
	first, last := 1, d.match.Turns()
	if life, found := d.match.Life(search.Robot); found {
		first = life.Born + 1
		if life.Death.Fate != infsabot.Alive {
			last = life.Death.Turn
		}
	}
	turns := sweep{first: max(first, search.From+1), last: last}
	if search.Backward {
		turns = sweep{first: first, last: min(last, search.From-1), backward: true}
	}
	var moment explain.Moment
	errFound := errors.New("found")
	err := d.count(ctx, turns, search.Robot, search.Line, progress, func(turn int, found examined) error {
		moment = explain.Moment{Turn: turn, Robot: found.Runner}
		if found.Runner != 0 {
			return errFound
		}
		return nil
	})
	switch {
	case moment.Robot != 0:
		return moment, nil
	case err != nil:
		return explain.Moment{}, err
	}
	return explain.Moment{}, explain.ErrNeverRuns
}

// Profile makes every decision of the team so far, on all cores.
func (d *Debugger) Profile(ctx context.Context, progress explain.Progress) (*explain.Profile, error) {
	profile, skipped := new(explain.Profile), 0
	err := d.count(ctx, sweep{first: 1, last: d.match.Turns()}, 0, 0, progress, func(turn int, found examined) error {
		if turn == 1 {
			profile.Add(found.Lines, found.AtLoading)
		}
		profile.Add(found.Lines, found.Costs)
		profile.Turns++
		profile.Decisions += found.decisions
		skipped += found.skipped
		return nil
	})
	if err != nil {
		return nil, err
	}
	if skipped > 0 {
		profile.Caveat = fmt.Sprintf(
			"It leaves out %s whose drives or messages the recording had no room for.",
			words.Count(skipped, "decision"),
		)
	}
	return profile, nil
}

// sweep is a run of turns, and the order to take them in.
type sweep struct {
	first, last int
	backward    bool
}

func (s sweep) count() int { return max(s.last-s.first+1, 0) }

func (s sweep) turn(i int) int {
	if s.backward {
		return s.last - i
	}
	return s.first + i
}

// count counts the work of one robot, or for 0 the team, in each of some turns, and hands that to take in order.
func (d *Debugger) count(
	ctx context.Context,
	turns sweep,
	id, line int,
	progress explain.Progress,
	take func(turn int, found examined) error,
) error {
	benches := make([]*bench, batch.Jobs(0))
	done := 0
	return batch.Run(ctx, turns.count(), 0, func(ctx context.Context, worker, i int) (examined, error) {
		if benches[worker] == nil {
			benches[worker] = newBench(d)
		}
		return benches[worker].examine(ctx, turns.turn(i), id, infsabot.Inquiry{Purpose: explain.Counting, Line: line})
	}, func(i int, found examined) error {
		if i != done {
			return nil // After a failure there may be gaps, and what lies beyond one is not the nearest.
		}
		done++
		progress.Report(done, turns.count())
		return take(turns.turn(i), found)
	})
}
