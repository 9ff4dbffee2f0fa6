package viewer

import (
	"time"

	"regolith/render/sound"
)

// Sounds is what a view's game sounds like.
type Sounds interface {
	Ambience() sound.Ambience
	// AddTurns adds the sounds of turns that have just begun. The last of them is the one on show.
	AddTurns(field *sound.Field, turns Turns)
	// Ending returns the sound of the result.
	Ending() sound.Sound
}

// Turns is the turns from First to Last. There are none if Last is the less.
type Turns struct{ First, Last int }

// hearing plays what the playhead passes over as time goes by. A seek passes over nothing.
type hearing struct {
	field sound.Field
	// heard is the last turn that was played, or 0 if the playhead has been moved since.
	heard int
}

// follow is called each time that the playhead has advanced.
func (h *hearing) follow(host *Host, sounds Sounds, now time.Duration) {
	head := &host.Head
	turns := head.begun
	played := turns.First <= turns.Last
	if played {
		h.heard = turns.Last
	}
	ended := head.AtEnd() && h.heard > 0 && h.heard == head.Turn()
	if ended || h.heard != head.Turn() {
		h.heard = 0
	}
	if !host.Sound.Audible() {
		return
	}
	if head.Moving() {
		host.Sound.Sustain(sounds.Ambience())
	}
	if played {
		h.field.Begin(sound.Listener{Camera: host.Stage.Camera, Now: now, Speed: float64(head.Rate())})
		sounds.AddTurns(&h.field, turns)
		h.field.Flush(host.Sound)
	}
	if ended && host.Guide == nil { // A lesson has a result of its own.
		host.Sound.Play(sound.Cue{Sound: sounds.Ending()})
	}
}
