package files

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"regolith/engine/words"
)

// ExpandWildcards does for "*" and "?" what the shells of Windows leave undone. Each name that has them, and
// isn't a file itself, is replaced by the files with one of the endings that it matches, whatever their letter
// case, or failing that by the folders.
func ExpandWildcards(names []string, endings ...string) ([]string, error) {
	var expanded []string
	for _, name := range names {
		if _, err := os.Lstat(name); err == nil {
			expanded = append(expanded, name)
			continue
		}
		// Windows turns the argument "my bots\" into: my bots"
		if folder, cut := strings.CutSuffix(name, `"`); cut && IsFolder(folder) {
			name = folder
		}
		if !strings.ContainsAny(strings.TrimPrefix(name, filepath.VolumeName(name)), "*?") {
			expanded = append(expanded, name)
			continue
		}
		matches := match(name, endings)
		if len(matches) == 0 {
			return nil, fmt.Errorf("no %s file matches %s", words.Either(endings), name)
		}
		expanded = append(expanded, matches...)
	}
	return expanded, nil
}

func match(name string, endings []string) []string {
	paths, _ := filepath.Glob(globPattern(name)) // The pattern is well formed.
	var found, folders []string
	for _, path := range paths {
		switch {
		case filepath.Base(path)[0] == '.':
		case IsFolder(path):
			folders = append(folders, path)
		case slices.Contains(endings, Ext(path)):
			found = append(found, path)
		}
	}
	if len(found) == 0 {
		return folders
	}
	return found
}

// globPattern makes "[" stand for itself, and in each part of a path that has a wildcard, a letter for either case.
func globPattern(name string) string {
	volume := filepath.VolumeName(name)
	var pattern strings.Builder
	for part := range strings.SplitAfterSeq(filepath.ToSlash(name[len(volume):]), "/") {
		wild := strings.ContainsAny(part, "*?")
		for _, r := range part {
			switch {
			case r == '[':
				pattern.WriteString("[[]")
			case r == '\\':
				pattern.WriteString(`\\`)
			case wild && unicode.ToLower(r) != unicode.ToUpper(r):
				fmt.Fprintf(&pattern, "[%c%c]", unicode.ToLower(r), unicode.ToUpper(r))
			default:
				pattern.WriteRune(r)
			}
		}
	}
	return volume + filepath.FromSlash(pattern.String())
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
