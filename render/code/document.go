package code

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"regolith/engine/drafts"
	"regolith/engine/files"
	"regolith/engine/textfile"
)

// State is how a document's text stands to its file.
type State uint8

// The states of a document.
const (
	Saved    State = iota
	Unsaved        // The text has changed, and the file hasn't.
	Conflict       // Both have. KeepMine or TakeTheirs settles it.
	Missing        // The file has been deleted or renamed. Save makes it again.
)

// ErrConflict is why Save refuses to write over changes that the user hasn't seen.
var ErrConflict = errors.New("the file has been changed by another program")

// Document is a bot's file while it is being edited. What is typed goes into a draft until it is saved,
// and neither the text nor the file is ever replaced without the other having been taken into account.
type Document struct {
	// Recovered says that the text came from a draft, which an earlier run of the app left. Saving clears it.
	Recovered bool

	home  files.Home
	path  string
	text  string
	base  textfile.Stored  // The file as it was when the text last agreed with it.
	disk  *textfile.Stored // The file as it was last seen, or nil if it was missing.
	draft *drafts.Draft

	polledAt time.Time
	seen     fs.FileInfo // Of the file when it was last read, if it had been at rest for a while by then.
}

func draftFolder(home files.Home) string { return home.Unsaved("bots") }

// Open opens a bot's file, with the text that was left unsaved in it, if there is any.
func Open(home files.Home, path string) (*Document, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	d := &Document{home: home, path: path}
	if err := d.read(); err != nil {
		return nil, err
	}
	draft, work, found := drafts.Recover(draftFolder(home), func(w drafts.Work) bool { return w.Path == path || files.Same(w.Path, path) })
	switch {
	case found:
		d.draft = draft
		d.text = string(work.Text)
		d.base = textfile.Decode(work.Base)
	case d.disk == nil:
		return nil, files.Problem("read", path, fs.ErrNotExist)
	default:
		d.draft = drafts.New(draftFolder(home))
	}
	d.update(d.reconcile)
	d.Recovered = d.State() != Saved
	if !d.Recovered {
		d.draft.Discard()
	}
	return d, nil
}

// Abandoned returns the paths of the bots that have unsaved text from an earlier run of the app, the newest first.
// Open gives the text back, even if the file has gone.
func Abandoned(home files.Home) []string {
	var paths []string
	for _, work := range drafts.Abandoned(draftFolder(home)) {
		paths = append(paths, work.Path)
	}
	return paths
}

// Path returns the whole path of the file.
func (d *Document) Path() string { return d.path }

// Text returns the text, whose lines end in "\n". It keeps any bytes of the file that aren't UTF-8.
func (d *Document) Text() string { return d.text }

// FileText returns the text of the file as it was last seen: in a conflict, the other side.
func (d *Document) FileText() string {
	if d.disk == nil {
		return ""
	}
	return d.disk.Text
}

// State returns how the text stands to the file, as that was last seen.
func (d *Document) State() State {
	switch {
	case d.disk == nil:
		return Missing
	case d.text == d.disk.Text:
		return Saved
	case d.base.Text == d.disk.Text:
		return Unsaved
	}
	return Conflict
}

// DraftErr returns why the text isn't safe in a draft, if it isn't.
func (d *Document) DraftErr() error { return d.draft.Err() }

// Edit takes the text as the user has made it.
func (d *Document) Edit(text string) {
	if text != d.text {
		d.update(func() { d.text = text })
	}
}

// Poll looks at the file, at most a few times a second, and reports whether the text has changed by following it.
// It follows when there is nothing unsaved.
func (d *Document) Poll() bool {
	const interval = 250 * time.Millisecond
	if time.Since(d.polledAt) < interval {
		return false
	}
	d.polledAt = time.Now()
	info, err := os.Stat(d.path)
	if err == nil && d.seen != nil && os.SameFile(info, d.seen) && info.Size() == d.seen.Size() && info.ModTime().Equal(d.seen.ModTime()) {
		return false
	}
	// Some file systems keep times to two seconds, so a file that is any younger could change unnoticed.
	d.seen = nil
	if err == nil && time.Since(info.ModTime()) > 3*time.Second {
		d.seen = info
	}
	before := d.text
	// A file that can't be read is left as it was last seen. Saving reports it.
	d.update(func() {
		if d.read() == nil {
			d.reconcile()
		}
	})
	return d.text != before
}

