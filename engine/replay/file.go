// Package replay is the file format of saved games, and the folder that holds them.
// It knows nothing of either arena's rules: those read and write the sections.
package replay

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"regolith/engine"
	"regolith/engine/files"
)

// Ext is the ending of a replay's file name.
const Ext = ".replay"

// Why a file is refused. Errors from this package, and from the arenas that read its sections, wrap one.
var (
	ErrForeign  = errors.New("not a Regolith replay")
	ErrCut      = errors.New("the replay is cut short")
	ErrDamaged  = errors.New("the replay is damaged")
	ErrNewer    = errors.New("the replay is from a newer Regolith; update to open it")
	ErrOlder    = errors.New("the replay was played under older rules, which this Regolith no longer has")
	ErrTooLarge = errors.New("the replay is too large")
)

// Damaged returns ErrDamaged with the detail of what was wrong.
func Damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrDamaged, fmt.Sprintf(format, args...))
}

// Header is what a list of saved games shows. It can be read without the rest of the file.
type Header struct {
	// Plan is the game that was asked for, with every setting filled in.
	engine.Plan
	// Hashes has one for each of the plan's bots. That of a bot written in Go is empty, and version 1 has none.
	Hashes []engine.Hash `json:"hashes,omitempty"`
	// RulesVersion is the version of the arena's rules that the game was played under.
	RulesVersion int       `json:"rules_version"`
	Saved        time.Time `json:"saved"`
	Turns        int       `json:"turns"`
	// Finished is false for a game that was saved before its end.
	Finished bool `json:"finished"`
	// Bookmark is the turn that was being watched when the game was saved, unless that was its first or last.
	Bookmark int `json:"bookmark,omitempty"`
	// Result is a short line for people, such as "hunter wins by elimination".
	Result string `json:"result"`
	// Thumbnail is the last position in the arena's map characters; see Thumbnail.
	Thumbnail []string `json:"thumbnail"`
}

// File is a whole replay.
type File struct {
	Header
	// Version is that of the format which the sections are in. Zero stands for FormatVersion.
	Version int
	// Sections holds the arena's data by name. Readers ignore names that they don't know.
	Sections map[string]Section
}

// Expect refuses a replay of another arena, or of rules newer than rulesVersion.
func (f *File) Expect(arena engine.Arena, rulesVersion int) error {
	if f.Arena != arena {
		return fmt.Errorf("%w of the %s arena", ErrForeign, arena)
	}
	if f.RulesVersion > rulesVersion {
		return ErrNewer
	}
	return nil
}

// Mismatch returns the error for a game that doesn't play out as it was saved. That is
// damage only if the arena still has the game's rules, as it does from version oldestRules on.
func (f *File) Mismatch(oldestRules int, cause error) error {
	if f.RulesVersion < oldestRules {
		return ErrOlder
	}
	return Damaged("%v", cause)
}

// Read reads the replay at path.
func Read(path string) (*File, error) {
	in, err := files.Open(path)
	if err != nil {
		return nil, files.Problem("read", path, err)
	}
	defer in.Close()
	var file *File
	if size, seekable := sizeOf(in); seekable {
		file, err = decode(in, size)
	} else {
		file, err = decodeStream(in)
	}
	if _, failed := errors.AsType[*fs.PathError](err); failed {
		return nil, files.Problem("read", path, err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// sizeOf returns the size of a file on a disk. A pipe or a folder has none.
func sizeOf(file *os.File) (int64, bool) {
	info, err := file.Stat()
	if err != nil || info.Mode().Type()&^fs.ModeIrregular != 0 {
		return 0, false
	}
	return info.Size(), true
}

// decodeStream reads a replay that has to be held in memory while it is unpacked, and so must be smaller.
func decodeStream(in io.Reader) (*File, error) {
	const most = MaxBytes / 4
	data, err := io.ReadAll(io.LimitReader(in, most+1))
	if err != nil {
		return nil, err
	}
	if len(data) > most {
		return nil, fmt.Errorf("%w to read from a pipe: the limit is %s", ErrTooLarge, files.Size(most))
	}
	return Decode(data)
}

// ReadHeader reads only the start of the replay at path.
func ReadHeader(path string) (Header, error) {
	file, err := files.Open(path)
	if err != nil {
		return Header{}, files.Problem("read", path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return Header{}, files.Problem("read", path, err)
	}
	header, _, err := decodeHeader(file, info.Size())
	return header, err
}

// Write saves the replay at path, whole or not at all. It replaces no other kind of file.
func (f *File) Write(path string) error {
	if err := CheckTarget(path); err != nil {
		return err
	}
	return files.WriteFrom(path, f.Fill)
}

// CheckTarget refuses a path at which saving a replay would destroy something else, such as a bot.
func CheckTarget(path string) error {
	info, err := os.Stat(path)
	if err != nil || info.Size() == 0 && !info.IsDir() {
		return nil // There is nothing to lose, and writing will say what else is wrong.
	}
	file, err := files.Open(path)
	if err != nil {
		return files.Problem("read", path, err)
	}
	defer file.Close()
	if _, err := readPreamble(file, info.Size()); err != nil {
		return fmt.Errorf("%s exists and is not a replay; saving won't overwrite it", path)
	}
	return nil
}

// MaxThumbnailSide is the most characters along one side of a thumbnail.
const MaxThumbnailSide = 96

// Thumbnail shrinks the rows of a map to MaxThumbnailSide, if they exceed it.
// A block that holds one of the characters in keep, such as a robot, shows that.
func Thumbnail(rows []string, keep string) []string {
	step := (max(len(rows), len(rows[0])) + MaxThumbnailSide - 1) / MaxThumbnailSide
	var kept [256]bool
	for i := range len(keep) {
		kept[keep[i]] = true
	}
	small := engine.NewGrid[byte]((len(rows[0])+step-1)/step, (len(rows)+step-1)/step)
	for y, row := range rows {
		for x := range len(row) {
			if cell := &small.Cells[y/step*small.Width+x/step]; *cell == 0 || kept[row[x]] {
				*cell = row[x]
			}
		}
	}
	return small.Rows(func(symbol byte) byte { return symbol })
}
