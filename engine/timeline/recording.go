package timeline

import (
	"context"
	"image"
	"io"
	"time"

	"regolith/engine"
	"regolith/engine/replay"
)

// Recording is a game of either arena, live or from a file. Its methods may
// be called while it is being played; callers must not change what they return.
type Recording interface {
	// Plan returns the game that was asked for, with every setting filled in.
	Plan() engine.Plan
	// Turns returns the number of the last turn recorded so far.
	Turns() int
	// Done reports that no more turns will come.
	Done() bool
	// Want asks a live game to play on at least as far as turn.
	Want(turn int)
	// Wait plays a live game to its end, and returns why it stopped short of that, if it did.
	Wait() error
	// Close stops a live game and its bots. What was recorded stays readable.
	Close()
	// Figures returns the game's figures, from turn 0 on.
	Figures() Figures
	// Events returns the moments worth a look so far, in order.
	Events() []Event
	// Gaps lists what the recording has had no room for so far.
	Gaps() []Gap
	// WriteJSON writes the position at a turn as the command line prints it.
	WriteJSON(to io.Writer, turn int) error
	// Code returns what is known of the file of each of the plan's bots.
	Code() []replay.Code
	// MapCode is Code for the map: Own if it was read from a file, Enclosed if from a replay, and zero for a generator's.
	MapCode() replay.Code
	// Outcomes returns how the game went for each of the plan's bots, or nil if it hasn't ended.
	Outcomes() []Outcome
	// Replay returns what has been recorded so far as a file that is safe to hand over: it has no folders and no source.
	Replay() *replay.File
}

// Outcome is how a game went for one bot.
type Outcome struct {
	// Score is the samples that a rover transmitted, or the deposits that a team dug.
	Score int `json:"score"`
	// Verdict is empty in an arena with no opponent.
	Verdict Verdict `json:"verdict,omitempty"`
	Faulted bool    `json:"faulted,omitempty"`
	// Text is a short line for people, the same for every bot of the game.
	Text string `json:"text"`
}

// Verdict says whether a bot beat its opponent.
type Verdict string

// The verdicts.
const (
	Won  Verdict = "won"
	Drew Verdict = "drew"
	Lost Verdict = "lost"
)

// EventKind names a kind of event, such as "first kill" or "charge".
type EventKind string

// Weight says how much an event matters to a spectator.
type Weight uint8

// The weights. Playback slows down for all but Routine, and highlights take the heaviest.
const (
	Routine Weight = iota
	Notable
	Major
	Decisive
)

// Event is a moment worth a look. It follows from the game up to its Turn alone.
type Event struct {
	Turn int
	// From is the turn at which what it tells of began, such as a battle. It is Turn for a single deed.
	From   int
	Kind   EventKind
	Weight Weight
	// Text is a short line for people.
	Text string
	// Team is "A" or "B" if the event is good news for that team.
	Team string
	// At is the square to look at, and Across how many squares around it to show; 0 leaves that open.
	At     image.Point
	Across int
	// Settled tells that the game's result is all but sure, from here until an event that doesn't say so.
	Settled bool
}

// AsRecording keeps the nil pointer of a failure from becoming a Recording that is not nil.
func AsRecording[R Recording](game R, err error) (Recording, error) {
	if err != nil {
		return nil, err
	}
	return game, nil
}

// PlayTo waits until a game has got to a turn or to its end, or ctx has ended.
func PlayTo(ctx context.Context, game Recording, turn int) {
	game.Want(turn)
	for !game.Done() && game.Turns() < turn && ctx.Err() == nil {
		time.Sleep(5 * time.Millisecond)
	}
}
