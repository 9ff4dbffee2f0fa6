package library

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// counted turns True and False into 1 and 0, as Python's arithmetic does, and leaves other values alone.
func counted(value starlark.Value) starlark.Value {
	switch value {
	case starlark.True:
		return starlark.MakeInt(1)
	case starlark.False:
		return starlark.MakeInt(0)
	}
	return value
}

// float is an argument that may be any number.
type float float64

func (f *float) Unpack(value starlark.Value) error {
	number, ok := starlark.AsFloat(counted(value))
	if !ok {
		return fmt.Errorf("got %s, want a number", value.Type())
	}
	if math.IsInf(number, 0) && bitsOf(value) > 0 {
		return errors.New("the int is too large for a float")
	}
	*f = float(number)
	return nil
}

// whole is an argument that must be a whole number.
type whole struct{ *big.Int }

func (w *whole) Unpack(value starlark.Value) error {
	number, ok := counted(value).(starlark.Int)
	if !ok {
		return fmt.Errorf("got %s, want int", value.Type())
	}
	w.Int = number.BigInt()
	return nil
}

func (l *library) sum(c call) (starlark.Value, error) {
	var items starlark.Iterable
	var total starlark.Value = starlark.MakeInt(0)
	if err := c.unpack("iterable", &items, "start?", &total); err != nil {
		return nil, err
	}
	if _, isText := total.(starlark.String); isText {
		return nil, errors.New(`strings are joined with "".join(items)`)
	}
	return l.fold(syntax.PLUS, total, items)
}

// fold adds or multiplies items.
func (l *library) fold(op syntax.Token, total starlark.Value, items starlark.Iterable) (starlark.Value, error) {
	err := l.each(items, func(item starlark.Value) (err error) {
		if err := l.chargeOperation(op, total, item); err != nil {
			return err
		}
		total, err = starlark.Binary(op, counted(total), counted(item))
		return err
	})
	return total, err
}

// chargeOperation takes the steps for one operation of a fold, beyond the first.
func (l *library) chargeOperation(op syntax.Token, a, b starlark.Value) error {
	const itemsPerStep, bitsPerStep = 8, 1024
	if op == syntax.PLUS {
		return l.Charge((starlark.Len(a)+starlark.Len(b))/itemsPerStep + (bitsOf(a)+bitsOf(b))/bitsPerStep)
	}
	if starlark.Len(a) >= 0 || starlark.Len(b) >= 0 {
		return fmt.Errorf("got %s and %s, want numbers", a.Type(), b.Type())
	}
	return l.chargeProduct(bitsOf(a), bitsOf(b))
}

func (l *library) divmod(c call) (starlark.Value, error) {
	var a, b starlark.Value
	if err := c.unpack("a", &a, "b", &b); err != nil {
		return nil, err
	}
	a, b = counted(a), counted(b)
	if err := l.chargeProduct(bitsOf(a), bitsOf(b)); err != nil {
		return nil, err
	}
	quotient, err := starlark.Binary(syntax.SLASHSLASH, a, b)
	if err != nil {
		return nil, err
	}
	rest, err := starlark.Binary(syntax.PERCENT, a, b)
	if left, isFloat := rest.(starlark.Float); isFloat {
		// Starlark rounds a / b first, so its quotient need not go with the rest: 1 // 0.1 is 10, with 0.09… left.
		x, _ := starlark.AsFloat(a)
		y, _ := starlark.AsFloat(b)
		quotient = starlark.Float(copysign(math.Round((x-float64(left))/y), x/y))
		rest = starlark.Float(copysign(float64(left), y))
	}
	return starlark.Tuple{quotient, rest}, err
}

func (l *library) round(c call) (starlark.Value, error) {
	var number, digits starlark.Value
	if err := c.unpack("number", &number, "ndigits??", &digits); err != nil {
		return nil, err
	}
	places := 0
	if digits != nil {
		if err := starlark.AsInt(digits, &places); err != nil {
			return nil, fmt.Errorf("for parameter ndigits: %w", err)
		}
	}
	switch number := counted(number).(type) {
	case starlark.Int:
		if places >= 0 {
			return number, nil
		}
		rounded, err := l.roundToTens(new(big.Rat).SetInt(number.BigInt()), -max(places, -math.MaxInt))
		if err != nil {
			return nil, err
		}
		return starlark.MakeBigInt(rounded), nil
	case starlark.Float:
		if digits == nil {
			return starlark.NumberToInt(starlark.Float(math.RoundToEven(float64(number))))
		}
		return l.roundFloat(float64(number), places)
	}
	return nil, fmt.Errorf("got %s, want a number", number.Type())
}

