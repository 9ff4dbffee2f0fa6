package rover

import (
	"fmt"

	"regolith/engine"
)

// MaxBlocked is the number of blocked moves, since a move was last used, that is a fault.
const MaxBlocked = 1000

// Preview returns what an action would come to, and the power that it would
// cost. A Charge that gains power has a negative cost.
func (g *Game) Preview(action Action) (outcome Outcome, cost int) {
	switch {
	case g.Over():
		return Refused, 0
	case action <= MoveW:
		return g.previewMove(g.beside(engine.Dir(action)))
	case action == Sample:
		return g.previewSample()
	case action == Process:
		return workOn(g.state.Hopper), g.setup.Rules.ProcessCost
	case action == Transmit:
		return workOn(g.state.Processed), g.setup.Rules.TransmitCost
	}
	return Worked, -g.setup.Rules.ChargeGain(g.state.Streak)
}

func (g *Game) previewMove(onto Terrain) (outcome Outcome, cost int) {
	if onto == Impassable {
		return Blocked, 0
	}
	return Worked, g.setup.Rules.StepCost(onto)
}

func (g *Game) previewSample() (outcome Outcome, cost int) {
	switch rules := &g.setup.Rules; {
	case !g.tiles[g.here].Fresh():
		return AlreadySampled, rules.FailedSampleCost
	case g.state.Hopper >= rules.HopperSize:
		return HopperFull, rules.FailedSampleCost
	default:
		return Worked, rules.SampleCost
	}
}

func workOn(samples int) Outcome {
	if samples == 0 {
		return NothingToDo
	}
	return Worked
}

// Do takes an action.
func (g *Game) Do(action Action) Outcome {
	switch {
	case g.Over():
		return Refused
	case action <= MoveW:
		return g.move(engine.Dir(action))
	case action == Sample:
		return g.sample()
	}
	outcome, cost := g.Preview(action)
	switch state := &g.state; action {
	case Process:
		batch := min(state.Hopper, g.setup.Rules.ProcessBatch)
		state.Hopper -= batch
		state.Processed += batch
	case Transmit:
		state.Transmitted += state.Processed
		state.Processed = 0
	default:
		state.Streak = g.setup.Rules.StreakStart
	}
	g.pay(cost)
	g.tell(action, outcome)
	return outcome
}

// move and sample are most of a run, so a Rover calls them without the way through Do. The run must not be over.
func (g *Game) move(d engine.Dir) Outcome {
	onto := g.beside(d)
	outcome, cost := g.previewMove(onto)
	if outcome == Blocked {
		g.block()
	} else {
		streak, longer := g.setup.Rules.StreakStart, g.state.Streak+1
		if onto == Smooth {
			streak = longer
		}
		g.here += g.steps[d&3]
		g.state.At = g.state.At.Add(d.Delta())
		g.state.Streak = streak
		g.pay(cost)
	}
	g.tell(Move(d), outcome)
	return outcome
}

func (g *Game) block() {
	g.blocked++
	if g.blocked == MaxBlocked {
		g.Fault(fmt.Sprintf("%d blocked moves without using a move", MaxBlocked))
	}
}

func (g *Game) sample() Outcome {
	outcome, cost := g.previewSample()
	if outcome == Worked {
		g.tiles[g.here] = g.tiles[g.here].Sampled()
		g.state.Hopper++
	}
	g.pay(cost)
	g.tell(Sample, outcome)
	return outcome
}

func (g *Game) tell(action Action, outcome Outcome) {
	if g.observer != nil {
		g.observer.Acted(action, outcome)
	}
}

// pay uses a move and some power, and ends the run if either has run out.
func (g *Game) pay(cost int) {
	state := &g.state
	state.Power = max(state.Power-cost, 0)
	state.Turn++
	state.Moves--
	g.blocked = 0
	switch {
	case state.Moves <= 0:
		g.end = OutOfMoves
	case state.Power == 0:
		g.end = OutOfPower
	}
}
