package library

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// Deque is a queue that is quick at both ends.
type Deque struct {
	library *library
	// ring holds length items from first on, going round. Its size is 0 or a power of two.
	ring          []starlark.Value
	first, length int
	// most is the length past which it drops items from the far end, or -1.
	most      int
	frozen    bool
	iterators int
	// writing is set while String is at work.
	writing bool
}

var (
	_ starlark.HasSetIndex = (*Deque)(nil)
	_ starlark.Sequence    = (*Deque)(nil)
	_ starlark.HasBinary   = (*Deque)(nil)
	_ starlark.Comparable  = (*Deque)(nil)
)

func (d *Deque) slot(index int) *starlark.Value { return &d.ring[(d.first+index)&(len(d.ring)-1)] }

// Type returns "deque".
func (d *Deque) Type() string { return "deque" }

// Truth reports whether it holds anything.
func (d *Deque) Truth() starlark.Bool { return d.length > 0 }

// Hash refuses.
func (d *Deque) Hash() (uint32, error) { return 0, errors.New("unhashable type: deque") }

// Len returns the number of items.
func (d *Deque) Len() int { return d.length }

// Index returns an item, counting from the left.
func (d *Deque) Index(index int) starlark.Value { return *d.slot(index) }

// SetIndex replaces an item.
func (d *Deque) SetIndex(index int, item starlark.Value) error {
	if err := d.checkMutable(); err != nil {
		return err
	}
	*d.slot(index) = item
	return nil
}

// Freeze makes it and its items unchangeable.
func (d *Deque) Freeze() {
	if d.frozen {
		return
	}
	d.frozen = true
	for i := range d.length {
		d.Index(i).Freeze()
	}
}

func (d *Deque) checkMutable() error {
	switch {
	case d.frozen:
		return errors.New("cannot change frozen deque")
	case d.iterators > 0:
		return errors.New("cannot change deque during iteration")
	}
	return nil
}

// String writes it as Python does.
func (d *Deque) String() string {
	if d.writing {
		return "[...]" // It holds itself.
	}
	d.writing = true
	defer func() { d.writing = false }()
	items := make([]string, d.length)
	for i := range items {
		items[i] = d.Index(i).String()
	}
	if d.most >= 0 {
		return fmt.Sprintf("deque([%s], maxlen=%d)", strings.Join(items, ", "), d.most)
	}
	return "deque([" + strings.Join(items, ", ") + "])"
}

// Binary answers `item in deque`.
func (d *Deque) Binary(op syntax.Token, item starlark.Value, side starlark.Side) (starlark.Value, error) {
	if op != syntax.IN || side != starlark.Right {
		return nil, nil
	}
	at, err := d.find(item)
	return starlark.Bool(at >= 0), err
}

// find returns the index of the first equal item, or -1.
func (d *Deque) find(item starlark.Value) (int, error) {
	for at := range d.length {
		if err := d.library.Charge(1); err != nil {
			return -1, err
		}
		if equal, err := starlark.Equal(d.Index(at), item); equal || err != nil {
			return at, err
		}
	}
	return -1, nil
}

// CompareSameType compares deques item by item.
func (d *Deque) CompareSameType(op syntax.Token, other starlark.Value, depth int) (bool, error) {
	if err := d.library.Charge(d.length + starlark.Len(other)); err != nil {
		return false, err
	}
	return starlark.CompareDepth(op, d.items(), other.(*Deque).items(), depth-1)
}

func (d *Deque) items() starlark.Tuple {
	items := make(starlark.Tuple, d.length)
	for i := range items {
		items[i] = d.Index(i)
	}
	return items
}

// Iterate goes from left to right. The deque can't change meanwhile.
func (d *Deque) Iterate() starlark.Iterator {
	d.iterators++
	return &dequeIterator{deque: d}
}

type dequeIterator struct {
	deque *Deque
	next  int
}

func (it *dequeIterator) Next(item *starlark.Value) bool {
	if it.next == it.deque.length {
		return false
	}
	*item = it.deque.Index(it.next)
	it.next++
	return true
}

func (it *dequeIterator) Done() { it.deque.iterators-- }

// end is one of the two ends of a deque.
type end bool

const left, right end = false, true

func (d *Deque) push(at end, item starlark.Value) {
	if d.length == len(d.ring) {
		grown := make([]starlark.Value, max(2*d.length, 8))
		moved := copy(grown, d.ring[d.first:])
		copy(grown[moved:], d.ring[:d.first])
		d.ring = grown
		d.first = 0
	}
	if at == left {
		d.first = (d.first - 1) & (len(d.ring) - 1)
		*d.slot(0) = item
	} else {
		*d.slot(d.length) = item
	}
	d.length++
	if d.most >= 0 && d.length > d.most {
		d.pop(!at)
	}
}

func (d *Deque) pop(at end) starlark.Value {
	slot := d.slot(d.length - 1)
	if at == left {
		slot = d.slot(0)
		d.first = (d.first + 1) & (len(d.ring) - 1)
	}
	d.length--
	item := *slot
	*slot = nil
	return item
}
