// Package catalogue knows which bots an arena can play: those that are built
// in, and the languages that users' files may be written in.
package catalogue

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/build"
	"regolith/engine/files"
	"regolith/engine/reference"
	"regolith/engine/words"
)

// Entry is a built-in bot or map, as a list shows it.
type Entry struct{ Name, Help string }

// Language is a kind of file that a bot can be written in.
type Language struct {
	// Name is what players call a file of this kind, such as "script".
	Name string
	Help string
	// Manual links to its reference in the manual.
	Manual string
	// Ending is that of the files' names, in lower case.
	Ending string
	// Starter is the text of a new bot. It is empty for a kind of file that nobody writes by hand.
	Starter string
	// Kit is set for a language that the user's own compiler builds.
	Kit *build.Kit
	// Examples, unless nil, has more bots to begin from, in a folder.
	Examples fs.FS
	// Lookalikes holds the endings that people give such a file by mistake.
	Lookalikes []string
	// Reference lists the language's names, and Check finds the mistakes in a text without
	// running it. Both are for an editor, and are nil for a language that is not edited as text.
	Reference func() *reference.Language
	Check     func(engine.Source) []engine.Mistake
}

// Listing is a Catalogue without the means to play.
type Listing struct {
	Builtins  []Entry
	Languages []Language
}

// Names returns the names of entries.
func Names(entries []Entry) []string {
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name
	}
	return names
}

// Endings returns the ending of each language.
func (l Listing) Endings() []string {
	endings := make([]string, len(l.Languages))
	for i, language := range l.Languages {
		endings[i] = language.Ending
	}
	return endings
}

// LanguageOf returns the language that a file's name asks for.
func (l Listing) LanguageOf(path string) (Language, bool) {
	i := slices.Index(l.Endings(), files.Ext(path))
	if i < 0 {
		return Language{}, false
	}
	return l.Languages[i], true
}

// Builtin is a bot that plays by name. One that is written in a language has a Source, and the others a Player.
type Builtin[P any] struct {
	Entry
	Source engine.Source
	Player P
}

// Loader is a language, with the way to play a file of it.
type Loader[P any] struct {
	Language
	Load func(engine.Source) (P, error)
}

// Catalogue holds an arena's bots, whose players are of type P.
type Catalogue[P any] struct {
	// Noun is what an error calls one, such as "rover bot".
	Noun     string
	Builtins []Builtin[P]
	Loaders  []Loader[P]
}

// Bot is ready to play.
type Bot[P any] struct {
	// Name is a built-in's name, or a file's path as it was given.
	Name string
	// Source is empty for a built-in that is written in Go. For a file that was built, its text is the module.
	Source engine.Source
	Player P
}

// Listing returns the names in the catalogue.
func (c Catalogue[P]) Listing() Listing {
	var listing Listing
	for _, builtin := range c.Builtins {
		listing.Builtins = append(listing.Builtins, builtin.Entry)
	}
	for _, loader := range c.Loaders {
		listing.Languages = append(listing.Languages, loader.Language)
	}
	return listing
}

// Load returns the built-in bot of a name, or the bot in the file at a path.
// It builds one whose language has a Kit, so the name must be of the user's own choosing.
func (c Catalogue[P]) Load(ctx context.Context, name string) (Bot[P], error) {
	for _, builtin := range c.Builtins {
		switch {
		case !strings.EqualFold(name, builtin.Name):
		case builtin.Source.Path == "":
			return Bot[P]{Name: builtin.Name, Player: builtin.Player}, nil
		default:
			return c.Compile(builtin.Name, builtin.Source)
		}
	}
	listing := c.Listing()
	if !files.LooksLikePath(name) {
		aFile := "a " + words.Either(listing.Endings()) + " file"
		return Bot[P]{}, words.Unknown(c.Noun, name, append(Names(listing.Builtins), aFile))
	}
	if _, err := c.loaderOf(name); err != nil {
		return Bot[P]{}, err
	}
	source, err := listing.ReadBot(ctx, name)
	if err != nil {
		return Bot[P]{}, err
	}
	if source.Binary() {
		return c.compileUntil(ctx, name, source)
	}
	return c.Compile(name, source)
}

// compileUntil stops waiting when ctx ends, since a large module takes seconds and can't be interrupted.
func (c Catalogue[P]) compileUntil(ctx context.Context, name string, source engine.Source) (Bot[P], error) {
	var bot Bot[P]
	failure := make(chan error, 1)
	go func() {
		var err error
		bot, err = c.Compile(name, source)
		failure <- err
	}()
	select {
	case err := <-failure:
		return bot, err
	case <-ctx.Done():
		return Bot[P]{}, context.Cause(ctx)
	}
}

// Compile returns the bot of a source, in the language that its path asks for. It never runs a compiler.
func (c Catalogue[P]) Compile(name string, source engine.Source) (Bot[P], error) {
	loader, err := c.loaderOf(source.Path)
	if err != nil {
		return Bot[P]{}, err
	}
	player, err := loader.Load(source)
	return Bot[P]{Name: name, Source: source, Player: player}, err
}

func (c Catalogue[P]) loaderOf(name string) (Loader[P], error) {
	path, _ := words.CutConstants(name)
	endings := c.Listing().Endings()
	i := slices.Index(endings, files.Ext(path))
	if i < 0 {
		return Loader[P]{}, fmt.Errorf(
			"%s is no %s: the name of one ends in %s%s",
			path,
			c.Noun,
			words.Either(endings),
			c.renaming(path),
		)
	}
	return c.Loaders[i], nil
}

// renaming says what to call a file that seems to have the wrong ending, such as bot.py or bot.star.txt.
func (c Catalogue[P]) renaming(path string) string {
	stem := files.Stem(path)
	for _, loader := range c.Loaders {
		if files.Ext(stem) == loader.Ending {
			return "; rename it to " + stem
		}
		if slices.Contains(loader.Lookalikes, files.Ext(path)) {
			return fmt.Sprintf("; if it is a %s, rename it to %s%s", loader.Name, stem, loader.Ending)
		}
	}
	return ""
}
