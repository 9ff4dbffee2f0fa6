// Package match is the viewer's view of an Infsabot match: its board, score, selection and inspector.
package match

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"regolith/render/session"
	"regolith/render/viewer"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/render/scene"
	"regolith/render/ui"
)

// shown is the match at the turn being watched, and the user's choices. The parts of the view share it.
type shown struct {
	host     *viewer.Host
	match    *record.Match
	names    [2]string
	scene    *scene.Match
	narrator narrator
	cursor   *record.Cursor
	frame    *record.Frame

	// selected is a robot's id, so that it means the same at every turn. It is 0 for none.
	selected int
	layers   layers
}

// View implements viewer.View.
type View struct {
	*shown
	board     board
	score     score
	story     storyPage
	ledger    ledgerPage
	selection selection
	dossiers  dossiers
	inspector inspector
	log       mergedLog
}

// New returns a view with no match yet.
func New(host *viewer.Host) viewer.View {
	m := &View{shown: &shown{host: host}}
	m.layers.hideTerritory = host.Guide != nil // It says nothing of a lesson's few robots.
	m.dossiers = dossiers{shown: m.shown}
	m.selection = selection{shown: m.shown, dossiers: &m.dossiers}
	m.board = board{shown: m.shown, selection: &m.selection}
	m.score = score{shown: m.shown}
	m.ledger = ledgerPage{shown: m.shown}
	m.inspector = inspector{shown: m.shown, selection: &m.selection, dossiers: &m.dossiers}
	return m
}

// Adopt implements viewer.View.
func (m *View) Adopt(game *session.Game) {
	m.selection.leaveGame(game.Origin == session.Reloaded)
	match := game.Recording.(*record.Match)
	m.match = match
	m.scene = scene.NewMatch(match)
	m.cursor = match.Cursor()
	m.narrator = narrator{rules: match.Setup().Rules, teamOf: func(id int) infsabot.Team {
		life, _ := match.Life(id)
		return life.Team
	}}
	for team, name := range match.Names() {
		// The name must leave room for what is said of the bot.
		m.names[team] = words.Shorten(name, 24)
	}
	m.story = storyPage{shown: m.shown}
	m.log = mergedLog{match: match}
	m.dossiers.begin()
}

// Show implements viewer.View.
func (m *View) Show(turn int) {
	m.frame = m.cursor.Frame(turn)
	m.selection.findAgain()
}

// Describe implements viewer.View.
func (m *View) Describe() viewer.Description {
	return viewer.Description{
		Title:     strings.Join(m.names[:], " v "),
		TurnLimit: m.narrator.rules.TurnLimit,
		Topic:     "board.md#infsabot",
		Digest:    m.digest,
	}
}

func (m *View) digest() string {
	var sum uint64
	for i := range m.frame.After.Robots {
		r := &m.frame.After.Robots[i]
		sum += engine.Mix(engine.Mix(uint64(r.ID)<<32|uint64(r.X)<<16|uint64(r.Y)) + uint64(r.Material)<<20 + uint64(r.HP))
	}
	return strconv.FormatUint(sum, 16)
}

// Board implements viewer.View.
func (m *View) Board() viewer.Board { return &m.board }

// Sounds implements viewer.View.
func (m *View) Sounds() viewer.Sounds { return sounds{shown: m.shown} }

// Commands implements viewer.View.
func (m *View) Commands() viewer.ViewCommands {
	commands := viewer.ViewCommands{Layers: m.board.layerCommands(), Own: m.selection.commands()}
	if m.selected != 0 {
		commands.Escape = func() { m.selection.inspect(0) }
	}
	return commands
}

// Panels implements viewer.View.
func (m *View) Panels() viewer.Panels {
	return viewer.Panels{
		Score:    m.score.show,
		Summary:  m.score.showSummary,
		Charts:   m.score.charts,
		Story:    m.story.show,
		Appendix: []viewer.Page{{Name: "Ledger", Show: m.ledger.show}},
		Pages:    []viewer.Page{{Name: robotPage, Show: m.inspector.show}},
	}
}

// Log implements viewer.View.
func (m *View) Log() []viewer.LogLine { return m.log.lines() }

// Subject implements viewer.View. That of a dead robot is its last decision.
func (m *View) Subject() viewer.Subject {
	life, known := m.match.Life(m.selected)
	if !known {
		return viewer.Subject{}
	}
	subject := viewer.Subject{Name: words.Capital(robotName(life.ID)), Seat: int(life.Team), Robot: life.ID, Turn: m.frame.Turn}
	switch {
	case scene.DeadBy(life, m.frame.Turn):
		subject.Turn = life.Death.Turn
	case m.host.Head.AtEnd() && m.match.Result().Faults[life.Team] != "":
		subject.Turn++ // The turn of a fault is decided, though not played.
	case m.frame.Turn <= life.Born:
		subject.Turn = 0
	}
	return subject
}

// Visit implements viewer.View.
func (m *View) Visit(line viewer.LogLine) { m.selection.goTo(line.Robot, line.Turn) }

// Notices implements viewer.View.
func (m *View) Notices() []viewer.Notice {
	var notices []viewer.Notice
	result := m.match.Result()
	for _, team := range infsabot.Teams {
		count, first := m.frame.After.Errors[team], result.FirstError[team]
		if count == 0 {
			continue
		}
		goThere := func() { m.host.Visit(viewer.LogLine{LogEntry: first}) }
		notices = append(notices, viewer.Notice{
			Place: first.Place,
			Go:    goThere,
			ID:    "errors " + team.String(),
			Text:  first.Message() + otherErrors(m.match.Log(team), m.frame.Turn),
			Title: fmt.Sprintf(
				"%s (%s): %s, the first in turn %s",
				m.names[team],
				team,
				words.Count(count, "error"),
				words.Number(first.Turn),
			),
			Action: viewer.Command{
				Label: "Go there",
				Tip:   "Go to the robot that made the first error",
				Do:    goThere,
			},
		})
	}
	for _, gap := range m.match.Gaps() {
		if gap.Part == timeline.Turns && m.frame.Turn == gap.From-1 {
			notices = append(notices, viewer.Notice{ID: "unrecorded", Title: "The recording ends here", Text: gap.String()})
		}
	}
	return notices
}

// Verdict implements viewer.View.
func (m *View) Verdict() viewer.Verdict { return m.score.verdict() }

// Look implements viewer.View.
func (*View) Look(event timeline.Event) (ui.Icon, ui.Colour) {
	for _, team := range infsabot.Teams {
		if event.Team == team.String() {
			return iconOf(event.Kind), colourOf(team)
		}
	}
	return iconOf(event.Kind), ui.Ink
}

// NextMap implements viewer.View.
func (m *View) NextMap() string {
	last := slices.IndexFunc(infsabot.Generators(), func(g infsabot.Generator) bool { return g.Name == m.match.Plan().Map })
	return infsabot.Generators()[(last+1)%len(infsabot.Generators())].Name
}

// Close implements viewer.View.
func (*View) Close() {}
