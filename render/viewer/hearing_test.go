package viewer_test

import (
	"slices"
	"testing"
	"time"

	"regolith/engine"
	"regolith/render/arenas"
	"regolith/render/prefs"
	"regolith/render/sound"
)

// ear is a sound.Output that notes what it is given.
type ear struct {
	sounds    []sound.Sound
	sustained int
}

func (*ear) Audible() bool            { return true }
func (e *ear) Play(cue sound.Cue)     { e.sounds = append(e.sounds, cue.Sound) }
func (e *ear) Sustain(sound.Ambience) { e.sustained++ }

// hear returns what is played while something is done, and for some ticks after it.
func (r *rig) hear(ticks int, keys ...string) *ear {
	heard := new(ear)
	r.v.Host().Sound = heard
	r.Press(keys...)
	for range ticks {
		r.Tick(tick)
	}
	return heard
}

func planOf(arena engine.Arena, mapName string, bots ...string) engine.Plan {
	return engine.Plan{Arena: arena, Bots: bots, Map: mapName, Seed: 1}
}

func TestOnlyPlayedTurnsAreHeardAndEachOnce(t *testing.T) {
	r := watching(t, planOf(engine.Rover, "random", "sweeper"))
	if heard := r.hear(20, ".", ".", ",", "Left", "]", "End", "Home"); len(heard.sounds) > 0 || heard.sustained > 0 {
		t.Errorf("seeking played %+v", heard)
	}
	// A frame with an event runs more than once.
	if heard := r.hear(60, "Right", "F", "F"); len(heard.sounds) != 1 {
		t.Errorf("one step played %v", heard.sounds)
	}
	if heard := r.hear(60); len(heard.sounds) > 0 || heard.sustained > 0 {
		t.Errorf("a pause played %+v", heard)
	}
	r.head.ChooseSpeed(1)
	if heard := r.hear(5*60, "Space"); len(heard.sounds) != 5 || heard.sustained == 0 {
		t.Errorf("five turns played %+v", heard)
	}
}

func TestAFastMatchIsHeardToItsEnd(t *testing.T) {
	r := watching(t, planOf(engine.Infsabot, "scatter", "spy", "renegade"))
	r.head.ChooseSpeed(500)
	const seconds = 3
	heard := r.hear(seconds*60, "F", "Space").sounds
	for _, want := range []sound.Sound{sound.Move, sound.Dig, sound.Spawn, sound.Message, sound.Shot, sound.Blast, sound.Event} {
		if !slices.Contains(heard, want) {
			t.Errorf("sound %d was never played", want)
		}
	}
	if len(heard) > 40*seconds || slices.Index(heard, sound.Finish) != len(heard)-1 {
		t.Errorf("it played %v", heard)
	}
}

func TestEachActionOfTheRoverHasItsSound(t *testing.T) {
	r := show(t, watch(newApp(t), arenas.ByHand(planOf(engine.Rover, "random"))))
	for _, c := range []struct {
		key  string
		want []sound.Sound
	}{
		{key: "S", want: []sound.Sound{sound.Sample}}, {key: "S", want: []sound.Sound{sound.Mistake}},
		{key: "P", want: []sound.Sound{sound.Process}}, {key: "T", want: []sound.Sound{sound.Transmit}},
		{key: "Z"}, {key: "C", want: []sound.Sound{sound.Charge}}, {key: "Enter", want: []sound.Sound{sound.Finish}},
	} {
		if heard := r.hear(30, c.key).sounds; !slices.Equal(heard, c.want) {
			t.Errorf("%s played %v, not %v", c.key, heard, c.want)
		}
	}
}

func TestThePaceSettingGivesTheSpeedUntilTheUserChangesIt(t *testing.T) {
	r := watching(t, planOf(engine.Rover, "random", "sweeper"))
	settings := r.v.Host().Settings
	settings.Pace = prefs.Fixed
	for _, speed := range prefs.Speeds() {
		settings.Speed = speed
		r.Tick(time.Millisecond)
		r.Press("Up", "Down")
		if r.head.Speed != speed {
			t.Errorf("the speed is %d, not %d", r.head.Speed, speed)
		}
	}
}
