// Package campaign is the screen that maps the missions, with a player's stars, and has the ladder.
package campaign

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/mission"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/prefs"
	"regolith/render/sound"
	"regolith/render/ui"
)

// Standing is a player's missions, and how far the player has got with them.
type Standing struct {
	mission.Campaign
	records map[*mission.Mission]mission.Record
}

// Read reads the missions and the progress in a Regolith folder.
func Read(home files.Home) Standing {
	s := Standing{Campaign: mission.Gather(arenas.Missions(), home), records: map[*mission.Mission]mission.Record{}}
	for _, m := range s.Missions {
		s.records[m] = mission.ProgressIn(home).Of(m)
	}
	return s
}

func (s Standing) recordOf(m *mission.Mission) mission.Record { return s.records[m] }

// Next returns the mission to go on with.
func (s Standing) Next() *mission.Mission { return mission.Next(s.Missions, s.recordOf) }

// Begun reports whether any mission has been opened.
func (s Standing) Begun() bool {
	return slices.ContainsFunc(s.Missions, func(m *mission.Mission) bool { return s.records[m] != mission.Record{} })
}

// Stars returns how many stars have been earned in some missions.
func (s Standing) Stars(missions []*mission.Mission) int {
	stars := 0
	for _, m := range missions {
		stars += s.records[m].Stars
	}
	return stars
}

// section is one tab of the screen.
type section interface {
	Name() string
	// Show fills the screen under the top bar.
	Show(c *ui.Context, r ui.Rect)
}

// Options connects the screen to the app.
type Options struct {
	Settings *prefs.Settings
	// Play pushes the screen of a mission.
	Play  func(*mission.Mission)
	Sound sound.Output
	// OwnBots returns the paths of the Infsabot bots in the player's folder, the last changed first.
	OwnBots func() []string
	// NewBot pushes the screen that begins one.
	NewBot func()
	// Watch and Revisit push the viewer with its editor open: at a plan, or at a game that an earlier version plays.
	Watch   func(engine.Plan)
	Revisit func(start func(context.Context) (timeline.Recording, error))
}

// Screen implements ui.Screen.
type Screen struct {
	Options
	app      ui.App
	standing Standing
	sections []section
	ladder   *climb
	chosen   int
}

// New returns the screen, at the mission to go on with.
func New(app ui.App, options Options) *Screen {
	s := &Screen{Options: options, app: app}
	s.ladder = newClimb(s)
	s.Resume()
	return s
}

// Resume reads the missions and the progress again. It is for when the screen has been covered.
func (s *Screen) Resume() {
	onLadder := s.onLadder()
	s.ladder.forget()
	s.standing = Read(s.app.Home())
	s.sections = nil
	for _, arena := range arenas.Missions() {
		described, _ := arenas.Find(arena.Name) // Each has both.
		s.addTrack(
			described.Title,
			sceneryOf(arena.Name),
			onLadder,
			func(m *mission.Mission) bool { return m.Folder.Builtin() && m.Arena == arena },
		)
	}
	s.sections = append(s.sections, s.ladder)
	own := s.addTrack("Your own", workbench(), onLadder, func(m *mission.Mission) bool { return !m.Folder.Builtin() })
	own.broken = s.standing.Broken
}

func (s *Screen) onLadder() bool { return s.sections != nil && s.sections[s.chosen] == s.ladder }

// Drop makes an Infsabot bot the one that climbs the ladder, if that is showing.
func (s *Screen) Drop(path string) bool {
	if _, isBot := arenas.Infsabot().Bots.LanguageOf(path); !isBot || !s.onLadder() {
		return false
	}
	s.ladder.picker.pick(path)
	s.ladder.botChanged()
	return true
}

// Close implements ui.Closer.
func (s *Screen) Close() { s.ladder.close() }

func (s *Screen) addTrack(name string, look scenery, stay bool, belongs func(*mission.Mission) bool) *track {
	t := &track{screen: s, name: name, scenery: look}
	t.missions = slices.DeleteFunc(slices.Clone(s.standing.Missions), func(m *mission.Mission) bool { return !belongs(m) })
	if len(t.missions) > 0 {
		t.next = slices.Index(t.missions, mission.Next(t.missions, s.standing.recordOf))
		t.chosen = t.next
	}
	if !stay && belongs(s.standing.Next()) {
		s.chosen = len(s.sections)
	}
	s.sections = append(s.sections, t)
	return t
}

// Title implements ui.Screen.
func (*Screen) Title() string { return "Campaign" }

// Frame implements ui.Screen.
func (s *Screen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("missions.md")
	bar := c.TopBar(&r, s.app, s.Title())
	missions := s.standing.Missions
	tally := fmt.Sprintf("%s of %s", words.Number(s.standing.Stars(missions)), words.Number(len(missions)*mission.MaxStars))
	bar.CutRight(ui.Unit)
	c.Text(bar.TakeRight(c.Measure(tally, ui.Strong)), tally, ui.Strong)
	c.Icon(bar.CutRight(2.5*ui.Unit), ui.IconStar, ui.Accent)
	names := make([]string, len(s.sections))
	for i, section := range s.sections {
		names[i] = section.Name()
		if c.Key(strconv.Itoa(i + 1)) {
			s.chosen = i
		}
	}
	tabs := bar.Centred(float64(len(names))*14*ui.Unit, bar.H)
	c.Tabs(tabs, names, &s.chosen)
	c.Tip(tabs, "Choose a part of the campaign", fmt.Sprintf("1 to %d", len(names)))
	s.sections[s.chosen].Show(c, r)
}

// reread is Resume without leaving the section.
func (s *Screen) reread() {
	chosen := s.chosen
	s.Resume()
	s.chosen = chosen
}

func (s *Screen) showOwnFolder(c *ui.Context) {
	folder := mission.OwnFolder(s.app.Home())
	if err := os.MkdirAll(folder, 0o777); err != nil {
		c.Fail(files.Problem("create", folder, err))
		return
	}
	c.ShowFolder(folder)
}

// withoutOwnFolder shortens the paths in a message about the user's missions.
func (s *Screen) withoutOwnFolder(message string) string {
	return strings.ReplaceAll(message, mission.OwnFolder(s.app.Home())+string(filepath.Separator), "")
}
