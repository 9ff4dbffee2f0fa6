package campaign

import (
	"image"
	"math"

	"regolith/engine"
	"regolith/render/ui"
	"regolith/sprites"
)

// horizon is the share of a map's height that is sky.
const horizon = 0.22

// scenery is the look of a track.
type scenery struct {
	title, motto  string
	paint         func(*canvas)
	showTraveller func(c *ui.Context, r ui.Rect)
}

func sceneryOf(arena engine.Arena) scenery {
	return map[engine.Arena]scenery{
		engine.Rover: {
			title: "Pebble on Mars", motto: "Start here. You need never have programmed before.", paint: paintMars, showTraveller: showRover,
		},
		engine.Infsabot: {
			title: "The arena", motto: "One program, a whole swarm. Do the first six rover missions first.",
			paint: paintArena, showTraveller: showRobot,
		},
	}[arena]
}

func workbench() scenery {
	return scenery{title: "Uncharted ground", motto: "Missions by you, or by your teacher.", paint: paintMoon, showTraveller: showRover}
}

func launchSite() scenery { return scenery{paint: paintLaunchSite} }

func showRover(c *ui.Context, r ui.Rect) { c.Sprite(r, sprites.Rover, int(engine.E), ui.White) }

func showRobot(c *ui.Context, r ui.Rect) {
	c.Sprite(r, sprites.Hull, 0, ui.White)
	c.Sprite(r, sprites.Robot, sprites.FaceOnly, sprites.TeamA.Opaque())
	c.Sprite(r, sprites.Eyes, 0, ui.White)
}

// backdrop is a scenery as it was last painted.
type backdrop struct{ picture *ui.Picture }

// show paints in fat pixels, each a whole number of the screen's, so the work is the same in any window.
func (b *backdrop) show(c *ui.Context, r ui.Rect, look scenery) {
	const rows = 170
	device := c.Device(r).Size()
	pixel := max(int(math.Round(float64(device.Y)/rows)), 1)
	size := device.Add(image.Pt(pixel, pixel)).Div(pixel)
	if b.picture == nil || b.picture.Pixels.Rect.Size() != size {
		sheet := newCanvas(size)
		look.paint(sheet)
		b.picture = ui.NewPicture(sheet.RGBA)
	}
	scale := float64(pixel) / c.Scale()
	c.Clip(r, func() {
		c.Image(ui.Rect{X: r.X, Y: r.Y, W: float64(size.X) * scale, H: float64(size.Y) * scale}, b.picture)
	})
}
