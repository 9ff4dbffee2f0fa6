// Regolith is a programming game with two arenas. With no arguments it opens
// the app; `regolith --help` lists what it does without a display.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"regolith/engine/files"
	"regolith/engine/interrupt"
	"regolith/engine/sandbox"
	"regolith/engine/words"
	"regolith/infsabot/compare"
	"regolith/infsabot/evolve"
	"regolith/infsabot/roster"
	matchscript "regolith/infsabot/script"
	"regolith/infsabot/tournament"
	"regolith/render/arenas"
	"regolith/rover/lab"
	runscript "regolith/rover/script"
)

// version is set by the release build.
var version string

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Open     openCommand `cmd:"" help:"Open the app, at a replay if one is given. The word open may be left out."`
	Infsabot struct {
		Watch      matchWatchCommand `cmd:"" help:"Open the app at a match."`
		Match      matchCommand      `cmd:"" help:"Play one match and print its result."`
		Compare    compareCommand    `cmd:"" help:"Say whether a new version of a bot is better than an old one."`
		Ladder     ladderCommand     `cmd:"" help:"Show the ladder and your ratings, or challenge a rung."`
		Tournament tournamentCommand `cmd:"" help:"Play a round robin and rate the bots."`
		Evolve     evolveCommand     `cmd:"" help:"Breed a strategy."`
	} `cmd:"" help:"Two swarms act at once, and no robot can see another's team."`
	Rover struct {
		Watch   runWatchCommand     `cmd:"" help:"Open the app at a run."`
		Play    driveCommand        `cmd:"" help:"Drive the rover by hand."`
		Run     runCommand          `cmd:"" help:"Play one run and print its result."`
		Compare roverCompareCommand `cmd:"" help:"Say whether a new version of a bot is better than an old one."`
		Batch   batchCommand        `cmd:"" help:"Score bots on the same seeds."`
	} `cmd:"" help:"One robot on Mars collects samples on limited power and moves."`
	Replay struct {
		Show    showCommand    `cmd:"" help:"Print the position at a turn."`
		Explain explainCommand `cmd:"" help:"Make a bot's decision again, line by line."`
		Verify  verifyCommand  `cmd:"" help:"Play a replay again under the rules and compare."`
		Export  exportCommand  `cmd:"" help:"Write a GIF, a PNG or a CSV of a replay."`
	} `cmd:"" help:"Look into a saved game."`
	Missions missionsCommand `cmd:"" help:"List the missions, and your stars."`
	Mission  missionCommands `cmd:"" help:"Play, hand out and grade a mission."`
	Manual   manualCommand   `cmd:"" help:"Print a page of the manual, or list the pages."`
	Bots     botsCommand     `cmd:"" help:"List the built-in bots and your own."`
	Rules    rulesCommand    `cmd:"" help:"Print an arena's settings as TOML."`
	New      newCommand      `cmd:"" help:"Write a starter bot. It never overwrites a file."`
	Build    buildCommand    `cmd:"" help:"Compile a bot in C, Rust or Go to WebAssembly."`
	Fmt      fmtCommand      `cmd:"" help:"Print a strategy tidily."`
	Licences licencesCommand `cmd:"" aliases:"licenses" help:"Print the licences of the software and fonts in this program."`
}

const description = `A programming game: write bots for a Mars rover or for a swarm, and watch them play.

Examples:

	regolith                                 open the app
	regolith new infsabot mine.star          write a starter bot
	regolith infsabot watch mine.star        watch it; saving the file plays again
	regolith infsabot match soldier hunter   play without a display`

// The exit statuses besides 0.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
	exitClosedPipe  = 141
)

func main() {
	// A script runs in a second copy of this program, for which one of these never returns.
	matchscript.ServeWorker()
	runscript.ServeWorker()
	status := run(os.Args[1:])
	sandbox.EndWorkers()
	os.Exit(status)
}

func newParser() *kong.Kong {
	return kong.Must(new(commands), kong.Name("regolith"), kong.Description(description),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Vars{
			"version":   "regolith " + buildVersion(),
			"a":         roster.DefaultBots()[0],
			"b":         roster.DefaultBots()[1],
			"first":     arenas.Infsabot().FirstRival,
			"maps":      strconv.Itoa(tournament.DefaultMaps),
			"runs":      strconv.Itoa(lab.DefaultRuns),
			"panel":     strings.Join(compare.DefaultOpponents(), ", "),
			"opponents": strings.Join(evolve.DefaultOpponents(), " and "),
		})
}

func run(args []string) int {
	parser := newParser()
	// kong's default command would take a mistyped command for a replay.
	if len(args) == 0 || isReplayPath(parser, args[0]) {
		args = append([]string{"open"}, args...)
	}
	command, err := parser.Parse(args)
	if err != nil {
		help := "regolith"
		if failure, ok := errors.AsType[*kong.ParseError](err); ok && failure.Context != nil && failure.Context.Selected() != nil {
			help = failure.Context.Selected().FullPath()
		}
		complain(fmt.Errorf("%w\nSee: %s --help", err, help))
		return exitUsage
	}

	interrupt.OutliveClosedPipes()
	ctx, stop := interrupt.Context()
	defer stop()
	// Games that are played side by side each have the room of one.
	if _, many := command.Selected().Target.Addr().Interface().(manyGames); !many {
		limitMemory()
	}
	command.BindTo(ctx, (*context.Context)(nil))
	err = command.Run()
	noteAll(lastNotes)
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil && (errors.Is(err, context.Canceled) || errors.Is(err, context.Cause(ctx))):
		complain(errors.New("interrupted"))
		return exitInterrupted
	case errors.Is(err, syscall.EPIPE):
		return exitClosedPipe
	default:
		complain(err)
		return exitFailure
	}
}

func isReplayPath(parser *kong.Kong, word string) bool {
	for _, command := range parser.Model.Children {
		if command.Name == word {
			return false
		}
	}
	return !strings.HasPrefix(word, "-") && files.LooksLikePath(word)
}

func complain(err error) { note("regolith: %v", err) }

// note writes a line to standard error. What it holds of users' text can't steer the terminal.
func note(format string, args ...any) {
	fmt.Fprintln(os.Stderr, words.PrintableLines(fmt.Sprintf(format, args...)))
}

func buildVersion() string {
	if version != "" {
		return version
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "(unknown)"
	}
	return info.Main.Version + ", built with " + info.GoVersion
}
