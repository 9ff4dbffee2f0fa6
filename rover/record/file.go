package record

import (
	"encoding/binary"
	"errors"
	"time"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/wire"
	"regolith/rover"
)

// The sections of a rover's replay. The last three are optional.
const (
	mapSection     = "map"     // as a map file
	actionsSection = "actions" // a byte for each turn from 1
	endingSection  = "ending"  // the digest of every turn, the End and the fault
	sensedSection  = "sensed"  // the Looks of each turn from 0
	logSection     = "log"
	sourceSection  = "source" // the path and the text
)

// Replay returns what has been recorded so far as a file.
func (r *Run) Replay() *replay.File { return read(r, r.encode) }

func (r *Run) encode(h *history) *replay.File {
	actions := make([]byte, len(h.steps))
	sensed := make([]byte, len(h.steps))
	for turn, s := range h.steps {
		actions[turn] = byte(s.action)
		sensed[turn] = byte(s.looked)
	}
	ending := wire.AppendInt(wire.AppendBytes(nil, h.digest()), int(h.end))
	sections := map[string][]byte{
		mapSection:     []byte(r.setup.Map.Text()),
		actionsSection: actions[1:],
		endingSection:  wire.AppendBytes(ending, h.fault),
		sensedSection:  sensed,
		logSection:     wire.AppendLog(nil, &h.log),
	}
	if r.source.Path != "" {
		sections[sourceSection] = wire.AppendBytes(wire.AppendBytes(nil, r.source.Path), r.source.Text)
	}
	return &replay.File{Sections: sections, Header: replay.Header{
		Plan: r.plan, RulesVersion: rover.RulesVersion, Saved: time.Now(),
		Turns: h.turns(), Finished: h.end != rover.Running, Result: h.result(h.turns()).String(),
		Thumbnail: thumbnail(r.Cursor().seek(h, h.turns())),
	}}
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
		return nil, replay.Damaged("%v", err)
	}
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
	if len(file.Sections[mapSection]) > engine.MaxMapBytes {
		return nil, errors.New("its map is too large")
	}
	m, err := rover.ParseMap("its map", string(file.Sections[mapSection]))
	if err != nil {
		return nil, err
	}
	g := rover.NewGame(rover.Setup{Rules: rules, Map: m, Seed: file.Seed})
	run := newRun(file.Plan, g)
	if err := run.past.decodeTurns(g, file.Sections[actionsSection], file.Sections[sensedSection]); err != nil {
		return nil, err
	}
	if err := run.past.decodeEnding(g, file.Sections[endingSection]); err != nil {
		return nil, err
	}
	if run.past.turns() != file.Turns {
		return nil, errors.New("its header and its actions disagree on the number of turns")
	}
	return run, run.decodeExtras(file)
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
	digest := in.Text()
	end := rover.End(in.IntUpTo(int(rover.Faulted)))
	fault := in.Text()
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
	if digest != string(h.digest()) || end != h.end && end != rover.Running {
		return errors.New("playing it again under the rules gives another run")
	}
	return nil
}

func (r *Run) decodeExtras(file *replay.File) error {
	if data, ok := file.Sections[sourceSection]; ok {
		in := wire.NewReader(data)
		r.source = (engine.Source{Path: in.Text(), Text: in.Text()})
		if in.Finish() != nil {
			return errors.New("the bot's source is malformed")
		}
	}
	log, err := file.Log(logSection, r.source.Path)
	if err != nil {
		return errors.New("its log is malformed")
	}
	r.past.log = *log
	return nil
}
