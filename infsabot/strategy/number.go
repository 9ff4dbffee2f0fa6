package strategy

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"math/bits"
)

// errTooLarge is the error of a decision that needs a number wider than MaxBits.
var errTooLarge = errors.New("a number needs a numerator or denominator of more than 512 bits")

// tooLarge is the panic that abandons such a decision. Checking a result at every node would slow all the others.
type tooLarge struct{}

// number is an exact fraction in lowest terms. It stays in machine integers whenever it fits them.
type number struct {
	num, den int64    // den is positive, or 0 if wide holds the value.
	wide     *big.Rat // Never changed once it is here.
}

func whole(n int64) number { return number{num: n, den: 1} }

// fraction reduces num/den. Neither may be the least int64, and den may not be 0.
func fraction(num, den int64) number {
	if den < 0 {
		num = -num
		den = -den
	}
	a, b := max(num, -num), den
	for b != 0 {
		a, b = b, a%b
	}
	return number{num: num / a, den: den / a}
}

// fromRat narrows a result if it can, and abandons the decision if it is too large.
func fromRat(r *big.Rat) number {
	num, den := r.Num(), r.Denom()
	switch {
	case num.IsInt64() && den.IsInt64():
		return number{num: num.Int64(), den: den.Int64()}
	case num.BitLen() > MaxBits || den.BitLen() > MaxBits:
		panic(tooLarge{})
	}
	return number{wide: r}
}

func (a number) rat() *big.Rat {
	if a.wide != nil {
		return a.wide
	}
	return big.NewRat(a.num, a.den)
}

func (a number) isZero() bool { return a.num == 0 && a.wide == nil }

func bothWhole(a, b number) bool { return a.den == 1 && b.den == 1 }

// bothSmall reports whether the sum of two cross products of a and b fits a machine integer.
func bothSmall(a, b number) bool {
	const half = 1 << 30
	return uint64((a.num+half)|(b.num+half)|(a.den-1)|(b.den-1)) < 2*half
}

func (a number) add(b number) number {
	if sum := a.num + b.num; bothWhole(a, b) && (sum > a.num) == (b.num > 0) {
		return whole(sum)
	}
	if bothSmall(a, b) {
		return fraction(a.num*b.den+b.num*a.den, a.den*b.den)
	}
	return fromRat(new(big.Rat).Add(a.rat(), b.rat()))
}

func (a number) sub(b number) number {
	if difference := a.num - b.num; bothWhole(a, b) && (difference < a.num) == (b.num > 0) {
		return whole(difference)
	}
	if bothSmall(a, b) {
		return fraction(a.num*b.den-b.num*a.den, a.den*b.den)
	}
	return fromRat(new(big.Rat).Sub(a.rat(), b.rat()))
}

func (a number) mul(b number) number {
	if bothWhole(a, b) {
		if high, low := bits.Mul64(magnitude(a.num), magnitude(b.num)); high == 0 && low <= math.MaxInt64 {
			return whole(a.num * b.num)
		}
	}
	if bothSmall(a, b) {
		return fraction(a.num*b.num, a.den*b.den)
	}
	return fromRat(new(big.Rat).Mul(a.rat(), b.rat()))
}

func magnitude(n int64) uint64 { return uint64(max(n, -n)) }

func (a number) div(b number) number {
	switch {
	case b.isZero():
		return whole(0)
	case bothSmall(a, b):
		return fraction(a.num*b.den, a.den*b.num)
	}
	return fromRat(new(big.Rat).Quo(a.rat(), b.rat()))
}

// mod returns a - b*floor(a/b).
func (a number) mod(b number) number {
	switch {
	case b.isZero():
		return whole(0)
	case bothWhole(a, b):
		return whole(floorMod(a.num, b.num))
	case bothSmall(a, b):
		return fraction(floorMod(a.num*b.den, b.num*a.den), a.den*b.den)
	}
	x, y := a.rat(), b.rat()
	r := new(big.Rat).Quo(x, y)
	r.SetInt(new(big.Int).Div(r.Num(), r.Denom())) // Euclidean division floors, as the denominator is positive.
	return fromRat(r.Sub(x, r.Mul(r, y)))
}

func floorMod(a, b int64) int64 {
	r := a % b
	if r != 0 && (r < 0) != (b < 0) {
		r += b
	}
	return r
}

// compare returns -1, 0 or 1 as a is less than, equal to or greater than b.
func (a number) compare(b number) int {
	switch {
	case bothWhole(a, b):
		return cmp.Compare(a.num, b.num)
	case bothSmall(a, b):
		return cmp.Compare(a.num*b.den, b.num*a.den)
	}
	return a.rat().Cmp(b.rat())
}

// rounded returns the nearest whole number, taking halves to even. It is wide only if it does not fit an int64.
func (a number) rounded() number {
	if a.den == 1 {
		return a
	}
	if a.wide == nil {
		floor, rest := a.num/a.den, a.num%a.den
		if rest < 0 {
			floor--
			rest += a.den
		}
		if roundsUp(cmp.Compare(rest, a.den-rest), floor&1 == 1) {
			floor++
		}
		return whole(floor)
	}
	floor, rest := new(big.Int).DivMod(a.wide.Num(), a.wide.Denom(), new(big.Int))
	if roundsUp(rest.Lsh(rest, 1).Cmp(a.wide.Denom()), floor.Bit(0) == 1) {
		floor.Add(floor, big.NewInt(1))
	}
	return fromRat(new(big.Rat).SetInt(floor))
}

// roundsUp decides from how the fractional part compares with a half, and whether the floor is odd.
func roundsUp(againstHalf int, odd bool) bool { return againstHalf > 0 || againstHalf == 0 && odd }

// amount rounds the number for a Fire or a Spawn. The rules count less than 0 as 0, and shrink what is too much.
func (a number) amount() int64 {
	a = a.rounded()
	if a.wide != nil {
		return int64(max(a.wide.Sign(), 0)) * math.MaxInt64
	}
	return max(a.num, 0)
}

// colour rounds the number and takes it modulo 2²⁴.
func (a number) colour() uint32 { return uint32(a.rounded().mod(whole(1 << 24)).num) }

// arithmetic returns the function of an operator on numbers.
func arithmetic(op Op) func(a, b number) number {
	switch op {
	case OpMul:
		return number.mul
	case OpAdd:
		return number.add
	case OpSub:
		return number.sub
	case OpDiv:
		return number.div
	default:
		return number.mod
	}
}
