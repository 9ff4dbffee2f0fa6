package rover

import (
	"fmt"

	"regolith/engine"
)

// Result is how a run stands. Its score is Transmitted.
type Result struct {
	State
	End End
	// Fault is the message of a run that ended as Faulted.
	Fault string
	// Overrun tells whether the fault was for time or memory. A recording does not keep that.
	Overrun engine.Overrun
}

// String returns a short line for people, such as "424 transmitted, out of moves".
func (r Result) String() string {
	return fmt.Sprintf("%d transmitted, %s", r.Transmitted, r.End.Reason())
}

// Report is a position as the command line prints it in JSON.
type Report struct {
	Turn        int      `json:"turn"`
	X           int      `json:"x"`
	Y           int      `json:"y"`
	Power       int      `json:"power"`
	Moves       int      `json:"moves"`
	Hopper      int      `json:"hopper"`
	Processed   int      `json:"processed"`
	Transmitted int      `json:"transmitted"`
	Streak      int      `json:"streak"`
	Map         []string `json:"map"`
	End         string   `json:"end,omitempty"`
	Fault       string   `json:"fault,omitempty"`
}

// Report describes the result on the ground as it then was.
func (r Result) Report(ground engine.Grid[Terrain]) Report {
	return Report{
		Turn: r.Turn, X: r.At.X, Y: r.At.Y, Power: r.Power, Moves: r.Moves,
		Hopper: r.Hopper, Processed: r.Processed, Transmitted: r.Transmitted, Streak: r.Streak,
		Map: ground.Rows(Terrain.Char), End: r.End.String(), Fault: r.Fault,
	}
}
