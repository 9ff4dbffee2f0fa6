package bots

import (
	"regolith/engine"
	"regolith/rover"
)

// budget spends a rover's power and moves, and never so much of either that
// what it holds could no longer be processed and transmitted.
type budget struct {
	r     *rover.Rover
	rules rover.Rules
	// tileCost is the power that a tile takes on average, from stepping onto it to processing its sample.
	tileCost int
	// moveDraw is the power that a move takes on average, rounded up.
	moveDraw int
	// batchMoves is how many moves a batch of samples takes at best, and batch how many samples that is.
	batchMoves, batch int
	// With more than this much power and this many moves, any action is safe.
	amplePower, ampleMoves int
}

func (b *budget) reset(r *rover.Rover) {
	b.r = r
	b.rules = r.Rules()
	rules := &b.rules
	b.batch = min(rules.ProcessBatch, rules.HopperSize)
	b.batchMoves = 2*b.batch + 1
	roughShare := min(100, 100*rules.RoughPercent/max(100-rules.ImpassablePercent, 1))
	step := rules.MoveCost + ceilDiv((rules.RoughMoveCost-rules.MoveCost)*roughShare, 100)
	b.tileCost = max(step+rules.SampleCost+ceilDiv(rules.ProcessCost, b.batch), 1)
	b.moveDraw = max(ceilDiv(b.tileCost*b.batch, b.batchMoves), rules.MoveCost)
	batches := ceilDiv(rules.HopperSize, rules.ProcessBatch)
	b.amplePower = batches*rules.ProcessCost + max(rules.MoveCost, rules.RoughMoveCost, rules.SampleCost)
	b.ampleMoves = batches + 2
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// batchesHeld returns the moves that it would take to process the hopper.
func (b *budget) batchesHeld() int { return ceilDiv(b.r.Hopper(), b.rules.ProcessBatch) }

// owed returns the power that it would take to process the hopper.
func (b *budget) owed() int { return b.batchesHeld() * b.rules.ProcessCost }

// spare returns the power that is not owed. Transmitting needs only 1.
func (b *budget) spare() int { return b.r.Power() - 1 - b.owed() }

// gain returns what charging now would add.
func (b *budget) gain() int { return b.rules.ChargeGain(b.r.Streak()) }

// tilesLeft returns how many more tiles the moves could sample.
func (b *budget) tilesLeft() int { return b.r.Moves() * b.batch / b.batchMoves }

// shortfall returns how much more power it would take to use all the moves.
func (b *budget) shortfall() int {
	return max(b.tilesLeft()*b.tileCost, b.r.Moves()*b.rules.MoveCost) - b.spare()
}

// short is a quick test of whether there may be a shortfall.
func (b *budget) short() bool { return b.r.Power() < b.r.Moves()*b.moveDraw+b.amplePower }

// ample reports that any action is safe.
func (b *budget) ample() bool { return b.r.Power() > b.amplePower && b.r.Moves() > b.ampleMoves }

// safe reports whether all could still be transmitted after an action that
// costs some power and leaves this hopper and streak, if need be by charging.
func (b *budget) safe(cost, hopper, streak int) bool {
	batches := ceilDiv(hopper, b.rules.ProcessBatch)
	power, moves := b.r.Power()-cost, b.r.Moves()-1
	owed := batches * b.rules.ProcessCost
	return power > owed && moves > batches ||
		power > 0 && power+b.rules.ChargeGain(streak) > owed && moves > batches+1
}

// charge charges if that gains power and a move can be spared.
func (b *budget) charge() bool {
	if b.gain() <= 0 || !b.safe(-b.gain(), b.r.Hopper(), b.rules.StreakStart) {
		return false
	}
	b.r.Charge()
	return true
}

// canStep reports whether a move onto a passable tile is safe.
func (b *budget) canStep(onto rover.Terrain) bool {
	streak := b.rules.StreakStart
	if onto == rover.Smooth {
		streak = b.r.Streak() + 1
	}
	return b.safe(b.rules.StepCost(onto), b.r.Hopper(), streak)
}

// collect samples the fresh tile under the rover if that is safe, after making
// room in the hopper. Processing as late as that leaves power for a longer streak.
func (b *budget) collect() bool {
	r, rules := b.r, &b.rules
	if r.Hopper() == rules.HopperSize {
		if !b.ample() && !b.safe(rules.ProcessCost, r.Hopper()-b.batch, r.Streak()) {
			return false
		}
		r.Process()
	}
	return (b.ample() || b.safe(rules.SampleCost, r.Hopper()+1, r.Streak())) && r.Sample()
}

// finish processes and transmits all that the rover holds.
func (b *budget) finish() {
	if b.r.Hopper() > 0 && b.spare() < 0 {
		b.r.Charge()
	}
	for b.r.Hopper() > 0 {
		b.r.Process()
	}
	if b.r.Processed() > 0 {
		b.r.Transmit()
	}
}

// move steps onto ground in direction d if that is safe, if need be after charging.
func (b *budget) move(d engine.Dir, ground rover.Terrain) bool {
	return ground != rover.Impassable && (b.canStep(ground) || b.charge() && b.canStep(ground)) && b.r.Move(d)
}
