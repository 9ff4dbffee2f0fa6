package ui

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"regolith/engine/files"
)

// Browser is the state of a dialog that picks a file.
type Browser struct {
	Title   string
	Folder  string   // Where it starts, or failing that the nearest folder above; then where it is.
	Endings []string // The files that it lists, such as ".star".
	// Saving makes it ask for a name to write to, which gets the first ending if it has none of
	// them. It asks before it gives the path of a file that exists.
	Saving bool
	// Folders lets the user pick the folder that is shown, instead of a file.
	Folders bool
	// Several lets the user tick more files than one: see All.
	Several bool
	Name    string // The name or path in its field.

	read     bool
	entries  []os.DirEntry
	problem  error
	list     List
	ticked   []string // The names of files in Folder.
	existing string   // The path that the user is being asked to replace.
}

// All returns every file that was picked, given the path that Browse returned.
func (b *Browser) All(path string) []string {
	var paths []string
	for _, name := range b.ticked {
		paths = append(paths, filepath.Join(b.Folder, name))
	}
	if slices.Contains(paths, path) {
		return paths
	}
	return []string{path}
}

// Browse shows the dialog. When the answer is Yes, it returns the path that was picked.
func (c *Context) Browse(b *Browser) (string, Answer) {
	if b.existing != "" {
		path := b.existing
		answer := c.Confirm("Replace the file?", path+" already exists.", Button{Label: "Replace", Kind: Danger})
		if answer != Undecided {
			b.existing = ""
		}
		if answer == Yes {
			return path, Yes
		}
		return "", Undecided
	}
	path, answer := "", Undecided
	if c.Dialog(b.Title, 76*Unit, 54*Unit, func(r Rect) { path, answer = b.show(c, r) }) {
		return "", No
	}
	return path, answer
}

func (b *Browser) show(c *Context, r Rect) (string, Answer) {
	if !b.read {
		b.start()
		c.Focus("File name")
	}
	c.Note("folder", b.Folder)
	b.showPlace(c, r.TakeTop(Control))
	buttons, name := r.TakeBottom(Control), r.TakeBottom(Control)
	submit := b.showEntries(c, r)
	submit = c.TextField(name, "File name", &b.Name, "A file's name, or a whole path").Entered || submit

	yes := Button{Label: "Open", Kind: Primary, Disabled: files.Unquote(b.Name) == ""}
	if b.Saving {
		yes.Label = "Save"
	}
	if len(b.ticked) > 1 && slices.Contains(b.ticked, b.Name) {
		yes.Label = fmt.Sprintf("Open %d files", len(b.ticked))
	}
	left := buttons
	answer := c.Buttons(&buttons, yes)
	if b.Folders && c.ButtonLeft(&left, Button{Label: "Use this folder", Icon: IconFolder}) {
		return b.Folder, Yes
	}
	if answer == Yes || submit {
		return b.submit(c)
	}
	return "", answer
}

func (b *Browser) showPlace(c *Context, row Rect) {
	parent := filepath.Dir(b.Folder)
	folderButton := Button{Label: "Folder above", Icon: IconUp, Key: "Alt+Up", Disabled: parent == b.Folder}
	if c.IconButton(row.TakeLeft(Control), folderButton) {
		b.enter(parent)
	}
	home, err := os.UserHomeDir()
	homeButton := Button{Label: "Home folder", Icon: IconHome, Disabled: err != nil}
	if c.IconButton(row.TakeLeft(Control), homeButton) {
		b.enter(home)
	}
	// The end of a long path says more than its start.
	place := []rune(b.Folder)
	for len(place) > 2 && c.Measure(string(place), Body) > row.W {
		place = place[1:]
		place[0] = '…'
	}
	c.Text(row, string(place), Body.In(Muted))
}

