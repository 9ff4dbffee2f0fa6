package library

import (
	"errors"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// A heap is a plain list, as in Python, so it is frozen like any other. It is kept in
// the order that Python keeps it in: the item at i is no larger than those at 2i+1 and 2i+2.

// compareSteps is the charge for comparing two items of a heap.
const compareSteps = 2

func (l *library) heappush(c call) (starlark.Value, error) {
	var heap *starlark.List
	var item starlark.Value
	if err := c.unpack("heap", &heap, "item", &item); err != nil {
		return nil, err
	}
	if err := heap.Append(item); err != nil {
		return nil, err
	}
	return starlark.None, l.raise(heap, heap.Len()-1, 0)
}

func (l *library) heappop(c call) (starlark.Value, error) {
	var heap *starlark.List
	if err := c.unpack("heap", &heap); err != nil {
		return nil, err
	}
	if heap.Len() == 0 {
		return nil, errors.New("the heap is empty")
	}
	least := heap.Index(0)
	pop, _ := heap.Attr("pop") // A list has no other way to get shorter.
	last, err := pop.(*starlark.Builtin).CallInternal(nil, nil, nil)
	if err != nil || heap.Len() == 0 {
		return least, err
	}
	if err := heap.SetIndex(0, last); err != nil {
		return nil, err
	}
	return least, l.sink(heap, 0)
}

func (l *library) heapify(c call) (starlark.Value, error) {
	var heap *starlark.List
	if err := c.unpack("heap", &heap); err != nil {
		return nil, err
	}
	for at := heap.Len()/2 - 1; at >= 0; at-- {
		if err := l.sink(heap, at); err != nil {
			return nil, err
		}
	}
	return starlark.None, nil
}

func (l *library) less(heap *starlark.List, i, j int) (bool, error) {
	if err := l.Charge(compareSteps); err != nil {
		return false, err
	}
	return starlark.Compare(syntax.LT, heap.Index(i), heap.Index(j))
}

func swap(heap *starlark.List, i, j int) error {
	a, b := heap.Index(i), heap.Index(j)
	if err := heap.SetIndex(i, b); err != nil {
		return err
	}
	return heap.SetIndex(j, a)
}

// raise moves the item at an index up past larger ones, as far as top.
func (l *library) raise(heap *starlark.List, at, top int) error {
	for at > top {
		parent := (at - 1) / 2
		if rises, err := l.less(heap, at, parent); err != nil || !rises {
			return err
		}
		if err := swap(heap, at, parent); err != nil {
			return err
		}
		at = parent
	}
	return nil
}

// sink takes the item at top to the bottom by way of the smaller children, and then raises it to its place.
func (l *library) sink(heap *starlark.List, top int) error {
	at := top
	for child := 2*at + 1; child < heap.Len(); child = 2*at + 1 {
		if child+1 < heap.Len() {
			leftIsLess, err := l.less(heap, child, child+1)
			if err != nil {
				return err
			}
			if !leftIsLess {
				child++
			}
		}
		if err := swap(heap, at, child); err != nil {
			return err
		}
		at = child
	}
	return l.raise(heap, at, top)
}
