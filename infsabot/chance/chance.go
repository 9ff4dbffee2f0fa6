// Package chance says how likely each team is to win a match, from the turns so far alone.
//
// It is a small network over the teams' numbers, growth, digging and losses, held to the arithmetic of the
// tie-break. The command in the folder fit makes its weights.
package chance

import (
	"context"
	"math"
	"strconv"

	"regolith/infsabot"
	"regolith/infsabot/chance/internal/model"
)

// Chance is team A's, in parts of Certain. A draw counts as half a win.
type Chance int16

const (
	// Certain is reached only when a match is over, since a bot can always fault.
	Certain Chance = 10_000
	// Even is the chance of two teams that are level.
	Even = Certain / 2
	// Unknown is the chance at every turn under rules that are far from those it was fitted for.
	Unknown Chance = -1
)

// Of returns a team's chance, from 0 to 1.
func (c Chance) Of(team infsabot.Team) float64 {
	if team == infsabot.B {
		c = Certain - c
	}
	return float64(c) / float64(Certain)
}

// Percent returns a team's chance in whole percent. Only a match that is over has 0 or 100.
func (c Chance) Percent(team infsabot.Team) int {
	percent := int(math.Round(100 * c.Of(team)))
	if c == 0 || c == Certain {
		return percent
	}
	return max(1, min(percent, 99))
}

// Favourite returns the team that is likelier to win, or A if they are level.
func (c Chance) Favourite() infsabot.Team {
	if c < Even {
		return infsabot.B
	}
	return infsabot.A
}

// String returns team A's chance from 0 to 1, or nothing if it is Unknown.
func (c Chance) String() string {
	if c == Unknown {
		return ""
	}
	return strconv.FormatFloat(c.Of(infsabot.A), 'f', -1, 64)
}

// MarshalJSON writes team A's chance from 0 to 1, or null.
func (c Chance) MarshalJSON() ([]byte, error) {
	if c == Unknown {
		return []byte("null"), nil
	}
	return []byte(c.String()), nil
}

// IsCareful reports whether some rules are near those that the chance was fitted for, but not among them.
// It is then less sure, and stays within 5% and 95% until a lead is out of reach.
func IsCareful(rules infsabot.Rules) bool { return model.FootingOf(rules) == model.Careful }

// Gauge follows one game.
type Gauge struct {
	game  *infsabot.Game
	trend model.Trend
	call  model.Call
}

// NewGauge returns that of a game at turn 0.
func NewGauge(game *infsabot.Game) *Gauge { return &Gauge{game: game, trend: model.NewTrend(game)} }

// Follow takes in the turn that has just been played. Call it for every turn.
func (g *Gauge) Follow() {
	g.trend.Follow(g.game)
	if g.game.Turn()%model.CallEvery == 0 && g.trend.Footing() != model.Silent {
		g.call.Look(g.estimate())
	}
}

func (g *Gauge) estimate() float64 {
	var reading model.Reading
	g.trend.Read(&reading)
	return model.Shipped.Chance(&reading)
}

// Chance returns that after the last turn followed. It takes about a microsecond.
func (g *Gauge) Chance() Chance {
	switch {
	case g.trend.Footing() == model.Silent:
		return Unknown
	case !g.game.Over():
		return max(1, min(Chance(math.Round(g.estimate()*float64(Certain))), Certain-1))
	}
	return Final(g.game.Result())
}

// Final returns the chance of a match that has ended.
func Final(result infsabot.Result) Chance {
	winner, won := result.Winner()
	if !won {
		return Even
	}
	return Chance(model.PointsA(winner)) * Certain
}

// Settled returns the team whose chance has held at 99% or more, and has not fallen below 90% since.
func (g *Gauge) Settled() (infsabot.Team, bool) { return g.call.Team, g.call.Settled }

// Result returns how the game stands, with the End infsabot.Settled if it is settled and not over.
func (g *Gauge) Result() infsabot.Result {
	result := g.game.Result()
	if result.End == "" && g.call.Settled {
		result.End = infsabot.Settled
		result.Favourite = g.call.Team
	}
	return result
}

// PlayUntilSettled is Game.Play, but stops a match that is settled. The result then has the End infsabot.Settled.
func PlayUntilSettled(ctx context.Context, game *infsabot.Game, a, b infsabot.Player) (infsabot.Result, error) {
	gauge := NewGauge(game)
	_, err := game.PlayWhile(ctx, a, b, func() bool {
		gauge.Follow()
		return !gauge.call.Settled
	})
	return gauge.Result(), err
}
