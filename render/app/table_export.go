package app

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"path/filepath"

	"regolith/engine/batch"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/render/job"
	"regolith/render/results"
	"regolith/render/ui"
)

// tableFormat is one thing that a tournament or the lab can export.
type tableFormat struct {
	label, detail string
	icon          ui.Icon
	// name is the file's, with its ending.
	name  string
	write func(w io.Writer) error
}

// tableFormats offers a table and its games, each in both formats. title begins the files' names.
func tableFormats[Table interface{ WriteCSV(io.Writer) error }, Game any](
	r *results.Results[choices, Table, Game], title, table, games string,
) []tableFormat {
	asJSON := func(value any) func(io.Writer) error {
		return func(w io.Writer) error { return json.NewEncoder(w).Encode(value) }
	}
	which := "A row for each"
	if r.Dropped > 0 {
		which = "A row for each of the first " + words.Number(len(r.Games))
	}
	tableName, gamesName := title+", "+table, title+", "+games
	return []tableFormat{
		{
			label: words.Capital(table) + " as CSV", detail: "A row for each bot, for a spreadsheet",
			icon: ui.IconChart, name: tableName + ".csv", write: r.Table.WriteCSV,
		},
		{
			label: words.Capital(games) + " as CSV", detail: which + ", for a spreadsheet",
			icon: ui.IconChart, name: gamesName + ".csv", write: func(w io.Writer) error { return batch.WriteCSV(w, r.Games) },
		},
		{
			label: words.Capital(table) + " as JSON", detail: "All the figures, for a program",
			icon: ui.IconFile, name: tableName + ".json", write: asJSON(r.Table),
		},
		{
			label: words.Capital(games) + " as JSON", detail: which + ", for a program",
			icon: ui.IconFile, name: gamesName + ".json", write: asJSON(r.Games),
		},
	}
}

// tableExport asks what to export and where to, and writes it.
type tableExport struct {
	// formats is nil while the dialog is closed. They hold the results as they were when it opened.
	formats []tableFormat
	chosen  tableFormat
	browser *ui.Browser
	folder  string
	// writing has the path as its state.
	writing *job.Job[string]
}

// showButton cuts the Export button off the right of the top bar, and reports whether it was pressed.
func (*tableExport) showButton(c *ui.Context, bar *ui.Rect, enabled bool) bool {
	button := ui.Button{Label: "Export", Tip: "Save the results as a file", Icon: ui.IconExport, Key: "Ctrl+E", Disabled: !enabled}
	return c.ButtonRight(bar, button)
}

func (e *tableExport) show(c *ui.Context, home files.Home) {
	if e.writing.Ended() {
		if err := e.writing.Failure(); err != nil {
			c.Fail(err)
		} else {
			path := *e.writing.State()
			c.ToastFile("Exported "+words.Printable(filepath.Base(path)), path)
		}
		e.writing = nil
	}
	if e.browser != nil {
		e.showBrowser(c)
	} else if e.formats != nil {
		e.showFormats(c, cmp.Or(e.folder, home.Path("exports")))
	}
}

func (e *tableExport) showFormats(c *ui.Context, folder string) {
	const width, height = 48 * ui.Unit, 7 * ui.Unit
	dismissed := c.Dialog("Export", width, float64(len(e.formats))*(height+ui.Unit)-ui.Unit, func(r ui.Rect) {
		for _, format := range e.formats {
			if c.Card(r.TakeTop(height), ui.Button{Label: format.label, Icon: format.icon}, format.detail) {
				e.chosen = format
				e.browser = &ui.Browser{
					Title: "Export to", Folder: folder, Endings: []string{filepath.Ext(format.name)}, Saving: true, Name: format.name,
				}
			}
		}
	})
	if dismissed || e.browser != nil {
		e.formats = nil
	}
}

func (e *tableExport) showBrowser(c *ui.Context) {
	path, answer := c.Browse(e.browser)
	if answer != ui.Undecided {
		e.browser = nil
	}
	if answer != ui.Yes {
		return
	}
	e.close()
	e.folder = filepath.Dir(path)
	write := e.chosen.write
	e.writing = job.Compute(func(context.Context) (string, error) {
		var data bytes.Buffer
		if err := write(&data); err != nil {
			return "", err
		}
		return path, files.Write(path, data.Bytes())
	})
}

// close waits for a file that is being written.
func (e *tableExport) close() { e.writing.Close() }
