package script

import (
	"errors"

	"go.starlark.net/starlark"

	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/engine/wire"
	"regolith/rover"
	"regolith/rover/api"
)

// MaxSteps is the number of Starlark steps without using a move that is a fault.
const MaxSteps = 1_000_000

// errOver unwinds the script when the run has ended.
var errOver = errors.New("the run is over")

// ServeWorker must be the first call of main or TestMain in a program that
// plays scripts. It returns at once, unless this process was started as a worker.
func ServeWorker() {
	sandbox.Serve(engine.Rover, func(sandboxed *sandbox.Worker) sandbox.Dialect {
		w := &worker{Worker: sandboxed}
		w.args = starlark.Tuple{newVehicle(w)}
		return sandbox.Dialect{Names: api.Script(), Globals: constants(), Play: w.play}
	})
}

// worker plays one run after another, and tells the program what happens.
type worker struct {
	*sandbox.Worker
	game  rover.Game
	args  starlark.Tuple
	flags byte
	// limit is the steps that each move gives.
	limit uint64
	// log is kept only to know when the program's is full.
	log engine.Log
	// sensed has a bit for each sense event since the last move. Sensing is free, so telling of repeats would have no end.
	sensed uint
}

func (w *worker) play(request []byte) error {
	r := wire.NewReader(request)
	w.flags = r.Byte()
	terms, err := sandbox.ReadTerms(r, rover.Settings())
	if err != nil {
		return err
	}
	var ground rover.Map
	if err := ground.UnmarshalBinary(r.Bytes()); err != nil {
		return err
	}
	printed := w.Load(terms.Settings)
	setup := rover.Setup{Rules: terms.Rules, Map: &ground, Seed: terms.Seed}
	w.limit = MaxSteps
	if w.flags&examineFlag != 0 {
		return w.examine(setup, request[len(request)-r.Len():])
	}
	w.game.Reset(setup)
	w.log = engine.Log{}
	w.sensed = 0
	w.Write(loadedEvent)
	if w.flags&watchedFlag != 0 {
		w.Print = w.print
		for _, entry := range printed {
			w.print(entry.Text)
		}
	}
	if w.flags&eagerFlag != 0 {
		w.Flush()
	}

	_, failure := w.Call(w.args, MaxSteps)
	if end := w.game.Result().End; failure != nil && (end == rover.Running || end == rover.Faulted) {
		w.Write(wire.AppendEntry([]byte{faultEvent}, failure.Entry())...)
	}
	w.Write(endEvent)
	w.Flush()
	return nil
}

// act takes an action. Its error stops the script.
func (w *worker) act(action rover.Action) (rover.Outcome, error) {
	w.game.Spent(w.Taken(), MaxSteps)
	outcome := w.game.Do(action)
	if !w.game.Over() {
		w.tell(byte(action))
		if outcome.UsedMove() {
			w.sensed = 0
			w.Renew(w.limit, w.flags&eagerFlag != 0)
		}
		return outcome, nil
	}
	if fault := w.game.Result().Fault; fault != "" {
		// The last blocked move is held back, so that the program's game gets this fault with its line.
		return outcome, errors.New(fault)
	}
	w.tell(byte(action))
	return outcome, errOver
}

func (w *worker) random(n int) int {
	if !w.game.DrewRandom() {
		w.tell(randomEvent)
	}
	return w.game.Random(n)
}

func (w *worker) tell(event byte) {
	if w.flags&examineFlag == 0 {
		w.Write(event)
	}
}

func (w *worker) tellSense(event byte) {
	if w.flags&watchedFlag != 0 && w.sensed&(1<<event) == 0 {
		w.sensed |= 1 << event
		w.Write(event)
	}
}

func (w *worker) print(line string) {
	w.Write(wire.AppendBytes([]byte{printEvent}, line)...)
	w.log.Add(engine.LogEntry{Text: line})
	if w.log.Full(engine.Printed) {
		w.Print = nil
	}
}
