package viewer

import (
	"slices"
	"time"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/render/ui"
	"regolith/rover"
)

// interval is how long a result stays up when one game follows another.
const interval = 5 * time.Second

// start plays a plan in the way that the last was played.
func (v *viewer) start(plan engine.Plan) {
	if byHand(plan) {
		v.drive(plan)
	} else {
		v.watch(plan)
	}
}

func nextSeed(plan engine.Plan) engine.Plan {
	plan.Seed = (plan.Seed + 1) % (engine.MaxSeed + 1)
	return plan
}

// nextMap returns a plan like the last on another map. A new seed is not enough, since
// map files and primes ignore it.
func nextMap(plan engine.Plan, played string) engine.Plan {
	plan = nextSeed(plan)
	if plan.Arena == engine.Rover {
		if !slices.ContainsFunc(rover.Generators(), func(g rover.Generator) bool { return g.Name == played }) {
			plan.Map = rover.DefaultMap
		}
		return plan
	}
	last := slices.IndexFunc(infsabot.Generators, func(g infsabot.Generator) bool { return g.Name == played })
	plan.Map = infsabot.Generators[(last+1)%len(infsabot.Generators)].Name
	return plan
}

// playingOn reports whether another game will follow this one by itself.
func (v *viewer) playingOn() bool {
	return v.keepPlaying && !byHand(v.plan) && v.problem == nil && v.exporter == nil && !v.game.resultClosed
}

// playOn starts the next game when the result of the last has been up for long enough.
func (v *viewer) playOn(c *ui.Context) {
	g := v.game
	if !v.playingOn() || !v.head.atEnd() {
		g.endedFor = 0
		return
	}
	g.endedFor += c.Elapsed()
	if g.endedFor >= interval && v.loading == nil {
		v.watch(nextMap(v.plan, g.recording.Plan().Map))
	}
}
