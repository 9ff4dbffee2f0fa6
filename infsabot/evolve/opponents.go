package evolve

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"regolith/engine/files"
	"regolith/infsabot/roster"
)

// keptSuffix follows the name of the copy of what Out held before an evolution.
const keptSuffix = "-before"

// writes reports whether a file is one that the evolution makes: Out, or a copy of what that held.
func (o Options) writes(path string) bool {
	kept := regexp.MustCompile(`^` + regexp.QuoteMeta(files.Stem(o.Out)+keptSuffix) + `( \(\d+\))?\.strategy$`)
	return sameFile(path, o.Out) || kept.MatchString(filepath.Base(path)) && sameFile(filepath.Dir(path), filepath.Dir(o.Out))
}

// withoutOwnResult takes Out from among the opponents once the evolution has written it, which is how a
// shell's wildcard comes to name it. Before that it is a bot of the user's, and naming it is a mistake.
func (o Options) withoutOwnResult() (Options, error) {
	others := slices.DeleteFunc(slices.Clone(o.Against), func(name string) bool { return sameFile(name, o.Out) })
	if len(others) == len(o.Against) {
		return o, nil
	}
	if _, err := os.Stat(o.Checkpoint); err != nil || len(others) == 0 {
		return o, ErrOutIsOpponent
	}
	o.Against = others
	return o, nil
}

// opponents lists the bots that Against stands for. A folder's leave out the evolution's own
// files, which would make it another evolution each time that it went on.
func (o Options) opponents() ([]string, error) {
	names, err := roster.Expand(o.Against)
	if err != nil {
		return nil, err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return o.writes(name) && !slices.Contains(o.Against, name) })
	if len(names) == 0 {
		return nil, ErrOutIsOpponent
	}
	return names, nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return filepath.Clean(a) == filepath.Clean(b) || errA == nil && errB == nil && os.SameFile(first, second)
}
