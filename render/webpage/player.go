package webpage

import (
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/infsabot"
	"regolith/rover"
)

//go:generate go run regolith/cmd/pack player

//go:embed built
var built embed.FS

// The reasons why a build can't make pages.
var (
	ErrNoPlayer = errors.New("this build has no web player: run `go generate ./...` and build it again")
	ErrStale    = errors.New("this build's web player is outdated: run `go generate ./...` and build it again")
)

// Player is cmd/player, built for the browser.
type Player struct {
	// Module is gzipped WebAssembly, and Runtime the script that Go needs beside it.
	Module, Runtime []byte
	// Licences has those of everything in the two.
	Licences []byte
}

// stamp tells what a player was built from.
type stamp struct {
	Versions map[string]int `json:"versions"`
	// Sources has the hash of each file, by its path from the top of the project.
	Sources map[string]string `json:"sources"`
}

const stampFile = "stamp.json"

func versions() map[string]int {
	return map[string]int{"format": replay.FormatVersion, "infsabot": infsabot.RulesVersion, "rover": rover.RulesVersion}
}

func (p *Player) files() map[string]*[]byte {
	return map[string]*[]byte{"player.wasm.gz": &p.Module, "wasm_exec.js": &p.Runtime, "licences.txt": &p.Licences}
}

// Store writes the player to a folder, with a stamp of the project's files that it was built from.
func (p *Player) Store(folder string, project fs.FS, sources []string) error {
	made := stamp{Versions: versions(), Sources: map[string]string{}}
	for _, path := range sources {
		hash, err := hashOf(project, path)
		if err != nil {
			return err
		}
		made.Sources[path] = hash
	}
	for name, data := range p.files() {
		if err := files.Write(filepath.Join(folder, name), *data); err != nil {
			return err
		}
	}
	text, _ := json.Marshal(made) // Plain numbers and strings can't fail.
	return files.Write(filepath.Join(folder, stampFile), text)
}

func hashOf(project fs.FS, path string) (string, error) {
	data, err := fs.ReadFile(project, path)
	return fmt.Sprintf("%x", sha256.Sum256(data)), err
}

// BuiltIn returns the player that this program was built with, or else ErrNoPlayer or ErrStale.
func BuiltIn() (*Player, error) {
	folder, _ := fs.Sub(built, "built") // It fails only for a name that can't be one.
	project, builtAt := ownSource()
	return load(folder, project, builtAt)
}

// ownSource returns the project that this program was built from, and when that was.
// A release names no folder, and is built straight after its player; it gets nil.
func ownSource() (project fs.FS, builtAt time.Time) {
	_, thisFile, _, _ := runtime.Caller(0)
	program, _ := os.Executable()
	info, err := os.Stat(program)
	if err != nil || !filepath.IsAbs(thisFile) {
		return nil, time.Time{}
	}
	return os.DirFS(filepath.Join(filepath.Dir(thisFile), "..", "..")), info.ModTime()
}

func load(folder, project fs.FS, builtAt time.Time) (*Player, error) {
	var made stamp
	text, err := fs.ReadFile(folder, stampFile)
	if err != nil || json.Unmarshal(text, &made) != nil {
		return nil, ErrNoPlayer
	}
	if !maps.Equal(made.Versions, versions()) || project != nil && made.changedBefore(builtAt, project) {
		return nil, ErrStale
	}
	player := &Player{}
	for name, data := range player.files() {
		*data, err = fs.ReadFile(folder, name)
		if err != nil {
			return nil, ErrNoPlayer
		}
	}
	return player, nil
}

// changedBefore reports whether a source changed between the building of the player and that of the program.
// A later change has reached neither, and so does no harm.
func (s stamp) changedBefore(builtAt time.Time, project fs.FS) bool {
	for path, want := range s.Sources {
		info, err := fs.Stat(project, path)
		if err != nil || info.ModTime().After(builtAt) {
			continue
		}
		if hash, err := hashOf(project, path); err == nil && hash != want {
			return true
		}
	}
	return false
}
