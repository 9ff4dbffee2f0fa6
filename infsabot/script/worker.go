package script

import (
	"context"
	"fmt"

	"go.starlark.net/starlark"

	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/engine/wire"
	"regolith/infsabot"
	"regolith/infsabot/api"
)

// MaxSteps is the number of Starlark steps at which one call of turn is an error.
const MaxSteps = 100_000

// ServeWorker must be the first call of main or TestMain in a program that
// plays scripts. It returns at once, unless this process was started as a worker.
func ServeWorker() {
	sandbox.Serve(engine.Infsabot, func(sandboxed *sandbox.Worker) sandbox.Dialect {
		w := &worker{Worker: sandboxed}
		w.me = newMe(sandboxed, &w.game)
		w.args = starlark.Tuple{w.me}
		return sandbox.Dialect{Names: api.Script(), Globals: actionFunctions(sandboxed), Play: w.serve}
	})
}

// worker plays one side of one game after another.
type worker struct {
	*sandbox.Worker
	game infsabot.Game
	team infsabot.Team
	me   *me
	args starlark.Tuple
	// stepsLeft goes below zero when the team passes team_steps.
	stepsLeft int
	decisions int
	logWriter wire.LogWriter
	record    []byte
}

func (w *worker) serve(request []byte) error {
	r := wire.NewReader(request)
	if r.Byte() == examineRequest {
		return w.examine(r)
	}
	return w.play(r)
}

func (w *worker) play(request *wire.Reader) error {
	seat, err := readSeat(request)
	if err != nil {
		return err
	}
	printed := w.Load(seat.Settings)
	w.Flush()
	w.game.Reset(infsabot.Setup{Rules: seat.Rules, Map: &seat.board, Seed: seat.Seed})
	w.team = seat.team
	w.game.Relay(w.team.Other(), 0)
	w.stepsLeft = seat.Rules.TeamSteps
	w.logWriter = wire.LogWriter{}
	w.Print = w.print
	w.me.forget()
	for _, entry := range printed {
		w.game.Log(w.team).Add(entry)
	}
	w.writeLog()

	for driveRoom := seat.driveRoom; !w.game.Over(); {
		err := w.decide()
		if w.game.DrewRandom() {
			w.Write(randomRecord)
		}
		if err != nil {
			fault := engine.LogEntry{Text: err.Error(), Place: engine.Place{File: w.Path()}}
			w.Write(wire.AppendEntry([]byte{faultRecord}, fault)...)
			w.Flush()
			return nil
		}
		w.record = w.game.AppendOrdersWithin(append(w.record[:0], ordersRecord), w.team, driveRoom)
		w.Write(w.record...)
		w.Flush()
		enemy := wire.NewReader(w.Receive())
		driveRoom = enemy.Int()
		w.game.ReadOrders(enemy, w.team.Other())
		if enemy.Finish() != nil {
			return enemy.Err()
		}
		w.game.Resolve()
	}
	return nil
}

// decide gives the game the team's orders, or returns its fault.
func (w *worker) decide() error {
	w.decisions = 0
	w.me.memos.beginTurn()
	err := w.game.Poll(context.Background(), w.team, w)
	if w.stepsLeft < 0 {
		return fmt.Errorf("the team has taken more steps than team_steps, %d", w.game.Setup().Rules.TeamSteps)
	}
	return err
}

// Turn asks the script for one robot's action.
func (w *worker) Turn(view *infsabot.View) infsabot.Action {
	if w.stepsLeft < 0 {
		return infsabot.Action{}
	}
	action, failed := w.ask(view)
	w.stepsLeft -= w.Taken()
	if failed {
		w.writeLog()
	}
	return action
}

// begin readies me for a robot's decision.
func (w *worker) begin(view *infsabot.View) {
	// What the turn's earlier decisions have put on drives is the game's memory too, and must never be the script's fault.
	const decisionsPerLook = 32
	if w.decisions%decisionsPerLook == 0 {
		w.Exempt(w.me.forget)
	}
	w.decisions++
	w.me.become(view, w.game.RobotOf(view).ID)
}

// ask returns the script's action, or else fails the view.
func (w *worker) ask(view *infsabot.View) (action infsabot.Action, failed bool) {
	w.begin(view)
	result, failure := w.Call(w.args, MaxSteps)
	if failure == nil {
		action, err := w.me.conclude(result)
		if err == nil {
			return action, false
		}
		failure = w.Blame(err)
	}
	view.FailWith(failure.Entry())
	return infsabot.Action{}, true
}

func (w *worker) print(line string) {
	w.me.view.Print(line)
	w.writeLog()
}

// writeLog passes on new entries at once, so that they outlast a fault later in the turn.
func (w *worker) writeLog() {
	log := w.game.Log(w.team)
	w.record = w.logWriter.Append(append(w.record[:0], logRecord), log)
	w.Write(w.record...)
	if log.Full(engine.Printed) {
		w.Print = nil
	}
}
