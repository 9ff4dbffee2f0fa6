// Package stats sums up samples with intervals that hold, and gives the same digits on every processor.
//
// Go may fuse a product and a sum into one instruction, which rounds
// differently, and its Exp and Log differ by processor. So every product that
// may meet a sum goes through Mul, and Exp and Log are written with it.
package stats

import "math"

// Z is how many standard deviations either side of a normal mean hold 95%.
const Z = 1.959963984540054

// Mul returns a times b, rounded so that it can't be fused with a sum.
func Mul(a, b float64) float64 { return float64(a * b) }

// Square returns x times itself, as Mul does.
func Square(x float64) float64 { return Mul(x, x) }

// Exp returns e to the power of x.
func Exp(x float64) float64 {
	const terms = 16
	doublings := math.Round(x / math.Ln2)
	rest := x - Mul(doublings, math.Ln2)
	sum := 1.0
	for term := terms; term > 0; term-- {
		sum = 1 + Mul(sum, rest)/float64(term)
	}
	return math.Ldexp(sum, int(doublings))
}

// Log returns the natural logarithm of a positive x.
func Log(x float64) float64 {
	const highestPower = 35
	fraction, doublings := math.Frexp(x)
	ratio := (fraction - 1) / (fraction + 1)
	sum := 0.0
	for power := highestPower; power > 0; power -= 2 {
		sum = 2/float64(power) + Mul(sum, Square(ratio))
	}
	return Mul(sum, ratio) + Mul(float64(doublings), math.Ln2)
}

// T is Z for a deviation that was itself estimated, with some degrees of
// freedom: Student's quantile. It is good to three digits from 4 upward.
func T(freedom int) float64 {
	sum := 0.0
	// Fisher's expansion in powers of 1/freedom, the highest first.
	for _, coefficient := range [...]float64{1.5895341, 2.5558497, 2.8224986, 2.3722712, Z} {
		sum = coefficient + sum/float64(freedom)
	}
	return sum
}
