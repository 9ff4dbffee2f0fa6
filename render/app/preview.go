package app

import (
	"context"
	"fmt"
	"image"
	"maps"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/render/export"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/rover"
)

// preview shows the map of a plan. It is drawn in the background, since a large one takes a while,
// and the last one stays up meanwhile.
type preview struct {
	key     string // What work is drawing, or has drawn.
	work    *task[drawnMap]
	shown   *drawnMap
	refusal error
}

type drawnMap struct {
	picture *ui.Picture
	size    image.Point // In squares.
}

func (p *preview) show(c *ui.Context, r ui.Rect, plan engine.Plan) {
	r = c.Panel(r)
	caption := r.TakeBottom(ui.Small.LineHeight())
	if !p.work.running() {
		p.shown = p.work.state()
		p.refusal = p.work.failure()
		room := c.Device(r).Size()
		if key := fmt.Sprint(plan.Map, plan.Seed, plan.Settings, room); key != p.key {
			plan.Settings = maps.Clone(plan.Settings)
			p.key = key
			p.work = startTask(func(_ context.Context, publish func(drawnMap)) error { return drawMap(plan, room, publish) })
		}
	}
	if p.work.running() {
		c.Animate()
	}
	switch {
	case p.refusal != nil:
		problem(c, r, "No map can be drawn", p.refusal)
	case p.shown != nil:
		c.Image(r, p.shown.picture)
		c.Text(caption, fmt.Sprintf("%d × %d squares", p.shown.size.X, p.shown.size.Y), ui.Small.Centre())
	}
}

func drawMap(plan engine.Plan, room image.Point, publish func(drawnMap)) error {
	var list quads.List
	var size image.Point
	// The rings that mark the starts reach past the edge of the board.
	whole := image.Rectangle{Max: room}
	view := whole.Inset(min(room.X, room.Y) / 40)
	if plan.Arena == engine.Rover {
		setup, err := rover.NewSetup(plan)
		if err != nil {
			return err
		}
		size = image.Pt(setup.Map.Width, setup.Map.Height)
		scene.PreviewMars(&list, view, setup.Map)
	} else {
		setup, err := infsabot.NewSetup(plan.Map, plan.Settings, plan.Seed)
		if err != nil {
			return err
		}
		size = image.Pt(setup.Map.Width, setup.Map.Height)
		scene.PreviewMatch(&list, view, setup.Map)
	}
	list.Clip = whole
	publish(drawnMap{picture: still(&list), size: size})
	return nil
}

// still paints a list once, for a picture that doesn't move: it then costs a frame only one quad.
func still(list *quads.List) *ui.Picture {
	pixels := image.NewRGBA(image.Rect(0, 0, max(list.Clip.Max.X, 1), max(list.Clip.Max.Y, 1)))
	export.Paint(pixels, list)
	return ui.NewPicture(pixels)
}
