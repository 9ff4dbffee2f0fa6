package viewer

import (
	"image"
	"math"

	"regolith/infsabot"
	"regolith/render/scene"
	"regolith/render/viewport"
)

// selection is the robot being inspected. It is an id, so that it means the same at every turn.
type selection struct {
	id int // 0 for none
	// pressed is the robot that the mouse button last went down on.
	pressed int
}

// inspect selects a robot and opens the inspector, or with 0 selects none.
func (v *viewer) inspect(id int) {
	v.selection.id = id
	v.panels.details.Offset = 0
	v.holdIfPaused()
	if id == 0 {
		v.stage.following = false
		v.layers.robotsEye = false
		return
	}
	v.panels.open(detailsTab)
}

// goTo inspects a robot at a turn, and brings it into view.
func (m *matchArena) goTo(id, turn int) {
	if turn != m.frame.Turn {
		m.v.head.jump(turn)
		m.show(turn)
	}
	m.v.inspect(id)
	if i, found := m.frame.After.Find(id); found {
		m.v.stage.reveal(m.frame.After.Robots[i].At())
	} else if life, _ := m.match.Life(id); scene.DeadBy(life, turn) {
		m.v.stage.reveal(life.Death.At)
	}
}

// robotCommands are the commands that are about the selected robot.
type robotCommands struct{ follow, birth, death, parent, killer command }

func (m *matchArena) robotCommands() robotCommands {
	life, known := m.match.Life(m.v.selection.id)
	death := life.Death
	shot := scene.DeadBy(life, m.frame.Turn) && scene.Destroyed(death.Fate)
	return robotCommands{
		follow: m.v.followCommand(!known),
		birth:  command{label: "Birth", key: "B", tip: "Go to its birth", disabled: !known, do: func() { m.goTo(life.ID, life.Born) }},
		death: command{label: "Death", key: "E", tip: "Go to its death", disabled: death.Fate == infsabot.Alive, do: func() {
			m.goTo(life.ID, death.Turn)
		}},
		parent: command{label: "Parent", key: "P", tip: "Go to its parent", disabled: life.Parent == 0, do: func() {
			turn := m.frame.Turn
			if _, there := m.frame.After.Find(life.Parent); !there {
				turn = life.Born
			}
			m.goTo(life.Parent, turn)
		}},
		killer: command{label: "Killer", key: "Y", tip: "Go to the robot that destroyed it", disabled: !shot, do: func() {
			m.goTo(m.killer(life), death.Turn)
		}},
	}
}

func (m *matchArena) actions() commandGroup {
	r := m.robotCommands()
	named := func(cmd command) command {
		cmd.label = cmd.tip
		return cmd
	}
	deaths := m.scene.DeathsBy(m.frame.Turn)
	return commandGroup{name: "Robots", commands: []command{
		{label: "Select the middle or next robot", key: "W", do: func() { m.selectNext(1) }},
		{label: "Select the previous robot", key: "Q", do: func() { m.selectNext(-1) }},
		{
			label:    "Select the latest death",
			key:      "L",
			disabled: len(deaths) == 0,
			do:       func() { m.goTo(deaths[len(deaths)-1].ID, m.frame.Turn) },
		},
		r.follow,
		named(r.birth),
		named(r.death),
		named(r.parent),
		named(r.killer),
	}}
}

// selectNext selects the robot after the selected one in reading order, or before it if way is -1.
// With none selected, it takes the one nearest to the middle of the view.
func (m *matchArena) selectNext(way int) {
	position := m.frame.After
	distance := func(at image.Point) float64 {
		middle, place := m.v.stage.camera.Centre, viewport.Middle(at)
		return math.Hypot(place.X-middle.X, place.Y-middle.Y)
	}
	if i, found := position.Find(m.v.selection.id); found {
		from, squares := position.Robots[i].At(), position.Size*position.Size
		distance = func(at image.Point) float64 {
			step := at.Sub(from)
			return float64((way*(step.Y*position.Size+step.X) + squares - 1) % squares)
		}
	}
	nearest, least := 0, math.Inf(1)
	for i := range position.Robots {
		if d := distance(position.Robots[i].At()); d < least {
			nearest = position.Robots[i].ID
			least = d
		}
	}
	m.goTo(nearest, m.frame.Turn)
}
