package record_test

import (
	"testing"
	"time"

	"regolith/engine/replay"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/record"
)

// BenchmarkDefaultMatch measures the replay of a default soldier v hunter match.
func BenchmarkDefaultMatch(b *testing.B) {
	setup, err := infsabot.NewSetup("", nil, 1)
	must(b, err)
	match := played(b, setup, infsabot.BotFunc(bots.Soldier), infsabot.BotFunc(bots.Hunter))
	data, err := match.Replay().Encode()
	must(b, err)

	b.Run("save", func(b *testing.B) {
		for b.Loop() {
			_, err := match.Replay().Encode()
			must(b, err)
		}
		b.ReportMetric(float64(len(data))/float64(match.Result().RobotTurns), "bytes/robot-turn")
	})
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			file, err := replay.Decode(data)
			must(b, err)
			_, err = record.Load(file)
			must(b, err)
		}
	})
	b.Run("seek", func(b *testing.B) {
		cursor, turn, worst := match.Cursor(), 0, time.Duration(0)
		for b.Loop() {
			const stride = 617 // prime, so that every turn comes up
			turn = (turn + stride) % (match.Turns() + 1)
			began := time.Now()
			cursor.Frame(turn)
			worst = max(worst, time.Since(began))
		}
		b.ReportMetric(worst.Seconds()*1000, "worst-ms")
	})
}
