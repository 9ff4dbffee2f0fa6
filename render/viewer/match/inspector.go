package match

import (
	"fmt"

	"regolith/render/viewer"

	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/sprites"
)

// inspector is the page about the selected robot.
type inspector struct {
	*shown
	selection *selection
	dossiers  *dossiers
	scroll    ui.Scroll
	// scrolled is the robot that scroll is for.
	scrolled int
}

func (m *inspector) show(c *ui.Context, r ui.Rect) {
	if m.scrolled != m.selected {
		m.scrolled = m.selected
		m.scroll.Offset = 0
	}
	c.Pane(r, &m.scroll, func(column *ui.Rect) { m.showDetails(c, column) })
}

func (m *inspector) showDetails(c *ui.Context, column *ui.Rect) {
	life, known := m.match.Life(m.selected)
	if !known {
		m.showOverview(c, column)
		return
	}
	if c.Outlining {
		c.Note("selected", fmt.Sprint(life.ID))
	}
	var d *dossier
	if life.Born <= m.frame.Turn {
		d = m.dossiers.dossierOf(life)
	}
	commands := m.selection.robotCommands()
	m.showIdentity(c, column.TakeTop(5*ui.Unit), life, d, commands.follow)
	m.host.ShowButtons(c, column.TakeTop(3.5*ui.Unit), ui.Plain, commands.birth, commands.death, commands.parent, commands.killer)
	if d == nil {
		viewer.ShowCard(c, column, "It isn't born until turn "+words.Number(life.Born)+".", ui.Muted)
		return
	}
	if d.death != "" {
		viewer.ShowCard(c, column, d.death, ui.Bad)
	}
	m.showFacts(c, column, d)
	m.showDeed(c, column, d)
	if m.host.Code != nil && d.turn > life.Born {
		why := m.host.Code.Why()
		m.host.ShowButton(c, column.TakeTop(3.5*ui.Unit), why, ui.Plain)
	}
	showDrive(c, column, d)
	showMessages(c, column, d)
	m.host.ShowLines(c, column, m.match.Log(life.Team), d.lines, d.turn)
}

func showTeam(c *ui.Context, r ui.Rect, team infsabot.Team) {
	c.Sprite(r.Centred(r.W, r.W), sprites.Marker, int(team), scene.TeamColour(team).Opaque())
}

func (m *inspector) showIdentity(c *ui.Context, r ui.Rect, life record.Life, d *dossier, follow viewer.Command) {
	portrait := r.TakeLeft(r.H)
	c.Round(portrait, ui.Radius, ui.Raised)
	portrait = portrait.Centred(ui.Control, ui.Control)
	switch {
	case d == nil:
		c.Icon(portrait.Inset(ui.Unit/2), ui.IconHelp, ui.Muted)
	case d.death != "":
		c.Icon(portrait.Inset(ui.Unit/2), iconSkull, ui.Muted)
	default:
		c.Sprite(portrait, sprites.Hull, int(life.Team), scene.TeamColour(life.Team).Opaque())
		c.Sprite(portrait, sprites.Robot, sprites.FaceOnly, sprites.Colour(d.robot.Appearance).Opaque())
		c.Sprite(portrait, sprites.Eyes, 0, ui.White)
	}
	deselect := viewer.Command{Label: "Deselect", Icon: ui.IconClose, Key: "Esc", Do: func() { m.selection.inspect(0) }}
	m.host.ShowIcon(c, r.CutRight(ui.Control).Centred(ui.Control, ui.Control), deselect, ui.Quiet)
	follow.Tip = "Follow: keep the camera on it"
	m.host.ShowIcon(c, r.TakeRight(ui.Control).Centred(ui.Control, ui.Control), follow, ui.Quiet)
	c.Text(r.CutTop(22), words.Capital(robotName(life.ID)), ui.Heading)
	showTeam(c, r.CutLeft(12), life.Team)
	r.CutLeft(ui.Unit / 2)
	c.Text(r, fmt.Sprintf("Team %s · %s", life.Team, m.names[life.Team]), ui.Small)
}

