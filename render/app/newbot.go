package app

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"regolith/engine/catalogue"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/code"
	"regolith/render/ui"
)

// starter is a kind of bot that the user can begin.
type starter struct {
	catalogue.Language
	arena *arenas.Arena
}

// newBotScreen writes a starter into the user's folder of bots.
type newBotScreen struct {
	app      *app
	starters []starter
	chosen   int
	name     string
	source   code.Listing
	created  func(arena *arenas.Arena, path string)
}

// newNewBot offers the starters of some arenas.
func newNewBot(a *app, offered []*arenas.Arena, created func(*arenas.Arena, string)) *newBotScreen {
	s := &newBotScreen{app: a, name: "my-bot", created: created}
	for _, arena := range offered {
		for _, language := range arena.Bots.WithStarters().Languages {
			if language.Kit == nil {
				s.starters = append(s.starters, starter{Language: language, arena: arena})
			}
		}
	}
	for n := 2; slices.ContainsFunc(s.starters, s.taken); n++ {
		s.name = fmt.Sprint("my-bot-", n)
	}
	return s
}

func (*newBotScreen) Title() string { return "New bot" }

func (s *newBotScreen) path(kind starter) string {
	return filepath.Join(s.app.home.Bots(kind.arena.Name), files.SafeName(strings.TrimSuffix(s.name, kind.Ending))+kind.Ending)
}

func (s *newBotScreen) taken(kind starter) bool {
	_, err := os.Stat(s.path(kind))
	return err == nil
}

func (s *newBotScreen) Frame(c *ui.Context, r ui.Rect) {
	c.TopBar(&r, s.app, s.Title())
	r = r.Inset(margin)
	s.showChoices(c, c.Panel(r.CutLeft(38*ui.Unit)))
	r.CutLeft(margin)
	r = c.Panel(r)
	c.Section(&r, "It begins as")
	s.source.Show(c, r, "Source", s.starters[s.chosen].Ending, s.starters[s.chosen].Starter)
}

func (s *newBotScreen) showChoices(c *ui.Context, r ui.Rect) {
	c.Section(&r, "Kind")
	for i, kind := range s.starters {
		if c.Button(r.TakeTop(ui.Control), ui.Button{Label: kind.arena.Title + " " + kind.Name, On: i == s.chosen}) {
			s.chosen = i
			s.source = code.Listing{}
		}
	}
	kind := s.starters[s.chosen]
	help := r.TakeTop(2 * ui.Small.LineHeight())
	c.Paragraph(&help, kind.Help, ui.Small)
	c.Section(&r, "Name")
	entered := c.TextField(r.TakeTop(ui.Control), "Name", &s.name, "A name for its file").Entered

	unnamed := strings.TrimSpace(s.name) == ""
	create := ui.Button{Label: "Create", Icon: ui.IconPlus, Key: "Enter", Kind: ui.Primary, Disabled: unnamed}
	if c.Button(r.TakeBottom(bigControl), create) || entered && !unnamed {
		s.create(c, kind)
	}
	c.Paragraph(&r, s.path(kind), ui.Mono.Sized(12).In(ui.Muted))
	r.CutTop(margin)
	c.Paragraph(&r, "Open that file in any editor while you watch. Each time you save it, the game is played again.", ui.Body)
}

func (s *newBotScreen) create(c *ui.Context, kind starter) {
	path := s.path(kind)
	switch err := files.Create(path, []byte(kind.Starter)); {
	case errors.Is(err, fs.ErrExist):
		c.Fail(fmt.Errorf("there is already a bot called %s; choose another name", words.Printable(words.Base(path))))
	case err != nil:
		c.Fail(err)
	default:
		c.ToastFile("Created "+words.Printable(words.Base(path))+". Open it in any editor.", path)
		s.created(kind.arena, path)
	}
}
