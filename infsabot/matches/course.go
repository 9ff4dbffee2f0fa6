package matches

import (
	"context"
	"strconv"

	"regolith/engine"
	"regolith/engine/cache"
	"regolith/engine/wire"
	"regolith/infsabot"
	"regolith/infsabot/chance"
)

// Course is a match that is played in stages, and only as far as it is asked about. It answers
// from the cache while it can, and always as if it had just played. Close it afterwards.
type Course struct {
	umpire  *Umpire
	fixture Fixture
	// stages has how the match stood after each stage. Only the last can have an End.
	stages []infsabot.Result
	// seedless counts the stages in which no random number was drawn.
	seedless int
	match    *infsabot.Match
	gauge    *chance.Gauge
}

// Course returns that of a fixture.
func (u *Umpire) Course(f Fixture) *Course {
	c := &Course{umpire: u, fixture: f}
	if data, ok := u.cache.Get(c.key(), f.Seed); ok {
		c.read(data)
	}
	return c
}

// Rules returns those of every match.
func (u *Umpire) Rules() infsabot.Rules { return u.rules }

// stageEnd returns the last turn of the stage that follows a turn. A usual match has 40, and a long one ever longer ones.
func (u *Umpire) stageEnd(turn int) int {
	const stages, usualTurns = 40, 1000
	return turn + max(min(u.rules.TurnLimit, usualTurns)/stages, turn/stages, 1)
}

// After returns how the match stood after a stage, counted from 0, or how it ended if that was sooner.
func (c *Course) After(ctx context.Context, stage int) (infsabot.Result, error) {
	for stage >= len(c.stages) && !c.ended() {
		if err := c.playStage(ctx); err != nil {
			return infsabot.Result{}, err
		}
	}
	return c.stages[min(stage, len(c.stages)-1)], nil
}

// Seedless reports whether every seed gives this very match on its map, up to the end of a stage that has been asked about.
func (c *Course) Seedless(stage int) bool { return c.seedless > min(stage, len(c.stages)-1) }

func (c *Course) ended() bool { return len(c.stages) > 0 && c.stages[len(c.stages)-1].End != "" }

func (c *Course) playStage(ctx context.Context) error {
	if c.match == nil {
		if err := c.begin(ctx); err != nil {
			return err
		}
	}
	settled := func() bool {
		_, sure := c.gauge.Settled()
		return sure && c.umpire.terms.EndSettled
	}
	for last := c.umpire.stageEnd(c.match.Turn()); c.match.Turn() < last && !c.match.Over() && !settled(); {
		before := c.match.Turn()
		if err := c.match.Step(ctx); err != nil {
			return err
		}
		if c.match.Turn() > before {
			c.gauge.Follow()
		}
	}
	result := c.match.Result()
	if c.umpire.terms.EndSettled {
		result = c.gauge.Result()
	}
	c.stages = append(c.stages, result)
	if !c.match.DrewRandom() {
		c.seedless++
	}
	if c.ended() {
		c.match.Close() // The bots' processes need not wait for the course to close.
	}
	return nil
}

// begin starts from turn 0, since what the cache knows of a match is not enough to go on from.
func (c *Course) begin(ctx context.Context) (err error) {
	u, f := c.umpire, c.fixture
	game := infsabot.NewGame(u.mix.For(f.Seed).Setup(u.rules, f.Seed))
	game.SkipMemories()
	c.stages, c.seedless, c.gauge = nil, 0, chance.NewGauge(game)
	c.match, err = game.Join(ctx, &seat{player: f.Bots[infsabot.A].Player}, &seat{player: f.Bots[infsabot.B].Player})
	return err
}

// Close stops the bots, and keeps what has been played, unless it ended in a fault that may not come again.
func (c *Course) Close() {
	if c.match == nil {
		return
	}
	c.match.Close()
	if len(c.stages) == 0 || c.stages[len(c.stages)-1].Overruns != [2]engine.Overrun{} {
		return
	}
	data := wire.AppendInt(wire.AppendBytes(nil, c.names()), c.seedless)
	for _, result := range c.stages {
		data = appendResult(data, result)
	}
	c.umpire.cache.Put(c.key(), c.fixture.Seed, data)
}

func (c *Course) key() cache.Key {
	u, f := c.umpire, c.fixture
	mapID := u.mapIDs[u.mix.For(f.Seed).Name]
	return cache.KeyOf("course", f.Bots[infsabot.A].ID, f.Bots[infsabot.B].ID, mapID, strconv.FormatBool(u.terms.EndSettled))
}

func (c *Course) names() string {
	return namesIn(Match{Plan: c.umpire.Plan(c.fixture), Result: c.stages[len(c.stages)-1]})
}

func (c *Course) read(data []byte) {
	r := wire.NewReader(data)
	names := r.Text()
	c.seedless = r.Int()
	for r.Len() > 0 && r.Err() == nil {
		c.stages = append(c.stages, readResult(r))
	}
	if r.Finish() != nil || len(c.stages) == 0 || names != c.names() {
		c.stages = nil
	}
}
