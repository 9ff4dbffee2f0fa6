package record

import (
	"regolith/engine"
	"regolith/rover"
)

// HandName stands for the bot in the plan of a run that is driven by hand.
const HandName = "hand"

// Hand is a run that someone drives by hand. The rover senses all around it
// at every turn. Act, Undo, Stop and Preview belong to one goroutine.
type Hand struct {
	*Run
	game *rover.Game
}

// Drive begins a run by hand, on the map, seed and settings of a plan.
func Drive(plan engine.Plan) (*Hand, error) {
	setup, err := rover.NewSetup(plan)
	if err != nil {
		return nil, err
	}
	return newHand(plan, setup), nil
}

// DriveOn is Drive for a setup that is at hand. mapName only labels it.
func DriveOn(setup rover.Setup, mapName string) *Hand {
	return newHand(engine.Plan{Map: mapName}, setup)
}

func newHand(plan engine.Plan, setup rover.Setup) *Hand {
	plan.Bots = []string{HandName}
	g := rover.NewGame(setup)
	hand := &Hand{Run: newRun(plan, g), game: g}
	hand.hand = hand
	hand.past.sense(lookEverywhere)
	return hand
}

// Hand returns what drives the run, or nil if it is a bot's or a replay.
func (r *Run) Hand() *Hand { return r.hand }

// TakeOver returns a copy of the run as far as turn, to be driven on by hand.
// Taking over at the last turn resumes a saved run.
func (r *Run) TakeOver(turn int) *Hand {
	hand := newHand(r.plan, r.setup)
	hand.mapOrigin = r.mapOrigin
	hand.past = read(r, func(h *history) *history { return hand.replay(h, turn) })
	return hand
}

// replay starts the game again, and returns a copy of from as far as turn.
func (h *Hand) replay(from *history, turn int) *history {
	turn = max(min(turn, from.turns()), 0)
	h.game.Reset(h.setup)
	past := newHistory(h.game)
	for _, s := range from.steps[:turn+1] {
		past.sense(s.looked)
		if past.turns() < turn {
			past.repeat(h.game, from.steps[past.turns()+1].action)
		}
	}
	past.sense(lookEverywhere)
	past.follow(h.game)
	for _, entry := range from.log.Entries {
		if entry.Kind == engine.Printed && entry.Turn <= turn {
			past.log.Add(entry)
		}
	}
	return past
}

// Preview returns what an action would come to, and the power that it would
// cost. A Charge that gains power has a negative cost.
func (h *Hand) Preview(action rover.Action) (outcome rover.Outcome, cost int) {
	return h.game.Preview(action)
}

// Act takes an action. No number of blocked moves is a fault here.
func (h *Hand) Act(action rover.Action) rover.Outcome {
	outcome, _ := h.game.Preview(action)
	if outcome.UsedMove() {
		h.write(func(past *history) {
			past.repeat(h.game, action)
			past.sense(lookEverywhere)
			past.follow(h.game)
		})
	}
	return outcome
}

// Stop ends the run as it stands. Undo takes that back.
func (h *Hand) Stop() {
	h.game.Stop()
	h.write(func(past *history) { past.follow(h.game) })
}

// Undo takes back the last action, and reports false if there is none.
// Cursors follow at their next Frame.
func (h *Hand) Undo() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	turn := h.past.turns()
	if h.past.end != rover.Done {
		turn--
	}
	if turn < 0 {
		return false
	}
	h.past = h.replay(h.past, turn)
	return true
}
