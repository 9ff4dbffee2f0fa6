package files

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"regolith/engine/words"
)

// SafeName turns any text into a file name, less its ending, that every desktop accepts.
func SafeName(text string) string {
	name := strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, words.Shorten(text, 150))
	name = strings.Trim(name, ". ")
	if name == "" || name[0] == '-' || isDeviceName(name) {
		return "_" + name
	}
	return name
}

// isDeviceName reports whether Windows reserves the name, which it does whatever the ending.
func isDeviceName(name string) bool {
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	if len(stem) == 4 && unicode.IsDigit(rune(stem[3])) {
		return stem[:3] == "COM" || stem[:3] == "LPT"
	}
	return slices.Contains([]string{"CON", "PRN", "AUX", "NUL"}, stem)
}

// Ext returns the ending of a path in lower case, such as ".star".
func Ext(path string) string { return strings.ToLower(filepath.Ext(path)) }

// Stem returns a file's name without its folder and its ending.
func Stem(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// List returns the paths in folder that have one of the endings, by name. Hidden files are left out.
func List(folder string, endings ...string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, Problem("read", folder, err)
	}
	var paths []string
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && name[0] != '.' && slices.Contains(endings, Ext(name)) {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths, nil
}

// LooksLikePath tells a file that a user meant from a mistyped built-in name.
func LooksLikePath(name string) bool {
	_, err := os.Stat(name)
	return err == nil || strings.ContainsAny(name, `./\`)
}

// Unquote returns a path that was pasted, without the blanks and the quotes around it. "Copy as path" on Windows adds quotes.
func Unquote(path string) string {
	path = strings.TrimSpace(path)
	for _, quote := range []string{`"`, "'"} {
		if len(path) >= 2 && strings.HasPrefix(path, quote) && strings.HasSuffix(path, quote) {
			return path[1 : len(path)-1]
		}
	}
	return path
}
