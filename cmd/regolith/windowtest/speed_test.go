//go:build window

package windowtest

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func BenchmarkPaused(b *testing.B) {
	a := launch{Args: []string{"infsabot", "watch"}, Width: 1280, Height: 720, Studio: startStudio(b)}.start(b)
	a.find("Timeline")
	a.press("space", "period", "period", "period")
	a.until("the camera to come to rest", func() bool {
		frames := a.report().Frames
		time.Sleep(4 * time.Second)
		return a.report().Frames == frames
	})
	before := a.processorTime()
	for b.Loop() {
		time.Sleep(100 * time.Millisecond)
	}
	b.ReportMetric(100*(a.processorTime()-before).Seconds()/b.Elapsed().Seconds(), "%core")
	b.ReportMetric(0, "ns/op")
}

// processorTime returns the user and system time that the program has used, as Linux counts it.
func (a *app) processorTime() time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", a.process.Process.Pid))
	if err != nil {
		a.t.Skip(err)
	}
	fields := strings.Fields(string(stat))
	user, _ := strconv.Atoi(fields[13])
	system, _ := strconv.Atoi(fields[14])
	return time.Duration(user+system) * 10 * time.Millisecond
}

// BenchmarkWatch watches a match to its end at the highest speed, and reports the program's peak memory.
func BenchmarkWatch(b *testing.B) {
	for _, c := range []struct{ name, setting string }{
		{"default", "size=75"}, {"ten times as long", "turn_limit=10000"}, {"ten times the robots", "size=290"},
	} {
		b.Run(c.name, func(b *testing.B) {
			display := startDisplay(b, 1280, 720)
			for b.Loop() {
				args := []string{"infsabot", "watch", "expander", "expander", "--seed", "1", "--set", c.setting}
				a := launch{Display: display, Args: args}.start(b)
				a.find("Timeline")
				a.press(slices.Repeat([]string{"Up"}, 12)...)
				a.waitFor("Close the result")
				a.quit()
				b.ReportMetric(float64(a.process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1000, "peak-MB")
			}
		})
	}
}

// BenchmarkFirstFrame launches the app with 1,000 saved games.
func BenchmarkFirstFrame(b *testing.B) {
	display := startDisplay(b, 1280, 720)
	first := launch{Display: display}.start(b)
	first.quit()
	game := filepath.Join(first.Home, "games", "0.replay")
	first.run("infsabot", "match", "soldier", "hunter", "--save", game)
	for i := 1; i < 1000; i++ {
		if err := os.Link(game, filepath.Join(first.Home, "games", fmt.Sprint(i, ".replay"))); err != nil {
			b.Fatal(err)
		}
	}
	var total time.Duration
	for b.Loop() {
		a := launch{Home: first.Home, Display: display, AsLeft: true}.start(b)
		total += a.firstFrame
		a.quit()
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/launch")
	b.ReportMetric(0, "ns/op")
}
