package sound

import (
	"encoding/binary"
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"time"

	"gonum.org/v1/gonum/dsp/fourier"

	"regolith/engine"
)

func newMixer(loudness float64) *Mixer {
	m := new(Mixer)
	m.SetVolume(loudness)
	return m
}

// listen reads so long from a mixer, and returns what each ear gets.
func listen(m *Mixer, length time.Duration) (left, right []float64) {
	data := make([]byte, int(length.Seconds()*SampleRate)*FrameBytes)
	for rest := data; len(rest) > 0; {
		n, _ := m.Read(rest)
		rest = rest[n:]
	}
	for frame := range slices.Chunk(data, FrameBytes) {
		left = append(left, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame))))
		right = append(right, float64(math.Float32frombits(binary.LittleEndian.Uint32(frame[4:]))))
	}
	return left, right
}

// peakOf is NaN if any sample is.
func peakOf(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

func rmsOf(samples []float64) float64 {
	var sum float64
	for _, sample := range samples {
		sum += sample * sample
	}
	return math.Sqrt(sum / float64(len(samples)))
}

func TestEverySoundIsSoftAndEnds(t *testing.T) {
	for sound := range soundCount {
		m := newMixer(1)
		m.Play(Cue{Sound: sound})
		left, _ := listen(m, 3200*time.Millisecond)
		peak := peakOf(left)
		if !(peak > 0.015 && peak < 0.4) {
			t.Errorf("sound %d peaks at %.3f", sound, peak)
		}
		if start := peakOf(left[:SampleRate/1000]); start > peak/6 {
			t.Errorf("sound %d is at %.3f of %.3f in its first millisecond", sound, start, peak)
		}
		if !m.Idle() {
			t.Errorf("sound %d doesn't end", sound)
		}
		const window = 1 << 15
		var shrill, all float64
		for bin, value := range fourier.NewFFT(window).Coefficients(nil, left[:window]) {
			energy := math.Pow(cmplx.Abs(value), 2)
			all += energy
			if bin*SampleRate/window > 4000 {
				shrill += energy
			}
		}
		if shrill > all/50 {
			t.Errorf("sound %d has %.1f%% of its energy above 4 kHz", sound, 100*shrill/all)
		}
	}
}

func TestNothingPassesTheCeiling(t *testing.T) {
	m, random := newMixer(math.Inf(1)), engine.NewRand(1, "din")
	odd := []float64{0, 0, 0, 1, -1, -50, 1e300, math.NaN(), math.Inf(-1)}
	var loudest float64
	for round := range 60 {
		m.Sustain(Ambience(round % 2))
		for range 1000 {
			cue := Cue{Sound: Blast}
			if round > 10 {
				cue = Cue{
					Sound: Sound(random.IntN(int(soundCount))), Steps: random.IntN(3)*100 - 100, Pan: odd[random.IntN(len(odd))],
					Softness: odd[random.IntN(len(odd))], Delay: time.Duration(random.IntN(3)-1) * time.Millisecond,
				}
			}
			m.Play(cue)
		}
		if len(m.voices) > mostVoices {
			t.Fatalf("%d voices are playing", len(m.voices))
		}
		left, right := listen(m, 50*time.Millisecond)
		loudest = max(loudest, peakOf(left), peakOf(right))
	}
	if !(loudest > 0.9*Ceiling && loudest <= Ceiling) {
		t.Errorf("the loudest sample is %v", loudest)
	}
}

func TestMutingIsQuickAndDropsWhatWasPlaying(t *testing.T) {
	m := newMixer(1)
	m.Play(Cue{Sound: Success})
	m.Sustain(Wind)
	listen(m, 200*time.Millisecond)
	m.SetVolume(0)
	listen(m, 60*time.Millisecond)
	m.Play(Cue{Sound: Star})
	m.Sustain(Hum)
	m.SetVolume(1)
	if left, _ := listen(m, time.Second); peakOf(left) != 0 || !m.Idle() {
		t.Errorf("it peaks at %v after muting", peakOf(left))
	}
}

func TestAnAmbienceIsQuietAndFadesByItself(t *testing.T) {
	for place := range ambienceCount {
		m := newMixer(1)
		var heard []float64
		for range 20 {
			m.Sustain(place)
			left, _ := listen(m, 200*time.Millisecond)
			heard = append(heard, left...)
		}
		if level := rmsOf(heard); level < 0.002 || level > 0.02 {
			t.Errorf("ambience %d has a level of %.4f", place, level)
		}
		listen(m, 2600*time.Millisecond)
		if !m.Idle() {
			t.Errorf("ambience %d goes on", place)
		}
	}
}

func TestACueKeepsItsSideAndItsDelay(t *testing.T) {
	m := newMixer(1)
	m.Play(Cue{Sound: Shot, Pan: -1, Delay: 100 * time.Millisecond})
	left, right := listen(m, 400*time.Millisecond)
	if early := peakOf(left[:SampleRate/10]); early > 1e-9 || rmsOf(left) < 2*rmsOf(right) || rmsOf(right) == 0 {
		t.Errorf("%v came early; the left has %v and the right %v", early, rmsOf(left), rmsOf(right))
	}
}

// BenchmarkMixer mixes a second of a full battle.
func BenchmarkMixer(b *testing.B) {
	m, data := newMixer(1), make([]byte, blockFrames*FrameBytes)
	for b.Loop() {
		for block := range SampleRate / blockFrames {
			if block%4 == 0 {
				m.Sustain(Hum)
				m.Play(Cue{Sound: Move + Sound(block/4%10)})
			}
			_, _ = m.Read(data)
		}
	}
}
