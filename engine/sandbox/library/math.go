package library

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"regolith/engine/portable"
)

// seriesSteps is the charge for a function that is worked out by a series.
const seriesSteps = 20

var (
	errDomain = errors.New("math domain error: the function has no value there")
	errRange  = errors.New("math range error: the result is too large for a float")
)

func isFinite(x float64) bool { return !math.IsInf(x, 0) && !math.IsNaN(x) }

func (l *library) math() starlark.StringDict {
	members := builtins(map[string]function{
		"sqrt": l.ofFloat(0, math.Sqrt), "fabs": l.ofFloat(0, math.Abs),
		"degrees": l.ofFloat(0, func(x float64) float64 { return x * (180 / math.Pi) }),
		"radians": l.ofFloat(0, func(x float64) float64 { return x * (math.Pi / 180) }),
		"exp":     l.ofFloat(seriesSteps, portable.Exp), "tanh": l.ofFloat(seriesSteps, portable.Tanh),
		"log": l.log, "log2": l.ofFloat(seriesSteps, portable.Log2), "log10": l.ofFloat(seriesSteps, portable.Log10),
		"sin": l.ofFloat(seriesSteps, portable.Sin), "asin": l.ofFloat(seriesSteps, portable.Asin),
		"cos": l.ofFloat(seriesSteps, portable.Cos), "acos": l.ofFloat(seriesSteps, portable.Acos),
		"tan": l.ofFloat(seriesSteps, portable.Tan), "atan": l.ofFloat(seriesSteps, portable.Atan),
		"atan2": l.ofFloats(seriesSteps, portable.Atan2), "pow": l.floatPower,
		"fmod": l.ofFloats(seriesSteps, math.Mod), "copysign": l.ofFloats(0, copysign),
		"floor": toWhole(math.Floor), "ceil": toWhole(math.Ceil), "trunc": toWhole(math.Trunc),
		"isfinite": testOf(isFinite), "isnan": testOf(math.IsNaN), "isinf": testOf(func(x float64) bool { return math.IsInf(x, 0) }),
		"isclose": isClose, "hypot": l.hypot, "dist": l.dist, "prod": l.prod, "fsum": l.fsum,
		"isqrt": l.isqrt, "gcd": l.gcd, "lcm": l.lcm, "factorial": l.factorial, "comb": l.comb, "perm": l.perm,
	})
	for name, value := range map[string]float64{"pi": math.Pi, "tau": 2 * math.Pi, "e": math.E, "inf": math.Inf(1), "nan": math.NaN()} {
		members[name] = starlark.Float(value)
	}
	return members
}

// checked refuses a result that has left the real numbers, unless an argument already had.
func checked(result float64, args ...float) (starlark.Value, error) {
	allFinite := true
	for _, arg := range args {
		if math.IsNaN(float64(arg)) {
			return starlark.Float(result), nil
		}
		allFinite = allFinite && isFinite(float64(arg))
	}
	switch {
	case math.IsNaN(result) || math.IsInf(result, 0) && allFinite && args[0] == 0:
		return nil, errDomain
	case math.IsInf(result, 0) && allFinite:
		return nil, errRange
	}
	return starlark.Float(result), nil
}

func (l *library) ofFloat(steps int, f func(float64) float64) function {
	return func(c call) (starlark.Value, error) {
		var x float
		if err := c.unpack("x", &x); err != nil {
			return nil, err
		}
		if err := l.Charge(steps); err != nil {
			return nil, err
		}
		return checked(f(float64(x)), x)
	}
}

func (l *library) ofFloats(steps int, f func(a, b float64) float64) function {
	return func(c call) (starlark.Value, error) {
		var a, b float
		if err := c.unpack("a", &a, "b", &b); err != nil {
			return nil, err
		}
		if err := l.Charge(steps); err != nil {
			return nil, err
		}
		return checked(f(float64(a), float64(b)), a, b)
	}
}

func (l *library) floatPower(c call) (starlark.Value, error) {
	return l.ofFloats(2*seriesSteps, portable.Pow)(c)
}

