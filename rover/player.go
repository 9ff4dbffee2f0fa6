package rover

import (
	"context"
	"fmt"
)

// Bot is a rover's program. It may keep memory from run to run, so one Bot serves one goroutine.
type Bot interface {
	// Drive is called once for each run, and returns to stop it. A panic is a
	// fault. A bot need not watch for the end of the run: its next action or
	// sense then unwinds Drive, with a panic that it must not recover.
	Drive(r *Rover)
}

// BotFunc makes a Bot of a function.
type BotFunc func(r *Rover)

// Drive calls f.
func (f BotFunc) Drive(r *Rover) { f(r) }

// Player plays whole runs, and is trusted with the game and so with its map: a
// script's worker holds a copy of the game, and its Player repeats here what
// happens there. One Player serves one goroutine, for any number of runs.
type Player interface {
	// Play plays until the run ends or the bot stops. A bot's failure is the
	// game's Fault; an error means that the run was cancelled or couldn't be played.
	Play(ctx context.Context, g *Game) error
}

// Play plays one run of a bot. It fails only when ctx ends.
func Play(ctx context.Context, setup Setup, bot Bot) (Result, error) {
	g := NewGame(setup)
	err := g.Play(ctx, Driver(bot))
	return g.Result(), err
}

// Play has player play the run to its end.
func (g *Game) Play(ctx context.Context, player Player) error {
	if err := player.Play(ctx, g); err != nil {
		return err
	}
	g.Stop()
	return nil
}

// Driver returns the Player that lets bot drive.
func Driver(bot Bot) Player { return &driver{bot: bot} }

type driver struct {
	bot   Bot
	rover Rover
}

// halt is the panic that unwinds a bot.
type halt struct{}

func (d *driver) Play(ctx context.Context, g *Game) (err error) {
	d.rover = Rover{game: g, ctx: ctx}
	defer func() {
		switch cause := recover(); cause.(type) {
		case nil, halt:
		default:
			g.Fault(fmt.Sprintf("the bot panicked: %v", cause))
		}
		err = d.rover.cancelled
	}()
	d.bot.Drive(&d.rover)
	return nil
}