func (m *inspector) showFacts(c *ui.Context, column *ui.Rect, d *dossier) {
	robot := &d.robot
	row := viewer.ShowFact(c, column, "Appearance")
	swatch := row.TakeLeft(14).Centred(14, 14)
	c.Round(swatch, 3, sprites.Colour(robot.Appearance).Opaque())
	c.Stroke(swatch, 3, 1, ui.Fade(ui.White, 0.3))
	looks := robot.Appearance.String()
	if robot.Appearance == robot.Team.Other().Appearance() {
		looks += ", as team " + robot.Team.Other().String()
	}
	c.Text(row, looks, ui.Body)

	showChanging(c, viewer.ShowFact(c, column, "Material"), d.before.Material, robot.Material)
	row = viewer.ShowFact(c, column, "Hit points")
	c.Progress(row.TakeRight(11*ui.Unit).Centred(11*ui.Unit, 6), float64(robot.HP)/float64(m.narrator.rules.HP), ui.Good)
	showChanging(c, row, int(d.before.HP), int(robot.HP))
	c.Text(viewer.ShowFact(c, column, "Age"), words.Count(int(robot.Age), "turn"), ui.Body)

	row = viewer.ShowFact(c, column, "Square")
	east, north := robot.Team.Place(robot.At(), m.frame.After.Size)
	c.Text(row, fmt.Sprintf("%d, %d  (east %d, north %d)", robot.X, robot.Y, east, north), ui.Body)
	row = viewer.ShowFact(c, column, "Parent")
	if robot.Parent == 0 {
		c.Text(row, "None: it began the match", ui.Body)
	} else {
		m.showLink(c, &row, robot.Parent, m.selection.robotCommands().parent.Do)
	}
	column.CutTop(ui.Unit / 2)
}

// showChanging shows a figure, and by how much this turn changed it.
func showChanging(c *ui.Context, r ui.Rect, before, after int) {
	c.Text(r.TakeLeft(c.Measure(words.Number(after), ui.Strong)), words.Number(after), ui.Strong)
	if after > before {
		c.Text(r, words.Signed(after-before), ui.Small.In(ui.Good))
	} else if after < before {
		c.Text(r, words.Signed(after-before), ui.Small)
	}
}

// showLink cuts room for a robot's name off a row. A click on it calls do.
func (m *inspector) showLink(c *ui.Context, row *ui.Rect, id int, do func()) {
	name := words.Capital(robotName(id))
	r := row.TakeLeft(c.Measure(name, ui.Body) + 2*ui.Unit)
	h := c.Widget(r, name)
	c.FocusRing(r.Pad(-viewer.Tight, 0), h)
	showTeam(c, r.CutLeft(12), m.narrator.teamOf(id))
	r.CutLeft(ui.Unit / 2)
	c.Text(r, name, ui.Body.In(ui.Accent))
	if h.Hover {
		c.Fill(ui.Rect{X: r.X, Y: r.Middle().Y + 8, W: r.W, H: 1}, ui.Accent)
	}
	if h.Activated {
		m.host.Choose(do)
	}
}

func (m *inspector) showDeed(c *ui.Context, column *ui.Rect, d *dossier) {
	if d.death != "" {
		c.Section(column, "Its last turn")
	} else {
		c.Section(column, "This turn")
	}
	// Room for two lines keeps what follows still while the game plays.
	room := column.CutTop(max(c.TextHeight(d.deed, ui.Body, column.W), 2*ui.Body.LineHeight()))
	c.Paragraph(&room, d.deed, ui.Body)
	link := func(name string, id int) {
		row := viewer.ShowFact(c, column, name)
		m.showLink(c, &row, id, func() { m.selection.goTo(id, d.turn) })
	}
	if d.other != 0 {
		link(d.role, d.other)
	}
	for _, s := range d.shots {
		link("Hit by", s.by)
	}
	column.CutTop(ui.Unit / 2)
}
