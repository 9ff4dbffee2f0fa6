package match

import (
	"fmt"
	"image"
	"strings"

	"regolith/infsabot"
	"regolith/render/viewer"

	"regolith/engine/words"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/render/viewport"
)

// layers says what is drawn on the board.
type layers struct{ hideTerritory, deaths, hideMarkers, robotsEye bool }

// board implements viewer.Board.
type board struct {
	*shown
	selection *selection
	// pressed is the robot that the mouse button last went down on.
	pressed int
}

func (m *board) Size() image.Point { return m.scene.Board() }

func (m *board) options() scene.MatchOptions {
	l, selected := &m.layers, m.selected
	return scene.MatchOptions{
		Selected:    selected,
		RobotsEye:   l.robotsEye && selected != 0,
		HideMarkers: l.hideMarkers,
		Territory:   !l.hideTerritory,
		Deaths:      l.deaths,
		Playback:    scene.Playback{Speed: m.host.Head.PlayingSpeed(), Calm: m.host.Settings.Calm},
	}
}

func (m *board) Paint(list *quads.List) {
	m.scene.Draw(list, m.frame, m.host.Head.Fraction(), m.host.Stage.Camera, m.options())
}

func (m *board) PaintMinimap(list *quads.List, r image.Rectangle) {
	m.scene.Minimap(list, r, m.frame, m.host.Stage.Camera)
}

func (*board) Legend() []quads.LegendEntry { return scene.MatchLegend() }

func (m *board) Shot() viewport.Shot {
	if m.host.Head.AtEnd() && m.selected == 0 {
		return m.host.Stage.WholeBoard()
	}
	shot := m.scene.Focus(m.frame, m.host.Head.Fraction(), m.options())
	if m.host.Stage.Following && !shot.Follow {
		shot.Centre = m.host.Stage.Camera.Centre // It has yet to be born.
		if life, _ := m.match.Life(m.selected); scene.DeadBy(life, m.frame.Turn) {
			shot.Centre = viewport.Middle(life.Death.At)
		}
	}
	return shot
}

func (m *board) Point(c *ui.Context, touch ui.Touch) {
	id, found := m.scene.Pick(m.frame, m.host.Head.Fraction(), m.host.Stage.Camera, c.Pixel(c.Mouse()))
	// A robot is caught where it was when the button went down: by the release it has moved on.
	if touch.Pressed {
		m.pressed = id
	}
	if touch.Double && m.selected != 0 && !m.host.Stage.Following {
		m.host.Choose(m.host.Stage.FollowCommand(false).Do)
	} else if touch.Clicked {
		m.host.Choose(func() { m.selection.inspect(m.pressed) })
	}
	var lines []string
	if found {
		c.SetCursor(ui.HandCursor)
	}
	if life, _ := m.match.Life(id); found && scene.DeadBy(life, m.frame.Turn) {
		lines = append(lines, fmt.Sprintf("The wreck of %s. Click to see why it died.", robotName(id)))
	} else if found && id != m.selected && !m.host.Head.Playing {
		lines = append(lines, words.Capital(robotName(id))+". Click to inspect it.")
	}
	if square, onBoard := m.host.Stage.Camera.SquareAt(c.Pixel(c.Mouse())); onBoard && !m.host.Head.Playing {
		lines = append(lines, m.coordinates(square)...)
	}
	if len(lines) > 0 {
		c.Tip(viewer.PointerSpot(c), strings.Join(lines, "\n"), "")
	}
}

// coordinates says where a square is in the selected robot's compass, or with none selected in both teams'.
func (m *board) coordinates(square image.Point) []string {
	position := m.frame.After
	i, found := position.Find(m.selected)
	if !found {
		var lines []string
		for _, team := range infsabot.Teams {
			east, north := team.Place(square, position.Size)
			lines = append(lines, fmt.Sprintf("For team %s: east %d, north %d", team, east, north))
		}
		return lines
	}
	robot := &position.Robots[i]
	east, north := robot.Team.Place(square, position.Size)
	ownEast, ownNorth := robot.Team.Place(robot.At(), position.Size)
	lines := []string{
		fmt.Sprintf("East %d, north %d", east, north),
		fmt.Sprintf("From %s: east %s, north %s", robotName(robot.ID), words.Signed(east-ownEast), words.Signed(north-ownNorth)),
	}
	apart := square.Sub(robot.At())
	if (apart.X == 0) != (apart.Y == 0) && max(apart.X, -apart.X, apart.Y, -apart.Y) <= m.narrator.rules.FireRange {
		lines = append(lines, "Red stripes: it can shoot this square")
	}
	return lines
}

func (m *board) layerCommands() []viewer.Command {
	l := &m.layers
	eye := viewer.Command{
		Label: "Robot's-eye view", Icon: ui.IconEye, Key: "V", Tip: "Robot's-eye view: only what the selected robot can see",
		On: m.options().RobotsEye, Disabled: m.selected == 0, Do: m.switchRobotsEye,
	}
	territory := viewer.Toggle(
		"Territory",
		ui.IconFlag,
		"T",
		"Territory: shade the ground that each team holds, and show the front",
		&l.hideTerritory,
	)
	territory.On = !l.hideTerritory
	return []viewer.Command{
		territory,
		viewer.Toggle("Deaths", iconSkull, "X", "Deaths: mark where robots have died", &l.deaths),
		viewer.Toggle("Hide team markers", iconMask, "M", "Hide team markers: see only appearances, as robots do", &l.hideMarkers),
		eye,
	}
}

// switchRobotsEye turns the robot's-eye view on or off. A robot that isn't on the board sees
// nothing, so turning it on goes to the nearest turn of that robot's life.
func (m *board) switchRobotsEye() {
	m.layers.robotsEye = !m.layers.robotsEye
	if !m.layers.robotsEye {
		return
	}
	life, _ := m.match.Life(m.selected)
	turn := m.frame.Turn
	if scene.DeadBy(life, turn) {
		turn = life.Death.Turn - 1
	}
	m.selection.goTo(m.selected, max(turn, life.Born))
	if !m.host.Stage.Steered() {
		m.host.Stage.FollowCommand(false).Do()
	}
}
