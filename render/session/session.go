// Package session keeps the game that a viewer shows: it loads it, plays it
// again when its files change, and saves it. It has no widgets, and knows no arena.
package session

import (
	"context"
	"slices"
	"sync"
	"time"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/timeline"
	"regolith/render/job"
)

// Games is where a session's recordings come from.
type Games struct {
	// Start begins the game of a plan. It is nil where no bot can be played.
	Start func(context.Context, engine.Plan) (timeline.Recording, error)
	// Open reads a replay.
	Open func(path string) (timeline.Recording, error)
}

// Session shows one game after another. Its methods belong to the goroutine of the frames.
type Session struct {
	// Plan is what was last asked for, which after a failed load is not what Game shows.
	Plan engine.Plan
	// Game is nil until the first has loaded.
	Game *Game
	// Problem says why the last load failed.
	Problem error

	home    files.Home
	games   Games
	loading *job.Job[*Game]
	// loaded is the job that made Game. Its context keeps the bots running.
	loaded  *job.Job[*Game]
	watcher *watcher
	saves   []save
	// retiring counts the games and the loads that have been given up and have yet to stop.
	retiring sync.WaitGroup
}

// New returns a session with no game.
func New(home files.Home, games Games) *Session { return &Session{home: home, games: games} }

// News is what has happened since the last Update.
type News struct {
	// Arrived tells that Game is a new one.
	Arrived bool
	// FilesChanged tells that a bot's file or the map has been saved.
	FilesChanged bool
	// Saved is the path of a game that the user asked to save, and SaveFailure why any save failed.
	Saved       string
	SaveFailure error
}

// Update takes in the work that has ended in the background.
func (s *Session) Update(now time.Duration) News {
	news := News{Arrived: s.takeLoaded(), FilesChanged: s.watcher.changed()}
	if s.Game != nil {
		s.autosave(now)
		s.rememberResult()
	}
	news.Saved, news.SaveFailure = s.takeSaves()
	return news
}

// Loading reports whether another game is on its way.
func (s *Session) Loading() bool { return s.loading != nil }

// Watching reports whether the game has files that are played again when they change.
func (s *Session) Watching() bool { return s.watcher != nil }

// HasFiles reports whether there are files to play the game again with: those being watched, or those of a replay's bots.
func (s *Session) HasFiles() bool {
	return s.Watching() || s.Game != nil && s.Game.Origin == Opened && slices.ContainsFunc(s.Plan.Bots, files.LooksLikePath)
}

// Close returns when the bots have stopped and any save has finished.
func (s *Session) Close() {
	s.watcher.stop()
	s.retire(s.loading)
	s.retire(s.loaded)
	for _, save := range s.saves {
		save.job.Close()
	}
	s.retiring.Wait()
}

func (s *Session) takeLoaded() bool {
	if !s.loading.Ended() {
		return false
	}
	loading := s.loading
	s.loading = nil
	s.Problem = loading.Failure()
	if !loading.Finished() {
		s.retire(loading)
		return false
	}
	s.retire(s.loaded)
	s.loaded = loading
	s.Game = *loading.State()
	if s.Game.Origin.needsTracing() {
		s.Plan = s.Game.plan
		s.watch(nil)
	}
	return true
}

// retire stops a load, and the game that it made, without keeping the frame waiting.
func (s *Session) retire(load *job.Job[*Game]) {
	load.Stop()
	s.retiring.Go(func() {
		load.Close()
		if game := load.State(); game != nil {
			(*game).Recording.Close()
		}
	})
}