func (d *Document) read() error {
	data, err := files.Read(d.path, files.MaxBotBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		d.disk = nil
	case err != nil:
		return err
	default:
		d.disk = new(textfile.Decode(data))
	}
	return nil
}

// reconcile follows the file, unless that would lose something.
func (d *Document) reconcile() {
	if d.disk != nil && d.text == d.base.Text {
		d.text = d.disk.Text
	}
}

// update makes a change, and then brings the draft into line with it.
func (d *Document) update(change func()) {
	text, base, state := d.text, d.base.Text, d.State()
	change()
	// The file's line ends may have changed by themselves, and those are the ones to keep.
	if now := d.State(); now == Saved || now == Unsaved {
		d.base = *d.disk
	}
	switch {
	case d.text == text && d.base.Text == base && d.State() == state:
	case d.State() == Saved:
		d.Recovered = false
		d.draft.Discard()
	default:
		d.draft.Keep(drafts.Work{Path: d.path, Text: []byte(d.text), Base: d.base.Data})
	}
}

// Save writes the text in the file's own encoding and line ends. If the file has changed too, it fails with ErrConflict.
// If only the file has, the text follows it.
func (d *Document) Save() error {
	return d.withFile(func() error {
		d.reconcile()
		switch d.State() {
		case Saved:
			return nil
		case Conflict:
			return fmt.Errorf("%s wasn't saved: %w", filepath.Base(d.path), ErrConflict)
		}
		return d.write()
	})
}

// KeepMine settles a conflict by saving the text. It first sets a copy of the file aside, and returns the path of that.
func (d *Document) KeepMine() (aside string, err error) {
	err = d.withFile(func() error {
		if d.State() == Conflict {
			aside, err = d.setAside(d.disk.Data)
			if err != nil {
				return err
			}
		}
		return d.write()
	})
	return aside, err
}

// TakeTheirs gives up the text for the file's. It first sets the text aside in a file, and returns the path of that.
// If the file is missing, only the draft goes, and the document is left to be closed.
func (d *Document) TakeTheirs() (aside string, err error) {
	err = d.withFile(func() error {
		if d.State() != Saved {
			aside, err = d.setAside(d.base.Encode(d.text))
		}
		if err == nil && d.disk != nil {
			d.text = d.disk.Text
		}
		return err
	})
	if err == nil {
		d.draft.Discard()
	}
	return aside, err
}

// withFile reads the file afresh and acts on it, while no other copy of the app can.
func (d *Document) withFile(act func() error) (err error) {
	// Where there can be no lock, only the moment between reading and writing is unguarded.
	_ = os.MkdirAll(draftFolder(d.home), 0o777)
	lock := flock.New(filepath.Join(draftFolder(d.home), "saving.lock"))
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	defer lock.Close()

	d.update(func() {
		err = d.read()
		if err == nil {
			err = act()
		}
	})
	return err
}

func (d *Document) write() error {
	format := d.base
	if d.disk != nil {
		format = *d.disk
	}
	data := format.Encode(d.text)
	if len(data) > files.MaxBotBytes {
		return fmt.Errorf("%s would be too large: the limit is %s", filepath.Base(d.path), files.Size(files.MaxBotBytes))
	}
	if err := files.Write(d.path, data); err != nil {
		return err
	}
	d.disk = new(textfile.Decode(data))
	// They differ only if something was pasted that the encoding can't hold.
	d.text = d.disk.Text
	return nil
}

func (d *Document) setAside(data []byte) (string, error) {
	return files.CreateNumbered(d.home.Path("set aside"), files.Stem(d.path), filepath.Ext(d.path), data)
}

// Flush writes the draft now. If that fails, leaving would lose the text.
func (d *Document) Flush() error { return d.draft.Flush() }

// Close leaves what is unsaved in its draft, for the next Open. It fails if that couldn't be written.
func (d *Document) Close() error { return d.draft.Close() }
