// Package exporting has the dialogs that write a game to a file, for the viewer and for the saved games.
package exporting

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/render/export"
	"regolith/render/job"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// The key and the tooltip of a button that opens a Dialog.
const (
	Key = "Ctrl+E"
	Tip = "Export a web page, an animation, a picture, the figures or a replay"
)

const width = 70 * ui.Unit

// Subject is a game to export.
type Subject struct {
	Recording timeline.Recording
	// Name begins that of the file.
	Name  string
	Store versions.Store
	Code  []replay.Code
	// Original is the header of the game's own file, if it is to keep its date.
	Original replay.Header
	// Turn is the one on show, and Reached the furthest that the user may be shown.
	Turn, Reached int
	// Camera is the view that is offered beside that of the whole board.
	Camera export.View
	// WantAll, unless nil, is called in each frame in which the game must play on to its end.
	WantAll func()
}

// Dialog leads through an export: first the format, then what to show, then the file, then the progress.
type Dialog struct {
	// Folder is where the last file went, or the first will go.
	Folder string

	subject *Subject // Nil while the dialog is closed.
	formats formats
	format  format
	framing *framing
	browser *ui.Browser
	options export.Options
	path    string
	// writing has the share that is done as its state.
	writing *job.Job[float64]
}

// Open begins an export.
func (d *Dialog) Open(subject Subject) {
	d.Close()
	d.subject = &subject
	d.formats = newFormats(subject)
}

// Busy reports whether the dialog is open.
func (d *Dialog) Busy() bool { return d.subject != nil }

// Close ends the dialog, and any export that it began.
func (d *Dialog) Close() {
	d.writing.Close()
	*d = Dialog{Folder: d.Folder}
}

// ShowOver shows the dialog, if it is open.
func (d *Dialog) ShowOver(c *ui.Context) {
	if d.subject == nil {
		return
	}
	c.SetTopic("exports.md")
	var answer ui.Answer
	switch {
	case d.writing.Ended():
		d.report(c)
		d.Close()
	case d.writing.Running():
		d.showProgress(c)
	case d.browser != nil:
		d.path, answer = c.Browse(d.browser)
		if answer == ui.Yes {
			d.start()
		}
	case d.framing != nil:
		answer = d.framing.show(c)
		if answer == ui.Yes {
			d.options = d.framing.options()
			d.askForFile(d.framing.suffix())
		}
	default:
		d.format, answer = d.formats.show(c)
		if answer == ui.Yes && d.format.framed {
			d.framing = newFraming(*d.subject, d.format)
		} else if answer == ui.Yes {
			d.askForFile("")
		}
	}
	if answer == ui.No {
		d.Close()
	}
}

func (d *Dialog) askForFile(suffix string) {
	name := files.SafeName(d.subject.Name+suffix) + d.format.ending
	d.browser = &ui.Browser{Title: "Export to", Folder: d.Folder, Endings: []string{d.format.ending}, Saving: true, Name: name}
}

func (d *Dialog) start() {
	d.Folder = filepath.Dir(d.path)
	path, recording, options, playOut := d.path, d.subject.Recording, d.options, d.playsOut()
	options.Saver = versions.Saver{Store: d.subject.Store, WithSource: d.formats.withSource}
	options.Original = d.subject.Original
	d.writing = job.Start(func(ctx context.Context, publish func(float64)) error {
		if playOut {
			timeline.PlayTo(ctx, recording, viewer.TheEnd)
		}
		options.Progress = func(done, total int) { publish(float64(done) / float64(max(total, 1))) }
		return export.Write(ctx, recording, path, options)
	})
}

// playsOut reports whether the export waits for the end of the game.
func (d *Dialog) playsOut() bool { return d.options.Turn == nil && d.subject.WantAll != nil }

func (d *Dialog) report(c *ui.Context) {
	if d.writing.Finished() {
		c.ToastFile("Exported to "+words.Printable(d.path), d.path)
	} else if err := d.writing.Failure(); err != nil {
		c.Fail(err)
	}
}

func (d *Dialog) showProgress(c *ui.Context) {
	share := *cmp.Or(d.writing.State(), new(0.0))
	text := fmt.Sprintf("%s: %.0f%%", d.format.label, 100*share)
	if recording := d.subject.Recording; d.playsOut() && !recording.Done() {
		d.subject.WantAll()
		text = "Playing the game to its end: turn " + words.Number(recording.Turns())
	}
	dismissed := c.Dialog("Exporting", width, 6*ui.Unit+ui.Control, func(r ui.Rect) {
		c.Text(r.TakeTop(2.5*ui.Unit), text, ui.Body)
		c.Progress(r.CutTop(ui.Unit), share, ui.Accent)
		if row := r.CutBottom(ui.Control); c.ButtonRight(&row, ui.Button{Label: "Cancel", KeyHint: "Esc"}) {
			d.writing.Stop()
		}
	})
	if dismissed {
		d.writing.Stop()
	}
}
