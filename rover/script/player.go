// Package script drives the rover with a bot written in Starlark.
//
// The script runs in a sandbox worker against the worker's own copy of the
// game, so it never waits for an answer. What it does is streamed back and
// repeated on the real game.
package script

import (
	"context"
	"errors"

	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/engine/wire"
	"regolith/rover"
)

// A worker sends events of one byte. Those below senseEvent are a rover.Action.
const (
	senseEvent     = byte(rover.NumActions) // plus the direction
	senseHereEvent = senseEvent + byte(len(engine.Dirs)) + iota
	loadedEvent
	randomEvent // the first random number of a run
	printEvent  // and the line
	faultEvent  // and the fault
	endEvent
)

// The flags of a request.
const (
	// watchedFlag asks for senses and prints too.
	watchedFlag byte = 1 << iota
	// eagerFlag asks for each move to be sent at once.
	eagerFlag
	// examineFlag asks for no events, but the answer to a rover.Inquiry that ends the request.
	examineFlag
)

// Player is a script that can play any number of runs at once. Its workers end by themselves.
type Player struct{ script *sandbox.Script }

// Load checks a script. The program must have called ServeWorker.
func Load(source engine.Source) (*Player, error) {
	script, err := sandbox.Open(engine.Rover, source)
	if err != nil {
		return nil, err
	}
	return &Player{script}, nil
}

// Play plays one run. It fails if ctx ends, or if the script does not load under the game's settings.
func (p *Player) Play(ctx context.Context, game *rover.Game) error {
	f := follower{game: game}
	err := p.attempt(ctx, &f, 0)
	fault, faulted := errors.AsType[*sandbox.Fault](err)
	if faulted && fault.Abrupt {
		// The last moves went down with the worker. The run is the same every time, so it can be had again.
		f.skip = f.seen
		f.seen = 0
		err = p.attempt(ctx, &f, eagerFlag)
		fault, faulted = errors.AsType[*sandbox.Fault](err)
	}
	if faulted {
		f.follow(fault.Unsent)
		if f.loaded {
			game.FaultWith(fault.Entry())
			return nil
		}
	}
	return err
}

func (p *Player) attempt(ctx context.Context, f *follower, flags byte) error {
	session, err := p.script.Begin(ctx)
	if err != nil {
		return err
	}
	defer session.Kill()
	if f.game.Watched() {
		flags |= watchedFlag
	}
	session.Send(appendRun(nil, flags, f.game.Setup()))
	for !f.ended {
		events, err := session.Receive()
		if err != nil {
			return err
		}
		f.follow(events)
	}
	session.Release()
	return ctx.Err()
}

func appendRun(request []byte, flags byte, setup rover.Setup) []byte {
	request = sandbox.AppendTerms(append(request, flags), rover.Settings(), setup.Rules, setup.Seed)
	return wire.AppendBytes(request, setup.Map.Text())
}

// follower repeats a worker's events on the real game.
type follower struct {
	game *rover.Game
	// seen counts the events of this attempt, and skip those that an earlier one has played.
	seen, skip    int
	loaded, ended bool
}

func (f *follower) follow(events []byte) {
	for r := wire.NewReader(events); r.Len() > 0; {
		event := r.Byte()
		var said engine.LogEntry
		switch event {
		case printEvent:
			said.Text = r.Text()
		case faultEvent:
			said = r.Entry()
		}
		f.seen++
		if f.seen > f.skip {
			f.repeat(event, said)
		}
	}
}

func (f *follower) repeat(event byte, said engine.LogEntry) {
	switch {
	case event < senseEvent:
		f.game.Do(rover.Action(event))
	case event < senseHereEvent:
		f.game.Sense(engine.Dir(event - senseEvent))
	case event == senseHereEvent:
		f.game.SenseHere()
	case event == loadedEvent:
		f.loaded = true
	case event == randomEvent:
		f.game.NoteRandom()
	case event == printEvent:
		f.game.Print(said.Text)
	case event == faultEvent:
		f.game.FaultWith(said)
	case event == endEvent:
		f.ended = true
	}
}
