package record

import (
	"encoding/json"
	"image"
	"io"
	"slices"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/rover"
)

// Frame is one turn of a run. Its grids show the moment after the turn. They
// belong to the cursor, and change with its next Frame.
type Frame struct {
	Turn int
	// Before and After are the same at turn 0, which has no Action or Outcome.
	Before, After rover.State
	Action        rover.Action
	Outcome       rover.Outcome
	// Looked is what the rover sensed after the action, to choose its next.
	Looked Looks
	// End and Fault are set at the last turn of a run that has ended.
	End   rover.End
	Fault string

	Ground engine.Grid[rover.Terrain]
	// Sensed marks the tiles that the rover has sensed, run into or stood on.
	Sensed engine.Grid[bool]
	// Visits counts the rover's arrivals at each tile; more than one is a revisit.
	Visits engine.Grid[int32]
	// Revisits counts the moves so far onto a tile that the rover had been on.
	Revisits int
	// Path holds the rover's tile at turns 0 to Turn.
	Path []image.Point
}

// Show returns the position at a turn as the command line prints it.
func (r *Run) Show(turn int) rover.Report {
	f := r.Cursor().Frame(turn)
	return rover.Result{State: f.After, End: f.End, Fault: f.Fault}.Report(f.Ground)
}

// WriteJSON writes what Show returns, and any Gaps.
func (r *Run) WriteJSON(to io.Writer, turn int) error {
	shown := struct {
		rover.Report
		Unrecorded []timeline.Gap `json:"unrecorded,omitempty"`
	}{Report: r.Show(turn), Unrecorded: r.Gaps()}
	out := json.NewEncoder(to)
	out.SetEscapeHTML(false)
	return out.Encode(shown)
}

// Cursor shows any turn of a run. Each goroutine needs its own.
type Cursor struct {
	run   *Run
	past  *history // an Undo replaces it
	frame Frame
}

// Cursor returns a new cursor.
func (r *Run) Cursor() *Cursor { return &Cursor{run: r} }

// Frame returns the frame of a turn, or of the nearest that has been recorded.
func (c *Cursor) Frame(turn int) *Frame {
	return read(c.run, func(h *history) *Frame { return c.seek(h, turn) })
}

func (c *Cursor) seek(h *history, turn int) *Frame {
	if c.past != h {
		c.rewind(h)
	}
	f := &c.frame
	turn = max(min(turn, h.turns()), 0)
	// The rover may have sensed more since the cursor came to this turn.
	c.markSensed(true)
	for f.Turn < turn {
		f.Turn++
		c.apply(1)
	}
	for ; f.Turn > turn; f.Turn-- {
		c.apply(-1)
	}
	s, result := h.steps[turn], h.result(turn)
	f.Before = h.state(max(turn-1, 0))
	f.After = result.State
	f.Action = s.action
	f.Outcome = s.outcome
	f.Looked = s.looked
	f.End = result.End
	f.Fault = result.Fault
	f.Path = slices.Clip(h.path[:turn+1])
	return f
}

func (c *Cursor) rewind(h *history) {
	m := c.run.setup.Map
	c.past = h
	c.frame = Frame{
		Ground: m.Grid.Clone(),
		Sensed: engine.NewGrid[bool](m.Width, m.Height),
		Visits: engine.NewGrid[int32](m.Width, m.Height),
	}
	c.frame.Visits.Set(m.Start, 1)
}

// apply makes the changes of the frame's turn if sign is 1, and takes them back if it is -1.
func (c *Cursor) apply(sign int) {
	f := &c.frame
	s, tile := c.past.steps[f.Turn], f.Ground.Index(c.past.path[f.Turn])
	if _, moved := s.action.Dir(); moved {
		before := f.Visits.Cells[tile]
		f.Visits.Cells[tile] += int32(sign)
		if min(before, f.Visits.Cells[tile]) > 0 {
			f.Revisits += sign
		}
	} else if s.action == rover.Sample && s.outcome == rover.Worked {
		ground := c.run.setup.Map.Cells[tile]
		if sign > 0 {
			ground = ground.Sampled()
		}
		f.Ground.Cells[tile] = ground
	}
	c.markSensed(sign > 0)
}

func (c *Cursor) markSensed(sensed bool) {
	f := &c.frame
	c.past.steps[f.Turn].revealed.each(f.Sensed, c.past.path[f.Turn], func(_ Looks, known *bool) { *known = sensed })
}
