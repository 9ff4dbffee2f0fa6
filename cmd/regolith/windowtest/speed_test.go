//go:build window

package windowtest

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"
)

func BenchmarkPaused(b *testing.B) {
	a := launch{Args: []string{"infsabot", "watch"}, Width: 1280, Height: 720}.start(b)
	a.find("Timeline")
	a.press("space", "period", "period", "period")
	time.Sleep(8 * time.Second) // For the camera to come to rest.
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

func BenchmarkFirstFrame(b *testing.B) {
	display := startDisplay(b, 1280, 720)
	var total time.Duration
	for b.Loop() {
		a := launch{Display: display, AsLeft: true}.start(b)
		total += a.firstFrame
		a.quit()
	}
	b.ReportMetric(total.Seconds()*1000/float64(b.N), "ms/launch")
	b.ReportMetric(0, "ns/op")
}
