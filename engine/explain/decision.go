// Package explain holds the answers to "why did it do that?", in a form that is
// the same for every arena and language. A decision depends only on what the
// bot knew, so an [Explainer] can make any one again, with nothing recorded for it.
package explain

import (
	"encoding/json"

	"regolith/engine"
)

// Decision is one decision, made again.
type Decision struct {
	// Turn is the turn that was decided, from the position before it.
	Turn int `json:"turn"`
	// Robot is an Infsabot robot's id. It is 0 for the rover.
	Robot int `json:"robot,omitempty"`
	// Action is what the code chooses, and Recorded what the game has, in words such as "move N".
	Action   string `json:"action"`
	Recorded string `json:"recorded"`
	// Same says whether the action is the recorded one, in every detail.
	Same bool `json:"same"`
	// DriveDiffers says that the code leaves the robot's hard drive unlike the recorded one.
	DriveDiffers bool `json:"drive_differs,omitempty"`
	// Caveat is a sentence for the player, if the answer is not quite the one that was asked for.
	Caveat string `json:"caveat,omitempty"`
	// Error is what went wrong, if anything did.
	Error *engine.LogEntry `json:"error,omitempty"`
	// Steps counts the work. StepLimit is 0 in a language that has none.
	Steps     int `json:"steps"`
	StepLimit int `json:"step_limit,omitempty"`
	Output
	Trace
}

// Trace is the way that a decision took through its code. It is empty for a bot without lines.
type Trace struct {
	// Statements has each statement as it starts, in order. A very long decision loses its middle.
	Statements []Statement `json:"lines"`
	// Calls has each call of a function that one of Statements is in or under.
	Calls []Call `json:"calls,omitempty"`
	// Ran says how many statements started on each line, those left out of Statements included.
	Ran map[int]int `json:"-"`
	// ChosenLine is the line that chose the action, or 0.
	ChosenLine int `json:"chosen_line,omitempty"`
	// Answers tells that each statement's Locals is what it works out, as in a strategy, and not what it starts from.
	Answers bool `json:"-"`
}

// Statement is a statement of a script as it starts, or one question or choice of a strategy.
type Statement struct {
	Line int `json:"line"`
	// Call is the index in Trace.Calls of the call that it is in.
	Call int `json:"call"`
	// Locals holds the values that it starts from. In a strategy it holds the question and its answer.
	Locals Locals `json:"locals"`
	// Left holds the values that it leaves, if it ends a round of a loop, whose variables change before the next statement.
	Left Locals `json:"-"`
	// Skipped counts the statements that were left out just before this one.
	Skipped int `json:"skipped,omitempty"`
}

// Call is one call of a script's function, or one use of a strategy's definition.
type Call struct {
	Function string `json:"function"`
	// Caller is the index of the call that made this one, or -1, and Line is where it did.
	Caller int `json:"caller"`
	Line   int `json:"line,omitempty"`
	// Depth counts its callers.
	Depth int `json:"depth"`
	// Result is the value that it returned. It is empty if it did not return during the decision.
	Result string `json:"result,omitempty"`
}

// Variable is a name, and its value as the language writes it. A long value is cut short.
type Variable struct{ Name, Value string }

// Locals lists variables in the order that the code introduces them.
type Locals []Variable

// MarshalJSON writes an object, in order.
func (l Locals) MarshalJSON() ([]byte, error) {
	data := []byte{'{'}
	for i, variable := range l {
		if i > 0 {
			data = append(data, ',')
		}
		name, _ := json.Marshal(variable.Name) // Any string can be written.
		value, _ := json.Marshal(variable.Value)
		data = append(append(append(data, name...), ':'), value...)
	}
	return append(data, '}'), nil
}
