package mission

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/engine/files"
	"regolith/engine/words"
)

// The limits of a mission's file.
const (
	maxHints, maxGoals = 10, 12
	maxTitle, maxGoal  = 40, 120
	maxBound           = 1_000_000_000_000
)

func missionKeys() []string {
	return []string{
		"title", "teaches", "arena", "maps", "opponent", "hints", "lesson", "manual", "by_hand", "by_breeding", "same_language",
		"rules", "fresh", "goal", "advice", "score",
	}
}

// loader fills in a mission from its files.
type loader struct{ *Mission }

// Load reads and checks the mission in a folder. It runs no bot. An error names a file, and the line if there is one.
func Load(folder Folder, arenas []*Arena) (*Mission, error) {
	file, err := folder.text(FileName)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder.Path, err)
	}
	root, err := parseDocument(file)
	if err != nil {
		return nil, err
	}
	m := loader{Mission: &Mission{ID: idOf(folder), Folder: folder}}
	root.allow(missionKeys())
	m.Arena = findArena(root, arenas)
	for _, read := range []func(table){m.readRules, m.readGoals, m.readAdvice, m.readWords, m.readCode, m.readOpponent, m.readMaps, m.readWays} {
		if root.mistake == nil {
			read(root)
		}
	}
	if root.mistake != nil {
		return nil, root.mistake
	}
	m.addRepeatGoal()
	if folder.Builtin() {
		return m.Mission, nil // Tests play these, and the list of missions must be quick.
	}
	return m.Mission, m.checkMaps()
}

func idOf(folder Folder) string {
	name := folder.Path
	if whole, err := filepath.Abs(name); err == nil && !folder.Builtin() {
		name = whole
	}
	name = strings.NewReplacer(" ", "-", "_", "-").Replace(strings.ToLower(filepath.Base(name)))
	number, rest, _ := strings.Cut(name, "-")
	rest = strings.Trim(rest, "-")
	if rest != "" && strings.Trim(number, "0123456789.") == "" {
		name = rest
	}
	return files.SafeName(name)
}

func findArena(root table, arenas []*Arena) *Arena {
	var names []string
	for _, arena := range arenas {
		if strings.EqualFold(root.text("arena"), string(arena.Name)) {
			return arena
		}
		names = append(names, string(arena.Name))
	}
	root.require("arena")
	root.fail("arena", words.Unknown("arena", root.text("arena"), names))
	return nil
}

func (m loader) readWords(root table) {
	root.require("title")
	m.Title = root.line("title", maxTitle)
	m.Teaches = root.line("teaches", maxTitle)
	m.Lesson = root.text("lesson")
	m.Manual = root.text("manual")
	for _, hint := range root.texts("hints", maxHints) {
		m.Hints = append(m.Hints, strings.TrimSpace(hint))
	}
	briefing, err := m.Folder.text("briefing.md")
	root.fail("", err)
	m.Briefing = strings.TrimSpace(briefing.Text)
}

func (m loader) readRules(root table) {
	m.Settings = map[string]int{}
	maps.Copy(m.Settings, m.Arena.Usual)
	rules := root.table("rules")
	for _, key := range rules.keys() {
		setting, err := m.Arena.Settings.Find(key)
		if err != nil {
			rules.refuseKey(key, err)
			return
		}
		most, capped := m.Arena.Most[setting.Name]
		if !capped {
			most = setting.Max
		}
		m.Settings[setting.Name] = rules.number(key, setting.Min, most)
	}
	rules.allow(slices.Collect(maps.Keys(m.Settings)))
}

// readCode finds the bots that a folder holds by their names: start, solution, and any that begin with cheat.
func (m loader) readCode(root table) {
	endings := m.Arena.Bots.EntryEndings()
	read := func(pattern string) []engine.Source {
		var sources []engine.Source
		for _, name := range m.Folder.matching(func(name string) bool {
			matches, _ := filepath.Match(pattern, strings.ToLower(files.Stem(name)))
			return matches && slices.Contains(endings, files.Ext(name))
		}) {
			source, err := m.Folder.bot(name)
			root.fail("", err)
			sources = append(sources, source)
		}
		return sources
	}
	m.Cheats = read("cheat*")
	starts, solutions := read("start"), read("solution")
	switch {
	case len(starts) != 1 || starts[0].Binary():
		root.failf("", "the mission's folder needs one file of starting code, such as start%s", endings[0])
	case len(solutions) > 1:
		root.failf("", "the mission's folder has both %s and %s", words.Base(solutions[0].Path), words.Base(solutions[1].Path))
	case len(solutions) == 1:
		m.Solution = solutions[0]
		m.Start = starts[0]
	default:
		m.Start = starts[0]
	}
}

func (m loader) readOpponent(root table) {
	if !m.Arena.Contested {
		if root.has("opponent") {
			root.failf("opponent", "a %s mission has no opponent", m.Arena.Name)
		}
		return
	}
	root.require("opponent")
	m.Opponent = root.text("opponent")
	if _, isFile := m.Arena.Bots.LanguageOf(m.Opponent); isFile {
		var err error
		m.OpponentSource, err = m.Folder.bot(m.Opponent)
		root.fail("opponent", err)
	} else if builtins := catalogue.Names(m.Arena.Bots.Builtins); !slices.Contains(builtins, strings.ToLower(m.Opponent)) {
		root.fail("opponent", words.Unknown("opponent", m.Opponent, append(builtins, "a bot's file in the mission's folder")))
	}
}

// readWays reads how the mission is played, which must suit its arena and its maps.
func (m loader) readWays(root table) {
	m.ByHand = root.flag("by_hand")
	m.ByBreeding = root.flag("by_breeding")
	m.SameLanguage = root.flag("same_language")
	language, _ := m.Arena.Bots.LanguageOf(m.Start.Path)
	switch {
	case m.ByHand && m.Arena.Drive == nil:
		root.failf("by_hand", "%s can't be played by hand", m.Arena.Name)
	case m.ByHand && (len(m.own) > 1 || m.fresh.count > 0):
		root.failf("by_hand", "a mission that is driven by hand has one map, and no fresh ones")
	case m.ByBreeding && (language.Name != "strategy" || m.OpponentSource.Path != "" || m.own[0].rows != nil):
		root.failf("by_breeding", "breeding needs a start.strategy, a built-in opponent and a built-in kind of map")
	}
}
