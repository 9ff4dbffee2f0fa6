package ladder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"regolith/engine/files"
)

const (
	challengeExt      = ".json"
	maxChallengeBytes = 256 << 10
)

// Book is the folder of a player's challenges. Each has a file of its own, which only the program that
// plays it ever writes. So two copies of the app need no lock, and a damaged file costs one challenge and is left alone.
type Book struct{ Folder string }

// BookIn returns the book in a Regolith folder.
func BookIn(home files.Home) Book { return Book{Folder: home.Path("progress", "ladder")} }

// save writes a challenge whole, and gives it a file the first time.
func (b Book) save(c *Challenge) (err error) {
	data, _ := json.MarshalIndent(c, "", "  ") // Numbers, strings and a time can't fail.
	data = append(data, '\n')
	if c.file == "" {
		c.file, err = files.CreateNumbered(b.Folder, c.Begun.Format("2006-01-02 150405 ")+c.Rung, challengeExt, data)
	} else {
		err = files.Write(c.file, data)
	}
	if err != nil {
		return fmt.Errorf("the challenge wasn't saved: %w", err)
	}
	return nil
}

// Read returns every challenge that can be read.
func (b Book) Read() Record {
	var record Record
	paths, err := files.List(b.Folder, challengeExt)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		record.Unreadable = append(record.Unreadable, b.Folder)
	}
	for _, path := range paths {
		var c Challenge
		text, err := files.ReadText(path, maxChallengeBytes)
		if err != nil || json.Unmarshal([]byte(text), &c) != nil || !c.sound() {
			record.Unreadable = append(record.Unreadable, path)
			continue
		}
		record.Challenges = append(record.Challenges, c)
	}
	slices.SortStableFunc(record.Challenges, func(a, b Challenge) int { return a.Begun.Compare(b.Begun) })
	return record
}

// Warning says what could not be read, or is empty.
func (r Record) Warning() string {
	if len(r.Unreadable) == 0 {
		return ""
	}
	what := r.Unreadable[0]
	if more := len(r.Unreadable) - 1; more > 0 {
		what += fmt.Sprintf(" and %d more", more)
	}
	return fmt.Sprintf("A part of your ladder record can't be read, so it doesn't count. It has been left as it is: %s", what)
}
