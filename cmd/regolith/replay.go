package main

import (
	"cmp"
	"context"
	"os"
	"strings"

	"regolith/engine/replay"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/chance"
	matchrecord "regolith/infsabot/record"
	"regolith/render/archive"
	"regolith/render/export"
	runrecord "regolith/rover/record"
)

type showCommand struct {
	File string `arg:"" help:"A saved game."`
	Turn *int   `placeholder:"N" help:"The turn to show; the last by default."`
	JSON bool   `help:"Print the position as JSON."`
}

func (*showCommand) Help() string { return example("regolith replay show final.replay --turn 200") }

func (c *showCommand) Run() error {
	game, err := archive.Open(c.File)
	if err != nil {
		return err
	}
	turn := *cmp.Or(c.Turn, new(game.Turns()))
	if err := inRange("--turn", turn, 0, game.Turns()); err != nil {
		return err
	}
	if c.JSON {
		return game.WriteJSON(os.Stdout, turn)
	}
	out := newPage()
	switch game := game.(type) {
	case *matchrecord.Match:
		showMatch(out, game, turn)
	case *runrecord.Run:
		showRun(out, game, turn)
	}
	for _, gap := range game.Gaps() {
		out.line("%s", gap)
	}
	return out.print()
}

func showMatch(out *page, match *matchrecord.Match, turn int) {
	position := match.Cursor().Frame(turn).After
	out.line("%s", position.Map())
	if turn == match.Turns() {
		describeMatch(out, match.Plan(), match.Result(), match.Why())
		describeErrors(out, match.Log)
		return
	}
	out.line("Turn %d of %d.\n\n\t%s\t%s", turn, match.Turns(), infsabot.A, infsabot.B)
	figures := match.Figures()
	for _, name := range figures.Names() {
		out.line("%s\t%d\t%d", name, figures.Values(name, infsabot.A.String())[turn], figures.Values(name, infsabot.B.String())[turn])
	}
	if odds := match.Chances()[turn]; odds != chance.Unknown {
		out.line("chance\t%s\t%s", words.Percent(odds.Of(infsabot.A), 0), words.Percent(odds.Of(infsabot.B), 0))
	}
	describeLedgers(out, &position.Ledgers)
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

type exportCommand struct {
	File       string `arg:"" help:"A saved game."`
	Out        string `arg:"" help:"The file to write: an .html page that plays it, an animated .gif, a .png of one turn, a .csv of the figures by turn, or a .replay that is safe to hand over."`
	From       int    `placeholder:"N" help:"The first turn of a GIF or a CSV."`
	Turn       *int   `placeholder:"N" help:"The turn of a PNG, or the last of a GIF or a CSV; the game's last by default. A page opens at it."`
	Highlights bool   `help:"Make a GIF of the highlights, with commentary."`
	Camera     bool   `help:"In a GIF or a PNG, go where the action is instead of showing the whole board."`
	sourceFlag
}

func (*exportCommand) Help() string {
	return example(
		"regolith replay export final.replay final.html",
		"regolith replay export final.replay battle.gif --from 200 --turn 260 --camera",
		"regolith replay export old.replay clean.replay",
	)
}

func (c *exportCommand) Run(ctx context.Context) error {
	game, err := archive.Open(c.File)
	if err != nil {
		return err
	}
	header, err := replay.ReadHeader(c.File)
	if err != nil {
		return err
	}
	saver := c.saver()
	options := export.Options{
		From: c.From, Turn: c.Turn, Highlights: c.Highlights, View: export.View{Directed: c.Camera}, Saver: saver, Original: header,
	}
	if err := export.Write(ctx, game, c.Out, options); err != nil {
		return err
	}
	for _, name := range saver.Lacking(game) {
		note("The source of %s is not on this computer, so the replay has only its hash.", name)
	}
	return nil
}
