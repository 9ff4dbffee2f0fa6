package library

import (
	"errors"
	"maps"
	"slices"

	"go.starlark.net/starlark"
)

func (l *library) newDeque(c call) (starlark.Value, error) {
	var items starlark.Iterable = starlark.Tuple{}
	var most whole
	if err := c.unpack("iterable?", &items, "maxlen??", &most); err != nil {
		return nil, err
	}
	d := &Deque{library: l, most: -1}
	if most.Int != nil {
		if most.Sign() < 0 {
			return nil, errors.New("maxlen can't be negative")
		}
		d.most = clamped(most.Int)
	}
	return d, d.extend(right, items)
}

// dequeMethod is a method that changes a deque.
type dequeMethod func(d *Deque, c call) (starlark.Value, error)

func dequeMethods() map[string]dequeMethod {
	return map[string]dequeMethod{
		"append": right.append, "appendleft": left.append,
		"pop": right.pop, "popleft": left.pop,
		"extend": right.extend, "extendleft": left.extend,
		"rotate": rotateDeque, "remove": removeFromDeque, "clear": clearDeque,
	}
}

// AttrNames lists the methods.
func (d *Deque) AttrNames() []string { return slices.Sorted(maps.Keys(d.library.dequeMethods)) }

// Attr returns a method.
func (d *Deque) Attr(name string) (starlark.Value, error) {
	if method := d.library.dequeMethods[name]; method != nil {
		return method.BindReceiver(d), nil
	}
	return nil, nil
}

// unboundDequeMethods returns the methods as Starlark values, whose receiver is frozen with them.
func unboundDequeMethods() map[string]*starlark.Builtin {
	unbound := map[string]*starlark.Builtin{}
	for name, method := range dequeMethods() {
		unbound[name] = builtin(name, func(c call) (starlark.Value, error) {
			d := c.receiver.(*Deque)
			if err := d.checkMutable(); err != nil {
				return nil, err
			}
			return method(d, c)
		})
	}
	return unbound
}

func (at end) append(d *Deque, c call) (starlark.Value, error) {
	var item starlark.Value
	if err := c.unpack("item", &item); err != nil {
		return nil, err
	}
	d.push(at, item)
	return starlark.None, nil
}

func (at end) pop(d *Deque, c call) (starlark.Value, error) {
	if err := c.unpack(); err != nil {
		return nil, err
	}
	if d.length == 0 {
		return nil, errors.New("the deque is empty")
	}
	return d.pop(at), nil
}

func (at end) extend(d *Deque, c call) (starlark.Value, error) {
	var items starlark.Iterable
	if err := c.unpack("iterable", &items); err != nil {
		return nil, err
	}
	if other, isDeque := items.(*Deque); isDeque && other == d {
		items = d.items()
	}
	return starlark.None, d.extend(at, items)
}

func (d *Deque) extend(at end, items starlark.Iterable) error {
	return d.library.each(items, func(item starlark.Value) error {
		d.push(at, item)
		return nil
	})
}

func rotateDeque(d *Deque, c call) (starlark.Value, error) {
	places := 1
	if err := c.unpack("n?", &places); err != nil || d.length == 0 {
		return starlark.None, err
	}
	places %= d.length
	from := end(places > 0)
	places = max(places, -places)
	if err := d.library.Charge(places); err != nil {
		return nil, err
	}
	for range places {
		d.push(!from, d.pop(from))
	}
	return starlark.None, nil
}

func removeFromDeque(d *Deque, c call) (starlark.Value, error) {
	var item starlark.Value
	if err := c.unpack("item", &item); err != nil {
		return nil, err
	}
	at, err := d.find(item)
	if err != nil {
		return nil, err
	}
	if at < 0 {
		return nil, errors.New("the item is not in the deque")
	}
	for ; at > 0; at-- {
		*d.slot(at) = d.Index(at - 1)
	}
	d.pop(left)
	return starlark.None, nil
}

func clearDeque(d *Deque, c call) (starlark.Value, error) {
	if err := c.unpack(); err != nil {
		return nil, err
	}
	*d = Deque{library: d.library, most: d.most}
	return starlark.None, nil
}
