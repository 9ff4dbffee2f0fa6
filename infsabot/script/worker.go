package script

import (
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

// worker serves one session after another.
type worker struct {
	*sandbox.Worker
	game infsabot.Game
	me   *me
	args starlark.Tuple
	// decisions counts those of the turn so far.
	decisions int
}

func (w *worker) serve(request []byte) error {
	r := wire.NewReader(request)
	if r.Byte() == examineRequest {
		return w.examine(r)
	}
	return w.play(r)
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
func (w *worker) ask(view *infsabot.View) (infsabot.Action, *sandbox.Error) {
	w.begin(view)
	result, failure := w.Call(w.args, MaxSteps)
	if failure == nil {
		action, err := w.me.conclude(result)
		if err == nil {
			return action, nil
		}
		failure = w.Blame(err)
	}
	view.FailWith(failure.Entry())
	return infsabot.Action{}, failure
}
