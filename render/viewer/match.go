package viewer

import (
	"fmt"
	"image"
	"strconv"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/infsabot/strategy"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/render/viewport"
)

// matchArena is the arena of an Infsabot match.
type matchArena struct {
	v        *viewer
	match    *record.Match
	names    [2]string
	scene    *scene.Match
	narrator narrator

	cursor *record.Cursor
	frame  *record.Frame
	// coroner is a second cursor, which stays at the last turn of a dead robot.
	coroner *record.Cursor
	dossier *dossier
	// strategies holds the program of each team that is a strategy, once that has loaded.
	strategies [2]*strategy.Program

	lines  []logLine
	merged [2]int // how many of each team's entries are in lines
}

func newMatchArena(v *viewer, match *record.Match) *matchArena {
	m := &matchArena{v: v, match: match, scene: scene.NewMatch(match), cursor: match.Cursor(), coroner: match.Cursor()}
	m.narrator = narrator{rules: match.Setup().Rules, teamOf: func(id int) infsabot.Team {
		life, _ := match.Life(id)
		return life.Team
	}}
	for _, team := range infsabot.Teams {
		m.names[team] = botName(match.Plan().Bots[team])
		if source := match.Source(team); files.Ext(source.Path) == strategy.Ext {
			v.jobs.run(func() sequel {
				// A stored strategy that doesn't load just goes unexplained.
				program, _ := strategy.Load(source)
				return func(*ui.Context) {
					m.strategies[team] = program
					m.dossier = nil
				}
			})
		}
	}
	return m
}

func (m *matchArena) board() image.Point  { return m.scene.Board() }
func (m *matchArena) turnLimit() int      { return m.narrator.rules.TurnLimit }
func (m *matchArena) show(turn int)       { m.frame = m.cursor.Frame(turn) }
func (m *matchArena) detailsName() string { return "Robot" }

func (m *matchArena) digest() string {
	var sum uint64
	for i := range m.frame.After.Robots {
		r := &m.frame.After.Robots[i]
		sum += engine.Mix(engine.Mix(uint64(r.ID)<<32|uint64(r.X)<<16|uint64(r.Y)) + uint64(r.Material)<<20 + uint64(r.HP))
	}
	return strconv.FormatUint(sum, 16)
}

func (m *matchArena) options() scene.MatchOptions {
	l, selected := &m.v.layers, m.v.selection.id
	return scene.MatchOptions{
		Selected: selected, RobotsEye: l.robotsEye && selected != 0, HideMarkers: l.hideMarkers, Territory: l.territory, Deaths: l.deaths,
	}
}

func (m *matchArena) paint(list *quads.List) {
	m.scene.Draw(list, m.frame, m.v.head.Fraction(), m.v.stage.camera, m.options())
}

func (m *matchArena) paintMinimap(list *quads.List, r image.Rectangle) {
	m.scene.Minimap(list, r, m.frame, m.v.stage.camera)
}

func (m *matchArena) shot() viewport.Shot {
	shot := m.scene.Focus(m.frame, m.v.head.Fraction(), m.options())
	if m.v.stage.following && !shot.Follow {
		shot.Centre = m.v.stage.camera.Centre // It has yet to be born.
		if life, _ := m.match.Life(m.v.selection.id); scene.DeadBy(life, m.frame.Turn) {
			shot.Centre = viewport.Middle(life.Death.At)
		}
	}
	return shot
}

func (m *matchArena) point(c *ui.Context, touch ui.Touch) {
	id, found := m.scene.Pick(m.frame, m.v.head.Fraction(), m.v.stage.camera, c.Pixel(c.Mouse()))
	// A robot is caught where it was when the button went down: by the release it has moved on.
	if touch.Pressed {
		m.v.selection.pressed = id
	}
	if touch.Double && m.v.selection.id != 0 && !m.v.stage.following {
		m.v.chosen = m.v.followCommand(false).do
	} else if touch.Clicked {
		m.v.chosen = func() { m.v.inspect(m.v.selection.pressed) }
	}
	if !found {
		return
	}
	c.SetCursor(ui.HandCursor)
	if life, _ := m.match.Life(id); scene.DeadBy(life, m.frame.Turn) {
		c.Tip(pointerSpot(c), fmt.Sprintf("The wreck of %s. Click to see why it died.", robotName(id)), "")
	} else if id != m.v.selection.id && !m.v.head.Playing {
		c.Tip(pointerSpot(c), words.Capital(robotName(id))+". Click to inspect it.", "")
	}
}

func (m *matchArena) layers() []command {
	v, l := m.v, &m.v.layers
	eye := command{
		label: "Robot's-eye view", icon: ui.IconEye, key: "V", tip: "Robot's-eye view: only what the selected robot can see",
		on: m.options().RobotsEye, disabled: v.selection.id == 0, do: m.switchRobotsEye,
	}
	return []command{
		toggle("Territory", ui.IconFlag, "T", "Territory: shade the ground that each team holds", &l.territory),
		toggle("Deaths", iconSkull, "X", "Deaths: mark where robots have died", &l.deaths),
		toggle("Hide team markers", iconMask, "M", "Hide team markers: see only appearances, as robots do", &l.hideMarkers),
		eye,
	}
}

// switchRobotsEye turns the robot's-eye view on or off. A robot that isn't on the board sees
// nothing, so turning it on goes to the nearest turn of that robot's life.
func (m *matchArena) switchRobotsEye() {
	v := m.v
	v.layers.robotsEye = !v.layers.robotsEye
	if !v.layers.robotsEye {
		return
	}
	life, _ := m.match.Life(v.selection.id)
	turn := m.frame.Turn
	if scene.DeadBy(life, turn) {
		turn = life.Death.Turn - 1
	}
	m.goTo(v.selection.id, max(turn, life.Born))
	if !v.stage.directed && !v.stage.following {
		v.followCommand(false).do()
	}
}

// log merges what the teams have added since the last call.
func (m *matchArena) log() []logLine {
	// Entries of a later turn may be there for one team and not yet for the other.
	complete := theEnd
	if !m.match.Done() {
		complete = m.match.Turns()
	}
	logs := [2][]engine.LogEntry{m.match.Log(infsabot.A).Entries, m.match.Log(infsabot.B).Entries}
	for {
		var next logLine
		from := infsabot.A
		for _, team := range infsabot.Teams {
			if rest := logs[team][m.merged[team]:]; len(rest) > 0 && rest[0].Turn <= complete &&
				(next.team == "" || rest[0].Turn < next.Turn) {
				next = logLine{LogEntry: rest[0], team: team.String()}
				from = team
			}
		}
		if next.team == "" {
			return m.lines
		}
		m.lines = append(m.lines, next)
		m.merged[from]++
	}
}

func (m *matchArena) visit(entry engine.LogEntry) { m.goTo(entry.Robot, entry.Turn) }

func (m *matchArena) troubles() []notice {
	var notices []notice
	result := m.match.Result()
	for _, team := range infsabot.Teams {
		count, first := m.frame.After.Errors[team], result.FirstError[team]
		if count == 0 {
			continue
		}
		notices = append(notices, notice{
			id:   "errors " + team.String(),
			text: first.Message(),
			title: fmt.Sprintf(
				"%s (%s): %s, the first in turn %s",
				m.names[team],
				team,
				words.Count(count, "error"),
				words.Number(first.Turn),
			),
			action: command{label: "Go there", tip: "Go to the robot that made the first error", do: func() { m.visit(first) }},
		})
	}
	return notices
}
