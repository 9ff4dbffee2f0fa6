package scene

import (
	"image"

	"regolith/infsabot"
	"regolith/infsabot/record"
)

// An instant is a frame at a fraction of its turn.
type instant struct {
	*record.Frame
	t float32
	Playback
	// marked is set if teams may be told.
	marked bool
}

func instantOf(frame *record.Frame, fraction float64) instant {
	if frame.Turn == 0 {
		fraction = 1
	}
	return instant{Frame: frame, t: during(float32(fraction), 0, 1)}
}

// Impact is the fraction of a turn at which shots land and counts change.
const Impact = 0.45

// position returns whichever of the two positions is the nearer.
func (i instant) position() *infsabot.Position {
	if i.t < Impact {
		return i.Before
	}
	return i.After
}

// A figure is a robot as it looks at an instant.
type figure struct {
	*infsabot.Robot
	at      spot
	look    image.Point // the way that its eyes turn
	step    int         // which way its treads stand
	size    float32     // less than 1 while it is being born
	opacity float32
	dimness float32 // how dark its hull is
	flash   float32 // how white a hit or a birth has turned it
}

func standing(robot *infsabot.Robot) figure {
	return figure{Robot: robot, at: spotOf(robot.At()), size: 1, opacity: 1}
}

// actor sets f to the robot at an index of Before, and reports whether it is still there.
func (i instant) actor(f *figure, index int) bool {
	robot, deed := &i.Before.Robots[index], &i.Deeds[index]
	*f = standing(robot)
	if deed.Damage > 0 && !i.Calm {
		f.flash = 0.8 * swell(during(i.t, Impact-0.15, 1))
		f.at = f.at.raised(0.15 * f.flash)
	}
	switch {
	case deed.Next < 0 && deed.Damage > 0:
		return i.t < Impact+0.1
	case deed.Next < 0:
		f.opacity = 1 - during(i.t, 0.2, 0.8)
		return f.opacity > 0
	case i.t >= Impact:
		f.Robot = &i.After.Robots[deed.Next]
	}
	if deed.Kind < infsabot.Move {
		return true
	}
	f.look = heading(robot, deed)
	switch {
	case deed.Outcome == infsabot.Done && deed.Kind == infsabot.Move:
		f.at = f.at.moved(f.look, stride(i.t))
		f.step = int(i.t*4) & 1
	case i.Calm:
	case deed.Outcome.Cancelled() && deed.Kind == infsabot.Move:
		f.at = f.at.moved(f.look, 0.3*swell(i.t))
	case deed.Kind == infsabot.Fire:
		f.at = f.at.moved(f.look, -0.12*swell(during(i.t, 0.1, 0.8)))
	}
	return true
}

// heading returns the step on the screen in the direction of a deed.
func heading(robot *infsabot.Robot, deed *infsabot.Deed) image.Point {
	return robot.Team.Screen(deed.Dir).Delta()
}

// newborns returns the robots that were born in the frame's turn, in order of id.
func (i instant) newborns() []infsabot.Robot {
	robots := i.After.Robots
	first := len(robots)
	for i.Turn > 0 && first > 0 && robots[first-1].Age == 0 {
		first--
	}
	return robots[first:]
}

// child returns, of the newborns, the one that the robot at an index of Before
// bears, as it slides out of its parent and grows.
func (i instant) child(newborns []infsabot.Robot, parent int) figure {
	deed, grown := &i.Deeds[parent], ease(during(i.t, 0.1, 0.9))
	f := standing(&newborns[deed.Other-newborns[0].ID])
	f.at = f.at.moved(heading(&i.Before.Robots[parent], deed), grown-1)
	f.size = 1 - 0.7*(1-grown)
	if !i.Calm {
		f.flash = 1 - grown
	}
	f.opacity = during(i.t, 0.05, 0.3)
	return f
}

func bears(deed *infsabot.Deed) bool {
	return deed.Kind == infsabot.Spawn && deed.Outcome == infsabot.Done
}

// find returns the robot with an id, if it is on the board.
func (i instant) find(id int) (f figure, present bool) {
	if id == 0 {
		return f, false
	}
	if index, found := i.Before.Find(id); found {
		present = i.actor(&f, index)
		return f, present
	}
	for index := range i.Deeds {
		if deed := &i.Deeds[index]; bears(deed) && deed.Other == id {
			return i.child(i.newborns(), index), true
		}
	}
	return f, false
}

// each visits the robots that may show in some squares.
func (i instant) each(squares image.Rectangle, visit func(figure)) {
	near, newborns := squares.Inset(-2), i.newborns()
	var f figure
	for index := range i.Before.Robots {
		if !i.Before.Robots[index].At().In(near) {
			continue
		}
		if bears(&i.Deeds[index]) {
			visit(i.child(newborns, index))
		}
		if i.actor(&f, index) {
			visit(f)
		}
	}
}

// crowds reports whether so many robots are in some squares that they must do without trimmings.
func (i instant) crowds(squares image.Rectangle) bool {
	const crowd = 3000
	count := 0
	for index := 0; index < len(i.Before.Robots) && count <= crowd; index++ {
		if i.Before.Robots[index].At().In(squares) {
			count++
		}
	}
	return count > crowd
}
