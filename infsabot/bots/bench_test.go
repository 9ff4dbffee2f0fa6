package bots_test

import (
	"testing"

	"regolith/infsabot"
	"regolith/infsabot/bots"
)

// BenchmarkSelfPlay plays each bot against itself with the default settings, engine included.
func BenchmarkSelfPlay(b *testing.B) {
	start := setup(b, "", nil, 1)
	for _, builtin := range bots.All {
		b.Run(builtin.Name, func(b *testing.B) {
			b.ReportAllocs()
			player, robotTurns := infsabot.Each(builtin.Bot), 0
			var game infsabot.Game
			for b.Loop() {
				game.Reset(start)
				result, err := game.Play(b.Context(), player, player)
				if err != nil {
					b.Fatal(err)
				}
				robotTurns += result.RobotTurns
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(robotTurns), "ns/robot-turn")
		})
	}
}
