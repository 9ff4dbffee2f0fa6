package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/infsabot/roster"
	matchscript "regolith/infsabot/script"
	"regolith/infsabot/strategy"
	runscript "regolith/rover/script"
)

type newCommand struct {
	Arena arenaName `arg:"" help:"infsabot or rover."`
	File  string    `arg:"" help:"The file to write: NAME.star, or for Infsabot also NAME.strategy."`
}

func (*newCommand) Help() string {
	return example("regolith new rover mine.star", "regolith new infsabot mine.strategy")
}

func (c *newCommand) Run() error {
	starters := map[string]string{roster.ScriptExt: runscript.Starter}
	if engine.Arena(c.Arena) == engine.Infsabot {
		starters = map[string]string{roster.ScriptExt: matchscript.Starter, roster.StrategyExt: strategy.Starter}
	}
	starter, ok := starters[files.Ext(c.File)]
	if !ok {
		return fmt.Errorf(
			"%s: the name of a bot for %s ends in %s",
			c.File,
			c.Arena,
			strings.Join(slices.Sorted(maps.Keys(starters)), " or "),
		)
	}
	if err := files.Create(c.File, []byte(starter)); err != nil {
		return err
	}
	out := newPage()
	out.line(
		"Wrote %s. Watch it play, and again each time you save it:\n  regolith %s watch %s",
		c.File,
		c.Arena,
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
	if files.Ext(c.File) == roster.ScriptExt {
		return fmt.Errorf("%s is a script, and fmt tidies only %s files", c.File, roster.StrategyExt)
	}
	source, err := files.ReadSource(c.File)
	if err != nil {
		return err
	}
	tidy, err := strategy.Format(source)
	if err != nil {
		return err
	}
	if c.Write {
		return files.Write(c.File, []byte(tidy))
	}
	_, err = fmt.Print(tidy)
	return err
}
