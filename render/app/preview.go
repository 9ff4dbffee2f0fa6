package app

import (
	"context"
	"errors"
	"fmt"
	"image"
	"maps"

	"regolith/engine"
	"regolith/render/arenas"
	"regolith/render/export"
	"regolith/render/job"
	"regolith/render/quads"
	"regolith/render/ui"
)

// preview shows the map of a plan. It is drawn in the background, since a large one takes a while,
// and the last one stays up meanwhile.
type preview struct {
	key     string // What work is drawing, or has drawn.
	work    *job.Job[drawnMap]
	shown   *drawnMap
	refusal error
}

type drawnMap struct {
	picture *ui.Picture
	size    image.Point // In squares.
}

func (p *preview) show(c *ui.Context, r ui.Rect, arena *arenas.Arena, plan engine.Plan) {
	r = c.Panel(r)
	caption := r.TakeBottom(ui.Small.LineHeight())
	if !p.work.Running() {
		p.shown = p.work.State()
		p.refusal = p.work.Failure()
		room := c.Device(r).Size()
		if key := fmt.Sprint(plan.Map, plan.Seed, plan.Settings, room); key != p.key {
			plan.Settings = maps.Clone(plan.Settings)
			p.key = key
			p.work = job.Compute(func(context.Context) (drawnMap, error) { return drawMap(arena, plan, room) })
		}
	}
	if p.work.Running() {
		c.Animate()
	}
	switch {
	case p.refusal != nil:
		problem(c, r, "No map can be drawn", errors.New(arena.Settings.Labelled(p.refusal.Error())))
	case p.shown != nil:
		c.Image(r, p.shown.picture)
		c.Text(caption, fmt.Sprintf("%d × %d squares", p.shown.size.X, p.shown.size.Y), ui.Small.Centre())
	}
}

func drawMap(arena *arenas.Arena, plan engine.Plan, room image.Point) (drawnMap, error) {
	var list quads.List
	// The rings that mark the starts reach past the edge of the board.
	whole := image.Rectangle{Max: room}
	size, err := arena.Preview(&list, whole.Inset(min(room.X, room.Y)/40), plan)
	if err != nil {
		return drawnMap{}, err
	}
	list.Clip = whole
	return drawnMap{picture: still(&list), size: size}, nil
}

// still paints a list once, for a picture that doesn't move: it then costs a frame only one quad.
func still(list *quads.List) *ui.Picture {
	pixels := image.NewRGBA(image.Rect(0, 0, max(list.Clip.Max.X, 1), max(list.Clip.Max.Y, 1)))
	export.Paint(pixels, list)
	return ui.NewPicture(pixels)
}
