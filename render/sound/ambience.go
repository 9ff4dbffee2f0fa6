package sound

import "math"

const (
	// ambienceLease is how long, in frames, an ambience goes on after it was last asked for.
	ambienceLease = SampleRate / 2
	// ambienceFade is how long it takes to come and to go.
	ambienceFade = SampleRate
)

// A bed makes an ambience, which never repeats.
type bed struct {
	lease, level int // in frames
	frame        int
	air          [2]noise
}

func (b *bed) silent() bool { return b.lease == 0 && b.level == 0 }

// addTo adds the next few milliseconds.
func (b *bed) addTo(frames [][2]float32, place Ambience) {
	if b.silent() {
		return
	}
	seconds := float64(b.frame) / SampleRate
	// drift wanders from 0 to 1 and back in so many seconds. It is slow enough to be taken once for all of the frames.
	drift := func(period float64) float64 { return 0.5 + 0.5*math.Sin(2*math.Pi*seconds/period) }
	gust := (drift(7.3) + drift(17.9)) / 2
	airHertz, airLevel, chordLevel := 130+60*gust, 0.003, 0.006
	if place == Wind {
		airHertz = 220 + 420*gust
		airLevel = 0.002 + 0.005*gust
		chordLevel = 0.0015
	}
	chord := [...]struct{ hertz, level, pan float64 }{
		{hertz: frequency(-5), level: 0.6 + 0.4*drift(13), pan: 0.5},
		{hertz: frequency(-2), level: drift(19), pan: 0.3},
		{hertz: frequency(2), level: 0.5 * drift(29) * drift(11), pan: 0.7},
	}
	if b.frame == 0 {
		b.air[1].state = 1 << 62 // Each ear has its own noise, which makes it wide.
	}
	for i := range frames {
		if b.lease > 0 {
			b.lease--
			b.level = min(b.level+1, ambienceFade)
		} else {
			b.level = max(b.level-1, 0)
		}
		b.frame++
		var left, right float64
		for _, tone := range chord {
			_, turn := math.Modf(tone.hertz * float64(b.frame) / SampleRate)
			wave := chordLevel * tone.level * math.Sin(2*math.Pi*turn)
			left += wave * (1 - tone.pan)
			right += wave * tone.pan
		}
		fade := smooth(float64(b.level) / ambienceFade)
		for ear, tones := range [...]float64{left, right} {
			_, air := b.air[ear].next(airHertz)
			frames[i][ear] += float32(fade * (tones + airLevel*air))
		}
	}
}
