// Package record keeps a rover's run so that any turn of it can be shown:
// as a bot plays it, as someone drives it by hand, or from a replay.
package record

import (
	"image"
	"slices"
	"sync"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/rover"
)

// Run is a recorded run. Its methods may be called while it is being played.
type Run struct {
	timeline.Gate

	plan      engine.Plan
	setup     rover.Setup
	code      replay.Code
	mapOrigin replay.Origin
	// hand is nil unless it adds the turns.
	hand *Hand

	mu   sync.RWMutex
	past *history
}

var _ timeline.Recording = (*Run)(nil)

// newRun returns the recording of g, which is at turn 0.
func newRun(plan engine.Plan, g *rover.Game) *Run {
	setup := g.Setup()
	plan.Arena = engine.Rover
	plan.Seed = setup.Seed
	plan.Settings = rover.Settings().Values(setup.Rules)
	if plan.Map == "" {
		plan.Map = rover.DefaultMap
	}
	return &Run{plan: plan, setup: setup, mapOrigin: replay.Own, past: newHistory(g)}
}

// read returns what get finds in the history, while nothing is being added to it.
func read[T any](r *Run, get func(*history) T) T {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return get(r.past)
}

func (r *Run) write(change func(*history)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change(r.past)
}

// Plan returns the run that was asked for, with every setting filled in.
func (r *Run) Plan() engine.Plan { return r.plan }

// Setup returns the rules, the map at turn 0 and the seed.
func (r *Run) Setup() rover.Setup { return r.setup }

// Code returns what is known of the bot's file.
func (r *Run) Code() []replay.Code { return []replay.Code{r.code} }

// MapCode returns the map as a file, unless a generator drew it.
func (r *Run) MapCode() replay.Code {
	if rover.IsGenerator(r.plan.Map) {
		return replay.Code{}
	}
	return replay.MapCode(r.plan.Map, r.setup.Map.Text(), r.mapOrigin)
}

// Outcomes returns the score of a run that has ended.
func (r *Run) Outcomes() []timeline.Outcome {
	result := r.Result()
	if result.End == rover.Running {
		return nil
	}
	return []timeline.Outcome{{Score: result.Transmitted, Faulted: result.End == rover.Faulted, Text: result.String()}}
}

// ByHand reports whether the run was driven by hand, from the start or from some turn on.
func (r *Run) ByHand() bool { return r.plan.Bots[0] == HandName }

// Turns returns the number of the last turn recorded so far.
func (r *Run) Turns() int { return read(r, (*history).turns) }

// Done reports that no more turns will come, short of an Undo.
func (r *Run) Done() bool {
	if r.hand != nil {
		return r.Result().End != rover.Running
	}
	return r.Gate.Done()
}

// Result returns how the run stands at its last turn so far. Its End is
// rover.Running until it ends, and for good if it was cut short.
func (r *Run) Result() rover.Result {
	return read(r, func(h *history) rover.Result { return h.result(h.turns()) })
}

// Log returns what the bot has printed, and its fault. An entry's turn is
// that of the position which the bot had before it.
func (r *Run) Log() *engine.Log {
	return read(r, func(h *history) *engine.Log { return h.log.Snapshot() })
}

// Gaps lists what the recording has had no room for so far, which can only be printed lines.
func (r *Run) Gaps() []timeline.Gap { return timeline.LogGaps(r.Log(), "") }

// Path returns where the rover was at each turn, from turn 0 on.
func (r *Run) Path() []image.Point {
	return read(r, func(h *history) []image.Point { return slices.Clip(h.path) })
}

// Events returns the charges that gained power and the transmissions that sent samples.
func (r *Run) Events() []timeline.Event {
	return read(r, func(h *history) []timeline.Event { return slices.Clip(h.events) })
}

// The figures of a run.
const (
	PowerFigure       timeline.Figure = "power"
	StreakFigure      timeline.Figure = "streak"
	HopperFigure      timeline.Figure = "hopper"
	ProcessedFigure   timeline.Figure = "processed"
	TransmittedFigure timeline.Figure = "transmitted"
)

// Figures returns the rover's counters at every turn.
func (r *Run) Figures() timeline.Figures {
	return read(r, func(h *history) timeline.Figures {
		return timeline.Figures{
			{Name: PowerFigure, Values: slices.Clip(h.power)},
			{Name: StreakFigure, Values: slices.Clip(h.streak)},
			{Name: HopperFigure, Values: slices.Clip(h.hopper)},
			{Name: ProcessedFigure, Values: slices.Clip(h.processed)},
			{Name: TransmittedFigure, Values: slices.Clip(h.transmitted)},
		}
	})
}
