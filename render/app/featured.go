package app

import (
	"context"
	"time"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/infsabot/record"
	infsaroster "regolith/infsabot/roster"
	"regolith/render/arenas"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/sound"
	"regolith/render/ui"
	"regolith/render/viewport"
)

const (
	featuredSpeed   = 7               // Turns a second.
	featuredOpening = 110             // The turn that a match is joined at, when its colonies have about met.
	featuredRest    = 2 * time.Second // How long the end stays up.
	featuredFade    = 700 * time.Millisecond
	// featuredHum is how long the arena is heard. A window that is left at Home falls silent.
	featuredHum    = 40 * time.Second
	featuredSquare = 20.0 // The size of a square, in logical pixels.
)

// featured plays one match after another behind Home, and keeps only the current one.
type featured struct {
	paused bool
	// calm is the setting as it last was. Turning it on pauses the match.
	calm   bool
	hummed time.Duration

	plan     engine.Plan
	match    *record.Match
	cursor   *record.Cursor
	scene    *scene.Match
	clock    timeline.Clock
	camera   viewport.Camera
	director viewport.Director
	shown    time.Duration // For how long the match has been on screen.
	rested   time.Duration
	frame    *record.Frame
	list     quads.List
}

func (f *featured) start() error {
	f.close()
	plan := engine.Plan{Arena: engine.Infsabot, Bots: arenas.Infsabot().UsualBots, Map: "scatter", Seed: engine.RandomSeed()}
	match, err := infsaroster.Start(context.Background(), plan)
	if err != nil {
		return err
	}
	*f = featured{
		paused: f.paused, calm: f.calm, hummed: f.hummed,
		plan: plan, match: match, cursor: match.Cursor(), scene: scene.NewMatch(match), list: f.list,
	}
	f.clock = timeline.Clock{Speed: featuredSpeed, Playing: true}
	return nil
}

func (f *featured) close() {
	if f.match != nil {
		f.match.Close()
	}
}

// show paints the match over r.
func (f *featured) show(c *ui.Context, r ui.Rect, calm bool, out sound.Output) {
	if calm != f.calm {
		f.calm = calm
		f.paused = calm
	}
	if f.match == nil || f.rested > featuredRest {
		if err := f.start(); err != nil {
			c.Fail(err)
			return
		}
	}
	done, last := f.match.Done(), f.match.Turns()
	f.match.Want(max(f.clock.Turn(), featuredOpening) + featuredSpeed)
	if f.frame == nil {
		c.Animate()
		if last < featuredOpening && !done {
			return
		}
		f.clock.Seek(min(featuredOpening, last))
	}
	var elapsed time.Duration
	if !f.paused {
		elapsed = c.Elapsed()
		c.Animate()
	}
	f.clock.Advance(elapsed, last)
	f.shown += elapsed
	f.hummed += elapsed
	if !f.paused && f.hummed < featuredHum {
		out.Sustain(sound.Hum)
	}
	if done && f.clock.Turn() >= last {
		f.rested += elapsed
	}
	f.frame = f.cursor.Frame(f.clock.Turn())

	f.camera.Resize(c.Device(r), f.scene.Board())
	shot := f.scene.Focus(f.frame, f.clock.Fraction(), scene.MatchOptions{})
	shot.Size = viewport.Vec{X: r.W / featuredSquare, Y: r.H / featuredSquare}
	f.director.Cuts = calm
	f.director.Steer(&f.camera, shot, elapsed.Seconds())
	options := scene.MatchOptions{Territory: true, Playback: scene.Playback{Speed: featuredSpeed, Calm: calm}}
	f.scene.Draw(&f.list, f.frame, f.clock.Fraction(), f.camera, options)
	c.Scene(&f.list)
	if !f.paused {
		c.Fill(r, ui.Fade(ui.Backdrop, 1-float64(min(f.shown, featuredRest-f.rested))/float64(featuredFade)))
	}
}
