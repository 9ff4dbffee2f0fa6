//go:build window

package windowtest

import (
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"regolith/render/sound"
)

// hasShot reports whether the loudest sound is a tone that falls by an octave in a twentieth of a second, as only a shot does.
func hasShot(samples []float64) bool {
	const window = sound.SampleRate / 100
	peak := slices.Max(samples)
	start := slices.IndexFunc(samples, func(sample float64) bool { return math.Abs(sample) > peak/2 })
	if peak < 0.02 || start+6*window > len(samples) {
		return false
	}
	hertz := func(from int) int {
		crossings := 0
		for i := from; i < from+window; i++ {
			if samples[i] < 0 != (samples[i+1] < 0) {
				crossings++
			}
		}
		return crossings * sound.SampleRate / window / 2
	}
	first, later := hertz(start), hertz(start+4*window)
	return first > 900 && later > 400 && 3*later < 2*first
}

func TestTheSpeakersGetAShotThenSilenceWhenMuted(t *testing.T) {
	folder, speakers := t.TempDir(), startStudio(t)
	board := saveLines(t, filepath.Join(folder, "range.map"), ".....", ".....", "A....", ".....", "....B")
	gunner := saveLines(t, filepath.Join(folder, "gunner.star"), "def turn(me):", "    return fire(N, 1)")
	a := launch{Studio: speakers, Args: []string{"infsabot", "watch", gunner, "idle", "--map", board, "--set", "material=100000"}}.start(t)
	a.find("Pause")
	a.press("space", "Home")
	silent := func() bool { return peakOf(speakers.record(time.Second/2, func() {})) == 0 }
	a.until("a paused game to fall silent", silent)

	// A busy machine may break a sound up, so one whole shot in a few will do.
	var step [2][]float64
	a.until("a shot", func() bool {
		step = speakers.record(time.Second, func() { a.press("Right") })
		return hasShot(step[0])
	})
	if left, right := slices.Max(step[0]), slices.Max(step[1]); left < 1.5*right {
		t.Errorf("a shot at the left reaches %.3f on the left and %.3f on the right", left, right)
	}

	a.press("F7")
	a.until("muting", silent)
	muted := speakers.record(time.Second, func() {
		a.click("Play")
		a.until("turns to pass", func() bool { return len(a.value("turn")) > 1 })
	})
	if peak := peakOf(muted); peak != 0 {
		t.Errorf("muted, it peaks at %v", peak)
	}
}

func TestABattleAtFullVolumeDoesNotClip(t *testing.T) {
	speakers, home := startStudio(t), t.TempDir()
	saveLines(t, filepath.Join(home, "preferences.json"), `{"settings": {"volume": 100}}`)
	a := launch{
		Studio: speakers,
		Home:   home,
		Args:   []string{"infsabot", "watch", "hunter", "hunter", "--map", "scatter", "--seed", "1"},
	}.start(
		t,
	)
	a.find("Pause")
	a.press("period", "period", "period")
	a.until("the fighting", func() bool { return a.value("Kills") != "0 0" })
	battle := speakers.record(2*time.Second, func() {
		a.press("plus", "plus")
		time.Sleep(2 * time.Second)
		a.press("f", "Up", "Up", "Up", "Up", "Up")
	})
	if peak := peakOf(battle); peak < 0.05 || peak > sound.Ceiling {
		t.Errorf("the battle peaks at %.3f", peak)
	}
}

func TestWithNoAudioDeviceNothingIsPrinted(t *testing.T) {
	a := start(t)
	a.click("Settings")
	a.waitFor("No speakers")
	a.click("150%")
	a.resize(1280, 720)
	a.until("a larger interface", func() bool { return a.find("Back").Box.Dx() > 36 })
	a.quit()
	if a.output.Len() > 0 {
		t.Errorf("it printed:\n%s", &a.output)
	}
}
