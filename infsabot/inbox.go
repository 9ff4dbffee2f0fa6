package infsabot

import (
	"iter"
	"slices"

	"regolith/engine"
)

// Letter is a message as its receiver knows it.
type Letter struct {
	Text string `json:"text"`
	// Direction is the side that it came from, in the receiver's compass.
	Direction engine.Dir `json:"direction"`
	// Unrecorded marks a letter of a recording that had no room for its Text. A bot never gets one.
	Unrecorded bool `json:"unrecorded,omitempty"`
	// Age is the receiver's when it could first read it.
	Age int `json:"age"`
}

// Inbox is a read-only list of letters, oldest first. Letters are only ever
// added, so snapshots share them with the game.
type Inbox struct{ letters []Letter }

// NewInbox returns the inbox of some letters, which it keeps.
func NewInbox(letters []Letter) Inbox { return Inbox{letters: slices.Clip(letters)} }

// Len returns the number of letters.
func (in Inbox) Len() int { return len(in.letters) }

// At returns the letter at an index.
func (in Inbox) At(index int) Letter { return in.letters[index] }

// All yields the letters, oldest first.
func (in Inbox) All() iter.Seq[Letter] { return slices.Values(in.letters) }

// Since returns the letters that could first be read at age or later.
func (in Inbox) Since(age int) Inbox {
	first := len(in.letters)
	for first > 0 && in.letters[first-1].Age >= age {
		first--
	}
	return Inbox{in.letters[first:]}
}
