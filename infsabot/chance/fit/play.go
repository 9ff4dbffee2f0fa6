package main

import (
	"context"

	"regolith/engine/batch"
	"regolith/infsabot"
	"regolith/infsabot/chance/internal/model"
)

// game is a match that has been played: its reading at every model.CallEvery turns, and how it ended.
type game struct {
	readings []model.Reading
	end      infsabot.End
	turns    int
	// pointsA is 1 if team A won, and a half for a draw.
	pointsA float64
	// contest marks a match in which both teams grew to a swarm.
	contest bool
}

// playAll leaves out the matches that end in a fault, which nothing on the board foretells.
func playAll(ctx context.Context, fixtures []fixture, jobs int) (games []game, err error) {
	err = batch.Run(ctx, len(fixtures), jobs,
		func(ctx context.Context, _, i int) (game, error) { return play(ctx, fixtures[i]) },
		func(_ int, g game) error {
			if g.end != infsabot.Forfeit {
				games = append(games, g)
			}
			return nil
		})
	return games, err
}

func play(ctx context.Context, f fixture) (game, error) {
	const swarm = 30
	var played game
	board := infsabot.NewGame(f.setup)
	board.SkipMemories()
	trend := model.NewTrend(board)
	result, err := board.PlayWhile(ctx, f.bots[infsabot.A].player, f.bots[infsabot.B].player, func() bool {
		trend.Follow(board)
		if board.Turn()%model.CallEvery == 0 && !board.Over() {
			var reading model.Reading
			trend.Read(&reading)
			played.readings = append(played.readings, reading)
		}
		played.contest = played.contest || min(board.Count(infsabot.A), board.Count(infsabot.B)) >= swarm
		return true
	})
	played.end = result.End
	played.turns = result.Turns
	played.pointsA = 0.5
	if winner, won := result.Winner(); won {
		played.pointsA = model.PointsA(winner)
	}
	return played, err
}
