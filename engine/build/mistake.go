package build

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"regolith/engine/files"
	"regolith/engine/language"
	"regolith/engine/words"
)

// columnUnit is what a compiler counts columns in.
type columnUnit int

const (
	inBytes columnUnit = iota
	inCharacters
)

// mistake returns the first error in a compiler's output. The pattern finds one, with the groups file, line, column and message.
func (j *job) mistake(pattern string, unit columnUnit) error {
	finder := regexp.MustCompile(pattern)
	match := finder.FindStringSubmatch(j.output)
	if match == nil {
		return &language.Error{Path: j.source.Path, Message: tidy(j.summary())}
	}
	group := func(name string) string { return match[finder.SubexpIndex(name)] }
	mistake := &language.Error{Path: j.pathOf(group("file")), Message: tidy(group("message"))}
	mistake.Line, _ = strconv.Atoi(group("line"))
	column, _ := strconv.Atoi(group("column"))
	mistake.Column = max(column, 1)
	if text, err := files.ReadText(mistake.Path, files.MaxBotBytes); err == nil {
		mistake.Quote(text)
	}
	if unit == inBytes && mistake.Column <= len(mistake.Code)+1 {
		mistake.Column = utf8.RuneCountInString(mistake.Code[:mistake.Column-1]) + 1
	}
	return mistake
}

// pathOf returns the path of a file that the compiler names, as the user would.
func (j *job) pathOf(file string) string {
	beside, err := filepath.Rel(filepath.Dir(j.absolute), file)
	switch {
	case filepath.Clean(file) == j.name():
		return j.source.Path
	case !filepath.IsAbs(file):
		beside = file
	case err != nil || !filepath.IsLocal(beside):
		return file
	}
	return filepath.Join(filepath.Dir(j.source.Path), beside)
}

// summary returns the line that best says why a build failed at no place in the source, as a linker does.
func (j *job) summary() string {
	first := ""
	for line := range strings.Lines(j.output) {
		if _, cause, found := strings.Cut(line, "error: "); found {
			return regexp.MustCompile(`^.*\.o: `).ReplaceAllString(cause, "")
		}
		if !strings.HasPrefix(line, "#") {
			first = cmp.Or(first, line)
		}
	}
	return cmp.Or(first, "the compiler failed, and said nothing")
}

func tidy(message string) string {
	return words.Shorten(words.Printable(strings.TrimSpace(message)), language.MaxMessage)
}
