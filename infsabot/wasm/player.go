// Package wasm plays Infsabot with a bot that was compiled to WebAssembly, and holds the kits for writing one in C, Rust and Go.
package wasm

import (
	"context"
	"errors"
	"fmt"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/engine/wasm"
	"regolith/infsabot"
)

// MaxSteps is the most that one decision may take.
const MaxSteps = 100_000

// Player is a module that can take a side in any number of games at once.
type Player struct{ module *wasm.Module[*robot] }

// Load checks and compiles a module.
func Load(source engine.Source) (*Player, error) {
	module, err := wasm.Load(source, gameInterface())
	if err != nil {
		return nil, err
	}
	return &Player{module: module}, nil
}

// Join starts the module under the game's settings. One that can't start faults.
func (p *Player) Join(_ context.Context, game *infsabot.Game, team infsabot.Team) (infsabot.Side, error) {
	rules := game.Setup().Rules
	values := infsabot.Settings().Values(rules)
	instance, err := p.module.Start(values)
	if failure, failed := errors.AsType[*wasm.Error](err); failed {
		return nil, infsabot.Fault(failure.Entry())
	}
	for _, line := range instance.Printed() {
		game.Log(team).Add(engine.LogEntry{Text: line})
	}
	second := &helper{module: p.module, settings: values}
	return &side{player: p, game: game, team: team, instance: instance, helper: second, stepsLeft: rules.TeamSteps}, nil
}

// Abilities says what the module might do, from what it imports.
func (p *Player) Abilities() infsabot.Abilities {
	// Even me tells how many messages there are.
	letters := p.module.Imports("me", "message")
	return infsabot.Abilities{
		Drive:      p.module.Imports("drive_count", "drive_key", "drive_get", "drive_set", "drive_remove"),
		NewLetters: letters,
		OldLetters: letters,
		Draws:      p.module.Imports("mark", "line", "label"),
	}
}

type side struct {
	player   *Player
	game     *infsabot.Game
	team     infsabot.Team
	instance *wasm.Instance[*robot]
	robot    robot
	helper   *helper
	// ctx is that of the turn being decided, and asked counts its robots so far.
	ctx   context.Context
	asked int
	// stepsLeft goes below zero when the team passes team_steps.
	stepsLeft int
}

func (s *side) Decide(ctx context.Context) error {
	s.ctx = ctx
	s.asked = 0
	if s.game.Count(s.team) >= leastHelped && batch.CoresForGame(ctx) > 1 {
		s.helper.begin(ctx, s.game, s.team)
		defer s.helper.end()
	}
	err := s.game.Poll(ctx, s.team, s)
	if s.stepsLeft < 0 {
		text := fmt.Sprintf("the team has taken more steps than team_steps, %d", s.game.Setup().Rules.TeamSteps)
		return infsabot.Fault{Text: text, Place: engine.Place{File: s.player.module.Path()}}
	}
	return err
}

// Turn asks the module for one robot's action.
func (s *side) Turn(view *infsabot.View) infsabot.Action {
	if s.stepsLeft < 0 || s.ctx.Err() != nil {
		return infsabot.Action{}
	}
	ahead, found := s.helper.take(s.asked)
	s.asked++
	if found {
		return s.adopt(view, ahead)
	}
	s.robot.become(view)
	steps, failure := s.instance.Run(&s.robot, MaxSteps)
	s.stepsLeft -= steps
	view.Spent(steps, MaxSteps)
	if failure != nil {
		view.FailWith(failure.Entry())
		return infsabot.Action{}
	}
	return s.robot.conclude()
}

func (s *side) adopt(view *infsabot.View, ahead decision) infsabot.Action {
	s.stepsLeft -= ahead.steps
	if ahead.drewRandom {
		s.game.NoteRandom()
	}
	view.SetDrive(ahead.drive)
	return ahead.action
}

func (s *side) Observe() {}

func (s *side) Close() {
	s.instance.Release()
	if s.helper.instance != nil {
		s.helper.instance.Release()
	}
}
