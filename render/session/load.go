package session

import (
	"context"
	"time"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/render/job"
)

// catchUpTime is how long a new game may stay out of sight while it plays up to the turn being watched.
const catchUpTime = time.Second

// load makes a game in the background, to take the place of the last. If that fails, the last game stays.
func (s *Session) load(create func(context.Context) (*Game, error)) {
	s.retire(s.loading)
	keep, store := s.keeper(), s.Versions()
	s.loading = job.Compute(func(ctx context.Context) (*Game, error) {
		if _, err := keep(); err != nil {
			return nil, err
		}
		game, err := create(ctx)
		if err != nil {
			return game, err
		}
		game.remembered = game.Recording.Done()
		_ = store.Remember(game.Recording) // A home that can't be written to is no reason not to watch.
		game.Code = store.Find(game.Recording.Code())
		if game.Origin.needsTracing() {
			game.plan = store.Plan(game.Recording)
		}
		return game, nil
	})
}

// Play starts the game of a plan.
func (s *Session) Play(plan engine.Plan) {
	s.Plan = plan
	s.play(Started, 0)
}

// Reload plays the plan again with its files as they are now, and gives it a moment to get to a turn.
func (s *Session) Reload(turn int) {
	if s.Game == nil {
		s.play(Started, 0)
		return
	}
	s.play(Reloaded, turn)
}

func (s *Session) play(origin Origin, turn int) {
	plan := s.Plan
	s.watch(append([]string{plan.Map}, plan.Bots...))
	watcher, shown := s.watcher, s.Game
	s.load(func(ctx context.Context) (*Game, error) {
		watcher.awaitFirstLook()
		if err := shown.checkPlayable(plan); err != nil {
			return nil, err
		}
		recording, err := s.games.Start(ctx, plan)
		if err != nil {
			return nil, err
		}
		soon, cancel := context.WithTimeout(ctx, catchUpTime)
		defer cancel()
		timeline.PlayTo(soon, recording, max(turn, 1))
		// A script whose top level fails under the game's settings is found out only at the first turn.
		if recording.Done() && recording.Turns() == 0 {
			err = recording.Wait()
		}
		return &Game{Recording: recording, Origin: origin}, err
	})
}

// Branch shows a game that is made from the last. One that resumes the last is saved in the same file.
func (s *Session) Branch(create func() timeline.Recording, resumes bool) {
	from := s.Game
	s.load(func(context.Context) (*Game, error) {
		game := &Game{Recording: create(), Origin: Branched}
		if resumes {
			game.file.inherit(&from.file)
		}
		return game, nil
	})
}

// Revisit shows a game whose bots are not what their files hold now. Playing it again takes the files.
func (s *Session) Revisit(start func(context.Context) (timeline.Recording, error)) {
	s.load(func(ctx context.Context) (*Game, error) {
		recording, err := start(ctx)
		if err != nil {
			return nil, err
		}
		return &Game{Recording: recording, Origin: Revisited}, nil
	})
}

// Open shows a replay.
func (s *Session) Open(path string) {
	library := s.library()
	s.load(func(ctx context.Context) (*Game, error) {
		recording, err := s.read(ctx, path)
		if err != nil {
			return nil, err
		}
		header, err := replay.ReadHeader(path)
		if err != nil {
			return nil, err
		}
		game := &Game{Recording: recording, Origin: Opened, bookmark: header.Bookmark}
		game.file.claim(library, path, game.draft())
		return game, nil
	})
}

// Show shows a replay that has no file, from the turn of its bookmark.
func (s *Session) Show(recording timeline.Recording, bookmark int) {
	s.load(func(context.Context) (*Game, error) {
		return &Game{Recording: recording, Origin: Opened, bookmark: bookmark}, nil
	})
}

// read gives up waiting when ctx ends, so that a huge file can't keep the user from leaving.
func (s *Session) read(ctx context.Context, path string) (timeline.Recording, error) {
	var recording timeline.Recording
	failure := make(chan error, 1)
	go func() {
		var err error
		recording, err = s.games.Open(path)
		failure <- err
	}()
	select {
	case err := <-failure:
		return recording, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
