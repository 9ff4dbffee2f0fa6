package window

import (
	"bytes"
	"encoding/json"
	"image"
	"log"
	"os"

	"regolith/render/ui"
)

// Report says what the window shows, for tests that drive it from outside.
type Report struct {
	Title   string
	Size    image.Point // In device pixels.
	Mouse   image.Point
	Events  int // How many keys, presses, releases and turns of the wheel have been handled.
	Batches int // The draw calls of the frame.
	Nodes   ui.Outline
}

// reporter keeps a file holding the latest Report as JSON, if it has a path.
type reporter struct {
	path    string
	events  int
	written []byte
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
	data, err := json.Marshal(Report{g.title, g.size, c.Pixel(c.Mouse()), r.events, len(c.DrawList().Batches), c.Outline()})
	if bytes.Equal(data, r.written) {
		return
	}
	// Unlike a saved game, it needn't wait for the disk; it need only never be read half written.
	if err == nil {
		err = os.WriteFile(r.path+".new", data, 0o666)
	}
	if err == nil {
		err = os.Rename(r.path+".new", r.path)
	}
	if r.written = data; err != nil {
		log.Printf("REGOLITH_OUTLINE: %v", err)
		r.path = ""
	}
}
