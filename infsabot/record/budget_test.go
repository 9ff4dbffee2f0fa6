package record_test

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/internal/chaos"
	"regolith/infsabot/record"
)

func playedWithin(tb testing.TB, setup infsabot.Setup, bot infsabot.Bot, budget record.Budget) *record.Match {
	tb.Helper()
	entrant := record.Entrant{Name: "bot", Player: infsabot.Each(bot)}
	match, err := record.StartWithin(tb.Context(), setup, entrant, entrant, budget)
	must(tb, err)
	must(tb, match.Wait())
	return match
}

// writing is an expander that also changes its drive.
func writing(change func(me *infsabot.View, drive infsabot.Drive) infsabot.Drive) infsabot.Bot {
	return infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		me.SetDrive(change(me, me.Drive()))
		action := bots.Expander(me)
		action.Drive = me.Drive()
		return action
	})
}

func noise(me *infsabot.View, size int) string {
	var text strings.Builder
	for text.Len() < size {
		text.WriteString(strconv.Itoa(me.Random(1e9)))
	}
	return text.String()[:size]
}

// heavyWriters keep large drives, and change a little of them at a time.
func heavyWriters() map[string]infsabot.Bot {
	note := strings.Repeat("note", 10_000)
	return map[string]infsabot.Bot{
		"a counter beside a long value": writing(func(me *infsabot.View, drive infsabot.Drive) infsabot.Drive {
			return drive.With("n", strconv.Itoa(me.Age())).With("note", note)
		}),
		"a long value that moves to the end": writing(func(me *infsabot.View, drive infsabot.Drive) infsabot.Drive {
			key := strconv.Itoa(me.Age() % 2)
			return drive.Without(key).With(key, note[:20_000])
		}),
		"one byte of a long value": writing(func(me *infsabot.View, drive infsabot.Drive) infsabot.Drive {
			seen, found := drive.Get("seen")
			if !found {
				seen = strings.Repeat(".", 5625)
			}
			at := me.Random(len(seen))
			return drive.With("seen", seen[:at]+"x"+seen[at+1:])
		}),
		"a sliding window": writing(func(me *infsabot.View, drive infsabot.Drive) infsabot.Drive {
			log, found := drive.Get("log")
			if !found {
				log = noise(me, 2000)
			}
			return drive.With("log", log[9:]+noise(me, 9))
		}),
	}
}

func TestDrivesAreRecordedAsDifferences(t *testing.T) {
	setup, err := infsabot.NewSetup("scatter", map[string]int{"size": 16, "turn_limit": 120}, 1)
	must(t, err)
	for name, bot := range heavyWriters() {
		live := playedWithin(t, setup, bot, record.Budget{})
		robotTurns := live.Result().RobotTurns
		if size := live.Replay().Size(); robotTurns < 2000 || size > 50_000+40*robotTurns {
			t.Errorf("%s: %d bytes, unpacked, for %d robot-turns", name, size, robotTurns)
		}
		game := infsabot.NewGame(setup)
		_, err := game.Play(t.Context(), infsabot.Each(bot), infsabot.Each(bot))
		must(t, err)
		match := reopened(t, live)
		for _, r := range game.Position().Robots {
			if memory := match.Memory(r.ID, game.Turn()); memory.Drive != r.Drive || !memory.Exact() {
				t.Fatalf("%s: robot %d has another drive", name, r.ID)
			}
		}
	}
}

func TestPastItsBudgetARecordingKeepsLessAndSaysSo(t *testing.T) {
	lostDrives, lostLetters := 0, 0
	for seed := range uint64(12) {
		setup, bot := chaos.Setup(seed), chaos.Bot(seed)
		whole := playedWithin(t, setup, bot, record.Budget{})
		live := playedWithin(t, setup, bot, record.Budget{Drives: 1500, Messages: 100})
		less := reopened(t, live)
		equal(t, "result", less.Result(), whole.Result())
		equal(t, "gaps", less.Gaps(), live.Gaps())
		equal(t, "gaps of the whole", len(whole.Gaps()), 0)
		admits := func(part timeline.Part, turn int) bool {
			return slices.ContainsFunc(less.Gaps(), func(gap timeline.Gap) bool { return gap.Part == part && gap.From <= turn })
		}
		cursor := less.Cursor()
		for turn := range less.Turns() + 1 {
			for _, r := range cursor.Frame(turn).After.Robots {
				got, want := less.Memory(r.ID, turn), whole.Memory(r.ID, turn)
				equal(t, "letters", got.Inbox.Len(), want.Inbox.Len())
				if got.DriveUnrecorded {
					lostDrives++
					equal(t, "says so of drives", admits(timeline.Drives, turn) && !got.Exact(), true)
				} else {
					equal(t, "drive", got.Drive, want.Drive)
				}
				for i := range got.Inbox.Len() {
					letter := want.Inbox.At(i)
					if got.Inbox.At(i).Unrecorded {
						lostLetters++
						letter.Text = ""
						letter.Unrecorded = true
						equal(t, "says so of messages", admits(timeline.Messages, turn) && !got.Exact(), true)
					}
					equal(t, "letter", got.Inbox.At(i), letter)
				}
			}
		}
		equal(t, "JSON says so", strings.Contains(show(t, less, 0), `"unrecorded":[{"part":`), len(less.Gaps()) > 0)
	}
	equal(t, "something was left out", min(lostDrives, lostLetters) > 0, true)
}

