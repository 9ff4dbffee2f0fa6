package viewport

import "math"

// A Shot is the part of a board that is worth watching.
type Shot struct {
	Centre Vec
	// Size is how many squares should be in view, across and down.
	Size Vec
	// Follow asks the camera to stay with a centre that moves, and not to wait
	// until it has drifted.
	Follow bool
}

const (
	holdSeconds   = 3.0  // the least time between two changes of shot
	glideSeconds  = 0.75 // the time in which the camera covers most of a change
	followSeconds = 0.25 // the same, when following
	driftShare    = 0.2  // how much of the view a shot may drift unanswered
	zoomSlack     = 1.3  // and by what factor its size may change
)

// A Director glides a camera from shot to shot. It ignores small changes and
// holds each shot for a while, so that the picture stays calm however the
// action jumps about. The zero value is ready, and cuts to its first shot.
type Director struct {
	// Cuts makes it jump to each shot, and follow in jumps, for those whom a gliding picture troubles.
	Cuts bool

	started    bool
	shot       Shot
	held       float64 // seconds since the shot was chosen
	x, y, zoom spring
}

// Reset makes the next call of Steer cut to its shot.
func (d *Director) Reset() { *d = Director{Cuts: d.Cuts} }

// Resume makes the director glide on from wherever the user left the camera.
func (d *Director) Resume() { *d = Director{Cuts: d.Cuts, started: true, held: holdSeconds} }

// Steer moves a camera on by so many seconds, toward a shot. It reports
// whether there is more to do; once there isn't, the picture needs no redrawing.
func (d *Director) Steer(camera *Camera, shot Shot, seconds float64) bool {
	d.held += seconds
	stale := d.shot == Shot{} || differs(framed(*camera, d.shot), framed(*camera, shot))
	due := shot.Follow || d.shot.Follow
	if d.Cuts {
		due = due && stale
	}
	if !d.started || due || stale && d.held >= holdSeconds {
		d.shot = shot
		d.held = 0
		stale = false
	}
	goal := framed(*camera, d.shot)
	away := math.Hypot(goal.Centre.X-camera.Centre.X, goal.Centre.Y-camera.Centre.Y) * camera.Scale
	if !d.started || d.Cuts || away < 0.5 && math.Abs(goal.Scale/camera.Scale-1) < 0.002 {
		*camera = goal
		d.started = true
		d.x = 0
		d.y = 0
		d.zoom = 0
		return stale
	}
	pace := glideSeconds
	if d.shot.Follow {
		pace = followSeconds
	}
	// On a long way the camera pulls back, so that the ground never rushes by.
	reach := float64(min(camera.View.Dx(), camera.View.Dy())) * camera.Scale / away
	scale := max(min(goal.Scale, reach), camera.FitScale())
	camera.LookAt(
		Vec{X: d.x.pull(camera.Centre.X, goal.Centre.X, pace, seconds), Y: d.y.pull(camera.Centre.Y, goal.Centre.Y, pace, seconds)},
		1/d.zoom.pull(1/camera.Scale, 1/scale, glideSeconds, seconds))
	return true
}

// framed returns the camera at a shot, at a whole scale since that is sharpest.
// A shot of most of the board becomes one of all of it.
func framed(camera Camera, shot Shot) Camera {
	scale := min(float64(camera.View.Dx())/max(shot.Size.X, 1), float64(camera.View.Dy())/max(shot.Size.Y, 1))
	if scale < zoomSlack*camera.FitScale() {
		scale = 0
	} else if scale > 2 {
		scale = math.Floor(scale)
	}
	camera.LookAt(shot.Centre, scale)
	return camera
}

// differs reports whether a viewer would miss something by staying with a.
func differs(a, b Camera) bool {
	return math.Abs(a.Centre.X-b.Centre.X)*a.Scale > driftShare*float64(a.View.Dx()) ||
		math.Abs(a.Centre.Y-b.Centre.Y)*a.Scale > driftShare*float64(a.View.Dy()) ||
		max(a.Scale/b.Scale, b.Scale/a.Scale) > zoomSlack
}

// A spring is the speed of a value that is pulled to a goal without overshooting.
type spring float64

// pull returns the value after so many seconds. It is the exact solution for
// critical damping, so the path doesn't depend on the frame rate.
func (s *spring) pull(value, goal, pace, seconds float64) float64 {
	rate := 2 / pace
	gap, decay := value-goal, math.Exp(-rate*seconds)
	push := (float64(*s) + rate*gap) * seconds
	*s = spring((float64(*s) - rate*push) * decay)
	return goal + (gap+push)*decay
}
