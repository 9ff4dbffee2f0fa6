package catalogue

import (
	"context"
	"fmt"
	"slices"

	"regolith/engine"
	"regolith/engine/build"
	"regolith/engine/files"
)

// Module returns the language of bots that have been compiled to WebAssembly.
func Module() Language {
	return Language{Name: "WebAssembly module", Help: "A bot that has been built already, from any language.", Ending: files.ModuleExt}
}

// Built returns the language of a kit. Its Loader is given the module that the kit has built.
func Built(kit *build.Kit) Language {
	help := "For those who already know " + kit.Name + ". It needs a compiler on this computer."
	return Language{
		Name:     kit.Name + " bot",
		Help:     help,
		Manual:   "webassembly.md#what-a-bot-looks-like",
		Ending:   kit.Ending,
		Starter:  kit.Starter,
		Examples: kit.Examples,
		Kit:      kit,
	}
}

// Read returns what the language's Loader takes of a file. If the language has a Kit, that is the module that it builds.
func (l Language) Read(ctx context.Context, path string) (engine.Source, error) {
	if l.Kit == nil {
		return files.ReadSource(path)
	}
	product, err := l.Kit.Build(ctx, path)
	return engine.Source{Path: path, Text: string(product.Module)}.BuiltFrom(product.Text), err
}

// Create writes a new bot, and beside it the support file that it needs, unless that is
// there. It returns the paths that it wrote. If path exists, the error wraps fs.ErrExist.
func (l Language) Create(path string) (written []string, err error) {
	if l.Kit != nil && build.IsSupport(path) {
		return nil, fmt.Errorf("%s is the name of the support file that bots share; choose another", path)
	}
	if err := files.Create(path, []byte(l.Starter)); err != nil {
		return nil, err
	}
	written = []string{path}
	if l.Kit == nil {
		return written, nil
	}
	support, err := l.Kit.Furnish(path)
	if support != "" {
		written = append(written, support)
	}
	return written, err
}

// WithStarters returns the listing with only the languages that a new bot can be written in.
func (l Listing) WithStarters() Listing {
	return l.without(func(language Language) bool { return language.Starter == "" })
}

// EntryEndings returns those of the files that play because they lie in a folder. A source is never among them,
// since a compiler can be made to read any of the user's files.
func (l Listing) EntryEndings() []string {
	return l.without(func(language Language) bool { return language.Kit != nil }).Endings()
}

func (l Listing) without(unwanted func(Language) bool) Listing {
	l.Languages = slices.DeleteFunc(slices.Clone(l.Languages), unwanted)
	return l
}

// CheckModule returns the reason why a module can't play, if there is one.
func (c Catalogue[P]) CheckModule(ctx context.Context, module engine.Source) error {
	_, err := c.compileUntil(ctx, module.Path, module)
	return err
}
