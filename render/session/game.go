package session

import (
	"fmt"
	"os"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/words"
)

// Origin is how a game came to be shown.
type Origin int

// The origins.
const (
	// Started is a game that has nothing to do with the last.
	Started Origin = iota
	// Reloaded is the last game, played again with its files as they are now.
	Reloaded
	// Opened is a replay, whose result is no secret.
	Opened
	// Branched goes on in another way from a turn of the last game.
	Branched
	// Revisited is a game that earlier versions of the bots play again.
	Revisited
)

// needsTracing reports whether such a game's plan has to be traced back to the user's files.
func (o Origin) needsTracing() bool { return o != Started && o != Reloaded }

// Game is a recording, and what is known of its saved file.
type Game struct {
	Recording timeline.Recording
	Origin    Origin
	// Code is that of each bot, with the sources that the user's own versions add to a replay's.
	Code []replay.Code

	// plan plays the game again: it has the folders that a replay lacks.
	plan engine.Plan
	// remembered tells that the game's result has gone to the user's versions.
	remembered bool

	file savedFile
	// bookmark is the turn at which the saved game opens.
	bookmark int
	// edits counts the changes that the user has made by hand, and autosaved those that autosave has seen to.
	edits, autosaved int
	// savedAt is when there was last nothing to autosave.
	savedAt time.Duration
}

// Bookmark returns the turn at which the game was saved, or 0.
func (g *Game) Bookmark() int { return g.bookmark }

// Edited notes that the user has changed the recording by hand. From then on it saves itself.
func (g *Game) Edited() {
	g.edits++
	g.bookmark = 0
}

// Edits returns how often Edited has been called.
func (g *Game) Edits() int { return g.edits }

func (g *Game) draft() draft {
	d := draft{edits: g.edits, progress: g.Recording.Turns(), bookmark: g.bookmark}
	if g.Recording.Done() {
		d.progress++
	}
	return d
}

// checkPlayable says why a plan can't be played, if it names a bot of this replay that the user doesn't have. g may be nil.
func (g *Game) checkPlayable(plan engine.Plan) error {
	if g == nil || g.Origin != Opened {
		return nil
	}
	for seat, bot := range g.plan.Bots {
		_, missing := os.Stat(bot)
		if missing != nil && files.Ext(bot) != "" && g.Code[seat].Origin != replay.Own && slices.Contains(plan.Bots, bot) {
			return fmt.Errorf("%s is not among the bots that you have played, so this game can only be watched", words.Name(bot))
		}
	}
	return nil
}
