package guide

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"regolith/engine"
	"regolith/engine/mission"
	"regolith/engine/timeline"
	"regolith/render/ui"
)

// maps starts a mission's games for the session, whose plans name a round by its seed.
type maps struct {
	mission *mission.Mission
	own     []mission.Round
	// fresh holds the fresh rounds that have been shown, by seed, and bots the bot of each recording that has yet to arrive.
	fresh, bots sync.Map
}

func newMaps(m *mission.Mission) *maps { return &maps{mission: m, own: m.Rounds()} }

// placeOf returns the place of a seed's round among the options.
func (s *maps) placeOf(seed uint64) int {
	if i := slices.IndexFunc(s.own, func(round mission.Round) bool { return round.Seed == seed }); i >= 0 {
		return i
	}
	return len(s.own)
}

func (s *maps) round(seed uint64) mission.Round {
	if round, found := s.fresh.Load(seed); found {
		return round.(mission.Round)
	}
	return s.own[s.placeOf(seed)]
}

func (s *maps) options() []ui.Option {
	options := []ui.Option{{Label: "Mission map"}}
	if len(s.own) > 1 {
		options = nil
		for i := range s.own {
			options = append(options, ui.Option{Label: fmt.Sprintf("Map %d of %d", i+1, len(s.own))})
		}
	}
	if s.mission.FreshCount() > 0 {
		options = append(options, ui.Option{Label: "New map", Detail: "another each time"})
	}
	return options
}

// choose returns the round of an option.
func (s *maps) choose(place int) mission.Round {
	if place < len(s.own) {
		return s.own[place]
	}
	return s.mission.DealUntried(engine.RandomSeed())[0]
}

// plan returns a plan with a round in place of its own.
func (s *maps) plan(plan engine.Plan, round mission.Round) engine.Plan {
	if round.Fresh {
		s.fresh.Store(round.Seed, round)
	}
	plan.Seed = round.Seed
	return plan
}

func (s *maps) start(ctx context.Context, plan engine.Plan) (timeline.Recording, error) {
	round := s.round(plan.Seed)
	if s.mission.ByHand {
		return s.mission.Arena.Drive(s.mission, round)
	}
	bot, err := s.mission.Enter(ctx, plan.Bots[0], engine.Source{})
	if err != nil {
		return nil, err
	}
	recording, err := bot.Start(ctx, round)
	if err == nil {
		s.bots.Store(recording, bot)
	}
	return recording, err
}

// takeBot returns the bot that plays a recording.
func (s *maps) takeBot(recording timeline.Recording) mission.Bot {
	bot, _ := s.bots.LoadAndDelete(recording)
	return bot.(mission.Bot)
}
