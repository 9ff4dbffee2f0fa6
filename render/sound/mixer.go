package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"
)

const (
	// Ceiling is the most that a sample ever reaches, where 1 would clip.
	Ceiling = 0.7
	// FrameBytes is the size of a frame: a little-endian float32 for the left, and one for the right.
	FrameBytes = 8

	mostVoices   = 48
	longestDelay = 5 * time.Second
	// blockFrames is the most that is mixed at a time.
	blockFrames = 256
	// tailFrames is how long the room rings after the last sound.
	tailFrames = SampleRate
)

// A voice is a clip that is playing, or is about to.
type voice struct {
	clip  []float32
	delay int // in frames
	gain  [2]float32
}

// Mixer turns cues into an endless stream of frames, for a device to read. Any goroutine may use it.
type Mixer struct {
	mutex  sync.Mutex
	clips  sync.Map // by clipKey; each is made when it is first needed
	voices []voice
	beds   [ambienceCount]bed
	room   room
	// tail is how many more frames may hold sound.
	tail int
	// gain slides to wanted, so that a change of volume doesn't click.
	gain, wanted float32
	// peak is the recent highest level, by which a loud moment is turned down.
	peak float32
}

type clipKey struct {
	sound Sound
	steps int
}

// bounded returns a value from least to 1, or 0 for what is not a number.
func bounded(value, least float64) float64 {
	if math.IsNaN(value) {
		value = 0
	}
	return min(max(value, least), 1)
}

// SetVolume takes a loudness from 0 to 1.
func (m *Mixer) SetVolume(loudness float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	// Squaring makes equal steps sound about equal.
	loudness = bounded(loudness, 0)
	m.wanted = float32(1.5 * loudness * loudness)
	if m.tail == 0 {
		m.gain = m.wanted
	}
}

// Play starts a cue, unless too many are playing.
func (m *Mixer) Play(cue Cue) {
	key := clipKey{sound: cue.Sound, steps: min(max(cue.Steps, 0), MostSteps)}
	clip, made := m.clips.Load(key)
	if !made {
		clip = render(scoreOf(key.sound).notes, key.steps)
		m.clips.Store(key, clip)
	}
	// Neither ear is ever left with nothing, which is unpleasant in headphones.
	right, left := math.Sincos(math.Pi / 4 * (1 + 0.7*bounded(cue.Pan, -1)))
	level := 1 - bounded(cue.Softness, 0)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if len(m.voices) < mostVoices && m.wanted > 0 {
		m.voices = append(m.voices, voice{
			clip:  clip.([]float32),
			delay: int(min(max(cue.Delay, 0), longestDelay).Seconds() * SampleRate),
			gain:  [2]float32{float32(level * left), float32(level * right)},
		})
		m.tail = tailFrames
	}
}

// Sustain keeps an ambience going for a moment more.
func (m *Mixer) Sustain(place Ambience) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.wanted > 0 {
		m.beds[place].lease = ambienceLease
		m.tail = tailFrames
	}
}

// Idle reports whether there is only silence to read.
func (m *Mixer) Idle() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.tail == 0
}

// Read implements io.Reader. It gives a few milliseconds at a time, so that a device's buffer stays short.
func (m *Mixer) Read(data []byte) (int, error) {
	var block [blockFrames][2]float32
	frames := block[:min(len(data)/FrameBytes, blockFrames)]
	m.mutex.Lock()
	if m.tail > 0 {
		m.mix(frames)
	}
	m.mutex.Unlock()
	for i, frame := range frames {
		binary.LittleEndian.PutUint32(data[i*FrameBytes:], math.Float32bits(frame[0]))
		binary.LittleEndian.PutUint32(data[i*FrameBytes+4:], math.Float32bits(frame[1]))
	}
	return len(frames) * FrameBytes, nil
}

func (m *Mixer) mix(frames [][2]float32) {
	for i := range m.voices {
		m.voices[i].addTo(frames)
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return len(v.clip) == 0 })
	sounding := len(m.voices) > 0
	for place := range m.beds {
		m.beds[place].addTo(frames, Ambience(place))
		sounding = sounding || !m.beds[place].silent()
	}
	m.room.ring(frames)
	m.limit(frames)
	if !sounding {
		m.tail = max(m.tail-len(frames), 0)
	}
	if m.tail == 0 || m.gain == 0 && m.wanted == 0 {
		m.voices = m.voices[:0]
		m.beds = [ambienceCount]bed{}
		m.room = room{}
		m.tail = 0
		m.peak = 0
	}
}

func (v *voice) addTo(frames [][2]float32) {
	waited := min(v.delay, len(frames))
	v.delay -= waited
	frames = frames[waited:]
	count := min(len(frames), len(v.clip))
	for i, sample := range v.clip[:count] {
		frames[i][0] += sample * v.gain[0]
		frames[i][1] += sample * v.gain[1]
	}
	v.clip = v.clip[count:]
}

// limit applies the volume, and holds the level under the ceiling.
func (m *Mixer) limit(frames [][2]float32) {
	const (
		slide   = 30.0 / SampleRate
		release = 1 - 3.0/SampleRate
		// The margin covers rounding.
		most = 0.999 * Ceiling
	)
	for i, frame := range frames {
		m.gain += min(max(m.wanted-m.gain, -slide), slide)
		left, right := frame[0]*m.gain, frame[1]*m.gain
		m.peak = max(m.peak*release, left, -left, right, -right, most)
		frames[i] = [2]float32{left * most / m.peak, right * most / m.peak}
	}
}
