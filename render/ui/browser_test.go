package ui_test

import (
	"path/filepath"
	"testing"

	"regolith/engine/files"
	"regolith/render/ui"
	"regolith/render/ui/uitest"
)

func browse(t *testing.T, b *ui.Browser) (d *uitest.Driver, folder string, picked *string) {
	folder, picked = t.TempDir(), new(string)
	for _, name := range []string{"mes bots é/Scout.STAR", "notes.txt", "old.star"} {
		if err := files.Write(filepath.Join(folder, name), nil); err != nil {
			t.Fatal(err)
		}
	}
	b.Title, b.Folder, b.Endings = "Pick", folder, []string{".star"}
	return uitest.New(t, func(c *ui.Context, _ ui.Rect) {
		if path, answer := c.Browse(b); answer == ui.Yes {
			*picked = path
		}
	}), folder, picked
}

func TestBrowsingToAFile(t *testing.T) {
	d, folder, picked := browse(t, &ui.Browser{})
	expect(t, "other kinds are listed", d.Shows("notes.txt"), false)
	d.Type("missing.star")
	d.Press("Enter")
	expect(t, "a missing file", *picked, "")
	d.Click("mes bots é")
	d.Click("Scout.STAR")
	d.Click("Open")
	expect(t, "picked", *picked, filepath.Join(folder, "mes bots é", "Scout.STAR"))
}

func TestSavingAsksBeforeReplacing(t *testing.T) {
	d, folder, picked := browse(t, &ui.Browser{Saving: true})
	d.Type("old")
	d.Press("Enter")
	expect(t, "before the answer", *picked, "")
	d.Click("Replace")
	expect(t, "picked", *picked, filepath.Join(folder, "old.star"))
}

func TestAPathCopiedWithQuotesIsOpened(t *testing.T) {
	d, folder, picked := browse(t, &ui.Browser{})
	path := filepath.Join(folder, "mes bots é", "Scout.STAR")
	d.Desktop.Clipboard = `"` + path + `"`
	d.Press("Ctrl+V", "Enter")
	expect(t, "picked", *picked, path)
}
