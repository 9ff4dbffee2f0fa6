package main

import (
	"cmp"
	"context"
	"strings"

	"regolith/engine"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/record"
	"regolith/infsabot/roster"
	"regolith/infsabot/story"
	"regolith/render/arenas"
)

type matchCommand struct {
	A string `arg:"" help:"Team A: a built-in bot, or a .star, .strategy, .wasm, .c, .rs or .go file."`
	B string `arg:"" help:"Team B."`
	oneGameFlags
}

func (*matchCommand) Help() string {
	return example("regolith infsabot match soldier hunter --map veins --seed 7 --save final.replay")
}

func (c *matchCommand) Run(ctx context.Context) error {
	plan, err := c.plan(arenas.Infsabot(), c.A, c.B)
	if err != nil {
		return err
	}
	prepared, err := roster.Prepare(ctx, plan)
	if err != nil {
		return err
	}
	a, b := prepared.Entrants[infsabot.A], prepared.Entrants[infsabot.B]
	if c.Save == "" {
		game := infsabot.NewGame(prepared.Setup)
		game.SkipMemories()
		result, told, err := story.Play(ctx, game, [2]string{words.Name(a.Name), words.Name(b.Name)}, a.Player, b.Player)
		printMatchLogs(game.Log)
		if err != nil {
			return err
		}
		return c.report(plan, result, told.Why(result), game.Log, nil)
	}
	match, err := record.Start(ctx, prepared.Setup, prepared.MapName, a, b)
	if err != nil {
		return err
	}
	err = match.Wait()
	saving := c.save(match)
	printMatchLogs(match.Log)
	noteGaps(match.Gaps())
	if err == nil {
		err = c.report(plan, match.Result(), match.Why(), match.Log, match.Gaps())
	}
	return cmp.Or(saving, err)
}

func (c *matchCommand) report(
	plan engine.Plan,
	result infsabot.Result,
	why []story.Reason,
	logOf func(infsabot.Team) *engine.Log,
	gaps []timeline.Gap,
) error {
	if c.JSON {
		return printJSON(struct {
			infsabot.Report
			Seed       uint64         `json:"seed"`
			Unrecorded []timeline.Gap `json:"unrecorded,omitempty"`
			Reasons    []story.Reason `json:"reasons,omitempty"`
		}{Report: result.Report().WithErrors(logOf), Seed: plan.Seed, Reasons: why, Unrecorded: gaps})
	}
	out := newPage()
	describeMatch(out, plan, result, why)
	return out.print()
}

func describeMatch(out *page, plan engine.Plan, result infsabot.Result, why []story.Reason) {
	names := [2]string{words.Printable(plan.Bots[infsabot.A]), words.Printable(plan.Bots[infsabot.B])}
	out.line("%s: %s.\n", result.Headline(names), result.Reason())
	for _, reason := range why {
		out.line("  - %s (see turn %s).", reason.Text, words.Number(reason.From))
	}
	if len(why) > 0 {
		out.line("")
	}
	out.line("team\tbot\trobots\tdug\terrors")
	for _, team := range infsabot.Teams {
		out.line("%s\t%s\t%d\t%d\t%d", team, names[team], result.Robots[team], result.Dug[team], result.Errors[team])
	}
	describeLedgers(out, &result.Ledgers)
	out.line("\n%d turns, %d robot-turns, seed %d.", result.Turns, result.RobotTurns, plan.Seed)
	for _, team := range infsabot.Teams {
		if first := result.FirstError[team]; result.Errors[team] > 0 {
			out.line("First error of team %s, by robot %d in turn %d: %s", team, first.Robot, first.Turn, first.Message())
		}
		if result.Faults[team] != "" {
			out.line("Fault of team %s: %s", team, result.Faults[team])
		}
	}
}

// describeLedgers leaves out the entries that are 0 for both teams.
func describeLedgers(out *page, ledgers *infsabot.Ledgers) {
	var rows [][]string
	for _, section := range infsabot.Sections {
		used := ledgers.Used(section)
		if len(used) > 0 {
			rows = append(rows, []string{"", "", ""}, []string{section.Title, infsabot.A.String(), infsabot.B.String()})
		}
		for _, entry := range used {
			rows = append(
				rows,
				[]string{"  " + entry.Label(), words.Number(ledgers[infsabot.A][entry]), words.Number(ledgers[infsabot.B][entry])},
			)
		}
	}
	if len(rows) > 0 {
		out.line("%s", strings.TrimSuffix(words.Columns(rows, 0), "\n"))
	}
}

// noteGaps says what a saved match lacks. The log has said for itself where it is full.
func noteGaps(gaps []timeline.Gap) {
	for _, gap := range gaps {
		if gap.Part != timeline.Prints && gap.Part != timeline.Errors {
			note("%s", gap)
		}
	}
}
