package infsabot

import (
	"fmt"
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
type Inbox struct {
	// all is behind a pointer to keep a Robot small, since every turn goes through all of those.
	all      *[]Letter
	from, to int32
}

// NewInbox returns the inbox of some letters, which it keeps.
func NewInbox(letters []Letter) Inbox {
	if len(letters) == 0 {
		return Inbox{}
	}
	// With no spare room, its next letter can't overwrite somebody else's.
	return Inbox{all: new(slices.Clip(letters)), to: int32(len(letters))}
}

func (in Inbox) letters() []Letter {
	if in.all == nil {
		return nil
	}
	return (*in.all)[in.from:in.to]
}

// add is for the one inbox that a game holds for a robot.
func (in *Inbox) add(letter Letter) {
	if in.all == nil {
		in.all = new([]Letter)
	}
	*in.all = append(*in.all, letter)
	in.to++
}

// Len returns the number of letters.
func (in Inbox) Len() int { return int(in.to - in.from) }

// At returns the letter at an index.
func (in Inbox) At(index int) Letter { return in.letters()[index] }

// All yields the letters, oldest first.
func (in Inbox) All() iter.Seq[Letter] { return slices.Values(in.letters()) }

// String lists the letters.
func (in Inbox) String() string { return fmt.Sprint(in.letters()) }

// Since returns the letters that could first be read at age or later.
func (in Inbox) Since(age int) Inbox {
	first := in.to
	for first > in.from && (*in.all)[first-1].Age >= age {
		first--
	}
	in.from = first
	return in
}
