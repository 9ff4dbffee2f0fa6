package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/code"
	"regolith/render/ui"
)

// newBotScreen begins a bot from a starter or an example, or opens one that the user has.
type newBotScreen struct {
	app    *app
	arenas []*arenas.Arena
	arena  int
	shelf  shelf
	// offered holds what is on the shelf of the arena.
	offered []beginning
	list    ui.List
	name    string
	source  code.Listing
	// chosen is told of the bot's file.
	chosen func(arena *arenas.Arena, path string)
}

func newNewBot(a *app, offered []*arenas.Arena, chosen func(*arenas.Arena, string)) *newBotScreen {
	s := &newBotScreen{app: a, arenas: offered, name: "my-bot", chosen: chosen}
	taken := func(arena *arenas.Arena) bool {
		return slices.ContainsFunc(arena.Bots.Endings(), func(ending string) bool {
			_, err := os.Stat(s.path(arena, ending))
			return err == nil
		})
	}
	for n := 2; slices.ContainsFunc(offered, taken); n++ {
		s.name = fmt.Sprint("my-bot-", n)
	}
	s.fill()
	return s
}

func (*newBotScreen) Title() string { return "New bot" }

func (s *newBotScreen) fill() {
	s.offered = s.shelf.beginnings(s.arenas[s.arena], s.app.home)
	s.list = ui.List{}
}

func (s *newBotScreen) path(arena *arenas.Arena, ending string) string {
	return filepath.Join(s.app.home.Bots(arena.Name), files.SafeName(strings.TrimSuffix(s.name, ending))+ending)
}

func (s *newBotScreen) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("app.md#new-bot")
	c.TopBar(&r, s.app, s.Title())
	r = r.Inset(margin)
	opened := s.showChoices(c, c.Panel(r.CutLeft(40*ui.Unit)))
	r.CutLeft(margin)
	r = c.Panel(r)
	if len(s.offered) == 0 {
		placeholder(c, r, ui.IconBot, ui.Muted, "You have no bots for this arena yet", "Begin one from a starter or an example.")
		return
	}
	picked := &s.offered[max(s.list.Selected, 0)]
	foot := r.TakeBottom(bigControl)
	s.source.Show(c, r, "Source", picked.language.Ending, picked.text())
	button := foot.TakeRight(18 * ui.Unit)
	if picked.own != "" {
		c.Text(foot, words.Printable(picked.own), ui.Small)
		if c.Button(button, ui.Button{Label: "Open", Icon: ui.IconPlay, Key: "Enter", Kind: ui.Primary}) || opened {
			s.chosen(s.arenas[s.arena], picked.own)
		}
		return
	}
	c.Text(foot.TakeLeft(c.Measure("Name", ui.Body)), "Name", ui.Body.In(ui.Muted))
	entered := c.TextField(foot.Centred(foot.W, ui.Control), "Name", &s.name, "A name for your bot").Entered
	unnamed := strings.TrimSpace(s.name) == ""
	create := ui.Button{Label: "Create", Icon: ui.IconPlus, Key: "Enter", Kind: ui.Primary, Disabled: unnamed}
	if c.Button(button, create) || (entered || opened) && !unnamed {
		s.create(c, picked)
	}
}

// showChoices reports whether one was opened.
func (s *newBotScreen) showChoices(c *ui.Context, r ui.Rect) bool {
	var titles []string
	for _, arena := range s.arenas {
		titles = append(titles, arena.Title)
	}
	changed := len(titles) > 1 && c.Tabs(r.TakeTop(ui.Control), titles, &s.arena)
	if c.Tabs(r.TakeTop(ui.Control), shelfNames[:], (*int)(&s.shelf)) || changed {
		s.fill()
	}
	return c.List(r, "Bots", &s.list, len(s.offered), 7.5*ui.Unit, func(i int, row ui.Rect) {
		row = row.Pad(ui.Unit, ui.Unit/2)
		c.Text(row.CutTop(ui.Strong.LineHeight()), s.offered[i].label, ui.Strong)
		c.Paragraph(&row, s.offered[i].help, ui.Small.Sized(11.5))
	}).Opened
}

func (s *newBotScreen) create(c *ui.Context, from *beginning) {
	arena, language := s.arenas[s.arena], from.language
	path := s.path(arena, language.Ending)
	language.Starter = from.text()
	switch _, err := language.Create(path); {
	case errors.Is(err, fs.ErrExist):
		c.Fail(fmt.Errorf("there is already a bot called %s; choose another name", words.Printable(words.Base(path))))
	case err != nil:
		c.Fail(err)
	default:
		s.chosen(arena, path)
	}
}