func TestOneTeamCannotSpendTheOthersBudget(t *testing.T) {
	setup, err := infsabot.NewSetup("", map[string]int{"turn_limit": 50}, 1)
	must(t, err)
	flood := writing(func(me *infsabot.View, drive infsabot.Drive) infsabot.Drive { return drive.With("x", noise(me, 5000)) })
	modest := writing(func(me *infsabot.View, drive infsabot.Drive) infsabot.Drive { return drive.With("x", noise(me, 3)) })
	match, err := record.StartWithin(t.Context(), setup,
		record.Entrant{Name: "flood", Player: infsabot.Each(flood)}, record.Entrant{Name: "modest", Player: infsabot.Each(modest)},
		record.Budget{Drives: 24_000})
	must(t, errors.Join(err, match.Wait()))
	gaps := match.Gaps()
	if len(gaps) != 1 || gaps[0].Part != timeline.Drives || gaps[0].Team != "A" {
		t.Errorf("got %v", gaps)
	}
}

func TestAMatchTooLongToRecordStillEndsAndSaves(t *testing.T) {
	setup, err := infsabot.NewSetup("", map[string]int{"size": 20, "turn_limit": 400}, 1)
	must(t, err)
	bot := infsabot.BotFunc(bots.Expander)
	whole := playedWithin(t, setup, bot, record.Budget{})
	live := playedWithin(t, setup, bot, record.Budget{Memory: 200_000})
	for _, match := range []*record.Match{live, reopened(t, live), reopened(t, reopened(t, live))} {
		turns := match.Turns()
		equal(t, "cut short", 0 < turns && turns < whole.Turns(), true)
		equal(t, "result", match.Result(), whole.Result())
		equal(t, "gaps", match.Gaps(), []timeline.Gap{{Part: timeline.Turns, From: turns + 1}})
		equal(t, "last position", fmt.Sprint(*match.Cursor().Frame(turns + 9).After), fmt.Sprint(*whole.Cursor().Frame(turns).After))
	}
}

func TestWhatWouldNeedTooMuchMemoryIsRefused(t *testing.T) {
	setup, err := infsabot.NewSetup("", map[string]int{"size": 700}, 1)
	must(t, err)
	for i := range setup.Map.Cells {
		setup.Map.Cells[i] = infsabot.RobotTile(infsabot.Team(i%2), false)
	}
	idle := record.Entrant{Name: "idle", Player: infsabot.Each(infsabot.BotFunc(bots.Idle))}
	_, err = record.Start(t.Context(), setup, "full", idle, idle)
	equal(t, "recording", errors.Is(err, replay.ErrTooLarge), true)

	file := played(t, chaos.Setup(1), chaos.Bot(1), chaos.Bot(2)).Replay()
	file.Sections["map"] = replay.Section{[]byte(setup.Map.String())}
	_, err = record.Load(file)
	equal(t, "opening", errors.Is(err, replay.ErrTooLarge), true)
}

func liveBytes() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestMemoryFollowsTheFile(t *testing.T) {
	setup, err := infsabot.NewSetup("scatter", map[string]int{"size": 30, "turn_limit": 200}, 1)
	must(t, err)
	for name, bot := range heavyWriters() {
		data, err := playedWithin(t, setup, bot, record.Budget{}).Replay().Encode()
		must(t, err)
		file, err := replay.Decode(data)
		must(t, err)
		before := liveBytes()
		match, err := record.Load(file)
		must(t, err)
		cursors := []*record.Cursor{match.Cursor(), match.Cursor(), match.Cursor()}
		for i, cursor := range cursors {
			cursor.Frame(match.Turns() - 50*i)
		}
		must(t, match.WriteJSON(io.Discard, match.Turns()))
		if grown := liveBytes() - before; grown > 1<<20+3*file.Size() {
			t.Errorf("%s: %d bytes of memory for a file of %d", name, grown, file.Size())
		}
		runtime.KeepAlive(cursors)
	}
}
