package infsabot

import (
	"context"
	"errors"
)

// Player can take a side in any number of games, also at the same time. It is
// trusted with the whole game; for a Bot, which is not, see Each.
type Player interface {
	// Join takes a team in a game at turn 0. A Fault forfeits the game; any other error prevents it.
	Join(ctx context.Context, game *Game, team Team) (Side, error)
}

// Side is a Player's part in one game.
type Side interface {
	// Decide gives the game the team's orders for this turn, by Poll or ReadOrders.
	// A Fault forfeits the game; any other error abandons it.
	Decide(ctx context.Context) error
	// Observe is called when both teams' orders are in, just before they are resolved.
	Observe()
	// Close is called once, when the game has ended or been abandoned.
	Close()
}

// Each returns the Player that asks bot for each robot in turn.
func Each(bot Bot) Player { return botPlayer{bot} }

type botPlayer struct{ bot Bot }

func (p botPlayer) Join(_ context.Context, game *Game, team Team) (Side, error) {
	return &botSide{bot: p.bot, game: game, team: team}, nil
}

type botSide struct {
	bot  Bot
	game *Game
	team Team
}

func (s *botSide) Decide(ctx context.Context) error { return s.game.Poll(ctx, s.team, s.bot) }
func (s *botSide) Observe()                         {}
func (s *botSide) Close()                           {}

// Match is a game with its two sides.
type Match struct {
	*Game
	sides [2]Side
}

// Join seats a as team A and b as team B in a game at turn 0. Close the match when done with it.
func (g *Game) Join(ctx context.Context, a, b Player) (*Match, error) {
	m := &Match{Game: g}
	for team, player := range [2]Player{a, b} {
		side, err := player.Join(ctx, g, Team(team))
		if err == nil {
			m.sides[team] = side
			continue
		}
		if err := g.forfeitOn(Team(team), err); err != nil {
			m.Close()
			return nil, err
		}
	}
	return m, nil
}

// forfeitOn turns a Fault into the end of the game, and returns any other error.
func (g *Game) forfeitOn(team Team, err error) error {
	if fault, ok := errors.AsType[Fault](err); ok {
		g.Forfeit(team, fault)
		return nil
	}
	return err
}

// Decide collects both teams' orders. Unless a fault has made the game Over, Resolve comes next.
func (m *Match) Decide(ctx context.Context) error {
	for team, side := range m.sides {
		if err := side.Decide(ctx); err != nil {
			err = m.forfeitOn(Team(team), err)
			if err != nil {
				return err
			}
		}
	}
	if !m.Over() {
		m.sides[A].Observe()
		m.sides[B].Observe()
	}
	return nil
}

// Step plays one turn of a match that is not Over.
func (m *Match) Step(ctx context.Context) error {
	err := m.Decide(ctx)
	if err == nil && !m.Over() {
		m.Resolve()
	}
	return err
}

// Close releases both sides.
func (m *Match) Close() {
	for team, side := range m.sides {
		if side != nil {
			side.Close()
			m.sides[team] = nil
		}
	}
}

// Play plays a game from turn 0 to its end, without recording it.
func (g *Game) Play(ctx context.Context, a, b Player) (Result, error) {
	return g.PlayWhile(ctx, a, b, func() bool { return true })
}

// PlayWhile is Play, but calls goOn after each turn, and stops there unless that returns true.
func (g *Game) PlayWhile(ctx context.Context, a, b Player, goOn func() bool) (Result, error) {
	m, err := g.Join(ctx, a, b)
	if err != nil {
		return Result{}, err
	}
	defer m.Close()
	for err == nil && !m.Over() {
		before := g.Turn()
		err = m.Step(ctx)
		if g.Turn() > before && !goOn() {
			break
		}
	}
	return g.Result(), err
}

// Play checks a setup and plays one match on it.
func Play(ctx context.Context, setup Setup, a, b Player) (Result, error) {
	if err := setup.Check(); err != nil {
		return Result{}, err
	}
	game := NewGame(setup)
	game.SkipMemories()
	return game.Play(ctx, a, b)
}
