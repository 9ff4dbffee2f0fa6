package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/engine/explain"
	"regolith/engine/files"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/engine/versions"
	"regolith/engine/words"
	matchrecord "regolith/infsabot/record"
	"regolith/render/archive"
	"regolith/render/arenas"
)

type explainCommand struct {
	File  string `arg:"" help:"A saved game."`
	Turn  int    `required:"" placeholder:"N" help:"The turn to decide again, from the position before it."`
	Robot *int   `placeholder:"ID" help:"The Infsabot robot to ask. replay show --json lists their ids."`
	Bot   string `placeholder:"FILE" help:"Ask this code what it would have done, and not the version that played."`
	JSON  bool   `help:"Print the decision as JSON."`
}

func (*explainCommand) Help() string {
	return example(
		"regolith replay explain final.replay --turn 200 --robot 17",
		"regolith replay explain run.replay --turn 40 --bot edited.star",
	)
}

func (c *explainCommand) Run(ctx context.Context) error {
	game, err := archive.Open(c.File)
	if err != nil {
		return err
	}
	seat, robot, err := c.subject(game)
	if err != nil {
		return err
	}
	bot, err := c.examine(ctx, game, seat)
	if err != nil {
		return err
	}
	decision, err := bot.Explain(ctx, c.Turn, robot)
	if err != nil {
		return err
	}
	if c.JSON {
		decision.Printed = append([]string{}, decision.Printed...) // Lists, even if they are empty.
		decision.Statements = append([]explain.Statement{}, decision.Statements...)
		return printJSON(decision)
	}
	return printDecision(decision, bot.Source)
}

// subject returns the seat and the id of the robot to ask.
func (c *explainCommand) subject(game timeline.Recording) (seat, robot int, err error) {
	match, isMatch := game.(*matchrecord.Match)
	switch {
	case !isMatch && c.Robot != nil:
		return 0, 0, errors.New("a rover's run has only the rover, so leave out --robot")
	case !isMatch:
		return 0, 0, nil
	case c.Robot == nil:
		return onlyRobot(match, c.Turn)
	}
	life, found := match.Life(*c.Robot)
	if !found {
		return 0, 0, fmt.Errorf("the match has no robot %d", *c.Robot)
	}
	return int(life.Team), life.ID, nil
}

// onlyRobot returns the robot that decided a turn from a file, if there is just one.
func onlyRobot(match *matchrecord.Match, turn int) (seat, robot int, err error) {
	const listed = 8
	var ids [2][]string
	candidates := 0
	for _, r := range match.Cursor().Frame(turn - 1).After.Robots {
		if match.Code()[r.Team].Hash != "" {
			candidates++
			seat = int(r.Team)
			robot = r.ID
		}
		if len(ids[r.Team]) < listed {
			ids[r.Team] = append(ids[r.Team], strconv.Itoa(r.ID))
		}
	}
	if candidates == 1 {
		return seat, robot, nil
	}
	return 0, 0, fmt.Errorf("say which robot with --robot; in that turn team A has %s, and team B has %s, among any others",
		strings.Join(ids[0], " "), strings.Join(ids[1], " "))
}

// examine readies the bot to ask.
func (c *explainCommand) examine(ctx context.Context, game timeline.Recording, seat int) (arenas.Examined, error) {
	arena, err := arenas.Find(game.Plan().Arena)
	if err != nil {
		return arenas.Examined{}, err
	}
	if c.Bot != "" {
		source, err := arena.Bots.ReadBot(ctx, c.Bot)
		if err != nil {
			return arenas.Examined{}, err
		}
		return arenas.Examine(game, seat, source)
	}
	home, _ := files.UserHome() // With no home there are no versions to look among.
	code := versions.In(home).Find(game.Code())[seat]
	if code.Origin != replay.Missing {
		return arenas.Examine(game, seat, code.Source)
	}
	bot, err := arenas.Examine(game, seat, engine.Source{})
	if !errors.Is(err, arenas.ErrNotBuiltin) {
		return bot, err
	}
	name := words.Base(game.Plan().Bots[seat])
	if code.Hash == "" {
		return bot, fmt.Errorf("the game has no code for %q; name a file with --bot", words.Shorten(name, 60))
	}
	// The very same file may lie at hand, though this user has never played it.
	for _, folder := range []string{".", filepath.Dir(c.File)} {
		if found, err := catalogue.ReadFile(filepath.Join(folder, name)); err == nil && found.Hash() == code.Hash {
			return arenas.Examine(game, seat, found)
		}
	}
	return bot, fmt.Errorf("the version of %s that played is not in the replay, nor among those that you have played; "+
		"name a file with --bot, or get a replay that was saved with --with-source", name)
}
