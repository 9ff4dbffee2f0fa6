package portable

import "math"

var (
	one  = wide{hi: 1}
	two  = wide{hi: 2}
	ln2  = wide{hi: math.Ln2, lo: math.Ln2 - float64Ln2}
	ln10 = wide{hi: math.Ln10, lo: math.Ln10 - float64Ln10}
)

// The floats nearest to the constants of package math, which have many more digits.
const (
	float64Ln2  = 0x1.62e42fefa39efp-1
	float64Ln10 = 0x1.26bb1bbb55516p+1
)

// expLimit is past the powers of e that a float can hold.
const expLimit = 800

// expParts returns the fraction and the power with which e to the x is (1 + fraction) times 2 to the power.
func expParts(x wide) (fraction wide, power int) {
	const halvings = 5
	whole := math.Round(x.hi / math.Ln2)
	x = x.sub(ln2.mul(widen(whole))).scaled(-halvings)
	fraction = x
	for n, term := 2.0, x; !negligible(term, fraction); n++ {
		term = term.mul(x).div(widen(n))
		fraction = fraction.add(term)
	}
	for range halvings {
		fraction = fraction.mul(fraction.add(two))
	}
	return fraction, int(whole)
}

func exp(x wide) float64 {
	fraction, power := expParts(x)
	return math.Ldexp(fraction.add(one).hi, power)
}

// Exp returns e to the x.
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	return exp(widen(min(max(x, -expLimit), expLimit)))
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	const flat = 25 // Beyond this it rounds to 1.
	if math.IsNaN(x) || math.Abs(x) < 0x1p-30 {
		return x
	}
	lessOne, power := expParts(widen(times(2, min(math.Abs(x), flat))))
	if power != 0 {
		lessOne = lessOne.add(one).scaled(power).sub(one)
	}
	return math.Copysign(lessOne.div(lessOne.add(two)).hi, x)
}

// log returns the natural logarithm of a finite x above 0.
func log(x float64) wide {
	fraction, power := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction += fraction
		power--
	}
	s := widen(fraction - 1).div(exactSum(fraction, 1))
	return oddSeries(s, s.mul(s)).scaled(1).add(ln2.mul(widen(float64(power))))
}

func logarithm(x float64, ofBase wide) float64 {
	if x <= 0 || !finite(x) {
		return math.Log(x) // An infinity, or not a number.
	}
	return log(x).div(ofBase).hi
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 { return logarithm(x, one) }

// Log2 returns the logarithm of x to base 2.
func Log2(x float64) float64 { return logarithm(x, ln2) }

// Log10 returns the logarithm of x to base 10.
func Log10(x float64) float64 { return logarithm(x, ln10) }

// Pow returns x to the y.
func Pow(x, y float64) float64 {
	switch {
	case !finite(x) || !finite(y) || x == 0 || y == 0 || x == 1 || x < 0 && y != math.Trunc(y):
		return math.Pow(x, y) // These are its special cases, which need no arithmetic.
	case y == 2:
		return times(x, x)
	case x < 0 && math.Mod(y, 2) != 0:
		return -Pow(-x, y)
	case x < 0:
		return Pow(-x, y)
	}
	logX := log(x)
	if rough := times(logX.hi, y); math.Abs(rough) > expLimit {
		return Exp(rough)
	}
	return exp(logX.mul(widen(y)))
}
