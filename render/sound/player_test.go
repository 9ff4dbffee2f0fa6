package sound

import (
	"errors"
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// fakeDevice is read by the test itself.
type fakeDevice struct {
	opened  int
	running atomic.Bool
}

func (d *fakeDevice) open(io.Reader) (Device, error) {
	d.opened++
	return d, d.Resume()
}

func (d *fakeDevice) Suspend() error {
	d.running.Store(false)
	return nil
}

func (d *fakeDevice) Resume() error {
	d.running.Store(true)
	return nil
}

func TestTheDeviceRunsOnlyWhileThereIsSound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var device fakeDevice
		p := NewPlayer(device.open)
		defer p.Close()
		p.Play(Cue{Sound: Shot})
		p.Sustain(Hum)
		synctest.Wait()
		if device.opened > 0 {
			t.Error("a muted player opened the device")
		}
		p.SetVolume(1)
		for range 2 {
			p.Play(Cue{Sound: Shot})
			synctest.Wait()
			if left, _ := listen(&p.mixer, 2*time.Second); !device.running.Load() || device.opened != 1 || peakOf(left) < 0.05 {
				t.Errorf("opened %d times and running: %v; the peak is %v", device.opened, device.running.Load(), peakOf(left))
			}
			time.Sleep(time.Second)
			synctest.Wait()
			if device.running.Load() {
				t.Error("the device runs on in silence")
			}
		}
	})
}

func TestASlowDeviceHoldsNobodyUpAndPlaysNothingLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPlayer(func(io.Reader) (Device, error) {
			time.Sleep(time.Minute)
			return new(fakeDevice), nil
		})
		defer p.Close()
		p.SetVolume(1)
		began := time.Now()
		for range 1000 {
			p.Play(Cue{Sound: Shot})
		}
		if time.Since(began) > 0 {
			t.Error("Play waited")
		}
		time.Sleep(2 * time.Minute)
		if !p.mixer.Idle() {
			t.Error("old sounds were played")
		}
	})
}

func TestWithNoDeviceThePlayerGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := NewPlayer(func(io.Reader) (Device, error) { return nil, errors.New("no device") })
		defer p.Close()
		p.SetVolume(1)
		p.Play(Cue{Sound: Press})
		synctest.Wait()
		if p.Audible() || !p.Failed() {
			t.Error("it still claims to be audible")
		}
	})
}
