package infsabot_test

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
)

func offsets(squares []infsabot.Square) [][2]int {
	return each(squares, func(s infsabot.Square) [2]int { return [2]int{s.East, s.North} })
}

func TestSightAndItsOrder(t *testing.T) {
	want := [][2]int{{0, 0}, {0, 1}, {1, 0}, {-1, 0}, {0, -1}, {0, 2}, {1, 1}, {-1, 1}, {2, 0}, {-2, 0}, {1, -1}, {-1, -1}, {0, -2}}
	game := newGame(t, "b**** ***** **a** ***** *****", settings.Values{"sight": 2})
	equal(t, "deposits", offsets(slices.Collect(game.View(1).Deposits())), want)
	equal(t, "robots", len(slices.Collect(game.View(1).Robots())), 0)
	for _, far := range [][2]int{{2, 1}, {3, 0}, {math.MinInt, 0}, {1 << 32, 1 << 32}} {
		equal(t, "out of sight", game.View(1).CanSee(far[0], far[1]), false)
	}
	equal(t, "off the board", game.View(0).CanSee(0, 1), false)
}

func TestEachTeamHasItsOwnCompass(t *testing.T) {
	game := newGame(t, "..B ..* A*.", nil)
	for index, other := range []infsabot.Team{infsabot.A, infsabot.B} {
		me := game.View(index)
		east, north := me.Place()
		equal(t, "place", [2]int{east, north}, [2]int{})
		equal(t, "deposits", offsets(slices.Collect(me.Deposits())), [][2]int{{1, 0}, {2, 1}})
		equal(t, "robots", slices.Collect(me.Robots()), []infsabot.Square{{East: 2, North: 2, Robot: true, Appearance: other.Appearance()}})
	}
}

func TestRandomDiffersByRobotTurnAndDraw(t *testing.T) {
	game, seen := newGame(t, "AA BB", nil), map[int]bool{}
	for range 3 {
		playBot(t, game, infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
			seen[me.Random(1<<40)], seen[me.Random(1<<40)] = true, true
			return noop
		}))
	}
	equal(t, "numbers", len(seen), 4*3*2)
}

func TestWideRandomNumberDoesNotShowTheGenerator(t *testing.T) {
	// Were it the generator's own output, a narrow number would be its top bits.
	game := newGame(t, "AB ..", nil)
	if wide, narrow := game.View(0).Random(1<<62), game.View(0).Random(1<<24); wide>>38 == narrow {
		t.Errorf("%x starts with %x", wide, narrow)
	}
}

func TestBotCannotChangeTheRules(t *testing.T) {
	game := newGame(t, "AB ..", nil)
	game.View(0).Rules().Sight = 0
	equal(t, "sees", game.View(0).RobotAt(1, 0), true)
	equal(t, "the other team's copy", game.View(1).Rules().Sight, 5)
}

func TestDrive(t *testing.T) {
	drive := infsabot.Drive{}.With("b", "1").With("a", "2").With("c", "").With("b", "é").Without("a").Without("none")
	var entries []string
	for key, value := range drive.All() {
		entries = append(entries, key+"="+value)
	}
	equal(t, "entries", entries, []string{"b=é", "c="})
	equal(t, "size", [2]int{drive.Len(), drive.Bytes()}, [2]int{2, 4})
	_, found := drive.Get("a")
	equal(t, "found", found, false)
	equal(t, "collected", infsabot.CollectDrive(drive.All()), drive)
}

func TestShortcutsAgreeWithLooking(t *testing.T) {
	for seed, sight := range []int{0, 1, 5, 8, 9, 20} {
		setup, err := infsabot.NewSetup("scatter", settings.Values{"size": 64, "sight": sight, "turn_limit": 5}, uint64(seed))
		equal(t, "setup", err, nil)
		random := engine.NewRand(setup.Seed, "robots")
		for range 200 {
			setup.Map.Cells[random.IntN(len(setup.Map.Cells))] = infsabot.RobotTile(infsabot.Team(random.IntN(30)/29), false)
		}
		for game := infsabot.NewGame(setup); !game.Over(); {
			playBot(t, game, infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
				var want infsabot.Square
				for other := range me.Robots() {
					if !want.Robot && other.Appearance != me.Appearance() {
						want = other
					}
				}
				got, seen := me.Stranger()
				equal(t, "stranger", got, want)
				equal(t, "seen", seen, want.Robot)
				for _, dir := range engine.Dirs {
					next, onBoard := me.Look(dir.Delta().X, -dir.Delta().Y)
					equal(t, "obstacle", me.Obstacles()>>dir&1 == 1, sight > 0 && (next.Robot || !onBoard))
				}
				return infsabot.Action{Kind: infsabot.Move, Dir: random.Dir()}
			}))
		}
	}
}

func TestADriveActsLikeAnOrderedMapAtAnySize(t *testing.T) {
	random := engine.NewRand(1, "drive")
	var drive infsabot.Drive
	var keys []string
	values := map[string]string{}
	for range 3000 {
		key := strconv.Itoa(random.IntN(6))
		if random.IntN(4) == 0 {
			drive = drive.Without(key)
			keys = slices.DeleteFunc(keys, func(k string) bool { return k == key })
		} else {
			values[key] = strings.Repeat("ab"[random.IntN(2):][:1], []int{0, 5, 200, 1023, 1024, 5000}[random.IntN(6)])
			drive = drive.With(key, values[key])
			if !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
		var fresh, read infsabot.Drive
		size := 0
		for _, key := range keys {
			fresh = fresh.With(key, strings.Clone(values[key]))
			value, _ := drive.Get(key)
			equal(t, "value", value, values[key])
			size += len(key) + len(value)
		}
		flat, err := drive.AppendBinary(nil)
		must(t, errors.Join(err, read.UnmarshalBinary(flat)))
		equal(t, "equal drives", []bool{drive == fresh, drive == read}, []bool{true, true})
		equal(t, "sizes", []int{drive.Len(), drive.Bytes()}, []int{len(keys), size})
	}
}
