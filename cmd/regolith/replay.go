package main

import (
	"strings"

	"regolith/engine/timeline"
	"regolith/infsabot"
	matchrecord "regolith/infsabot/record"
	"regolith/render/archive"
	runrecord "regolith/rover/record"
)

type showCommand struct {
	File string `arg:"" help:"A saved game."`
	Turn *int   `placeholder:"N" help:"The turn to show; the last by default."`
	JSON bool   `help:"Print the position as JSON."`
}

func (*showCommand) Help() string { return example("regolith replay show final.replay --turn 200") }

func (c *showCommand) Run() error {
	game, turn, err := openAt(c.File, c.Turn)
	if err != nil {
		return err
	}
	out := newPage()
	switch game := game.(type) {
	case *matchrecord.Match:
		if c.JSON {
			return printJSON(game.Show(turn))
		}
		showMatch(out, game, turn)
	case *runrecord.Run:
		if c.JSON {
			return printJSON(game.Show(turn))
		}
		showRun(out, game, turn)
	}
	return out.print()
}

// openAt opens a replay and checks a turn that the user may have named; the default is the last.
func openAt(path string, turn *int) (timeline.Recording, int, error) {
	game, err := archive.Open(path)
	if err != nil {
		return nil, 0, err
	}
	if turn == nil {
		return game, game.Turns(), nil
	}
	return game, *turn, inRange("--turn", *turn, 0, game.Turns())
}

func showMatch(out *page, match *matchrecord.Match, turn int) {
	out.line("%s", match.Cursor().Frame(turn).After.Map())
	if turn == match.Turns() {
		describeMatch(out, match.Plan(), match.Result())
		return
	}
	out.line("Turn %d of %d.\n\n\t%s\t%s", turn, match.Turns(), infsabot.A, infsabot.B)
	figures := match.Figures()
	for i := 0; i < len(figures); i += len(infsabot.Teams) {
		out.line("%s\t%d\t%d", figures[i].Name, figures[i].Values[turn], figures[i+1].Values[turn])
	}
}

func showRun(out *page, run *runrecord.Run, turn int) {
	at := run.Show(turn)
	row := at.Map[at.Y]
	at.Map[at.Y] = row[:at.X] + "@" + row[at.X+1:]
	out.line("%s\n", strings.Join(at.Map, "\n"))
	describeRun(out, run, at)
}

type verifyCommand struct {
	File string `arg:"" help:"A saved game."`
}

func (*verifyCommand) Help() string { return example("regolith replay verify final.replay") }

func (c *verifyCommand) Run() error {
	game, err := archive.Open(c.File) // Opening a replay plays it again and compares.
	if err != nil {
		return err
	}
	out := newPage()
	out.line("%s is sound: its %d turns play out under the rules as they were saved.", c.File, game.Turns())
	return out.print()
}
