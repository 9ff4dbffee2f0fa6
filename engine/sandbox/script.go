package sandbox

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"regolith/engine"
	"regolith/engine/wire"
)

// idleLife is how long a worker waits for another game. It spans the gaps in a
// batch, yet a script that is no longer played needs no closing.
const idleLife = 2 * time.Second

// Script is a script that has been checked, with a pool of workers that play
// nothing else. It is safe for use by many games at once.
type Script struct {
	arena  engine.Arena
	source engine.Source

	mutex sync.Mutex
	idle  []idleWorker
}

type idleWorker struct {
	*process
	expiry *time.Timer
}

// Open compiles a script in a worker and runs its top level, as far as that
// goes without a game's settings. If it does not load, the error wraps an [*Error].
func Open(arena engine.Arena, source engine.Source) (*Script, error) {
	s := &Script{arena: arena, source: source}
	session, err := s.Begin(context.Background())
	if err != nil {
		return nil, err
	}
	session.Release()
	return s, nil
}

// Begin takes a worker for one game. Cancelling ctx kills the worker.
func (s *Script) Begin(ctx context.Context) (*Session, error) {
	if worker := s.take(); worker != nil {
		return s.lend(ctx, worker), nil
	}
	worker, err := startProcess(s.arena, s.source)
	if err != nil {
		return nil, fmt.Errorf("can't start a worker for %s: %w", s.source.Path, err)
	}
	session := s.lend(ctx, worker)
	session.Send(wire.AppendBytes(wire.AppendBytes(nil, s.source.Path), s.source.Text))
	if _, err := session.Receive(); err != nil {
		session.Kill()
		return nil, err
	}
	return session, nil
}

func (s *Script) lend(ctx context.Context, worker *process) *Session {
	return &Session{script: s, worker: worker, ctx: ctx, unwatch: context.AfterFunc(ctx, worker.kill)}
}

func (s *Script) take() *process {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for len(s.idle) > 0 {
		last := s.idle[len(s.idle)-1]
		s.idle = slices.Delete(s.idle, len(s.idle)-1, len(s.idle))
		if last.expiry.Stop() {
			return last.process
		}
	}
	return nil
}

func (s *Script) put(worker *process) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.idle = append(s.idle, idleWorker{process: worker, expiry: time.AfterFunc(idleLife, worker.kill)})
}

// Session is one game's use of a worker. It ends with Release or Kill; after the first, both do nothing.
type Session struct {
	script  *Script
	worker  *process
	ctx     context.Context
	unwatch func() bool
}

// Send gives the worker a message. If the worker has ended, the next Receive says why.
func (s *Session) Send(message []byte) { _ = s.worker.send(message) }

// Receive waits for the worker's next message, which is valid until the next
// call. Its error is that of the session's context, or else a [*Fault].
func (s *Session) Receive() ([]byte, error) {
	message, err := s.worker.receive()
	switch {
	case err == nil:
		return message, nil
	case s.ctx.Err() != nil:
		return nil, s.ctx.Err()
	}
	return nil, s.worker.causeOfEnd()
}

// Release hands back a worker that has finished its game.
func (s *Session) Release() {
	if s.unwatch() {
		s.script.put(s.worker)
	}
}

// Kill ends a worker that may still be in its game.
func (s *Session) Kill() {
	if s.unwatch() {
		s.worker.kill()
	}
}
