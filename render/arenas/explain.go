package arenas

import (
	"errors"
	"fmt"
	"slices"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/engine/explain"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/infsabot"
	matchdebugger "regolith/infsabot/debugger"
	matchrecord "regolith/infsabot/record"
	matchroster "regolith/infsabot/roster"
	rundebugger "regolith/rover/debugger"
	runrecord "regolith/rover/record"
	runroster "regolith/rover/roster"
)

// ErrNotBuiltin says that a seat was not played by a bot that is built in, as it is today.
var ErrNotBuiltin = errors.New("that bot is not built in")

// Examined is a bot whose decisions can be made again.
type Examined struct {
	explain.Explainer
	// Source is what its lines are lines of. It is empty for a bot written in Go.
	Source engine.Source
}

// Examine readies a bot to decide again for one seat of a game. The source may be the version
// that played, or any other; given none, it takes the built-in bot that had the seat, or returns
// ErrNotBuiltin. It runs a script's top level, in the sandbox, so call it in the background.
func Examine(game timeline.Recording, seat int, source engine.Source) (Examined, error) {
	switch game := game.(type) {
	case *matchrecord.Match:
		bot, err := botOf(matchroster.Catalogue(), game, seat, source)
		if err != nil {
			return Examined{}, err
		}
		return Examined{Explainer: matchdebugger.New(game, infsabot.Team(seat), bot.Player), Source: bot.Source}, nil
	case *runrecord.Run:
		bot, err := botOf(runroster.Catalogue(), game, seat, source)
		if err != nil {
			return Examined{}, err
		}
		return Examined{Explainer: rundebugger.New(game, bot.Player), Source: bot.Source}, nil
	}
	return Examined{}, fmt.Errorf("a game of %s can't be explained", game.Plan().Arena)
}

func botOf[P any](bots catalogue.Catalogue[P], game timeline.Recording, seat int, source engine.Source) (catalogue.Bot[P], error) {
	name := game.Plan().Bots[seat]
	at := slices.IndexFunc(bots.Builtins, func(builtin catalogue.Builtin[P]) bool { return builtin.Name == name })
	if source != (engine.Source{}) {
		if at >= 0 && source.Path == name {
			source.Path = bots.Builtins[at].Source.Path // A kept version of a built-in has no ending to tell its language.
		}
		return bots.Compile(name, source)
	}
	if at < 0 || bots.Builtins[at].Source.Hash() != game.Code()[seat].Hash {
		return catalogue.Bot[P]{}, ErrNotBuiltin
	}
	if builtin := bots.Builtins[at]; builtin.Source.Path != "" {
		return bots.Compile(name, builtin.Source)
	}
	return catalogue.Bot[P]{Name: name, Player: bots.Builtins[at].Player}, nil
}

// WithBuiltinSource returns a bot's code with its source, if that is a built-in bot's. No replay holds those.
func WithBuiltinSource(code replay.Code) replay.Code {
	for _, source := range slices.Concat(builtinSources(matchroster.Catalogue()), builtinSources(runroster.Catalogue())) {
		if source.Hash() == code.Hash {
			return replay.Played(source)
		}
	}
	return code
}

func builtinSources[P any](bots catalogue.Catalogue[P]) []engine.Source {
	var sources []engine.Source
	for _, builtin := range bots.Builtins {
		if builtin.Source.Path != "" {
			sources = append(sources, builtin.Source)
		}
	}
	return sources
}
