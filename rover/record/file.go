package record

import (
	"bytes"
	"encoding/binary"
	"errors"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/wire"
	"regolith/rover"
)

// The sections of a rover's replay. The last two are optional.
const (
	mapSection     = "map"     // as a map file
	actionsSection = "actions" // a byte for each turn from 1
	endingSection  = "ending"  // the digest of every turn, the End and the fault
	sensedSection  = "sensed"  // the Looks of each turn from 0
	logSection     = "log"
)

// Replay returns what has been recorded so far as a file that is safe to hand over.
func (r *Run) Replay() *replay.File { return read(r, r.encode) }

func (r *Run) encode(h *history) *replay.File {
	actions := make([]byte, len(h.steps))
	sensed := make([]byte, len(h.steps))
	for turn, s := range h.steps {
		actions[turn] = byte(s.action)
		sensed[turn] = byte(s.looked)
	}
	ending := wire.AppendInt(wire.AppendBytes(nil, h.digest()), int(h.end))
	file := replay.NewDraft(r.plan, r.Code())
	file.RulesVersion = rover.RulesVersion
	file.Turns = h.turns()
	file.Finished = h.end != rover.Running
	file.Result = h.result(h.turns()).String()
	file.Thumbnail = thumbnail(r.Cursor().seek(h, h.turns()))
	file.Sections[mapSection] = replay.Section{[]byte(r.setup.Map.Text())}
	file.Sections[actionsSection] = replay.Section{actions[1:]}
	file.Sections[endingSection] = replay.Section{wire.AppendBytes(ending, file.Fault(h.fault))}
	file.Sections[sensedSection] = replay.Section{sensed}
	file.SetLog(logSection, &h.log)
	return file.File
}

func thumbnail(f *Frame) []string {
	rows := f.Ground.Rows(rover.Terrain.Char)
	row := []byte(rows[f.After.At.Y])
	row[f.After.At.X] = rover.StartChar
	rows[f.After.At.Y] = string(row)
	return replay.Thumbnail(rows, string(rover.StartChar))
}

// digest sums up the position and counters of every turn.
func (h *history) digest() []byte {
	var sum uint64
	for turn, at := range h.path {
		for _, n := range [...]int{at.X, at.Y, h.power[turn], h.streak[turn], h.hopper[turn], h.processed[turn], h.transmitted[turn]} {
			sum = engine.Mix(sum + uint64(n) + 1)
		}
	}
	return binary.LittleEndian.AppendUint64(nil, sum)
}

// Load opens a replay. It plays the actions again under the rules, with no
// bot, and refuses the file as damaged unless every turn comes out as it was saved.
func Load(file *replay.File) (*Run, error) {
	if err := file.Expect(engine.Rover, rover.RulesVersion); err != nil {
		return nil, err
	}
	run, err := decode(file)
	if err != nil {
		return nil, file.Mismatch(rover.OldestRules, err)
	}
	bots, err := file.Code()
	if err != nil {
		return nil, err
	}
	run.code = bots[0]
	run.mapOrigin = replay.Enclosed
	log, err := file.Log(logSection, run.code.Source.Path)
	if err != nil {
		return nil, err
	}
	run.past.log = *log
	return run, nil
}

func decode(file *replay.File) (*Run, error) {
	if len(file.Bots) != 1 {
		return nil, errors.New("it doesn't name one bot")
	}
	rules, err := rover.Settings().Rules(file.Settings)
	if err != nil {
		return nil, err
	}
	if file.Sections[mapSection].Len() > engine.MaxMapBytes {
		return nil, errors.New("its map is too large")
	}
	m, err := rover.ParseMap("its map", string(file.Sections[mapSection].Bytes()))
	if err != nil {
		return nil, err
	}
	g := rover.NewGame(rover.Setup{Rules: rules, Map: m, Seed: file.Seed})
	run := newRun(file.Plan, g)
	if err := run.past.decodeTurns(g, file.Sections[actionsSection].Bytes(), file.Sections[sensedSection].Bytes()); err != nil {
		return nil, err
	}
	if err := run.past.decodeEnding(g, file.Sections[endingSection].Bytes()); err != nil {
		return nil, err
	}
	if run.past.turns() != file.Turns {
		return nil, errors.New("its header and its actions disagree on the number of turns")
	}
	return run, nil
}

func (h *history) decodeTurns(g *rover.Game, actions, sensed []byte) error {
	if len(sensed) > 0 && len(sensed) != len(actions)+1 {
		return errors.New("what was sensed doesn't match its turns")
	}
	for turn := 0; ; turn++ {
		if len(sensed) > 0 {
			h.sense(Looks(sensed[turn]) & lookEverywhere)
		}
		if turn == len(actions) {
			return nil
		}
		if action := rover.Action(actions[turn]); action >= rover.NumActions || !h.repeat(g, action) {
			return errors.New("it has an action that the rules don't allow")
		}
	}
}

func (h *history) decodeEnding(g *rover.Game, data []byte) error {
	in := wire.NewReader(data)
	digest := in.Bytes()
	end := rover.End(in.IntUpTo(int(rover.Faulted)))
	fault := in.TextUpTo(replay.MaxEndingBytes)
	if in.Finish() != nil {
		return errors.New("its ending is malformed")
	}
	switch end {
	case rover.Done:
		g.Stop()
	case rover.Faulted:
		g.Fault(fault)
	}
	// A run may have been saved between its last action and its end.
	h.follow(g)
	if !bytes.Equal(digest, h.digest()) || end != h.end && end != rover.Running {
		return errors.New("playing it again under the rules gives another run")
	}
	return nil
}
