package sandbox

import (
	"bytes"
	"encoding/gob"
	"errors"

	"regolith/engine"
	"regolith/engine/explain"
	"regolith/engine/wire"
)

// A worker that is making decisions again sends records, the last of which is its report.
// The others say how far it had got, in case it ends before that.
const (
	decidedRecord byte = iota
	printedRecord
	reportRecord
)

// TellDecided tells the program that the decision of a turn has been made.
func (w *Worker) TellDecided(turn int) { w.Write(wire.AppendInt([]byte{decidedRecord}, turn)...) }

// TellPrinted tells the program of a line that the present decision has printed.
func (w *Worker) TellPrinted(line string) { w.Write(wire.AppendBytes([]byte{printedRecord}, line)...) }

// Report sends the answer, which may be any value that package gob can write.
func (w *Worker) Report(answer any) error {
	record := bytes.NewBuffer([]byte{reportRecord})
	if err := gob.NewEncoder(record).Encode(answer); err != nil {
		return err
	}
	w.Write(record.Bytes()...)
	w.Flush()
	return nil
}

// Breakdown is the error of a decision that ended its worker.
type Breakdown struct {
	*Fault
	// After is the last turn that was decided, and Output what had been printed since.
	After  int
	Output explain.Output
}

// Decision returns what there is to say of the decision.
func (b *Breakdown) Decision() explain.Decision {
	cause := b.Entry()
	cause.Kind = engine.Faulted
	return explain.Decision{Error: &cause, Output: b.Output}
}

// Ask sends a request, reads the worker's Report into answer, and ends the session. decided is called as turns
// go by. If the worker ends, the error is a *Breakdown, unless that was in loading the script.
func (s *Session) Ask(request []byte, answer any, decided func(turn int)) error {
	defer s.Kill()
	s.Send(request)
	var so Breakdown
	for {
		message, err := s.Receive()
		fault, faulted := errors.AsType[*Fault](err)
		if faulted && fault.Cause.Code == "" {
			so.Fault = fault
			so.read(fault.Unsent)
			return &so
		}
		if err != nil {
			return err
		}
		if report := so.read(message); report != nil {
			defer s.Release()
			return gob.NewDecoder(bytes.NewReader(report)).Decode(answer)
		}
		decided(so.After)
	}
}

// read takes in a message's records, and returns its report if it has one.
func (b *Breakdown) read(message []byte) (report []byte) {
	for r := wire.NewReader(message); r.Len() > 0; {
		switch r.Byte() {
		case decidedRecord:
			b.After = r.Int()
			b.Output = explain.Output{}
		case printedRecord:
			b.Output.Print(r.Text())
		case reportRecord:
			return message[len(message)-r.Len():]
		}
	}
	return nil
}
