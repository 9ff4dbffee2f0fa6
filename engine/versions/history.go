package versions

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/words"
)

// MaxResults is how many of a version's latest results are kept.
const MaxResults = 10

const (
	versionFile  = "version.json"
	resultExt    = ".result"
	maxNoteBytes = 256 << 10
)

// Version is one text that a file has held. Store.Text gives the text.
type Version struct {
	Hash engine.Hash `json:"-"`
	// Path is the file's, in full.
	Path string `json:"path"`
	// FirstPlayed and LastPlayed are when a game of it was first and last watched or saved.
	FirstPlayed time.Time `json:"first_played"`
	LastPlayed  time.Time `json:"-"`
	// Results is newest first. A game that is played again counts once.
	Results []Result `json:"-"`
}

// Result is how a version did in one game.
type Result struct {
	Played time.Time `json:"played"`
	// Plan is the game, with the user's own paths. The version was its bot of the index Seat.
	Plan engine.Plan `json:"plan"`
	Seat int         `json:"seat"`
	// Hashes has the version of each of the plan's bots, or "" for one written in Go.
	Hashes []engine.Hash `json:"hashes"`
	timeline.Outcome
}

// Remember keeps the bots that this program has played a game with, and their
// results if it has ended. It takes nothing from a game that was opened from a file.
func (s Store) Remember(game timeline.Recording) error {
	if s.Folder == "" {
		return nil
	}
	var failures []error
	result := Result{Played: time.Now(), Plan: game.Plan()}
	for _, code := range game.Code() {
		result.Hashes = append(result.Hashes, code.Hash)
	}
	outcomes := game.Outcomes()
	for seat, code := range game.Code() {
		// A built-in bot that has a source goes by its name, and is no file of the user's.
		file, constants := words.CutConstants(result.Plan.Bots[seat])
		if code.Origin != replay.Own || code.Source.Path != file {
			continue
		}
		failures = append(failures, s.keep(code))
		if constants != "" {
			continue // The file never said this, so it is no part of its history.
		}
		folder, err := s.noteVersion(code)
		failures = append(failures, err)
		if err == nil && outcomes != nil {
			result.Seat = seat
			result.Outcome = outcomes[seat]
			failures = append(failures, noteResult(folder, result))
		}
	}
	// A replay holds its map, but not where the file is.
	if ground := game.MapCode(); ground.Origin == replay.Own {
		_, err := s.noteVersion(ground)
		failures = append(failures, err)
	}
	return cmp.Or(failures...)
}

// noteVersion notes that a file holds a version now, and returns the folder for its results.
func (s Store) noteVersion(code replay.Code) (folder string, err error) {
	path, key := locate(code.Source.Path)
	folder = s.path("files", key, string(code.Hash))
	note, now := filepath.Join(folder, versionFile), time.Now()
	if _, known := readVersion(folder); !known {
		if err := writeJSON(note, Version{Path: path, FirstPlayed: now}); err != nil {
			return "", err
		}
	}
	_ = os.Chtimes(note, now, now) // Where that fails, LastPlayed stays early.
	return folder, nil
}

// locate returns a file's full path, and a key that is the same for every way to name the file.
func locate(path string) (full, key string) {
	full, err := filepath.Abs(path)
	if err != nil {
		full = path
	}
	same := full
	// The file itself may be gone, while its history is still wanted.
	if folder, err := filepath.EvalSymlinks(filepath.Dir(full)); err == nil {
		same = filepath.Join(folder, filepath.Base(full))
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		same = strings.ToLower(same)
	}
	return full, shortHash([]byte(same))
}

func shortHash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

func noteResult(folder string, result Result) error {
	game := result.Plan
	game.Bots = nil
	for _, bot := range result.Plan.Bots {
		game.Bots = append(game.Bots, words.Base(bot))
	}
	key, _ := json.Marshal([]any{game, result.Seat, result.Hashes}) // Plain numbers and strings can't fail.
	if err := writeJSON(filepath.Join(folder, shortHash(key)+resultExt), result); err != nil {
		return err
	}
	_, paths := readResults(folder)
	for _, path := range paths[min(len(paths), MaxResults):] {
		_ = os.Remove(path) // Another program may have been quicker.
	}
	return nil
}

// History returns the versions of the file at a path, in the order in which they were first played.
func (s Store) History(path string) []Version {
	if s.Folder == "" {
		return nil
	}
	_, key := locate(path)
	entries, _ := os.ReadDir(s.path("files", key)) // A file that was never played has no folder.
	var history []Version
	for _, entry := range entries {
		folder := s.path("files", key, entry.Name())
		if version, found := readVersion(folder); found {
			version.Results, _ = readResults(folder)
			history = append(history, version)
		}
	}
	slices.SortStableFunc(history, func(a, b Version) int { return a.FirstPlayed.Compare(b.FirstPlayed) })
	return history
}

func readVersion(folder string) (Version, bool) {
	version := Version{Hash: engine.Hash(filepath.Base(folder))}
	note := filepath.Join(folder, versionFile)
	info, err := os.Stat(note)
	if errors.Join(err, readJSON(note, &version)) != nil {
		return Version{}, false
	}
	version.LastPlayed = info.ModTime()
	return version, version.Hash.Valid()
}

// readResults returns a version's results, newest first, and their files.
func readResults(folder string) (results []Result, paths []string) {
	byPath := map[string]Result{}
	listed, _ := files.List(folder, resultExt) // What can't be read is as good as missing.
	for _, path := range listed {
		var result Result
		if readJSON(path, &result) == nil {
			byPath[path] = result
			paths = append(paths, path)
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return byPath[b].Played.Compare(byPath[a].Played) })
	for _, path := range paths {
		results = append(results, byPath[path])
	}
	return results, paths
}

func readJSON(path string, value any) error {
	data, err := files.Read(path, maxNoteBytes)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, value)
}

func writeJSON(path string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return files.Write(path, data)
}
