package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"regolith/engine"
	"regolith/engine/build"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/render/arenas"
)

type buildCommand struct {
	Source string `arg:"" help:"A .c, .rs or .go file. The module is written beside it, as NAME.wasm."`
}

func (*buildCommand) Help() string {
	return example("regolith build mine.rs", "regolith infsabot match mine.wasm soldier")
}

func (c *buildCommand) Run(ctx context.Context) error {
	kit, err := c.findKit()
	if err != nil {
		return err
	}
	product, err := kit.Build(ctx, c.Source)
	if product.Output != "" && ctx.Err() == nil {
		note("%s\n", product.Output)
	}
	if err != nil {
		return err
	}
	path := strings.TrimSuffix(c.Source, filepath.Ext(c.Source)) + files.ModuleExt
	module := engine.Source{Path: c.Source, Text: string(product.Module)}
	arena := arenas.Guess(path, module.Text)
	if err := arena.CheckModule(ctx, module); err != nil {
		return err
	}
	if err := files.Write(path, product.Module); err != nil {
		return err
	}
	out := newPage()
	out.line("Wrote %s. Watch it play:\n  regolith %s watch %s", words.Printable(path), arena.Name, words.CommandWord(path))
	return out.print()
}

// findKit returns the kit that builds the source.
func (c *buildCommand) findKit() (*build.Kit, error) {
	if !files.IsSource(c.Source) {
		return nil, fmt.Errorf("%s is nothing to build: the name of a source ends in %s", c.Source, words.Either(files.SourceEndings()))
	}
	source, err := files.ReadSource(c.Source)
	if err != nil {
		return nil, err
	}
	language, _ := arenas.Guess(c.Source, source.Text).Bots.LanguageOf(c.Source)
	return language.Kit, nil
}
