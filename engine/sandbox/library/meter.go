package library

import (
	"errors"

	"go.starlark.net/starlark"
)

// ErrSteps is the error of work that the script has too few steps left for.
var ErrSteps = errors.New("too many steps")

// Meter is the account of a running script's work.
type Meter interface {
	// Charge takes steps for work that is about to be done. If too few are left it returns ErrSteps.
	Charge(steps int) error
	// Left returns the steps that the script may still take.
	Left() int
	// Sorted tells of a sort of so many items, which takes time and no steps.
	Sorted(items int)
}

// bytesPerStep is how much text a built-in reads or writes for one step.
const bytesPerStep = 4

// each calls visit for the items of an iterable, at a step each.
func (l *library) each(items starlark.Iterable, visit func(starlark.Value) error) error {
	iterator := items.Iterate()
	defer iterator.Done()
	var item starlark.Value
	for iterator.Next(&item) {
		if err := l.Charge(1); err != nil {
			return err
		}
		if err := visit(item); err != nil {
			return err
		}
	}
	return nil
}

// chargeProduct takes the steps for multiplying or dividing numbers of so many bits.
func (l *library) chargeProduct(bits, otherBits int) error {
	const bitsPerStep, beyondAnyLimit = 256, 1 << 30
	return l.Charge((min(bits, beyondAnyLimit)/bitsPerStep + 1) * (min(otherBits, beyondAnyLimit)/bitsPerStep + 1))
}

// bitsOf returns about the size of a whole number, and 0 for any other value.
func bitsOf(value starlark.Value) int {
	number, ok := value.(starlark.Int)
	if !ok {
		return 0
	}
	if _, small := number.Int64(); small {
		return 64
	}
	return number.BigInt().BitLen()
}
