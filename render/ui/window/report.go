package window

import (
	"encoding/json"
	"image"
	"log"
	"runtime"
	"slices"
	"time"

	"regolith/render/ui"
)

// Report says what the window shows, for tests that drive it from outside.
type Report struct {
	Status
	Nodes ui.Outline
}

// Status is the state of the window itself.
type Status struct {
	Title  string
	Size   image.Point // In device pixels.
	Mouse  image.Point
	Events int // How many keys, presses, releases and turns of the wheel have been handled.
	// Chording tells that Ctrl, Alt or Shift still counts as down, and would alter a key that came now.
	Chording bool
	Batches  int // The draw calls of the frame.
	// Frames counts the frames in which something moved, and Work is the processor time that Update
	// and Draw took over the last of them. The graphics driver works on other threads.
	Frames int
	Work   time.Duration
}

// reporter keeps a file holding the latest Report as JSON, if it has a path.
type reporter struct {
	path    string
	events  int
	written Report

	frames        int
	work, working time.Duration
}

// time counts the processor time until stop is called toward the frame being made.
func (r *reporter) time() (stop func()) {
	if r.path == "" {
		return func() {}
	}
	runtime.LockOSThread()
	start := threadTime()
	return func() {
		r.working += threadTime() - start
		runtime.UnlockOSThread()
	}
}

func (r *reporter) count(in ui.Input) {
	if in.Eventful() {
		r.events++
	}
}

func (r *reporter) write(g *game) {
	if r.path == "" {
		return
	}
	c := g.context
	if c.Animating() {
		r.frames++
		r.work = r.working
	}
	r.working = 0
	status := Status{
		Title:    g.title,
		Size:     g.size,
		Mouse:    c.Pixel(c.Mouse()),
		Events:   r.events,
		Chording: g.devices.chording,
		Batches:  len(c.DrawList().Batches),
		Frames:   r.frames,
		Work:     r.work,
	}
	if status == r.written.Status && slices.Equal(c.Outline(), r.written.Nodes) {
		return
	}
	r.written = Report{Status: status, Nodes: append(r.written.Nodes[:0], c.Outline()...)}
	data, err := json.Marshal(r.written)
	if err == nil {
		err = publishReport(r.path, data)
	}
	if err != nil {
		log.Printf("REGOLITH_OUTLINE: %v", err)
		r.path = ""
	}
}
