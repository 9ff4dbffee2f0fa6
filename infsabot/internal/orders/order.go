// Package orders is the form in which robots' decisions are written, in replays and between a game and its copies.
//
// An order is one byte, and then whatever that calls for: an amount, a text,
// an appearance, the child's drive, the edit of its own drive. The byte's low
// three bits are the kind, and the next two the direction. What version 1 of
// the replay format wrote is read as it stands.
package orders

import "regolith/engine/wire"

// The kinds that this package tells apart. But for Erred, they are numbered as infsabot.Kind is.
const (
	move    = 3
	fire    = 4
	Message = 5
	spawn   = 6
	// Erred is a decision that ended in an error.
	Erred = 7
)

const (
	kindBits = 0b111
	dirShift = 3
	// disguiseBit says that a child's appearance follows. A message has unrecordedBit
	// in its place, which says that only the size of its text follows.
	disguiseBit, unrecordedBit = 1 << 5, 1 << 5
	childBit                   = 1 << 6
	editBit                    = 1 << 7
	maxAppearance              = 1<<24 - 1
)

// Omission is a set of drives whose changes an order lacks. It is written
// before the order, as the direction of an error, which has none.
type Omission uint8

// The drives that an order can change.
const (
	OwnDrive Omission = 1 << iota
	ChildDrive
)

// Order is one decision. Its text and its edits share the memory that they were read from.
type Order struct {
	Kind, Dir uint8
	Omitted   Omission
	// Unrecorded marks a message of which only the Size is known.
	Unrecorded bool
	// Disguised marks a child that has an Appearance other than its parent's.
	Disguised          bool
	Amount, Appearance int
	Text               []byte
	Size               int
	// Child and Edit are nil for an empty drive and for one that stays as it was.
	// Both start from the drive that the robot had before the turn.
	Child, Edit Edit
}

// Head returns the first byte of an order.
func Head(kind, dir uint8) byte { return kind | dir<<dirShift }

// Simple returns the kind and the direction of a head, and whether they are the whole order.
func Simple(head byte) (kind, dir uint8, whole bool) {
	return head & kindBits, head >> dirShift & 3, head&kindBits <= move && head < disguiseBit
}

// Read reads the order whose first byte, head, has just been taken from r.
func Read(r *wire.Reader, head byte, shared Texts) Order {
	var o Order
	o.Kind, o.Dir, _ = Simple(head)
	if o.Kind == Erred && o.Dir != 0 {
		o.Omitted = Omission(o.Dir)
		head = r.Byte()
		o.Kind, o.Dir, _ = Simple(head)
	}
	switch {
	case o.Kind == Erred:
		return Order{Kind: Erred}
	case o.Kind == fire || o.Kind == spawn:
		o.Amount = r.Int()
	case o.Kind == Message && head&unrecordedBit != 0:
		o.Unrecorded = true
		o.Size = r.Int()
	case o.Kind == Message:
		o.Text = shared.read(r)
		o.Size = len(o.Text)
	}
	if o.Kind != Message && head&disguiseBit != 0 {
		o.Disguised = true
		o.Appearance = r.IntUpTo(maxAppearance)
	}
	if head&childBit != 0 {
		o.Child = readEdit(r, shared)
	}
	if head&editBit != 0 {
		o.Edit = readEdit(r, shared)
	}
	return o
}

// OmitEdits takes the changes to drives out of the order, and notes that it lacks them.
func (o *Order) OmitEdits() {
	if o.Child != nil {
		o.Omitted |= ChildDrive
	}
	if o.Edit != nil {
		o.Omitted |= OwnDrive
	}
	o.Child = nil
	o.Edit = nil
}

// Append appends an order that names no shared text. With a pool, its long texts go there.
func (o *Order) Append(data []byte, pool *Pool) []byte {
	if o.Omitted != 0 {
		data = append(data, Head(Erred, uint8(o.Omitted)))
	}
	head := len(data)
	data = append(data, Head(o.Kind, o.Dir))
	switch {
	case o.Kind == fire || o.Kind == spawn:
		data = wire.AppendInt(data, o.Amount)
	case o.Kind == Message && o.Unrecorded:
		data[head] |= unrecordedBit
		data = wire.AppendInt(data, o.Size)
	case o.Kind == Message:
		data = pool.appendText(data, o.Text)
	}
	if o.Disguised {
		data[head] |= disguiseBit
		data = wire.AppendInt(data, o.Appearance)
	}
	if o.Child != nil {
		data[head] |= childBit
		data = o.Child.append(data, pool)
	}
	if o.Edit != nil {
		data[head] |= editBit
		data = o.Edit.append(data, pool)
	}
	return data
}
