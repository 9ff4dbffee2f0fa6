package viewer

import (
	"context"
	"time"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/render/archive"
	"regolith/render/arenas"
	"regolith/render/ui"
	roverrecord "regolith/rover/record"
)

// catchUpTime is how long a new game may stay out of sight while it plays up to the turn being watched.
const catchUpTime = time.Second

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
			v.jobs.running.Go(func() {
				<-ctx.Done()
				g.recording.Close()
			})
		}
		return func(c *ui.Context) {
			if ctx.Err() != nil {
				return // Another load has taken its place.
			}
			v.loading = nil
			v.problem = err
			if err != nil {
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
	g.show(v.head.Turn())
}

// fromTheStart begins a game that has nothing to do with the last.
func (v *viewer) fromTheStart(*ui.Context) {
	v.selection = selection{}
	v.layers.robotsEye = false
	v.panels.events = newFeed()
	v.panels.log = newFeed()
	v.head.seek(0)
	v.head.reached = 0
	v.head.Playing = v.game.hand == nil
	v.stage.begin()
}

// watch plays a plan.
func (v *viewer) watch(plan engine.Plan) {
	v.plan = plan
	v.watchFiles(append([]string{plan.Map}, plan.Bots...))
	v.load(player(plan, 0), v.fromTheStart)
}

// reload plays the plan again with its files as they are now, and keeps the turn and the camera.
func (v *viewer) reload() {
	if v.game == nil {
		v.watch(v.plan)
		return
	}
	closed := v.game.resultClosed
	v.load(player(v.plan, v.head.wanted()), func(c *ui.Context) {
		v.game.news = "Reloaded, with the same seed"
		v.game.newsUntil = c.Now() + captionTime
		// A result that was put away to see the board stays away, unless it now tells of a fault.
		v.game.resultClosed = closed && v.game.verdict().fault == ""
	})
}

// player returns a function that starts the game of a plan, and gives it a moment to get to a turn.
func player(plan engine.Plan, turn int) func(context.Context) (*game, error) {
	return func(ctx context.Context) (*game, error) {
		recording, err := arenas.Start(ctx, plan)
		if err != nil {
			return nil, err
		}
		soon, cancel := context.WithTimeout(ctx, catchUpTime)
		defer cancel()
		// A script whose top level fails under the game's settings is found out only at the first turn.
		playTo(soon, recording, max(turn, 1))
		if recording.Done() && recording.Turns() == 0 {
			err = recording.Wait()
		}
		return newGame(recording), err
	}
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
	v.plan.Arena = engine.Rover
	v.plan.Bots = []string{roverrecord.HandName}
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
	v.load(func(ctx context.Context) (*game, error) {
		recording, err := readReplay(ctx, path)
		if err != nil {
			return nil, err
		}
		header, err := replay.ReadHeader(path)
		if err != nil {
			return nil, err
		}
		g := newGame(recording)
		g.replayed = true
		g.bookmark = header.Bookmark
		g.file.claim(library, path, g.draft())
		return g, nil
	}, func(c *ui.Context) {
		v.plan = v.game.recording.Plan()
		v.fromTheStart(c)
		v.head.reached = v.game.recording.Turns()
		if run, ok := v.game.recording.(*roverrecord.Run); ok && resumable(run) {
			v.head.seek(run.Turns())
		} else if v.game.bookmark > 0 {
			v.head.jump(min(v.game.bookmark, v.head.reached))
			v.game.news = "Paused where you saved it. Space plays on; R restarts"
			v.game.newsUntil = c.Now() + 2*captionTime
		}
	})
}

// readReplay is archive.Open, but gives up waiting when ctx ends, so that a huge file can't keep the user from leaving.
func readReplay(ctx context.Context, path string) (timeline.Recording, error) {
	var recording timeline.Recording
	failure := make(chan error, 1)
	go func() {
		var err error
		recording, err = archive.Open(path)
		failure <- err
	}()
	select {
	case err := <-failure:
		return recording, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
