package evolve

import (
	"context"
	"slices"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/record"
	"regolith/infsabot/roster"
	"regolith/infsabot/script"
	"regolith/infsabot/strategy"
)

// trialMaps is on how many maps the result is tried against each opponent, from both sides.
const trialMaps = 10

// referee plays the matches of an evolution.
type referee struct {
	seed      uint64
	chosen    settings.Values
	rules     infsabot.Rules
	maps      infsabot.Mix
	opponents []opponent
	// A script decides about a hundred times slower than a strategy, so only each race's last few meet the scripts.
	// The rest play the partners, who are the opponents with a built-in bot in place of each script.
	partners, scripts []infsabot.Player
	stages            []stage
	games             []*infsabot.Game // One for each worker.
}

type opponent struct {
	record.Entrant
	typed string
}

func newReferee(options Options) (a *referee, err error) {
	a = &referee{seed: options.Seed, chosen: options.Settings, games: make([]*infsabot.Game, batch.Jobs(options.Jobs))}
	a.rules, err = infsabot.Settings().Rules(options.Settings)
	if err != nil {
		return nil, err
	}
	a.stages = stages
	if options.From != "" { // Short matches would undo what a finished strategy knows of long ones.
		a.stages = stages[len(stages)-1:]
	}
	a.maps, err = infsabot.LoadMix(options.Map)
	if err != nil {
		return nil, err
	}
	names, err := options.opponents()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		entrant, err := roster.Load(context.Background(), name)
		if err != nil {
			return nil, err
		}
		a.opponents = append(a.opponents, opponent{Entrant: entrant, typed: name})
		partner := entrant.Player
		if _, isScript := partner.(*script.Player); isScript {
			a.scripts = append(a.scripts, partner)
			partner = infsabot.Each(infsabot.BotFunc(bots.Soldier))
		}
		a.partners = append(a.partners, partner)
	}
	return a, nil
}

// bout is a match that waits for a strategy to take one side.
type bout struct {
	setup    infsabot.Setup
	side     infsabot.Team
	opponent infsabot.Player
	// wholeTurns is the turn limit of the real game, of which the bout may be only the opening.
	wholeTurns int
}

// judge plays a bout on a game that is ready for it, and says how it went.
type judge[R any] func(ctx context.Context, game *infsabot.Game, players [2]infsabot.Player, b bout) (R, error)

func playWhole(ctx context.Context, game *infsabot.Game, players [2]infsabot.Player, _ bout) (infsabot.Result, error) {
	return game.Play(ctx, players[infsabot.A], players[infsabot.B])
}

// playAll has every program play every bout, and returns the results by program.
func playAll[R any](ctx context.Context, a *referee, programs []*strategy.Program, bouts []bout, play judge[R]) ([][]R, error) {
	results := make([]R, len(programs)*len(bouts))
	err := batch.Run(ctx, len(results), len(a.games),
		func(ctx context.Context, worker, i int) (R, error) {
			b := bouts[i%len(bouts)]
			players := [2]infsabot.Player{b.opponent, b.opponent}
			players[b.side] = infsabot.Each(programs[i/len(bouts)])
			if a.games[worker] == nil {
				a.games[worker] = new(infsabot.Game)
			}
			a.games[worker].Reset(b.setup)
			a.games[worker].SkipMemories()
			return play(ctx, a.games[worker], players, b)
		},
		func(i int, result R) error {
			results[i] = result
			return nil
		})
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	return slices.Collect(slices.Chunk(results, len(bouts))), err
}

// trainingSeed draws the seed of a map for selection. It is above every seed that a user can give, so neither the trials
// nor a tournament can meet such a map.
func trainingSeed(random *engine.Rand) uint64 { return random.Uint64() | 1<<63 }

// trials plays a strategy against each opponent in full matches, on the seeds from the evolution's own upward.
func (a *referee) trials(ctx context.Context, best strategy.RP, path string) ([]Trial, error) {
	program, err := strategy.Compile(best)
	if err != nil {
		return nil, err
	}
	var trials []Trial
	for _, opponent := range a.opponents {
		trial := Trial{Opponent: opponent.typed}
		var bouts []bout
		for i := range trialMaps {
			generator := a.maps[i%len(a.maps)]
			setup := generator.Setup(a.rules, a.seed+uint64(i))
			for _, side := range infsabot.Teams {
				bouts = append(bouts, bout{setup: setup, side: side, opponent: opponent.Player})
				names := []string{opponent.typed, opponent.typed}
				names[side] = path
				trial.Games = append(trial.Games,
					engine.Plan{Arena: engine.Infsabot, Bots: names, Map: generator.Name, Seed: setup.Seed, Settings: a.chosen})
			}
		}
		results, err := playAll(ctx, a, []*strategy.Program{program}, bouts, playWhole)
		if err != nil {
			return nil, err
		}
		for i, result := range results[0] {
			trial.add(result, bouts[i].side)
		}
		trials = append(trials, trial)
	}
	return trials, nil
}

func (t *Trial) add(result infsabot.Result, side infsabot.Team) {
	switch halfPoints(result, side) {
	case 0:
		t.Losses++
	case 1:
		t.Draws++
	default:
		t.Wins++
		if result.End == infsabot.Elimination {
			t.Eliminations++
		}
	}
	for entry, amount := range result.Ledgers[side] {
		t.Ledger[entry] += amount
	}
}

// halfPoints is 2 for a win, 1 for a draw and 0 for a loss.
func halfPoints(result infsabot.Result, side infsabot.Team) int {
	switch winner, won := result.Winner(); {
	case !won:
		return 1
	case winner == side:
		return 2
	}
	return 0
}
