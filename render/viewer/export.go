package viewer

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"sync/atomic"

	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/words"
	"regolith/render/export"
	"regolith/render/ui"
)

const exportWidth = 56 * ui.Unit

// format is a kind of file that a game can be exported to.
type format struct {
	label, about, key, ending string
	icon                      ui.Icon
	// ofOneTurn is set for a format that needs no more of the game than the turn being shown.
	ofOneTurn bool
}

var formats = [...]format{
	{label: "Picture", about: "A PNG of the whole board at this turn", key: "P", ending: ".png", icon: ui.IconMap, ofOneTurn: true},
	{label: "Animation", about: "A GIF of the whole game", key: "G", ending: ".gif", icon: ui.IconCamera, ofOneTurn: false},
	{label: "Figures", about: "A CSV with a row for each turn", key: "C", ending: ".csv", icon: ui.IconChart, ofOneTurn: false},
}

// exporter is the state of the export dialogs: first the format, then the file, then the progress.
type exporter struct {
	format  format
	browser *ui.Browser

	cancel      context.CancelFunc
	done, total atomic.Int64
}

func (v *viewer) beginExport() {
	v.head.jump(v.head.Turn())
	v.exporter = new(exporter)
}

func (v *viewer) showExport(c *ui.Context) {
	switch e := v.exporter; {
	case e == nil:
	case e.cancel != nil:
		v.showExportProgress(c, e)
	case e.browser != nil:
		if path, answer := c.Browse(e.browser); answer == ui.Yes {
			v.exportFolder = filepath.Dir(path)
			v.export(e, path)
		} else if answer == ui.No {
			v.exporter = nil
		}
	default:
		v.showFormats(c, e)
	}
}

func (v *viewer) showFormats(c *ui.Context, e *exporter) {
	const height = 7 * ui.Unit
	if c.Dialog("Export", exportWidth, float64(len(formats))*(height+ui.Unit)-ui.Unit, func(r ui.Rect) {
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
			showReading(c, row, f.label, f.about, 0)
			if h.Activated || c.Key(f.key) {
				e.format = f
				e.browser = v.browserFor(f)
			}
		}
	}) {
		v.exporter = nil
	}
}

func (v *viewer) browserFor(f format) *ui.Browser {
	folder := cmp.Or(v.exportFolder, v.app.Home().Path("exports"))
	name := replay.Header{Plan: v.game.recording.Plan()}.Title()
	if f.ofOneTurn {
		name += fmt.Sprintf(", turn %d", v.head.Turn())
	}
	return &ui.Browser{Title: "Export to", Folder: folder, Endings: []string{f.ending}, Saving: true, Name: files.SafeName(name) + f.ending}
}

func (v *viewer) export(e *exporter, path string) {
	ctx, cancel := context.WithCancel(v.jobs.ctx)
	e.cancel = cancel
	recording := v.game.recording
	options := export.Options{Progress: func(done, total int) {
		e.total.Store(int64(total))
		e.done.Store(int64(done))
	}}
	if e.format.ofOneTurn {
		options.Turn = new(v.head.Turn())
	}
	// A run by hand has no more turns to wait for.
	playOut := !e.format.ofOneTurn && v.game.hand == nil
	v.head.wantsAll = playOut
	v.jobs.run(func() sequel {
		defer cancel()
		if playOut {
			playTo(ctx, recording, theEnd)
		}
		err := export.Write(ctx, recording, path, options)
		cancelled := ctx.Err() != nil
		return func(c *ui.Context) {
			v.exporter = nil
			v.head.wantsAll = false
			if err == nil {
				c.ToastFile("Exported to "+words.Printable(path), path)
			} else if !cancelled {
				c.Fail(err)
			}
		}
	})
}

func (v *viewer) showExportProgress(c *ui.Context, e *exporter) {
	if c.Dialog("Exporting", exportWidth, 6*ui.Unit+ui.Control, func(r ui.Rect) {
		share := float64(e.done.Load()) / float64(max(e.total.Load(), 1))
		text := fmt.Sprintf("%s: %.0f%%", e.format.about, 100*share)
		if v.head.wantsAll && !v.game.recording.Done() {
			text = "Playing the game to its end: turn " + words.Number(v.game.recording.Turns())
		}
		c.Text(r.TakeTop(2.5*ui.Unit), text, ui.Body)
		c.Progress(r.CutTop(ui.Unit), share, ui.Accent)
		if row := r.CutBottom(ui.Control); c.ButtonRight(&row, ui.Button{Label: "Cancel", KeyHint: "Esc"}) {
			e.cancel()
		}
	}) {
		e.cancel()
	}
}
