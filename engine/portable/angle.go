package portable

import (
	"math"
	"math/big"
	"sync"
)

var (
	halfPi = wide{hi: 0x1.921fb54442d18p+0, lo: 0x1.1a62633145c07p-54}
	pi     = wide{hi: 0x1.921fb54442d18p+1, lo: 0x1.1a62633145c07p-53}
)

// halfPiRest is what halfPi lacks.
const halfPiRest = -0x1.f1976b7ed8fbcp-110

// reduce splits a finite angle into quarter turns, modulo 4, and a rest of at most about π/4.
func reduce(x float64) (quarters int, rest wide) {
	if math.Abs(x) > 0x1p30 {
		return reduceLarge(x)
	}
	whole := math.Round(x / halfPi.hi)
	rest = widen(x)
	for _, part := range [...]float64{halfPi.hi, halfPi.lo, halfPiRest} {
		rest = rest.sub(exactProduct(whole, part))
	}
	return int(whole) & 3, rest
}

// piBits is enough places of π for the largest float.
const piBits = 1280

// scaledHalfPi is π/2 times 2 to the piBits, by Machin's formula.
var scaledHalfPi = sync.OnceValue(func() *big.Int {
	sum := new(big.Int)
	for _, arc := range [...]struct{ weight, inverse int64 }{{weight: 8, inverse: 5}, {weight: -2, inverse: 239}} {
		power := new(big.Int).Lsh(big.NewInt(arc.weight), piBits)
		power.Quo(power, big.NewInt(arc.inverse))
		for n := int64(1); power.Sign() != 0; n += 2 {
			sum.Add(sum, new(big.Int).Quo(power, big.NewInt(n)))
			power.Quo(power, big.NewInt(-arc.inverse*arc.inverse))
		}
	}
	return sum
})

func reduceLarge(x float64) (quarters int, rest wide) {
	quarter := scaledHalfPi()
	eighth := new(big.Int).Rsh(quarter, 1)
	scaled, _ := new(big.Float).SetMantExp(big.NewFloat(x), piBits).Int(nil)
	whole, left := new(big.Int).DivMod(scaled.Add(scaled, eighth), quarter, new(big.Int))
	exact := new(big.Float).SetInt(left.Sub(left, eighth))
	exact.SetMantExp(exact, -piBits)
	rest.hi, _ = exact.Float64()
	rest.lo, _ = exact.Sub(exact, big.NewFloat(rest.hi)).Float64()
	return int(whole.Bit(1)<<1 | whole.Bit(0)), rest
}

// sine returns that of some quarter turns and a rest.
func sine(quarters int, rest wide) wide {
	term, n := rest, 1.0
	if quarters&1 != 0 {
		term = one // The series of the cosine.
		n = 0
	}
	sum, ratio := term, rest.mul(rest).neg()
	for ; !negligible(term, sum); n += 2 {
		term = term.mul(ratio).div(widen(times(n+1, n+2)))
		sum = sum.add(term)
	}
	if quarters&2 != 0 {
		return sum.neg()
	}
	return sum
}

// Sin returns the sine of x radians.
func Sin(x float64) float64 {
	if x == 0 || !finite(x) {
		return math.Sin(x)
	}
	return sine(reduce(x)).hi
}

// Cos returns the cosine of x radians.
func Cos(x float64) float64 {
	if !finite(x) {
		return math.NaN()
	}
	quarters, rest := reduce(x)
	return sine(quarters+1, rest).hi
}

// Tan returns the tangent of x radians.
func Tan(x float64) float64 {
	if x == 0 || !finite(x) {
		return math.Tan(x)
	}
	quarters, rest := reduce(x)
	return sine(quarters, rest).div(sine(quarters+1, rest)).hi
}

// angle returns that of the point x, y, which is not the origin, and whose y is not below 0.
func angle(y, x wide) wide {
	const halvings = 3
	switch {
	case x.hi < 0:
		return pi.sub(angle(y, x.neg()))
	case y.hi > x.hi:
		return halfPi.sub(angle(x, y))
	}
	slope := y.div(x)
	if slope.hi < 0x1p-60 {
		return slope
	}
	for range halvings {
		slope = slope.div(one.add(one.add(slope.mul(slope)).sqrt()))
	}
	return oddSeries(slope, slope.mul(slope).neg()).scaled(halvings)
}

// Atan2 returns the angle of the point x, y, from -π to π.
func Atan2(y, x float64) float64 {
	if x == 0 || y == 0 || !finite(x) || !finite(y) {
		return math.Atan2(y, x) // These are its special cases, which need no arithmetic.
	}
	// Near the ends of the range of floats, the parts of a wide quotient would not fit.
	_, power := math.Frexp(max(math.Abs(x), math.Abs(y)))
	return math.Copysign(angle(widen(math.Abs(y)).scaled(-power), widen(x).scaled(-power)).hi, y)
}

// Atan returns the angle whose tangent is x.
func Atan(x float64) float64 { return Atan2(x, 1) }

// otherSide returns the square root of 1 - x².
func otherSide(x float64) wide { return exactSum(1, -x).mul(exactSum(1, x)).sqrt() }

// Asin returns the angle whose sine is x.
func Asin(x float64) float64 {
	if math.IsNaN(x) || math.Abs(x) > 1 {
		return math.NaN()
	}
	return math.Copysign(angle(widen(math.Abs(x)), otherSide(x)).hi, x)
}

// Acos returns the angle whose cosine is x.
func Acos(x float64) float64 {
	if math.IsNaN(x) || math.Abs(x) > 1 {
		return math.NaN()
	}
	return angle(otherSide(x), widen(x)).hi
}
