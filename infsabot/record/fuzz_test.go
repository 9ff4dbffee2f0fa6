package record_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/infsabot"
	"regolith/infsabot/internal/chaos"
	"regolith/infsabot/record"
)

// samples returns short replays that use all of the format: one that is whole, and one that lacks drives and messages.
func samples(tb testing.TB) (files []*replay.File) {
	setup := chaos.Setup(2)
	setup.Map = infsabot.NewMap(2)
	setup.Rules.TurnLimit = 6
	setup.Rules.Material = 5000
	setup.Rules.DriveBytes = 3000
	setup.Rules.MessageBytes = 200
	wordy := infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		action := chaos.Bot(1).Turn(me)
		action.Kind = []infsabot.Kind{infsabot.Spawn, infsabot.Message, action.Kind}[me.Age()%3]
		action.Text += strings.Repeat("!", 150)
		action.Drive = me.Drive()
		me.SetDrive(me.Drive().With("long", strings.Repeat("=", 1100)+noise(me, 2)))
		return action
	})
	for _, budget := range []record.Budget{{}, {Drives: 1400, Messages: 1}} {
		files = append(files, playedWithin(tb, setup, wordy, budget).Replay())
	}
	return files
}

// opensSoundly loads a file, and reports whether it opened. One that does must show and save again as it is.
func opensSoundly(t *testing.T, file *replay.File) bool {
	match, err := record.Load(file)
	if err != nil {
		equal(t, err.Error(), errors.Is(err, replay.ErrDamaged) || errors.Is(err, replay.ErrTooLarge), true)
		return false
	}
	equal(t, "turns", match.Turns(), file.Turns)
	again, err := record.Load(match.Replay())
	must(t, err)
	for _, turn := range []int{match.Turns() / 2, match.Turns() - 1} {
		equal(t, "saved again", show(t, again, turn), show(t, match, turn))
	}
	return true
}

func TestAChangedByteNeverCrashesTheLoader(t *testing.T) {
	opened := 0
	for _, file := range samples(t) {
		random := engine.NewRand(1, "spoil")
		for _, name := range []string{"orders", "texts", "log.A", "ending"} {
			good := file.Sections[name].Bytes()
			for range min(500, 3*len(good)) {
				spoilt := slices.Clone(good)
				spoilt[random.IntN(len(good))] ^= 1 << random.IntN(8)
				file.Sections[name] = replay.Section{spoilt}
				if opensSoundly(t, file) && name == "orders" {
					opened++
				}
			}
			file.Sections[name] = replay.Section{good}
		}
	}
	equal(t, "some changed orders got as far as being shown", opened > 0, true)
}

// FuzzLoad changes the sections themselves, since a file's checksums would stop nearly all changes to its bytes.
func FuzzLoad(f *testing.F) {
	var header replay.Header
	for _, good := range samples(f) {
		s := func(name string) []byte { return good.Sections[name].Bytes() }
		f.Add(s("map"), s("orders"), s("texts"), s("log.A"), s("ending"), false)
		header = good.Header
	}
	f.Fuzz(func(t *testing.T, rows, orders, texts, log, ending []byte, first bool) {
		file := &replay.File{Header: header, Sections: map[string]replay.Section{
			"map": {rows}, "orders": {orders}, "texts": {texts}, "log.A": {log}, "ending": {ending},
		}}
		if first {
			file.Version = 1
		}
		opensSoundly(t, file)
	})
}
