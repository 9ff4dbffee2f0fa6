package bots

// worth returns what a charge at some streak would save, in wasted moves, after its own move.
func (b *budget) worth(streak int) int32 {
	spare, need := max(b.spare(), 0), b.shortfall()
	gain := min(b.rules.ChargeGain(streak), need)
	if gain <= 0 {
		return 0
	}
	// Power saves the moves of other charges.
	saved := min(gain/b.tileCost, 2000) * oneMove / max(W[wPrice], 10)
	if gain == need {
		saved += W[wFinish]
	}
	// The less there is, the more it also saves pumping.
	k := b.tileCost * max(W[wK], 5) / 10
	dread := func(power int) int { return W[wDry] * k / (power + k) * k / (power + k) }
	return int32(max(saved+dread(spare)-dread(spare+gain)-W[wOwn], 0))
}
