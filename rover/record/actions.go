package record

import "regolith/rover"

// Actions returns those of the turns from 1 to last, as far as they have been recorded.
func (r *Run) Actions(last int) []rover.Action {
	return read(r, func(h *history) []rover.Action {
		actions := make([]rover.Action, min(last, h.turns()))
		for i := range actions {
			actions[i] = h.steps[i+1].action
		}
		return actions
	})
}
