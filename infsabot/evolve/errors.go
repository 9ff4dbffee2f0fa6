package evolve

import (
	"errors"
	"fmt"

	"regolith/engine/words"
)

// Why Options are refused.
var (
	ErrOutEnding       = errors.New("the result must go to a file that ends in .strategy")
	ErrOutIsCheckpoint = errors.New("the result and the checkpoint must be different files")
	ErrOutIsOpponent   = errors.New("the result would replace a bot that it is bred against")
	ErrNegativeLimit   = errors.New("the generations and the time can't be negative")
)

// CheckpointError says why an evolution can't go on from its checkpoint, which is left as it is.
type CheckpointError struct {
	Path string
	// Cause reads on from the checkpoint's name. It may be a *Mismatch or a *TooFar.
	Cause error
}

func (e *CheckpointError) Error() string { return fmt.Sprintf("the checkpoint %s %v", e.Path, e.Cause) }

// Unwrap returns the cause.
func (e *CheckpointError) Unwrap() error { return e.Cause }

// Choice is something that decides the course of an evolution: one of these, or the name of a setting.
type Choice string

// The choices besides the settings.
const (
	RulesChoice    Choice = "the version of the rules"
	SeedChoice     Choice = "the seed"
	OpponentChoice Choice = "the choice of opponents"
	MapChoice      Choice = "the map"
	AncestorChoice Choice = "the starting point"
)

// Mismatch is the first way in which a checkpoint's evolution differs from the one that is asked for.
type Mismatch struct {
	Choice   Choice
	Was, Now string
	// Edited is the path of an opponent whose file has changed, if that is the difference.
	Edited string
}

func (m *Mismatch) Error() string {
	if m.Edited != "" {
		return "belongs to another evolution: it was bred against another text than " + m.Edited + " has now"
	}
	return fmt.Sprintf("belongs to another evolution: %s was %s and is now %s", m.Choice, words.Printable(words.Shorten(m.Was, 200)), m.Now)
}

// TooFar is a checkpoint that is past the generation at which the evolution is asked to stop.
type TooFar struct{ Generation, Asked int }

func (t *TooFar) Error() string {
	return fmt.Sprintf("is at generation %d, past the %d that are asked for", t.Generation, t.Asked)
}
