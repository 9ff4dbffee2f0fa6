package record

import (
	"fmt"
	"image"
	"math/bits"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/rover"
)

// The kinds of event in a run.
const (
	Charged     timeline.EventKind = "charge"
	Transmitted timeline.EventKind = "transmission"
)

// maxEvents keeps the markers of a bot that does little but charge within bounds.
const maxEvents = 10_000

// Looks is a set of the tiles that the rover can sense: its own and the four beside it.
type Looks uint8

// LookHere is the rover's own tile.
const LookHere Looks = 1 << 4

const lookEverywhere = LookHere<<1 - 1

// Look returns the tile next to the rover in direction d.
func Look(d engine.Dir) Looks { return 1 << d }

// each calls visit for those of the tiles that are on the grid, with the rover at a tile.
func (l Looks) each(grid engine.Grid[bool], at image.Point, visit func(Looks, *bool)) {
	if l&LookHere != 0 {
		visit(LookHere, &grid.Cells[grid.Index(at)])
	}
	for _, d := range engine.Dirs {
		if p := at.Add(d.Delta()); l&Look(d) != 0 && grid.Contains(p) {
			visit(Look(d), &grid.Cells[grid.Index(p)])
		}
	}
}

// step is the action that led to a turn, and what the rover sensed before the next.
type step struct {
	action  rover.Action
	outcome rover.Outcome
	// revealed holds the tiles that were first known at this turn, which lets a cursor go back.
	looked, revealed Looks
}

// history holds every turn of a run, from turn 0. Each turn can be applied and
// taken back at once, so seeking needs no snapshots. Its slices only ever
// grow, and nothing changes in them but the senses of the last step.
type history struct {
	steps                                         []step
	path                                          []image.Point
	power, streak, hopper, processed, transmitted []int

	moves  int // at turn 0
	known  engine.Grid[bool]
	events []timeline.Event
	// notedCharge is the last that was notable, for being twice the one before.
	notedCharge int
	log         engine.Log
	end         rover.End
	fault       string
}

func newHistory(g *rover.Game) *history {
	m := g.Setup().Map
	h := &history{moves: g.State().Moves, known: engine.NewGrid[bool](m.Width, m.Height)}
	h.appendTurn(step{}, g.State())
	return h
}

func (h *history) turns() int { return len(h.steps) - 1 }

func (h *history) state(turn int) rover.State {
	return rover.State{
		Turn: turn, At: h.path[turn], Power: h.power[turn], Moves: h.moves - turn,
		Hopper: h.hopper[turn], Processed: h.processed[turn], Transmitted: h.transmitted[turn], Streak: h.streak[turn],
	}
}

// result returns how the run stood at a turn. Only the last has an ending.
func (h *history) result(turn int) rover.Result {
	if turn < h.turns() {
		return rover.Result{State: h.state(turn)}
	}
	return rover.Result{State: h.state(turn), End: h.end, Fault: h.fault}
}

// act adds the turn of an action that used a move.
func (h *history) act(action rover.Action, outcome rover.Outcome, after rover.State) {
	before := h.state(h.turns())
	h.appendTurn(step{action: action, outcome: outcome}, after)
	event := timeline.Event{Turn: after.Turn, From: after.Turn, At: after.At}
	switch {
	case len(h.events) == maxEvents:
		return
	case after.Power > before.Power:
		event.Kind = Charged
		event.Text = fmt.Sprintf("Charged %s power from a streak of %d", words.Number(after.Power-before.Power), before.Streak)
		if charge := after.Power - before.Power; charge > 2*h.notedCharge {
			h.notedCharge = charge
			event.Weight = timeline.Notable
		}
	case after.Transmitted > before.Transmitted:
		event.Kind = Transmitted
		event.Text = fmt.Sprintf("Transmitted %d, for %d in all", before.Processed, after.Transmitted)
		if before.Transmitted == 0 || milestones(after.Transmitted) > milestones(before.Transmitted) {
			event.Weight = timeline.Major
		}
	default:
		return
	}
	h.events = append(h.events, event)
}

// milestones counts the round numbers up to a score: 25, and each time twice as many.
func milestones(score int) int { return bits.Len(uint(score / 25)) }

func (h *history) appendTurn(s step, state rover.State) {
	h.steps = append(h.steps, s)
	h.path = append(h.path, state.At)
	h.power = append(h.power, state.Power)
	h.streak = append(h.streak, state.Streak)
	h.hopper = append(h.hopper, state.Hopper)
	h.processed = append(h.processed, state.Processed)
	h.transmitted = append(h.transmitted, state.Transmitted)
	// The tile that it stands on is plain to see, sensed or not.
	h.reveal(LookHere)
}

// sense notes what the rover sensed at the last turn.
func (h *history) sense(looks Looks) {
	h.steps[h.turns()].looked |= looks
	h.reveal(looks)
}

func (h *history) reveal(looks Looks) {
	turn := h.turns()
	looks.each(h.known, h.path[turn], func(look Looks, known *bool) {
		if !*known {
			*known = true
			h.steps[turn].revealed |= look
		}
	})
}

// repeat plays the next action of an earlier run in g, and reports whether it used a move.
func (h *history) repeat(g *rover.Game, action rover.Action) bool {
	outcome := g.Do(action)
	if outcome.UsedMove() {
		h.act(action, outcome, g.State())
	}
	return outcome.UsedMove()
}

// follow takes the ending of g, if it has one.
func (h *history) follow(g *rover.Game) {
	result := g.Result()
	h.end = result.End
	h.fault = result.Fault
}
