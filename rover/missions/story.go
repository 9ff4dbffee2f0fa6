package missions

import (
	"fmt"

	"regolith/engine/mission"
	"regolith/engine/words"
	"regolith/rover"
	"regolith/rover/record"
)

// story tells what went wrong in a run.
type story struct {
	run *record.Run
	// firstWaste has no text if nothing was wasted.
	firstWaste mission.Moment
}

func (s *story) follow(f *record.Frame) {
	if s.firstWaste.Text == "" && isWasted(f) {
		s.firstWaste = mission.Moment{Turn: f.Turn, Text: wordWaste(f)}
	}
}

func (s *story) incident(measure string, turn int) string {
	switch measure {
	case wastedMeasure:
		return wordWaste(s.run.Cursor().Frame(turn))
	case roughMeasure:
		return inTurn(turn, "the rover drove onto rough ground")
	case revisitsMeasure:
		return inTurn(turn, "the rover drove back onto its own tracks")
	}
	return ""
}

func inTurn(turn int, what string) string {
	return fmt.Sprintf("In turn %s %s.", words.Number(turn), what)
}

func wordWaste(f *record.Frame) string {
	switch {
	case f.Outcome == rover.AlreadySampled:
		return inTurn(f.Turn, "the rover tried to sample a tile that was drilled already")
	case f.Outcome == rover.HopperFull:
		return inTurn(f.Turn, "the rover tried to sample, but its hopper was full")
	case f.Action == rover.Process:
		return inTurn(f.Turn, "the rover processed an empty hopper")
	case f.Action == rover.Transmit:
		return inTurn(f.Turn, "the rover transmitted, but had nothing processed to send")
	}
	return inTurn(f.Turn, fmt.Sprintf("the rover charged with a streak of %d, and gained nothing", f.Before.Streak))
}

// setback tells how the run ended, after the first waste if that mattered.
func (s *story) setback(last *record.Frame, wasted int) mission.Moment {
	turn := words.Number(last.Turn)
	var ending string
	switch {
	case last.End == rover.OutOfPower:
		ending = "The battery ran flat in turn " + turn
	case last.End == rover.OutOfMoves:
		ending = "The rover's time ran out in turn " + turn
	case s.run.ByHand():
		ending = "You stopped after turn " + turn
	case last.Turn == 0:
		ending = "The program ended before the rover had done anything"
	default:
		ending = "The program ended after turn " + turn
	}
	ending += wordUnsent(last.After) + "."
	// One slip in a long run is not what spoiled it.
	const oneIn = 25
	if wasted*oneIn <= last.Turn {
		return mission.Moment{Turn: last.Turn, Text: ending}
	}
	return mission.Moment{Turn: s.firstWaste.Turn, Text: s.firstWaste.Text + " " + ending}
}

func wordUnsent(state rover.State) string {
	hopper := words.Count(state.Hopper, "sample") + " still in the hopper"
	switch {
	case state.Hopper > 0 && state.Processed > 0:
		return fmt.Sprintf(" with %s, and %s processed but not transmitted", hopper, words.Number(state.Processed))
	case state.Hopper > 0:
		return " with " + hopper
	case state.Processed > 0:
		return " with " + words.Count(state.Processed, "sample") + " processed but not transmitted"
	}
	return ""
}
