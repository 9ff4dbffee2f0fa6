package tournament

import (
	"context"
	"errors"
	"fmt"

	"regolith/engine/files"
	"regolith/engine/sandbox"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/infsabot/roster"
)

// entrant is a bot in a tournament.
type entrant struct {
	record.Entrant
	// label is a short name that no other entrant has.
	label string
	// loadError says why its file did not load, or is empty.
	loadError string
}

// absent stands in for a bot that did not load, and forfeits.
type absent infsabot.Fault

func (a absent) Join(context.Context, *infsabot.Game, infsabot.Team) (infsabot.Side, error) {
	return nil, infsabot.Fault(a)
}

// forfeitsUnloaded is a bot that forfeits if its script, which loaded with the default settings, fails to with those of a match.
type forfeitsUnloaded struct{ infsabot.Player }

func (f forfeitsUnloaded) Join(ctx context.Context, game *infsabot.Game, team infsabot.Team) (infsabot.Side, error) {
	side, err := f.Player.Join(ctx, game, team)
	if _, own := errors.AsType[*sandbox.Error](err); own {
		return nil, infsabot.Fault{Text: err.Error()}
	}
	return side, err
}

// enter loads the bots that names stand for.
func enter(ctx context.Context, names []string) ([]entrant, error) {
	names, err := roster.Expand(names)
	if err != nil {
		return nil, err
	}
	if len(names) < 2 || len(names) > MaxBots {
		return nil, fmt.Errorf("a tournament needs from 2 to %d bots, not %d", MaxBots, len(names))
	}
	entrants, labels := make([]entrant, len(names)), words.Names(names)
	for i, name := range names {
		e := &entrants[i]
		e.Entrant, err = roster.Load(name)
		switch {
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case err != nil && !files.LooksLikePath(name):
			// A mistyped name is the organiser's slip, not an entrant's.
			return nil, err
		case err != nil:
			e.Player = absent{Text: err.Error()}
			e.loadError = err.Error()
		default:
			e.Player = forfeitsUnloaded{e.Player}
		}
		e.Name = name
		e.label = labels[i]
	}
	return entrants, nil
}
