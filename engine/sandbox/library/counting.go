package library

import (
	"errors"
	"math/big"
	"math/bits"

	"go.starlark.net/starlark"
)

// This file has the functions of math that work on whole numbers.

var errNegative = errors.New("the number can't be negative")

func (l *library) isqrt(c call) (starlark.Value, error) {
	var n whole
	if err := c.unpack("n", &n); err != nil {
		return nil, err
	}
	if n.Sign() < 0 {
		return nil, errNegative
	}
	// It takes a division for each doubling of the digits.
	if err := l.chargeProduct(n.BitLen(), (n.BitLen()+256)*bits.Len(uint(n.BitLen()))); err != nil {
		return nil, err
	}
	return starlark.MakeBigInt(n.Sqrt(n.Int)), nil
}

func (l *library) gcd(c call) (starlark.Value, error) {
	return l.combine(c, 0, func(a, b *big.Int) { a.GCD(nil, nil, a, b) })
}

func (l *library) lcm(c call) (starlark.Value, error) {
	return l.combine(c, 1, func(a, b *big.Int) {
		if common := new(big.Int).GCD(nil, nil, a, b); common.Sign() != 0 {
			a.Abs(a.Mul(a.Quo(a, common), b))
		}
	})
}

// combine works any number of whole arguments into a total, one after another.
func (l *library) combine(c call, start int64, update func(total, next *big.Int)) (starlark.Value, error) {
	if err := (call{name: c.name, kwargs: c.kwargs}).unpack(); err != nil {
		return nil, err
	}
	total := big.NewInt(start)
	err := l.each(c.args, func(arg starlark.Value) error {
		var next whole
		if err := next.Unpack(arg); err != nil {
			return err
		}
		if err := l.chargeProduct(4*total.BitLen(), 4*next.BitLen()); err != nil {
			return err
		}
		update(total, next.Int)
		return nil
	})
	return starlark.MakeBigInt(total), err
}

func (l *library) factorial(c call) (starlark.Value, error) {
	var n whole
	if err := c.unpack("n", &n); err != nil {
		return nil, err
	}
	return l.choose(n.Int, n.Int, true)
}

func (l *library) perm(c call) (starlark.Value, error) {
	var n, k whole
	if err := c.unpack("n", &n, "k??", &k); err != nil {
		return nil, err
	}
	if k.Int == nil {
		k = n
	}
	return l.choose(n.Int, k.Int, true)
}

func (l *library) comb(c call) (starlark.Value, error) {
	var n, k whole
	if err := c.unpack("n", &n, "k", &k); err != nil {
		return nil, err
	}
	if others := new(big.Int).Sub(n.Int, k.Int); others.Sign() >= 0 && others.Cmp(k.Int) < 0 {
		k.Int = others
	}
	return l.choose(n.Int, k.Int, false)
}

// choose counts the ways to take k things of n.
func (l *library) choose(n, k *big.Int, inOrder bool) (starlark.Value, error) {
	if n.Sign() < 0 || k.Sign() < 0 {
		return nil, errNegative
	}
	if k.Cmp(n) > 0 {
		return starlark.MakeInt(0), nil
	}
	ways, left := big.NewInt(1), new(big.Int)
	for taken := range int64(clamped(k)) {
		if err := l.chargeProduct(ways.BitLen()+256, n.BitLen()); err != nil {
			return nil, err
		}
		ways.Mul(ways, left.Sub(n, big.NewInt(taken)))
		if !inOrder {
			ways.Quo(ways, big.NewInt(taken+1))
		}
	}
	return starlark.MakeBigInt(ways), nil
}
