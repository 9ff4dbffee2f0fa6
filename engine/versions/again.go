package versions

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/words"
)

// Plan returns a recording's plan with the folders that its replay lacks, so that it can be played again. A bot
// is the user's file that has held that version, as it is now, or else a copy of the version. Code that only came
// in a replay is never put in a file, where it would run unasked: such a bot keeps its bare name.
func (s Store) Plan(game timeline.Recording) engine.Plan {
	plan := game.Plan()
	plan.Bots = slices.Clone(plan.Bots)
	for seat, code := range s.Find(game.Code()) {
		switch name := plan.Bots[seat]; {
		case files.IsSource(name):
			plan.Bots[seat] = s.builtFileOf(name, code)
		case code.Origin == replay.Own && files.Ext(name) != "":
			plan.Bots[seat] = s.fileOf(name, code)
		}
	}
	if ground := game.MapCode(); ground.Origin != replay.Missing {
		plan.Map = s.fileOf(plan.Map, ground)
	}
	return plan
}

// builtFileOf is fileOf for a source, which playing would build. A replay's word is not enough for that, so
// unless the user has played that very version from a file of that name, the bot becomes its module.
func (s Store) builtFileOf(name string, code replay.Code) string {
	module := strings.TrimSuffix(name, filepath.Ext(name)) + files.ModuleExt
	if code.Origin != replay.Own {
		return module
	}
	if path, found := s.latestFile(words.Base(name), code.Hash); found && s.Folder != "" {
		return path
	}
	return s.fileOf(words.Base(module), code)
}

// fileOf returns a file for a version that a plan names, or else the name as it is.
func (s Store) fileOf(name string, code replay.Code) string {
	if s.Folder == "" || words.Base(name) != name && exists(name) {
		return name
	}
	if path, found := s.latestFile(words.Base(name), code.Hash); found {
		return path
	}
	// The user may have changed an earlier copy, which is then theirs to keep.
	path := filepath.Join(s.CopiesOf(code.Hash), copyName(name))
	if !exists(path) && files.Write(path, []byte(code.Source.Text)) != nil {
		return name
	}
	return path
}

// copyName keeps the ending of a name that is otherwise made safe, since the ending tells the language.
func copyName(name string) string {
	file, _ := words.CutConstants(name)
	ending := files.Ext(words.Base(file))
	if ending == "" {
		return files.SafeName(words.Name(name))
	}
	return files.SafeName(words.Name(name)) + "." + files.SafeName(ending)
}

// latestFile returns the file of a name that has held a version most recently, and is still there.
func (s Store) latestFile(name string, hash engine.Hash) (path string, found bool) {
	var latest Version
	entries, _ := os.ReadDir(s.path("files")) // With no folder there are none.
	for _, entry := range entries {
		version, held := readVersion(s.path("files", entry.Name(), string(hash)))
		if held && words.Base(version.Path) == name && exists(version.Path) && version.LastPlayed.After(latest.LastPlayed) {
			latest = version
		}
	}
	return latest.Path, latest.Path != ""
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
