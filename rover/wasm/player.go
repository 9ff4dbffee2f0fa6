// Package wasm drives the rover with a bot that was compiled to WebAssembly, and holds the kits for writing one in C, Rust and Go.
package wasm

import (
	"context"
	"errors"

	"regolith/engine"
	"regolith/engine/wasm"
	"regolith/rover"
)

// MaxSteps is the most that a module may take without using a move.
const MaxSteps = 1_000_000

// Module is a compiled bot.
type Module struct{ module *wasm.Module[*vehicle] }

// Load checks and compiles a module.
func Load(source engine.Source) (*Module, error) {
	module, err := wasm.Load(source, gameInterface())
	if err != nil {
		return nil, err
	}
	return &Module{module: module}, nil
}

// NewPlayer returns a player for one goroutine. Each of its runs starts from the same memory.
func (m *Module) NewPlayer() rover.Player { return &player{module: m.module} }

type player struct {
	module  *wasm.Module[*vehicle]
	vehicle vehicle
}

// Play plays one run. A module that can't start under the game's settings faults.
func (p *player) Play(ctx context.Context, game *rover.Game) error {
	instance, err := p.module.Start(rover.Settings().Values(game.Setup().Rules))
	if failure, failed := errors.AsType[*wasm.Error](err); failed {
		game.FaultWith(failure.Entry())
		return nil
	}
	defer instance.Release()
	for _, line := range instance.Printed() {
		game.Print(line)
	}
	p.vehicle.ctx = ctx
	p.vehicle.game = game
	steps, failure := instance.Run(&p.vehicle, MaxSteps)
	game.Spent(steps, MaxSteps)
	if failure != nil {
		game.FaultWith(failure.Entry())
	}
	return ctx.Err()
}
