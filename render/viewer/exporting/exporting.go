// Package exporting is the viewer's tool that writes the game to a file.
package exporting

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"regolith/render/job"
	"regolith/render/viewer"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/render/export"
	"regolith/render/ui"
)

const width = 56 * ui.Unit

// format is a kind of file that a game can be exported to.
type format struct {
	label, about, key, ending string
	icon                      ui.Icon
	// ofOneTurn is set for a format that needs no more of the game than the turn being shown.
	ofOneTurn bool
}

var formats = [...]format{
	{label: "Picture", about: "A PNG of the whole board at this turn", key: "P", ending: ".png", icon: ui.IconMap, ofOneTurn: true},
	{label: "Animation", about: "A GIF of the whole game", key: "G", ending: ".gif", icon: ui.IconCamera},
	{label: "Figures", about: "A CSV with a row for each turn", key: "C", ending: ".csv", icon: ui.IconChart},
	{label: "Replay", about: "The whole game, for another player to open", key: "R", ending: replay.Ext, icon: ui.IconPlay},
}

// exporter leads through the dialogs: first the format, then the file, then the progress.
type exporter struct {
	host *viewer.Host
	// folder is where the last file went.
	folder string

	open   bool
	format format
	// withSource is asked anew for each export, so that no source leaves by an old tick.
	withSource bool
	browser    *ui.Browser
	path       string
	// writing has the share that is done as its state.
	writing *job.Job[float64]
}

// New returns the tool.
func New(host *viewer.Host) viewer.Tool { return &exporter{host: host} }

func (e *exporter) Command() viewer.Command {
	return viewer.Command{
		Label: "Export",
		Icon:  ui.IconExport,
		Key:   "Ctrl+E",
		Tip:   "Export a picture, an animation, the figures or a replay",
		Do: func() {
			e.host.Head.Jump(e.host.Head.Turn())
			e.open = true
		},
	}
}

func (e *exporter) Busy() bool { return e.open }

// Close ends the dialogs, and any export that they began.
func (e *exporter) Close() {
	e.writing.Close()
	*e = exporter{host: e.host, folder: e.folder}
}

func (e *exporter) ShowOver(c *ui.Context) {
	switch {
	case !e.open:
	case e.writing.Ended():
		e.report(c)
		e.Close()
	case e.writing.Running():
		e.showProgress(c)
	case e.browser != nil:
		if path, answer := c.Browse(e.browser); answer == ui.Yes {
			e.start(path)
		} else if answer == ui.No {
			e.Close()
		}
	default:
		e.showFormats(c)
	}
}

func (e *exporter) showFormats(c *ui.Context) {
	const height = 7 * ui.Unit
	c.SetTopic("exports.md")
	dismissed := c.Dialog("Export", width, float64(len(formats))*(height+ui.Unit)+ui.Control, func(r ui.Rect) {
		for _, f := range formats {
			row := r.TakeTop(height)
			h := c.Widget(row, f.label)
			c.Round(row, ui.Radius, ui.Raised)
			if h.Hover {
				c.Stroke(row, ui.Radius, 1, ui.Accent)
			}
			c.FocusRing(row, h)
			row = row.Pad(2*ui.Unit, 0)
			c.Icon(row.CutLeft(3*ui.Unit), f.icon, ui.Accent)
			row.CutLeft(2 * ui.Unit)
			c.KeyCap(row.TakeRight(c.KeyCapWidth(f.key)), f.key)
			viewer.ShowReading(c, row, f.label, f.about, 0)
			if h.Activated || c.Key(f.key) {
				e.format = f
				e.browser = e.browserFor(f)
			}
		}
		e.showSourceBox(c, r.Pad(2*ui.Unit, 0))
	})
	if dismissed {
		e.Close()
	}
}

func (e *exporter) showSourceBox(c *ui.Context, r ui.Rect) {
	atHand := slices.ContainsFunc(e.host.Session.Game.Code, func(code replay.Code) bool { return code.Origin != replay.Missing })
	box := ui.Button{Label: "Put the bots' source in the replay", Key: "S", Tip: "Whoever gets the file can then read and copy it"}
	if !atHand {
		box.Disabled = true
		box.Tip = "This game has no bot whose source is here"
	}
	c.Toggle(r, box, &e.withSource)
}

func (e *exporter) browserFor(f format) *ui.Browser {
	folder := cmp.Or(e.folder, e.host.App.Home().Path("exports"))
	name := replay.Header{Plan: e.host.Session.Game.Recording.Plan()}.Title()
	if f.ofOneTurn {
		name += fmt.Sprintf(", turn %d", e.host.Head.Turn())
	}
	return &ui.Browser{Title: "Export to", Folder: folder, Endings: []string{f.ending}, Saving: true, Name: files.SafeName(name) + f.ending}
}

func (e *exporter) start(path string) {
	e.folder = filepath.Dir(path)
	e.path = path
	recording := e.host.Session.Game.Recording
	options := export.Options{Saver: versions.Saver{Store: e.host.Session.Versions(), WithSource: e.withSource}}
	if e.format.ofOneTurn {
		options.Turn = new(e.host.Head.Turn())
	}
	playOut := e.playsOut()
	e.writing = job.Start(func(ctx context.Context, publish func(float64)) error {
		if playOut {
			timeline.PlayTo(ctx, recording, viewer.TheEnd)
		}
		options.Progress = func(done, total int) { publish(float64(done) / float64(max(total, 1))) }
		return export.Write(ctx, recording, path, options)
	})
}

// playsOut reports whether the export waits for the end of the game.
func (e *exporter) playsOut() bool { return !e.format.ofOneTurn && !e.host.Manual }

func (e *exporter) report(c *ui.Context) {
	if e.writing.Finished() {
		c.ToastFile("Exported to "+words.Printable(e.path), e.path)
	} else if err := e.writing.Failure(); err != nil {
		c.Fail(err)
	}
}

func (e *exporter) showProgress(c *ui.Context) {
	share := *cmp.Or(e.writing.State(), new(0.0))
	text := fmt.Sprintf("%s: %.0f%%", e.format.about, 100*share)
	if recording := e.host.Session.Game.Recording; e.playsOut() && !recording.Done() {
		e.host.Head.WantAll()
		text = "Playing the game to its end: turn " + words.Number(recording.Turns())
	}
	dismissed := c.Dialog("Exporting", width, 6*ui.Unit+ui.Control, func(r ui.Rect) {
		c.Text(r.TakeTop(2.5*ui.Unit), text, ui.Body)
		c.Progress(r.CutTop(ui.Unit), share, ui.Accent)
		if row := r.CutBottom(ui.Control); c.ButtonRight(&row, ui.Button{Label: "Cancel", KeyHint: "Esc"}) {
			e.writing.Stop()
		}
	})
	if dismissed {
		e.writing.Stop()
	}
}