func (l *library) roundFloat(x float64, places int) (starlark.Value, error) {
	const allPlaces = 330 // No float changes by rounding to more.
	if !isFinite(x) || places > allPlaces {
		return starlark.Float(x), nil
	}
	if places < 0 {
		tens, err := l.roundToTens(new(big.Rat).SetFloat64(x), -max(places, -allPlaces))
		if err != nil {
			return nil, err
		}
		rounded, _ := tens.Float64()
		return starlark.Float(math.Copysign(rounded, x)), nil
	}
	text := strconv.FormatFloat(x, 'f', places, 64)
	rounded, _ := strconv.ParseFloat(text, 64) // It reads whatever FormatFloat writes.
	return starlark.Float(rounded), l.Charge(floatTextSteps + len(text))
}

// roundToTens returns the nearest multiple of 10 to a power, with halves going to the even one.
func (l *library) roundToTens(x *big.Rat, power int) (*big.Int, error) {
	bits := x.Num().BitLen()
	if power > bits {
		return new(big.Int), nil
	}
	if err := l.chargeProduct(4*bits, 4*bits); err != nil {
		return nil, err
	}
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(power)), nil)
	divisor := new(big.Int).Mul(unit, x.Denom())
	units, rest := new(big.Int).DivMod(x.Num(), divisor, new(big.Int))
	if half := rest.Lsh(rest, 1).Cmp(divisor); half > 0 || half == 0 && units.Bit(0) == 1 {
		units.Add(units, big.NewInt(1))
	}
	return units.Mul(units, unit), nil
}

func (l *library) pow(c call) (starlark.Value, error) {
	var base, exponent, modulus starlark.Value
	if err := c.unpack("base", &base, "exp", &exponent, "mod??", &modulus); err != nil {
		return nil, err
	}
	var x, y, m whole
	areWhole := x.Unpack(base) == nil && y.Unpack(exponent) == nil
	switch {
	case modulus != nil && (!areWhole || m.Unpack(modulus) != nil):
		return nil, errors.New("with three arguments, all must be ints")
	case modulus != nil:
		return l.modularPower(x.Int, y.Int, m.Int)
	case !areWhole || y.Sign() < 0:
		return l.floatPower(call{name: c.name, args: starlark.Tuple{base, exponent}})
	}
	bits := y.BitLen()
	if x.BitLen() > 1 {
		bits = x.BitLen() * clamped(y.Int)
	}
	if err := l.chargeProduct(bits, bits/4); err != nil {
		return nil, err
	}
	return starlark.MakeBigInt(x.Exp(x.Int, y.Int, nil)), nil
}

// clamped returns a number that is not negative, or a billion if it is more: no script has the steps for so many of anything.
func clamped(n *big.Int) int {
	const billion = 1 << 30
	if n.Cmp(big.NewInt(billion)) > 0 {
		return billion
	}
	return int(n.Int64())
}

func (l *library) modularPower(x, y, m *big.Int) (starlark.Value, error) {
	if m.Sign() == 0 {
		return nil, errors.New("the modulus can't be 0")
	}
	if err := l.chargeProduct(x.BitLen(), m.BitLen()); err != nil {
		return nil, err
	}
	for range y.BitLen() {
		if err := l.chargeProduct(2*m.BitLen(), m.BitLen()); err != nil {
			return nil, err
		}
	}
	size := new(big.Int).Abs(m)
	result := new(big.Int).Exp(x.Mod(x, size), y, size)
	if result == nil {
		return nil, errors.New("the base has no inverse for that modulus")
	}
	if m.Sign() < 0 && result.Sign() != 0 {
		result.Add(result, m)
	}
	return starlark.MakeBigInt(result), nil
}
