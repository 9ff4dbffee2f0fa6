package scene

import (
	"image"

	"regolith/render/quads"
	"regolith/render/viewport"
	"regolith/rover"
	"regolith/rover/record"
	"regolith/sprites"
)

// MarsOptions says what to show of a run besides the ground and the rover.
type MarsOptions struct {
	// ShadeUnsensed darkens the tiles that the rover hasn't sensed.
	ShadeUnsensed bool
	// Fog hides them altogether.
	Fog bool
	// Path traces where the rover has been, and counts its visits to each tile it came back to.
	Path bool
	// Grid rules the ground into tiles, so that they can be counted.
	Grid bool
	Playback
}

// Mars draws the frames of one rover's run. It keeps what it has worked out
// from call to call, so each viewer needs its own. A fraction is as for [Match].
type Mars struct {
	board image.Point
	shown MarsOptions // as last drawn
	trail trail
}

// NewMars returns the scene of a run, which may still be playing.
func NewMars(run *record.Run) *Mars {
	m := run.Setup().Map
	return &Mars{board: image.Pt(m.Width, m.Height)}
}

// Board returns the size of the map, for a camera.
func (m *Mars) Board() image.Point { return m.board }

// Draw fills a list with a frame as a camera sees it.
func (m *Mars) Draw(list *quads.List, frame *record.Frame, fraction float64, camera viewport.Camera, options MarsOptions) {
	c, t := begin(list, camera), during(float32(fraction), 0, 1)
	m.shown = options
	land := m.land(frame)
	if frame.Turn > 0 && frame.Action == rover.Sample && frame.Outcome == rover.Worked && t < Impact {
		land.undrilled = oneSquare(frame.After.At)
	}
	land.draw(&c)
	if options.Grid && c.scale >= 6 {
		drawRules(&c, 1, max(floor(c.dot/2), 1), sprites.Black.Alpha(0.4))
	}
	m.trail.follow(frame, t)
	m.trail.drawTracks(&c)
	if options.Path {
		m.trail.drawPath(&c, frame.Visits)
	}
	at := roverSpot(frame, t)
	if !options.hushed() {
		drawLooks(&c, frame, t)
	}
	step := 0
	if frame.Before.At != frame.After.At {
		step = int(t*4) & 1
	}
	drawRover(&c, at, facing(frame, m.trail.heading), step)
	if frame.Turn > 0 && !options.hushed() {
		drawWork(&c, frame, at, t)
	}
}

// Minimap fills a list with the whole map in a rectangle, and the part of it
// that a camera sees. It keeps back whatever the last Draw did.
func (m *Mars) Minimap(list *quads.List, r image.Rectangle, frame *record.Frame, camera viewport.Camera) {
	c, land := begin(list, viewport.NewCamera(r, m.board)), m.land(frame)
	land.drawBlocks(&c)
	drawLocator(&c, spotOf(frame.After.At), sprites.White)
	drawViewBox(&c, camera)
}

func (m *Mars) land(frame *record.Frame) land {
	l := land{terrain: frame.Ground, fog: m.shown.Fog}
	if m.shown.Fog || m.shown.ShadeUnsensed {
		l.sensed = frame.Sensed.Cells
	}
	return l
}

// Focus returns the shot for a [Director]: the whole of a small map, or else
// the ground around the rover.
func (m *Mars) Focus(frame *record.Frame, fraction float64, _ MarsOptions) viewport.Shot {
	const wholeMap, aroundRover = 44, 26
	if max(m.board.X, m.board.Y) <= wholeMap {
		size := viewport.Vec{X: float64(m.board.X), Y: float64(m.board.Y)}
		return viewport.Shot{Centre: viewport.Vec{}.Toward(size, 0.5), Size: size}
	}
	return viewport.Shot{
		Centre: roverSpot(frame, during(float32(fraction), 0, 1)).middle(),
		Size:   viewport.Vec{X: aroundRover, Y: aroundRover},
		Follow: true,
	}
}

func roverSpot(frame *record.Frame, t float32) spot {
	return spotOf(frame.Before.At).moved(frame.After.At.Sub(frame.Before.At), stride(t))
}
