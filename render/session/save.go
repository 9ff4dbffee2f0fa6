package session

import (
	"cmp"
	"context"
	"slices"
	"time"

	"regolith/engine/replay"
	"regolith/engine/versions"
	"regolith/render/job"
)

// autosaveDelay is the longest that an action by hand goes unsaved.
const autosaveDelay = 2 * time.Second

// save is the writing of a file, whose result is its path.
type save struct {
	job *job.Job[string]
	// asked tells the user's own save from an autosave.
	asked bool
}

func (s *Session) library() replay.Library { return replay.Library{Folder: s.home.Games()} }

// Versions returns the store of every bot that the user has watched.
func (s *Session) Versions() versions.Store { return versions.In(s.home) }

// rememberResult adds the result of a game that has just ended to its bots' versions.
func (s *Session) rememberResult() {
	game, store := s.Game, s.Versions()
	if !game.remembered && game.Recording.Done() {
		game.remembered = true
		s.retiring.Go(func() { _ = store.Remember(game.Recording) }) // As when it was loaded.
	}
}

// Save puts the game among the saved games, to open again at a turn. A replay's own bookmark is left as it is.
func (s *Session) Save(bookmark int) {
	if s.Game.Origin != Opened {
		s.Game.bookmark = bookmark
	}
	s.startSave(s.saver(), true)
}

// Keep saves whatever the user has driven by hand, and waits for that.
func (s *Session) Keep() error {
	_, err := s.keeper()()
	return err
}

// saver returns a function, for any goroutine, that saves the game as it is now.
func (s *Session) saver() func() (path string, err error) {
	game, library, draft := s.Game, s.library(), s.Game.draft()
	return func() (string, error) { return game.file.save(library, game.Recording, draft) }
}

// keeper is saver for a game that would be lost otherwise. For any other it does nothing.
func (s *Session) keeper() func() (path string, err error) {
	if s.Game == nil || s.Game.edits == 0 || s.Game.Recording.Turns() == 0 {
		return func() (string, error) { return "", nil }
	}
	return s.saver()
}

func (s *Session) startSave(write func() (string, error), asked bool) {
	writing := job.Compute(func(context.Context) (string, error) { return write() })
	s.saves = append(s.saves, save{job: writing, asked: asked})
}

// autosave saves a run by hand as it goes, so that not even a crash loses much.
func (s *Session) autosave(now time.Duration) {
	game := s.Game
	if game.autosaved == game.edits {
		game.savedAt = now
	} else if now-game.savedAt >= autosaveDelay {
		game.autosaved = game.edits
		s.startSave(s.keeper(), false)
	}
}

func (s *Session) takeSaves() (path string, failure error) {
	s.saves = slices.DeleteFunc(s.saves, func(save save) bool {
		if !save.job.Ended() {
			return false
		}
		if save.asked && save.job.Finished() {
			path = *save.job.State()
		}
		failure = cmp.Or(failure, save.job.Failure())
		return true
	})
	return path, failure
}