// showEntries lists the folder, and reports whether a file was opened.
func (b *Browser) showEntries(c *Context, r Rect) bool {
	c.box(r, Backdrop, Border)
	if note := r.Inset(2 * Unit); b.problem != nil {
		c.Paragraph(&note, b.problem.Error(), Body.In(Bad))
	} else if len(b.entries) == 0 {
		c.Text(note, "No "+strings.Join(b.Endings, " or ")+" files here", Body.In(Muted).Centre())
	}
	choice := c.List(r.Inset(Unit/2), "Files", &b.list, len(b.entries), 3.5*Unit, func(i int, row Rect) {
		icon, colour := IconFile, Muted
		if b.isFolder(b.entries[i]) {
			icon = IconFolder
			colour = Accent
		}
		row = row.Pad(Unit, 0)
		if b.Several && icon == IconFile {
			b.showTick(c, row, b.entries[i].Name())
			return
		}
		c.Icon(row.TakeLeft(IconSize), icon, colour)
		c.Text(row, b.entries[i].Name(), Body)
	})
	if b.list.Selected < 0 || choice == (Choice{}) {
		return false
	}
	entry := b.entries[b.list.Selected]
	if !b.isFolder(entry) {
		b.Name = entry.Name()
		return choice.Opened
	}
	if choice.Clicked || choice.Opened {
		b.enter(filepath.Join(b.Folder, entry.Name()))
	}
	return false
}

// showTick shows a file as a switch. The field keeps the name of one that is on.
func (b *Browser) showTick(c *Context, row Rect, name string) {
	on := slices.Contains(b.ticked, name)
	if !c.Toggle(row, Button{Label: name}, &on) {
		return
	}
	b.ticked = slices.DeleteFunc(b.ticked, func(other string) bool { return other == name })
	if on {
		b.ticked = append(b.ticked, name)
	}
	b.Name = ""
	if len(b.ticked) > 0 {
		b.Name = b.ticked[len(b.ticked)-1]
	}
}

func (b *Browser) submit(c *Context) (string, Answer) {
	path := files.Unquote(b.Name)
	if path == "" {
		return "", Undecided
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(b.Folder, path)
	}
	if files.IsFolder(path) {
		b.Name = ""
		b.enter(filepath.Clean(path))
		return "", Undecided
	}
	if b.Saving && len(b.Endings) > 0 && !slices.Contains(b.Endings, files.Ext(path)) {
		path += b.Endings[0]
	}
	switch _, err := os.Stat(path); {
	case err == nil && b.Saving:
		b.existing = path
	case err != nil && !b.Saving:
		c.Fail(files.Problem("open", path, err))
	default:
		return path, Yes
	}
	return "", Undecided
}

func (b *Browser) start() {
	folder, _ := filepath.Abs(b.Folder) // Without a working folder this is empty, and enter reports that.
	if b.Saving {
		// A failure shows when the file is written.
		_ = os.MkdirAll(folder, 0o777)
	}
	for !files.IsFolder(folder) && folder != filepath.Dir(folder) {
		folder = filepath.Dir(folder)
	}
	b.enter(folder)
}

func (b *Browser) enter(folder string) {
	all, err := os.ReadDir(folder)
	b.Folder = folder
	b.read = true
	b.ticked = nil
	b.list = List{Selected: -1}
	b.problem = nil
	if err != nil {
		b.problem = files.Problem("read", folder, err)
	}
	slices.SortFunc(all, func(x, y os.DirEntry) int { return cmp.Compare(strings.ToLower(x.Name()), strings.ToLower(y.Name())) })
	var folders, listed []os.DirEntry
	for _, entry := range all {
		switch {
		case entry.Name()[0] == '.':
		case b.isFolder(entry):
			folders = append(folders, entry)
		case len(b.Endings) == 0 || slices.Contains(b.Endings, files.Ext(entry.Name())):
			listed = append(listed, entry)
		}
	}
	b.entries = slices.Concat(folders, listed)
}

func (b *Browser) isFolder(entry os.DirEntry) bool {
	return entry.IsDir() || entry.Type()&os.ModeSymlink != 0 && files.IsFolder(filepath.Join(b.Folder, entry.Name()))
}
