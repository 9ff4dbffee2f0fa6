package run

import (
	"image"

	"regolith/render/viewer"

	"regolith/engine"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/render/viewport"
	"regolith/rover"
)

// layers says what is drawn on the board.
type layers struct{ unsensed, fog, path bool }

// board implements viewer.Board.
type board struct {
	*shown
	driver *driver
}

func (a *board) Size() image.Point { return a.scene.Board() }

func (a *board) options() scene.MarsOptions {
	return scene.MarsOptions{
		ShadeUnsensed: a.layers.unsensed, Fog: a.foggy(), Path: a.layers.path, Grid: a.host.Guide != nil,
		Playback: scene.Playback{Speed: a.host.Head.PlayingSpeed(), Calm: a.host.Settings.Calm},
	}
}

func (a *board) Paint(list *quads.List) {
	a.scene.Draw(list, a.frame, a.host.Head.Fraction(), a.host.Stage.Camera, a.options())
}

func (a *board) PaintMinimap(list *quads.List, r image.Rectangle) {
	a.scene.Minimap(list, r, a.frame, a.host.Stage.Camera)
}

func (*board) Legend() []quads.LegendEntry { return scene.MarsLegend() }

func (a *board) Shot() viewport.Shot {
	if a.host.Head.AtEnd() && !a.host.Stage.Following {
		return a.host.Stage.WholeBoard()
	}
	shot := a.scene.Focus(a.frame, a.host.Head.Fraction(), a.options())
	if a.host.Stage.Following {
		shot.Centre = viewport.Middle(a.frame.Before.At).Toward(viewport.Middle(a.frame.After.At), a.host.Head.Fraction())
	} else if a.drivingBlind() && !shot.Follow {
		return explored(a.frame.Path, shot.Size)
	}
	return shot
}

// explored frames a path with room to drive on, since under fog there is nothing else to see.
func explored(path []image.Point, board viewport.Vec) viewport.Shot {
	const room, latest = 6, 2000
	var bounds image.Rectangle
	for _, tile := range path[max(len(path)-latest, 0):] {
		bounds = bounds.Union(image.Rectangle{Min: tile, Max: tile.Add(image.Pt(1, 1))})
	}
	bounds = bounds.Inset(-room)
	return viewport.Shot{
		Centre: viewport.Vec{X: float64(bounds.Min.X+bounds.Max.X) / 2, Y: float64(bounds.Min.Y+bounds.Max.Y) / 2},
		Size:   viewport.Vec{X: min(float64(bounds.Dx()), board.X), Y: min(float64(bounds.Dy()), board.Y)},
		Follow: true,
	}
}

func (a *board) Point(c *ui.Context, touch ui.Touch) {
	tile, onBoard := a.host.Stage.Camera.SquareAt(c.Pixel(c.Mouse()))
	if !onBoard {
		return
	}
	if !a.host.Head.Playing {
		c.Tip(viewer.PointerSpot(c), a.describe(tile), "")
	}
	for _, dir := range engine.Dirs {
		if a.driving() && tile == a.frame.After.At.Add(dir.Delta()) {
			c.SetCursor(ui.HandCursor)
			if touch.Clicked {
				a.host.Choose(func() { a.driver.act(rover.Move(dir)) })
			}
		}
	}
	if touch.Clicked && tile == a.frame.After.At {
		a.host.OpenPage(roverPage)
	}
}

func (a *board) layerCommands() []viewer.Command {
	l := &a.layers
	fog := viewer.Toggle("Rover's-eye view", ui.IconEye, "V", "Rover's-eye view: fog over all that it hasn't sensed", &l.fog)
	fog.On = a.foggy()
	fog.Disabled = a.drivingBlind()
	unsensed := viewer.Toggle("Shade what is unsensed", iconHatch, "U", "Shade the tiles that the rover hasn't sensed", &l.unsensed)
	unsensed.Disabled = a.foggy()
	return []viewer.Command{
		viewer.Toggle("Path and revisits", iconPath, "O", "Show the rover's path, and the tiles that it came back to", &l.path),
		unsensed,
		fog,
	}
}
