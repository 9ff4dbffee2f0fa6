//go:build window

package windowtest

import (
	bytecoding "encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"regolith/render/sound"
)

// audioEnvironment confines a program's sound to a PulseAudio socket in a folder, where there may be no server.
// ALSA then has only devices that can't be opened, whatever the machine's own are.
func audioEnvironment(t testing.TB, folder string) []string {
	t.Helper()
	config := saveLines(t, filepath.Join(folder, "alsa.conf"),
		`pcm.default { type hw card "NoSuchCard" }`,
		`pcm.jack { type jack playback_ports { 0 left 1 right } hint { show on description "JACK" } }`)
	return []string{
		"PULSE_SERVER=unix:" + filepath.Join(folder, "socket"), "ALSA_CONFIG_PATH=" + config,
		fmt.Sprint("JACK_DEFAULT_SERVER=regolith-test-", os.Getpid()), "JACK_NO_START_SERVER=1",
	}
}

// studio is a PulseAudio server of a test's own, and a recording of all that is played on it.
type studio struct {
	t      testing.TB
	folder string
}

func startStudio(t testing.TB) *studio {
	t.Helper()
	// The path of a socket must be shorter than a test's own folder may be.
	folder, err := os.MkdirTemp("", "pulse")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	s := &studio{t: t, folder: folder}
	socket, format := filepath.Join(folder, "socket"), fmt.Sprint("format=float32le channels=2 rate=", sound.SampleRate)
	s.launch(socket, "pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"--realtime=no", "--high-priority=no", "-L", "module-null-sink sink_name=studio norewinds=1 "+format,
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	s.launch(s.tape(), "parec", "--device=studio.monitor", "--raw", "--format=float32le", "--channels=2",
		fmt.Sprint("--rate=", sound.SampleRate), "--latency-msec=50", s.tape())
	return s
}

func (s *studio) tape() string { return filepath.Join(s.folder, "tape") }

// launch starts a program that lasts as long as the test, and waits until it has made a file.
func (s *studio) launch(file, program string, args ...string) {
	s.t.Helper()
	command := exec.Command(program, args...)
	command.Env = append(audioEnvironment(s.t, s.folder), "HOME="+s.folder, "XDG_RUNTIME_DIR="+s.folder,
		"DBUS_SESSION_BUS_ADDRESS=unix:path="+filepath.Join(s.folder, "none"))
	if err := command.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM)
		_ = command.Wait()
	})
	s.await(file, 0)
}

// await waits until a file has a size, and returns the size that it has then.
func (s *studio) await(file string, size int) int {
	s.t.Helper()
	for began := time.Now(); time.Since(began) < patience; time.Sleep(20 * time.Millisecond) {
		if info, err := os.Stat(file); err == nil && int(info.Size()) >= size {
			return int(info.Size())
		}
	}
	s.t.Fatalf("gave up waiting for %s", file)
	return 0
}

// record returns the left and the right channel of what is played while something is done, and for a time after it.
func (s *studio) record(after time.Duration, do func()) (ears [2][]float64) {
	s.t.Helper()
	from := s.await(s.tape(), 0) / sound.FrameBytes * sound.FrameBytes
	do()
	s.await(s.tape(), s.await(s.tape(), 0)+int(after.Seconds()*sound.SampleRate)*sound.FrameBytes)
	data, err := os.ReadFile(s.tape())
	if err != nil {
		s.t.Fatal(err)
	}
	for data = data[from:]; len(data) >= sound.FrameBytes; data = data[sound.FrameBytes:] {
		for ear := range ears {
			ears[ear] = append(ears[ear], float64(math.Float32frombits(bytecoding.LittleEndian.Uint32(data[4*ear:]))))
		}
	}
	return ears
}

func peakOf(ears [2][]float64) float64 {
	both := slices.Concat(ears[:]...)
	return max(slices.Max(both), -slices.Min(both))
}
