package viewer

import (
	"context"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/render/archive"
	"regolith/render/ui"
	"regolith/rover"
	roverrecord "regolith/rover/record"
)

const (
	// catchUpTime is how long a reloaded game stays out of sight while it plays up to the turn being watched.
	catchUpTime = time.Second
	// interval is how long a result stays up when one game follows another.
	interval = 5 * time.Second
)

// load makes a game in the background, and then shows it in place of the last and calls begin.
// If that fails, the last game stays.
func (v *viewer) load(create func(context.Context) (*game, error), begin func(*ui.Context)) {
	if v.loading != nil {
		v.loading()
	}
	ctx, stop := context.WithCancel(v.jobs.ctx)
	v.loading = stop
	keep := v.keeper()
	v.jobs.run(func() sequel {
		var g *game
		err := keep()
		if err == nil {
			g, err = create(ctx)
		}
		if err == nil {
			g.stop = stop
			v.jobs.running.Go(func() { <-ctx.Done(); g.recording.Close() })
		}
		return func(c *ui.Context) {
			if ctx.Err() != nil {
				return // Another load has taken its place.
			}
			if v.loading, v.problem = nil, err; err != nil {
				stop()
				return
			}
			v.adopt(g)
			begin(c)
		}
	})
}

func (v *viewer) adopt(g *game) {
	if v.game != nil {
		v.game.stop()
	}
	v.game, g.arena = g, v.newArena(g)
	v.head.follow(g.recording)
}

// fromTheStart begins a game that has nothing to do with the last.
func (v *viewer) fromTheStart(*ui.Context) {
	v.selection, v.layers.robotsEye = selection{}, false
	v.head.seek(0)
	v.head.reached, v.head.Playing = 0, v.game.hand == nil
	v.stage.begin()
}

// watch plays a plan.
func (v *viewer) watch(plan engine.Plan) {
	v.plan = plan
	v.watchFiles(append([]string{plan.Map}, plan.Bots...))
	v.load(func(ctx context.Context) (*game, error) {
		recording, err := archive.Start(ctx, plan)
		return newGame(recording), err
	}, v.fromTheStart)
}

// reload plays the plan again with its files as they are now, and keeps the turn and the camera.
func (v *viewer) reload() {
	if v.game == nil {
		v.watch(v.plan)
		return
	}
	plan, turn := v.plan, v.head.wanted()
	v.load(func(ctx context.Context) (*game, error) {
		recording, err := archive.Start(ctx, plan)
		if err == nil {
			soon, cancel := context.WithTimeout(ctx, catchUpTime)
			defer cancel()
			playTo(soon, recording, turn)
		}
		return newGame(recording), err
	}, func(c *ui.Context) { v.game.reloadedUntil = c.Now() + captionTime })
}

// playTo waits until a game has got to a turn or to its end, or ctx has ended.
func playTo(ctx context.Context, recording timeline.Recording, turn int) {
	for recording.Want(turn); !recording.Done() && recording.Turns() < turn && ctx.Err() == nil; {
		time.Sleep(5 * time.Millisecond)
	}
}

// drive gives the user the rover of a plan.
func (v *viewer) drive(plan engine.Plan) {
	v.plan = plan
	v.plan.Arena, v.plan.Bots = engine.Rover, []string{roverrecord.HandName}
	v.watchFiles(nil)
	v.load(func(context.Context) (*game, error) {
		hand, err := roverrecord.Drive(plan)
		if err != nil {
			return nil, err
		}
		return newDrivenGame(hand), nil
	}, v.fromTheStart)
}

// open shows a replay.
func (v *viewer) open(path string) {
	library := v.library()
	v.load(func(context.Context) (*game, error) {
		recording, err := archive.Open(path)
		if err != nil {
			return nil, err
		}
		g := newGame(recording)
		g.replayed = true
		g.file.claim(library, path, g.revision())
		return g, nil
	}, func(c *ui.Context) {
		v.plan = v.game.recording.Plan()
		v.fromTheStart(c)
		v.head.reached = v.game.recording.Turns()
		if run, ok := v.game.recording.(*roverrecord.Run); ok && resumable(run) {
			v.head.seek(run.Turns())
		}
	})
}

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
	} else if g.endedFor += c.Elapsed(); g.endedFor >= interval && v.loading == nil {
		v.watch(nextMap(v.plan, g.recording.Plan().Map))
	}
}
