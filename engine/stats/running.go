package stats

// Doubt is how often an interval or a verdict may be wrong.
const Doubt = 0.05

// wagers spreads a stake of 1 over gamblers, each of whom always risks one share of all that they have.
// The bold end a plain case soonest, and the timid are left standing in a noisy one.
var wagers = [...]struct{ risk, stake float64 }{
	{risk: 0.95, stake: 0.35},
	{risk: 0.7, stake: 0.25},
	{risk: 0.45, stake: 0.15},
	{risk: 0.25, stake: 0.1},
	{risk: 0.12, stake: 0.07},
	{risk: 0.05, stake: 0.05},
	{risk: 0.02, stake: 0.03},
}

// Running is a test of the mean of numbers from -Bound to Bound, which may be asked after every one of them.
//
// It bets that the next number will be above a supposed mean. If that mean is true the bets are fair, and by
// Ville's inequality the chance that they ever multiply the stake by k is at most 1/k, whatever the numbers' distribution.
type Running struct {
	Bound int
	// Doubt is the chance that the test is ever wrong, however often it is asked.
	Doubt float64
}

// Lean returns how far a sample has got towards showing that its mean is above 0 (1) or below it (-1).
func (r Running) Lean(s Sample) float64 {
	if s.Mean() < 0 {
		return -min(max(r.evidence(s, 0, -1), 0), 1)
	}
	return min(max(r.evidence(s, 0, 1), 0), 1)
}

// Interval returns the means that a sample has not ruled out. It leaves out 0 just when Lean is 1 or -1.
func (r Running) Interval(s Sample) (low, high float64) { return r.end(s, 1), r.end(s, -1) }

// end finds by halving the farthest mean that bets in one direction have not ruled out.
func (r Running) end(s Sample, direction float64) float64 {
	const halvings = 16
	ruledOut, possible := -direction*float64(r.Bound), direction*float64(r.Bound)
	for range halvings {
		middle := (ruledOut + possible) / 2
		if r.evidence(s, middle, direction) >= 1 {
			ruledOut = middle
		} else {
			possible = middle
		}
	}
	return ruledOut
}

// evidence returns the logarithm of what the bets against a mean have made, as a share of what rules it out.
// Each direction has half of the Doubt.
func (r Running) evidence(s Sample, mean, direction float64) float64 {
	// Beyond these logarithms a gambler has nothing, or plenty.
	const ruin, plenty = -100, 100
	worstLoss := float64(r.Bound) + Mul(direction, mean)
	wealth := 0.0
	for _, wager := range wagers {
		growth := 0.0
		for _, count := range s {
			gain := Mul(direction, float64(count.Value)-mean) / worstLoss
			growth += Mul(float64(count.Times), Log(1+Mul(wager.risk, gain)))
		}
		wealth += Mul(wager.stake, Exp(min(max(growth, ruin), plenty)))
	}
	return Log(wealth) / Log(2/r.Doubt)
}

// With returns the sample with one more number. It may change the old one.
func (s Sample) With(value int) Sample {
	for i := range s {
		if s[i].Value == value {
			s[i].Times++
			return s
		}
	}
	return append(s, Count{Value: value, Times: 1})
}
