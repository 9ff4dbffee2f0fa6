// Package portable has the functions of package math whose last bit would
// otherwise depend on the processor, through assembly or fused multiplication.
//
// They work to about 100 bits, using only operations that IEEE 754 defines
// exactly, and round once. So nearly every result is the nearest float to the truth.
package portable

import "math"

// wide is the number hi + lo, where lo is too small to change hi.
type wide struct{ hi, lo float64 }

func widen(x float64) wide { return wide{hi: x} }

// times is a product that the compiler may not fuse with an addition: the
// conversion forbids it. Every product of floats in this package goes through it.
func times(a, b float64) float64 { return float64(a * b) }

func exactSum(a, b float64) wide {
	sum := a + b
	fromB := sum - a
	return wide{hi: sum, lo: (a - (sum - fromB)) + (b - fromB)}
}

// normal is exactSum for a small b.
func normal(a, b float64) wide {
	sum := a + b
	return wide{hi: sum, lo: b - (sum - a)}
}

// exactProduct uses math.FMA, which is emulated exactly where the processor lacks it.
func exactProduct(a, b float64) wide {
	product := times(a, b)
	return wide{hi: product, lo: math.FMA(a, b, -product)}
}

func (a wide) neg() wide { return wide{hi: -a.hi, lo: -a.lo} }

func (a wide) add(b wide) wide {
	high, low := exactSum(a.hi, b.hi), exactSum(a.lo, b.lo)
	sum := normal(high.hi, high.lo+low.hi)
	return normal(sum.hi, sum.lo+low.lo)
}

func (a wide) sub(b wide) wide { return a.add(b.neg()) }

func (a wide) mul(b wide) wide {
	product := exactProduct(a.hi, b.hi)
	return normal(product.hi, product.lo+(times(a.hi, b.lo)+times(a.lo, b.hi)))
}

func (a wide) div(b wide) wide {
	first := a.hi / b.hi
	rest := a.sub(b.mul(widen(first)))
	return normal(first, rest.hi/b.hi)
}

func (a wide) sqrt() wide {
	if a.hi == 0 {
		return a
	}
	root := math.Sqrt(a.hi)
	return normal(root, a.sub(exactProduct(root, root)).hi/(root+root))
}

// scaled returns a times 2 to a power.
func (a wide) scaled(power int) wide {
	return wide{hi: math.Ldexp(a.hi, power), lo: math.Ldexp(a.lo, power)}
}

// negligible reports whether a term of a series is too small to matter to its sum.
func negligible(term, sum wide) bool { return math.Abs(term.hi) <= times(math.Abs(sum.hi), 0x1p-85) }

// oddSeries returns x + x·ratio/3 + x·ratio²/5 + …, which is atanh x if ratio is x², and atan x if it is -x².
func oddSeries(x, ratio wide) wide {
	sum, power := x, x
	for n := 3.0; !negligible(power, sum); n += 2 {
		power = power.mul(ratio)
		sum = sum.add(power.div(widen(n)))
	}
	return sum
}

func finite(x float64) bool { return !math.IsInf(x, 0) && !math.IsNaN(x) }

// Norm returns the length of a vector.
func Norm(parts ...float64) float64 {
	largest := 0.0
	for _, part := range parts {
		if math.IsInf(part, 0) {
			return math.Inf(1)
		}
		largest = max(largest, math.Abs(part))
	}
	if largest == 0 || math.IsNaN(largest) {
		return largest
	}
	_, power := math.Frexp(largest)
	var sum wide
	for _, part := range parts {
		part = math.Ldexp(part, -power)
		sum = sum.add(exactProduct(part, part))
	}
	return math.Ldexp(sum.sqrt().hi, power)
}
