package match

import (
	"image"
	"math"
	"slices"

	"regolith/render/viewer"

	"regolith/infsabot"
	"regolith/render/scene"
	"regolith/render/viewport"
)

// robotPage is the inspector's name among the pages.
const robotPage = "Robot"

// selection chooses the robot to inspect.
type selection struct {
	*shown
	dossiers *dossiers
	// sought is the robot that was selected before a reload, until the new game gets to that turn.
	sought *infsabot.Robot
}

// inspect selects a robot and opens the inspector, or with 0 selects none.
func (m *selection) inspect(id int) {
	m.sought = nil
	m.host.HoldCamera()
	if id == 0 {
		m.clear()
		return
	}
	m.selected = id
	m.host.OpenPage(robotPage)
}

func (m *selection) clear() {
	m.selected = 0
	m.host.Stage.Following = false
	m.layers.robotsEye = false
}

// leaveGame drops the selection, since an id means another robot in another game. Before a
// reload it notes the robot's team and square, by which findAgain knows it.
func (m *selection) leaveGame(reloading bool) {
	if !reloading {
		m.sought = nil
	} else if i, found := m.frame.After.Find(m.selected); found {
		m.sought = new(m.frame.After.Robots[i])
	}
	m.selected = 0
	if m.sought == nil {
		m.clear()
	}
}

// findAgain selects the robot of the sought one's team on its square, if there is one.
func (m *selection) findAgain() {
	sought := m.sought
	if sought == nil || m.host.Head.CatchingUp() {
		return
	}
	m.sought = nil
	robots := m.frame.After.Robots
	i := slices.IndexFunc(robots, func(r infsabot.Robot) bool { return r.Team == sought.Team && r.At() == sought.At() })
	if i < 0 {
		m.clear()
		return
	}
	m.selected = robots[i].ID
}

// goTo inspects a robot at a turn, and brings it into view.
func (m *selection) goTo(id, turn int) {
	if turn != m.frame.Turn {
		m.host.Head.Jump(turn)
		m.frame = m.cursor.Frame(turn)
	}
	m.inspect(id)
	if i, found := m.frame.After.Find(id); found {
		m.host.Stage.Reveal(m.frame.After.Robots[i].At())
	} else if life, _ := m.match.Life(id); scene.DeadBy(life, turn) {
		m.host.Stage.Reveal(life.Death.At)
	}
}

// robotCommands are the commands that are about the selected robot.
type robotCommands struct{ follow, birth, death, parent, killer viewer.Command }

func (m *selection) robotCommands() robotCommands {
	life, known := m.match.Life(m.selected)
	death := life.Death
	shot := scene.DeadBy(life, m.frame.Turn) && scene.Destroyed(death.Fate)
	return robotCommands{
		follow: m.host.Stage.FollowCommand(!known),
		birth: viewer.Command{
			Label:    "Birth",
			Key:      "B",
			Tip:      "Go to its birth",
			Disabled: !known,
			Do:       func() { m.goTo(life.ID, life.Born) },
		},
		death: viewer.Command{Label: "Death", Key: "E", Tip: "Go to its death", Disabled: death.Fate == infsabot.Alive, Do: func() {
			m.goTo(life.ID, death.Turn)
		}},
		parent: viewer.Command{Label: "Parent", Key: "P", Tip: "Go to its parent", Disabled: life.Parent == 0, Do: func() {
			turn := m.frame.Turn
			if _, there := m.frame.After.Find(life.Parent); !there {
				turn = life.Born
			}
			m.goTo(life.Parent, turn)
		}},
		killer: viewer.Command{Label: "Killer", Key: "Y", Tip: "Go to the robot that destroyed it", Disabled: !shot, Do: func() {
			m.goTo(m.dossiers.killer(life), death.Turn)
		}},
	}
}

func (m *selection) commands() viewer.Group {
	r := m.robotCommands()
	named := func(cmd viewer.Command) viewer.Command {
		cmd.Label = cmd.Tip
		return cmd
	}
	deaths := m.scene.DeathsBy(m.frame.Turn)
	return viewer.Group{Name: "Robots", Commands: []viewer.Command{
		{Label: "Select the middle or next robot", Key: "W", Do: func() { m.selectNext(1) }},
		{Label: "Select the previous robot", Key: "Q", Do: func() { m.selectNext(-1) }},
		{
			Label:    "Select the latest death",
			Key:      "L",
			Disabled: len(deaths) == 0,
			Do:       func() { m.goTo(deaths[len(deaths)-1].ID, m.frame.Turn) },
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
func (m *selection) selectNext(way int) {
	position := m.frame.After
	distance := func(at image.Point) float64 {
		middle, place := m.host.Stage.Camera.Centre, viewport.Middle(at)
		return math.Hypot(place.X-middle.X, place.Y-middle.Y)
	}
	if i, found := position.Find(m.selected); found {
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
