package workshop

import (
	"errors"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/versions"
	"regolith/render/arenas"
	"regolith/render/code"
	"regolith/render/session"
	"regolith/render/ui"
	"regolith/render/viewer"
)

const editorLabel = "Editor"

// sheet is the code of one bot: the user's file, the version that played, or both.
type sheet struct {
	// bot is as the plan names it, and path is that of its source.
	bot, path string
	language  catalogue.Language
	// played is the version in the game that is showing.
	played replay.Code
	// allowed tells that the user has asked for code out of someone else's replay to be run.
	allowed bool

	// document and editor are nil unless the bot is a file of the user's.
	document *code.Document
	editor   *code.Editor
	checker  checker
	// reader shows the text of the version that played. It is nil if there is none.
	reader *code.Editor
	// showsPlayed puts reader in editor's place.
	showsPlayed bool
	// failure is why the file couldn't be opened or saved.
	failure error
}

// sheetsFor returns a sheet for each bot of the session's plan. Those of the last game serve again for the same bots.
func sheetsFor(host *viewer.Host, arena *arenas.Arena, last []*sheet) []*sheet {
	game, plan := host.Session.Game, host.Session.Plan
	if arena == nil || host.Manual {
		return nil
	}
	var sheets []*sheet
	for seat, bot := range plan.Bots {
		var played replay.Code
		if game != nil {
			played = arenas.WithBuiltinSource(game.Code[seat])
		}
		replayed := game != nil && (game.Origin == session.Opened || game.Origin == session.Revisited)
		// Two bots of a replay may have one name and different code.
		// A sheet that was made before its game had loaded doesn't know a built-in's language.
		same := func(s *sheet) bool {
			return s.bot == bot && (!replayed || s.played.Hash == played.Hash) && (s.path != "" || played.Source.Path == "")
		}
		known := slices.Concat(sheets, last)
		var s *sheet
		if i := slices.IndexFunc(known, same); i >= 0 {
			s = known[i]
		} else {
			s = newSheet(arena, bot, played)
			// The name in someone else's replay says nothing of the user's own files.
			if s.path == bot && (!replayed || played.Origin == replay.Own) {
				s.openFile(host.App.Home())
			}
		}
		s.setPlayed(played, replayed)
		sheets = append(sheets, s)
	}
	return sheets
}

func newSheet(arena *arenas.Arena, bot string, played replay.Code) *sheet {
	s := &sheet{bot: bot, path: bot}
	language, isFile := arena.Bots.LanguageOf(bot)
	if !isFile {
		s.path = played.Source.Path
		language, _ = arena.Bots.LanguageOf(s.path)
	}
	s.language = language
	return s
}

func (s *sheet) openFile(home files.Home) {
	// A module that was built elsewhere has no text to edit.
	if s.language.Starter == "" {
		return
	}
	s.document, s.failure = code.Open(home, s.path)
	if s.failure == nil {
		s.editor = code.New(editorLabel, syntaxOf(s.language), s.document.Text())
	}
}

func (s *sheet) setPlayed(played replay.Code, replayed bool) {
	s.played = played
	s.reader = nil
	if played.Origin != replay.Missing && played.Source.Path != "" && !played.Source.Binary() {
		s.reader = code.New(editorLabel, syntaxOf(s.language), played.Source.Text)
		s.reader.ReadOnly = true
	}
	s.showsPlayed = s.reader != nil && (!s.editable() || replayed && s.differs())
}

func (s *sheet) editable() bool { return s.document != nil }

func (s *sheet) hasText() bool { return s.shownEditor() != nil }

// hasCode reports whether there is something to read, or at least a module to ask.
func (s *sheet) hasCode() bool { return s.hasText() || s.played.Origin != replay.Missing }

func (s *sheet) unsaved() bool { return s.editable() && s.document.State() != code.Saved }

// shownEditor returns nil if the bot has no text.
func (s *sheet) shownEditor() *code.Editor {
	if s.showsPlayed {
		return s.reader
	}
	return s.editor
}

// differs reports whether the file's text, as it is being edited, is not the version that played.
func (s *sheet) differs() bool {
	return s.editable() && s.reader != nil && s.typed().Text != s.played.Source.Text
}

func (s *sheet) typed() engine.Source {
	return engine.Source{Path: s.path, Text: strings.ToValidUTF8(s.document.Text(), "\uFFFD")}
}

func (s *sheet) explainsTyped() bool {
	return s.editable() && !s.showsPlayed && s.language.Check != nil
}

// sourceLags reports whether source has yet to catch up with what has been typed.
func (s *sheet) sourceLags() bool { return s.explainsTyped() && !s.checker.settled }

// source returns the code whose decisions are shown. There is none while it may not run, or is known not to load.
func (s *sheet) source() (engine.Source, bool) {
	switch {
	case s.explainsTyped():
		return s.checker.sound, s.checker.sound.Path != ""
	case s.played.Origin == replay.Own || s.played.Origin == replay.Enclosed && s.allowed:
		return s.played.Source, true
	}
	return engine.Source{}, false
}

// update follows the file, and has the text checked. problem is why the last load failed.
func (s *sheet) update(c *ui.Context, problem error) {
	if !s.editable() {
		return
	}
	s.document.Poll()
	s.editor.SetText(s.document.Text())
	s.checker.update(c, s, problem)
}

// replace puts another text in the editor, as a step that can be undone.
func (s *sheet) replace(text string) {
	s.showsPlayed = false
	s.document.Edit(text)
	s.editor.SetText(text)
}

// keepTyped makes text that has never been run a version, so that replacing it loses nothing.
func (s *sheet) keepTyped(store versions.Store) {
	if s.unsaved() {
		_ = store.Note(s.typed()) // If that fails, Undo still has it.
	}
}

// save reports whether the file now holds the text.
func (s *sheet) save() bool {
	s.failure = s.document.Save()
	saved := s.failure == nil
	if errors.Is(s.failure, code.ErrConflict) {
		s.failure = nil // The document's state tells of it.
	}
	return saved
}

func (s *sheet) flush() error {
	if !s.editable() {
		return nil
	}
	return s.document.Flush()
}

func (s *sheet) close() {
	s.checker.job.Stop()
	if s.editable() {
		_ = s.document.Close() // Leaving has called flush, and asked the user if that failed.
		s.document = nil
	}
}
