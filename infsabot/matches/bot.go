package matches

import (
	"context"
	"errors"

	"regolith/engine/batch"
	"regolith/engine/files"
	"regolith/engine/sandbox"
	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/infsabot/roster"
)

// Bot takes part in one series of matches.
type Bot struct {
	record.Entrant
	// ID is the same for bots that play alike, whatever their files are called.
	ID string
	// LoadError says why its file did not load, or is empty.
	LoadError string

	strikes *batch.Strikes
	cost    average // guarded by the Umpire
}

// Load returns the bots of built-in names and files. A file that doesn't load under the series' settings is no error: its bot forfeits.
func (u *Umpire) Load(ctx context.Context, names []string) ([]*Bot, error) {
	bots, setup := make([]*Bot, len(names)), u.mix.For(0).Setup(u.rules, 0)
	err := batch.Run(ctx, len(names), u.terms.Jobs,
		func(ctx context.Context, _, i int) (*Bot, error) { return load(ctx, names[i], setup) },
		func(i int, bot *Bot) error {
			bots[i] = bot
			return nil
		})
	return bots, err
}

func load(ctx context.Context, name string, setup infsabot.Setup) (*Bot, error) {
	entrant, err := roster.Load(ctx, name)
	if err == nil {
		err = tryOut(ctx, entrant.Player, setup)
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	bot := &Bot{Entrant: entrant, ID: batch.Identity(entrant.Name, entrant.Source), strikes: batch.NewStrikes()}
	bot.Name = name
	if err == nil {
		return bot, nil
	}
	if !files.LooksLikePath(name) {
		// A mistyped name is the organiser's slip, not an entrant's.
		return nil, err
	}
	bot.ID = "not loaded: " + name
	bot.LoadError = err.Error()
	return bot, nil
}

// tryOut runs a script's top level with the real settings.
func tryOut(ctx context.Context, player infsabot.Player, setup infsabot.Setup) error {
	side, err := player.Join(ctx, infsabot.NewGame(setup), infsabot.A)
	if err == nil {
		side.Close()
	}
	return err
}

// Forfeits says why the bot forfeits the rest of the series, in words that can follow its name. It is empty if it doesn't.
func (b *Bot) Forfeits() string { return b.strikes.Reason("match") }

// Out reports whether the bot forfeits its matches without playing them.
func (b *Bot) Out() bool { return b.LoadError != "" || b.strikes.Out() }

// seat is a bot's Player for one match.
type seat struct {
	player infsabot.Player
	// drewRandom is whether either team did. It is known when the match has ended.
	drewRandom bool
}

// Join forfeits if a script fails to load after all, as one near a limit of time or memory may.
func (s *seat) Join(ctx context.Context, game *infsabot.Game, team infsabot.Team) (infsabot.Side, error) {
	side, err := s.player.Join(ctx, game, team)
	if fault, own := errors.AsType[*sandbox.Fault](err); own {
		return nil, infsabot.Fault{Text: err.Error(), Overrun: fault.Overrun}
	}
	if err != nil {
		return nil, err
	}
	return seated{Side: side, seat: s, game: game}, nil
}

type seated struct {
	infsabot.Side
	seat *seat
	game *infsabot.Game
}

func (s seated) Close() {
	s.seat.drewRandom = s.game.DrewRandom()
	s.Side.Close()
}
