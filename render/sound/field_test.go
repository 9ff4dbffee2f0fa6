package sound

import (
	"image"
	"testing"
	"time"

	"regolith/engine"
	"regolith/render/viewport"
)

// tape is an Output that keeps its cues.
type tape struct {
	Silence
	cues []Cue
}

func (t *tape) Play(cue Cue) { t.cues = append(t.cues, cue) }

func cameraAt(scale float64) viewport.Camera {
	camera := viewport.NewCamera(image.Rect(0, 0, 600, 600), image.Pt(100, 100))
	camera.LookAt(viewport.Vec{X: 50, Y: 50}, scale)
	return camera
}

func TestASoundFollowsTheCamera(t *testing.T) {
	// hear returns a silent cue if nothing is heard.
	hear := func(sound Sound, x int, scale float64) Cue {
		var field Field
		var out tape
		field.Begin(Listener{Camera: cameraAt(scale), Speed: 2})
		field.Add(Source{Sound: sound, At: image.Pt(x, 50), Phase: 0.5})
		field.Flush(&out)
		return append(out.cues, Cue{Softness: 1})[0]
	}
	middle, left, beyond := hear(Shot, 50, 30), hear(Shot, 42, 30), hear(Shot, 68, 30)
	if left.Pan > -0.5 || beyond.Pan != 1 || middle.Delay != 250*time.Millisecond {
		t.Errorf("the cues are %+v, %+v and %+v", left, middle, beyond)
	}
	if middle.Softness > 0.01 || left.Softness <= middle.Softness || beyond.Softness <= left.Softness || hear(Shot, 99, 30).Softness != 1 {
		t.Errorf("the level doesn't fall with distance: %+v, %+v, %+v", middle, left, beyond)
	}
	if shot, move := hear(Shot, 50, 6), hear(Move, 50, 6); shot.Softness < 0.2 || move.Softness <= shot.Softness {
		t.Errorf("from afar a shot is %+v, and a move %+v", shot, move)
	}
	if event := hear(Event, 99, 30); event.Softness != 0 {
		t.Errorf("an event out of view is %+v", event)
	}
}

func TestAThousandRobotsMakeATexture(t *testing.T) {
	const frames, frame = 240, time.Second / 60
	for _, speed := range []float64{15, 500} {
		var field Field
		var heard []float64
		m, random, cues := newMixer(1), engine.NewRand(1, "crowd"), 0
		for i := range frames {
			var out tape
			field.Begin(Listener{Camera: cameraAt(30), Now: time.Duration(i) * frame, Speed: speed})
			for range 1000 {
				field.Add(Source{Sound: Move + Sound(random.IntN(int(Roll-Move))), At: image.Pt(40+random.IntN(20), 40+random.IntN(20))})
			}
			field.Flush(&out)
			for _, cue := range out.cues {
				m.Play(cue)
				cues++
			}
			left, _ := listen(m, frame)
			heard = append(heard, left...)
		}
		if perSecond := cues * 60 / frames; perSecond < 15 || perSecond > 50 {
			t.Errorf("at %v turns a second there are %d sounds a second", speed, perSecond)
		}
		// Under the ceiling, the limiter has had nothing to do.
		if peak, level := peakOf(heard), rmsOf(heard); peak > 0.9*Ceiling || level > 0.1 || level < 0.01 {
			t.Errorf("at %v turns a second the peak is %.2f and the level %.3f", speed, peak, level)
		}
	}
}

func TestEachStarIsHigherAndLater(t *testing.T) {
	var out tape
	Stars(&out, 3, time.Second, time.Second/2)
	if len(out.cues) != 3 || out.cues[2] != (Cue{Sound: Star, Steps: 2, Delay: 2 * time.Second}) {
		t.Errorf("the cues are %+v", out.cues)
	}
}
