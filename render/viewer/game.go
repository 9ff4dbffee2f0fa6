package viewer

import (
	"context"
	"fmt"
	"image"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/engine/words"
	infsabotrecord "regolith/infsabot/record"
	"regolith/render/quads"
	"regolith/render/ui"
	"regolith/render/viewport"
	roverrecord "regolith/rover/record"
)

// arena is what the viewer does in its own way for each arena. Its methods speak of the turn last given to show.
type arena interface {
	board() image.Point
	turnLimit() int
	show(turn int)
	// digest sums up the position, so that tests can tell whether two are the same.
	digest() string

	paint(list *quads.List)
	paintMinimap(list *quads.List, r image.Rectangle)
	// shot returns what the director should look at.
	shot() viewport.Shot
	// point lets the arena answer the pointer, which is over the board.
	point(c *ui.Context, touch ui.Touch)

	// layers returns the switches for what the board shows, and actions the arena's other commands.
	layers() []command
	actions() commandGroup

	// showScore and showDetails cut the room that they take off the top of a column.
	showScore(c *ui.Context, column *ui.Rect)
	showDetails(c *ui.Context, column *ui.Rect)
	detailsName() string
	charts(figures []timeline.Series) []ui.Chart
	// log returns every line so far, in order of turn.
	log() []logLine
	// visit goes to where an entry of the log was written.
	visit(entry engine.LogEntry)
	// troubles returns what is to be said of the bots' errors.
	troubles() []notice
	verdict() verdict
}

// layers says what is drawn on the boards.
type layers struct {
	territory, deaths, hideMarkers, robotsEye bool
	unsensed, fog, path                       bool
}

// game is a recording, and all that the viewer forgets along with it.
type game struct {
	arena
	recording timeline.Recording
	// hand is the recording too, if the user drives it.
	hand *roverrecord.Hand
	// stop ends the game's bots.
	stop context.CancelFunc
	// replayed is set for a game from a file, whose result is no secret.
	replayed bool

	file savedFile
	// bookmark is the turn at which the saved game opens.
	bookmark int
	// edits counts the changes that the user has made by hand, and autosaved those that autosave has seen to.
	edits, autosaved int
	// savedAt is when there was last nothing to autosave.
	savedAt time.Duration

	// news is the caption until newsUntil: how the game came to be at this turn.
	news      string
	newsUntil time.Duration
	errors    errorLines
	dismissed map[string]bool // notices, by title
	// resultClosed keeps the result card away until the playhead has left the end.
	resultClosed bool
	endedFor     time.Duration
}

func newGame(recording timeline.Recording) *game {
	return &game{recording: recording, dismissed: map[string]bool{}}
}

func newDrivenGame(hand *roverrecord.Hand) *game {
	g := newGame(hand.Run)
	g.hand = hand
	return g
}

func (v *viewer) newArena(g *game) arena {
	if match, ok := g.recording.(*infsabotrecord.Match); ok {
		return newMatchArena(v, match)
	}
	return newRunArena(v, g.recording.(*roverrecord.Run))
}

// driving reports whether the game waits for the user's next action.
func (g *game) driving() bool { return g.hand != nil && !g.hand.Done() }

func byHand(plan engine.Plan) bool {
	return plan.Arena == engine.Rover && len(plan.Bots) == 1 && plan.Bots[0] == roverrecord.HandName
}

func (g *game) title() string {
	plan := g.recording.Plan()
	if g.hand != nil {
		return "Driving by hand"
	}
	if byHand(plan) {
		return "Driven by hand"
	}
	names := make([]string, len(plan.Bots))
	for i, bot := range plan.Bots {
		names[i] = botName(bot)
	}
	return strings.Join(names, " v ")
}

func (g *game) subtitle() string {
	plan := g.recording.Plan()
	text := fmt.Sprintf("%s map · seed %d", words.Name(plan.Map), plan.Seed)
	if g.replayed {
		return text + " · replay"
	}
	if g.hand != nil {
		return text + " · autosaves"
	}
	return text
}

// withShortPaths leaves the folders out of the places in the bots' files that a message names.
func (v *viewer) withShortPaths(message string) string {
	for _, bot := range v.plan.Bots {
		if before, after, found := strings.Cut(message, bot+":"); found && after != "" && unicode.IsDigit(rune(after[0])) {
			message = before + filepath.Base(bot) + ":" + after
		}
	}
	return message
}

// botName returns a name that is short enough to leave room for what is said of the bot.
func botName(bot string) string { return words.Shorten(words.Name(bot), 24) }
