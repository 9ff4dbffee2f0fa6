package catalogue

import (
	"context"
	"fmt"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/language"
	"regolith/engine/words"
)

// ReadBot returns what a Loader takes of the file that a name asks for, with any constants that the name sets.
func (l Listing) ReadBot(ctx context.Context, name string) (engine.Source, error) {
	if written, known := l.LanguageOf(name); known && written.Kit != nil {
		return written.Read(ctx, name)
	}
	return ReadFile(name)
}

// ReadFile is ReadBot for a name that may be anybody's: it never runs a compiler.
func ReadFile(name string) (engine.Source, error) {
	path, settings := words.CutConstants(name)
	source, err := files.ReadSource(path)
	if err != nil || path == name {
		return source, err
	}
	return withConstants(source, settings)
}

func withConstants(source engine.Source, settings string) (engine.Source, error) {
	changed, err := language.WithConstants(source, settings)
	if err != nil {
		return source, fmt.Errorf("can't set the constants of %s: %w", source.Path, err)
	}
	return changed, nil
}

// Expand replaces each folder among names by the entries in it, and each script whose constants are swept by one name for each setting.
func (l Listing) Expand(names []string) (bots []string, err error) {
	for _, name := range names {
		pattern, settings := words.CutConstants(name)
		paths, err := files.ExpandBots([]string{pattern}, Names(l.Builtins), l.EntryEndings()...)
		if err == nil && pattern != name {
			paths, err = sweep(paths, settings)
		}
		if err != nil {
			return nil, err
		}
		bots = append(bots, paths...)
	}
	return bots, nil
}

// sweep tries each setting, since a wrong one is the organiser's slip and should not pass for an entrant that fails to load.
func sweep(paths []string, settings string) (bots []string, err error) {
	combinations, err := language.Sweep(settings)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		source, err := files.ReadSource(path)
		if err != nil {
			return nil, err
		}
		for _, combination := range combinations {
			if _, err := withConstants(source, combination); err != nil {
				return nil, err
			}
			bots = append(bots, path+":"+combination)
		}
	}
	return bots, nil
}