// copysign takes "not a number" for positive, since processors disagree on its sign.
func copysign(size, sign float64) float64 {
	if math.IsNaN(sign) {
		return math.Abs(size)
	}
	return math.Copysign(size, sign)
}

func (l *library) log(c call) (starlark.Value, error) {
	if len(c.args)+len(c.kwargs) < 2 {
		return l.ofFloat(seriesSteps, portable.Log)(c)
	}
	return l.ofFloats(2*seriesSteps, func(x, base float64) float64 {
		if base == 0 || base == 1 {
			return math.NaN()
		}
		return portable.Log(x) / portable.Log(base)
	})(c)
}

func toWhole(round func(float64) float64) function {
	return func(c call) (starlark.Value, error) {
		if len(c.args) == 1 && len(c.kwargs) == 0 && bitsOf(c.args[0]) > 0 {
			return c.args[0], nil
		}
		var x float
		if err := c.unpack("x", &x); err != nil {
			return nil, err
		}
		return starlark.NumberToInt(starlark.Float(round(float64(x))))
	}
}

func testOf(holds func(float64) bool) function {
	return func(c call) (starlark.Value, error) {
		var x float
		err := c.unpack("x", &x)
		return starlark.Bool(holds(float64(x))), err
	}
}

func isClose(c call) (starlark.Value, error) {
	var a, b, absolute float
	relative := float(1e-9)
	if err := c.unpack("a", &a, "b", &b, "rel_tol?", &relative, "abs_tol?", &absolute); err != nil {
		return nil, err
	}
	gap := max(a-b, b-a)
	return starlark.Bool(a == b || isFinite(float64(gap)) && gap <= max(relative*max(a, -a, b, -b), absolute)), nil
}

// floats reads numbers, at a few steps each.
func (l *library) floats(items starlark.Iterable) (numbers []float64, err error) {
	err = l.each(items, func(item starlark.Value) error {
		var x float
		if err := x.Unpack(item); err != nil {
			return err
		}
		numbers = append(numbers, float64(x))
		return l.Charge(2)
	})
	return numbers, err
}

func (l *library) hypot(c call) (starlark.Value, error) {
	if err := (call{name: c.name, kwargs: c.kwargs}).unpack(); err != nil {
		return nil, err
	}
	parts, err := l.floats(c.args)
	return starlark.Float(portable.Norm(parts...)), err
}

func (l *library) dist(c call) (starlark.Value, error) {
	var p, q starlark.Iterable
	if err := c.unpack("p", &p, "q", &q); err != nil {
		return nil, err
	}
	from, err := l.floats(p)
	if err != nil {
		return nil, err
	}
	to, err := l.floats(q)
	if err != nil {
		return nil, err
	}
	if len(from) != len(to) {
		return nil, fmt.Errorf("one point has %d coordinates, and the other %d", len(from), len(to))
	}
	for i := range to {
		to[i] -= from[i]
	}
	return starlark.Float(portable.Norm(to...)), nil
}

func (l *library) prod(c call) (starlark.Value, error) {
	var items starlark.Iterable
	var start starlark.Value = starlark.MakeInt(1)
	if err := c.unpack("iterable", &items, "start?", &start); err != nil {
		return nil, err
	}
	return l.fold(syntax.STAR, start, items)
}

func (l *library) fsum(c call) (starlark.Value, error) {
	const exactBits = 2200 // from the largest float to the smallest, and room to carry
	var items starlark.Iterable
	if err := c.unpack("iterable", &items); err != nil {
		return nil, err
	}
	numbers, err := l.floats(items)
	if err != nil {
		return nil, err
	}
	exact, notFinite := new(big.Float).SetPrec(exactBits), 0.0
	for _, x := range numbers {
		if isFinite(x) {
			exact.Add(exact, big.NewFloat(x))
		} else {
			notFinite += x
		}
	}
	total, _ := exact.Float64()
	return starlark.Float(total + notFinite), nil
}
