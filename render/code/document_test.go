package code_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"regolith/engine/files"
	"regolith/render/code"
)

// desk is a bot's file and a user's folder.
type desk struct {
	*testing.T
	home files.Home
	path string
}

func newDesk(t *testing.T, contents string) desk {
	k := desk{T: t, home: files.Home(t.TempDir()), path: filepath.Join(t.TempDir(), "mine.star")}
	k.write(contents)
	return k
}

func (k desk) write(contents string) { k.must(os.WriteFile(k.path, []byte(contents), 0o666)) }

func (k desk) must(err error) {
	k.Helper()
	if err != nil {
		k.Fatal(err)
	}
}

func (k desk) open() *code.Document {
	k.Helper()
	d, err := code.Open(k.home, k.path)
	k.must(err)
	k.Cleanup(func() { _ = d.Close() })
	return d
}

func (k desk) holds(path, want string) {
	k.Helper()
	data, err := os.ReadFile(path)
	k.must(err)
	expect(k.T, filepath.Base(path), string(data), want)
}

func (k desk) await(d *code.Document, state code.State, fileText string) {
	k.Helper()
	for start := time.Now(); d.State() != state || d.FileText() != fileText; time.Sleep(5 * time.Millisecond) {
		d.Poll()
		if time.Since(start) > time.Minute {
			k.Fatalf("the state is still %v, with %q in the file", d.State(), d.FileText())
		}
	}
}

func TestASaveKeepsTheFormOfTheFile(t *testing.T) {
	for before, after := range map[string]string{
		"a\nb":                              "a\nnew\nb",
		"a\r\nb\r\n":                        "a\r\nnew\r\nb\r\n",
		"a\rb\r":                            "a\rnew\rb\r",
		"a\r\nb\nc\r\n":                     "a\r\nnew\r\nb\nc\r\n",
		"\xef\xbb\xbfa\r\nb":                "\xef\xbb\xbfa\r\nnew\r\nb",
		"a # caf\xe9\nb\xff":                "a # caf\xe9\nnew\nb\xff",
		"\xff\xfea\x00\n\x00\x00\xd8b\x00!": "\xff\xfea\x00\n\x00n\x00e\x00w\x00\n\x00\x00\xd8b\x00!",
		"\xfe\xff\x00\n\xd8\x3d\xde\x80":    "\xfe\xff\x00\n\x00n\x00e\x00w\x00\n\xd8\x3d\xde\x80",
	} {
		k := newDesk(t, before)
		d := k.open()
		d.Edit(strings.Replace(d.Text(), "\n", "\nnew\n", 1))
		expect(t, "state", d.State(), code.Unsaved)
		k.must(d.Save())
		k.holds(k.path, after)
		expect(t, "state", d.State(), code.Saved)
		expect(t, "drafts", len(code.Abandoned(k.home)), 0)
	}
}

func TestWhatIsSavedIsWhatTheGameReads(t *testing.T) {
	k := newDesk(t, "")
	join := func(pieces ...string) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 9), func(parts []string) string { return strings.Join(parts, "") })
	}
	rapid.Check(t, func(t *rapid.T) {
		mark := rapid.SampledFrom([]string{"", "\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}).Draw(t, "mark")
		k.write(mark + join("a", "\x00", "\r", "\n", "\r\n").Draw(t, "file"))
		d := k.open()
		text := join("a", "é", "🚀", "\n", "\n").Draw(t, "text")
		d.Edit(text)
		k.must(d.Save())
		// Half a unit of UTF-16 at the end is kept, and read as a character.
		if read, err := files.ReadText(k.path, files.MaxBotBytes); err != nil || strings.TrimSuffix(read, "\ufffd") != text {
			t.Fatalf("saved %q, read %q: %v", text, read, err)
		}
	})
}

func TestUnsavedTextComesBack(t *testing.T) {
	k := newDesk(t, "old\r\n")
	first := k.open()
	first.Edit("typed\n")
	expect(t, "another copy's text", k.open().Text(), "old\n")
	k.must(first.Close())
	k.holds(k.path, "old\r\n")
	expect(t, "abandoned", code.Abandoned(k.home), []string{k.path})

	again := k.open()
	expect(t, "recovered", fmt.Sprint(again.Text(), again.Recovered, again.State()), fmt.Sprint("typed\n", true, code.Unsaved))
	k.must(again.Close())
	k.write("changed meanwhile\n")
	expect(t, "after an outside edit", k.open().State(), code.Conflict)
}

func TestAnOutsideEditIsFollowedUnlessSomethingIsUnsaved(t *testing.T) {
	k := newDesk(t, "one\n")
	d := k.open()
	k.write("two\r\n")
	k.await(d, code.Saved, "two\n")
	expect(t, "text", d.Text(), "two\n")

	d.Edit("mine\n")
	k.write("theirs\r\n")
	expect(t, "saving", errors.Is(d.Save(), code.ErrConflict), true)
	k.holds(k.path, "theirs\r\n")
	aside, err := d.KeepMine()
	k.must(err)
	k.holds(aside, "theirs\r\n")
	k.holds(k.path, "mine\r\n")

	d.Edit("mine again\n")
	k.write("theirs again\n")
	k.await(d, code.Conflict, "theirs again\n")
	aside, err = d.TakeTheirs()
	k.must(err)
	k.holds(aside, "mine again\r\n")
	expect(t, "settled", fmt.Sprint(d.Text(), d.State()), fmt.Sprint("theirs again\n", code.Saved))
}

func TestTheTextOutlivesItsFile(t *testing.T) {
	k := newDesk(t, "old\r\n")
	d := k.open()
	d.Edit("typed\n")
	k.must(os.Rename(k.path, k.path+".moved"))
	k.await(d, code.Missing, "")
	k.must(d.Close())

	d = k.open()
	expect(t, "text", d.Text(), "typed\n")
	k.must(d.Save())
	k.holds(k.path, "typed\r\n")
	k.holds(k.path+".moved", "old\r\n")

	d.Edit("unwanted\n")
	k.must(os.Remove(k.path))
	aside, err := d.TakeTheirs()
	k.must(err)
	k.must(d.Close())
	k.holds(aside, "unwanted\r\n")
	expect(t, "drafts", code.Abandoned(k.home), nil)

	_, err = code.Open(k.home, k.path+".never")
	expect(t, "a file that never was", errors.Is(err, fs.ErrNotExist), true)
}

func TestOfCopiesThatSaveAtOnceOnlyOneDoes(t *testing.T) {
	k := newDesk(t, "old")
	var copies []*code.Document
	for i := range 4 {
		copies = append(copies, k.open())
		copies[i].Edit(fmt.Sprint("copy ", i))
	}
	var saves sync.WaitGroup
	for _, d := range copies {
		saves.Go(func() { _ = d.Save() })
	}
	saves.Wait()
	for i, d := range copies {
		expect(t, "text", d.Text(), fmt.Sprint("copy ", i))
		if d.State() == code.Saved {
			k.holds(k.path, d.Text())
		}
		k.must(d.Close())
	}
	expect(t, "drafts", len(code.Abandoned(k.home)), len(copies)-1)
}
