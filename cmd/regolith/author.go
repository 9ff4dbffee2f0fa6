package main

import (
	"fmt"

	"regolith/engine/files"
	"regolith/infsabot/strategy"
)

type fmtCommand struct {
	File  string `arg:"" help:"A .strategy file."`
	Write bool   `short:"w" help:"Rewrite the file instead of printing it."`
}

func (*fmtCommand) Help() string { return example("regolith fmt mine.strategy") }

func (c *fmtCommand) Run() error {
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
