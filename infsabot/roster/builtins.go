package roster

import (
	_ "embed" // The scripts are a part of the program.

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/strategy"
)

var (
	//go:embed scripts/chameleon.star
	chameleon string
	//go:embed scripts/homesteader.star
	homesteader string
	//go:embed scripts/signaller.star
	signaller string
)

// builtins lists those written in Go, simplest first, and then those that a player may read.
func builtins() []catalogue.Builtin[infsabot.Player] {
	var all []catalogue.Builtin[infsabot.Player]
	for _, builtin := range bots.All {
		entry := catalogue.Entry{Name: builtin.Name, Help: builtin.Help}
		all = append(all, catalogue.Builtin[infsabot.Player]{Entry: entry, Player: infsabot.Each(builtin.Bot)})
	}
	return append(all,
		readable("chameleon", ".star", chameleon, "A script that never fires, and keeps changing into your latest colour"),
		readable("homesteader", ".star", homesteader, "A script whose robots each find one deposit, and stay on it"),
		readable("signaller", ".star", signaller, "A script whose colours tell its friends where each robot is going"),
		readable("evolved", strategy.Ext, strategy.Evolved, "A strategy that evolution bred from random trees"),
	)
}

func readable(name, ending, text, help string) catalogue.Builtin[infsabot.Player] {
	return catalogue.Builtin[infsabot.Player]{
		Entry:  catalogue.Entry{Name: name, Help: help},
		Source: engine.Source{Path: name + ending, Text: text},
	}
}

func builtinNamed(name string) catalogue.Builtin[infsabot.Player] {
	for _, builtin := range Catalogue().Builtins {
		if builtin.Name == name {
			return builtin
		}
	}
	return catalogue.Builtin[infsabot.Player]{}
}
