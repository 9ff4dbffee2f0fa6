package wasm

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"regolith/engine/settings"
	"regolith/engine/wasm"
	"regolith/infsabot"
)

const (
	// leastHelped is the size of the smallest team that is worth waking a second core for.
	leastHelped = 128
	// stride is how many robots each core decides for between telling the other, which is slow.
	stride = 8
	// mostWasted is how many useless decisions end the help for a turn.
	mostWasted = 16
)

// helper decides for a team's last robots on a second core, working backwards until it meets the side.
// A decision depends only on what the robot knows, so the game is the same however far it gets.
type helper struct {
	module   *wasm.Module[*robot]
	settings settings.Values
	instance *wasm.Instance[*robot]
	robot    robot
	lookout  infsabot.Lookout
	running  sync.WaitGroup
	// decisions has one for each robot, which is ready from the place in first on. The side has got to the place in reached.
	decisions      []decision
	first, reached atomic.Int64
}

// decision is one that was made ahead of its time.
type decision struct {
	// usable is false for one that printed or failed. The side makes those again, so that the log has them in order.
	usable, drewRandom bool
	steps              int
	action             infsabot.Action
	drive              infsabot.Drive
}

// begin starts on a turn. end must follow before the game changes.
func (h *helper) begin(ctx context.Context, game *infsabot.Game, team infsabot.Team) {
	count := game.Count(team)
	h.decisions = slices.Grow(h.decisions[:0], count)[:count]
	h.first.Store(int64(count))
	h.reached.Store(0)
	h.lookout.Follow(game, team)
	h.running.Go(func() { h.work(ctx) })
}

func (h *helper) end() {
	h.reached.Store(int64(len(h.decisions)))
	h.running.Wait()
	h.decisions = h.decisions[:0]
}

func (h *helper) work(ctx context.Context) {
	wasted := 0
	for place := len(h.decisions) - 1; int64(place) >= h.reached.Load() && wasted < mostWasted && ctx.Err() == nil; place-- {
		if h.instance == nil {
			h.instance, _ = h.module.Start(h.settings) // It can't fail, since the side's own has started.
		}
		h.decisions[place] = h.decide(place)
		if !h.decisions[place].usable {
			wasted++
		}
		if place%stride == 0 {
			h.first.Store(int64(place))
		}
	}
}

func (h *helper) decide(place int) decision {
	view := h.lookout.View(place)
	h.robot.become(view)
	steps, failure := h.instance.Run(&h.robot, MaxSteps)
	if failure != nil || h.robot.printed {
		return decision{}
	}
	action := h.robot.conclude()
	return decision{usable: true, drewRandom: h.lookout.DrewRandom(), steps: steps, action: action, drive: view.Drive()}
}

// take returns the decision of the robot in a place, if that has been made. The side calls it for each in order.
func (h *helper) take(place int) (decision, bool) {
	if len(h.decisions) == 0 {
		return decision{}, false
	}
	if place%stride == 0 {
		h.reached.Store(int64(place))
	}
	if int64(place) < h.first.Load() {
		return decision{}, false
	}
	return h.decisions[place], h.decisions[place].usable
}
