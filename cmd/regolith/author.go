package main

import (
	"fmt"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/textfile"
	"regolith/engine/words"
	"regolith/infsabot/strategy"
	"regolith/render/arenas"
)

type newCommand struct {
	Arena arenaName `arg:"" help:"infsabot or rover."`
	File  string    `arg:"" help:"The file to write: NAME.star, NAME.c, NAME.rs or NAME.go, or for Infsabot also NAME.strategy."`
}

func (*newCommand) Help() string {
	return example("regolith new rover mine.star", "regolith new infsabot mine.strategy", "regolith new infsabot mine.rs")
}

func (c *newCommand) Run() error {
	offered := c.Arena.Bots.WithStarters()
	language, ok := offered.LanguageOf(c.File)
	if !ok {
		return fmt.Errorf("%s: the name of a new bot for %s ends in %s", c.File, c.Arena.Name, words.Either(offered.Endings()))
	}
	written, err := language.Create(c.File)
	if err != nil {
		return err
	}
	out := newPage()
	out.line(
		"Wrote %s. Watch it play, and again each time you save it:\n  regolith %s watch %s",
		words.Printable(strings.Join(written, " and ")),
		c.Arena.Name,
		words.CommandWord(c.File),
	)
	return out.print()
}

type fmtCommand struct {
	File  string `arg:"" help:"A .strategy file."`
	Write bool   `short:"w" help:"Rewrite the file instead of printing it."`
}

func (*fmtCommand) Help() string { return example("regolith fmt mine.strategy") }

func (c *fmtCommand) Run() error {
	if language, ok := arenas.Infsabot().Bots.LanguageOf(c.File); ok && language.Ending != strategy.Ext {
		return fmt.Errorf("%s is a %s, and fmt tidies only %s files", c.File, language.Name, strategy.Ext)
	}
	data, err := files.Read(c.File, files.MaxBotBytes)
	if err != nil {
		return err
	}
	stored := textfile.Decode(data)
	tidy, err := strategy.Format(engine.Source{Path: c.File, Text: stored.Text})
	if err != nil {
		return err
	}
	if c.Write {
		return files.Write(c.File, stored.Encode(tidy))
	}
	_, err = fmt.Print(tidy)
	return err
}
