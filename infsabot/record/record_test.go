package record_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/replay"
	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/internal/chaos"
	"regolith/infsabot/record"
	"regolith/infsabot/story"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func equal[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func start(ctx context.Context, tb testing.TB, setup infsabot.Setup, a, b infsabot.Bot) *record.Match {
	tb.Helper()
	match, err := record.Start(ctx, setup, "test",
		record.Entrant{Name: "a.star", Source: engine.Source{Path: "a.star", Text: "fail()"}, Player: infsabot.Each(a)},
		record.Entrant{Name: "b", Player: infsabot.Each(b)})
	must(tb, err)
	return match
}

func played(tb testing.TB, setup infsabot.Setup, a, b infsabot.Bot) *record.Match {
	tb.Helper()
	match := start(tb.Context(), tb, setup, a, b)
	must(tb, match.Wait())
	return match
}

func reopened(tb testing.TB, match *record.Match) *record.Match {
	tb.Helper()
	saved := match.Replay()
	saved.Enclose(match.Code())
	data, err := saved.Encode()
	must(tb, err)
	file, err := replay.Decode(data)
	must(tb, err)
	loaded, err := record.Load(file)
	must(tb, err)
	return loaded
}

func show(tb testing.TB, match *record.Match, turn int) string {
	tb.Helper()
	var text strings.Builder
	must(tb, match.WriteJSON(&text, turn))
	return text.String()
}

// remembering returns a recorded position with its robots' drives and letters.
func remembering(match *record.Match, bare *infsabot.Position) infsabot.Position {
	position := bare.Clone()
	for i := range position.Robots {
		r := &position.Robots[i]
		memory := match.Memory(r.ID, position.Turn)
		r.Drive = memory.Drive
		r.Inbox = memory.Inbox
	}
	return *position
}

func TestSeekingInAnyOrderEqualsPlaying(t *testing.T) {
	for seed := range uint64(20) {
		game, bot := infsabot.NewGame(chaos.Setup(seed)), chaos.Bot(seed)
		want, turns := []string{""}, []int(nil)
		for !game.Over() {
			before := fmt.Sprint(*game.Position())
			must(t, errors.Join(game.Poll(t.Context(), infsabot.A, bot), game.Poll(t.Context(), infsabot.B, bot)))
			deeds := game.ResolveDeeds(nil)
			for i := range deeds {
				deeds[i].Drive = infsabot.Drive{} // A child's drive is compared as its memory.
			}
			want, turns = append(want, before+fmt.Sprint(deeds, *game.Position())), append(turns, game.Turn())
		}
		match := reopened(t, played(t, chaos.Setup(seed), bot, bot))
		cursor, random := match.Cursor(), engine.NewRand(seed, "seek")
		shuffled := slices.Clone(turns)
		engine.Shuffle(&random, shuffled)
		for _, turn := range append(shuffled, turns...) {
			frame := cursor.Frame(turn)
			equal(
				t,
				"frame",
				fmt.Sprint(remembering(match, frame.Before))+fmt.Sprint(frame.Deeds, remembering(match, frame.After)),
				want[turn],
			)
		}
	}
}

func TestAViewGivesTheRecordedDecisionAgain(t *testing.T) {
	bot := chaos.Bot(5)
	cursor := reopened(t, played(t, chaos.Setup(5), bot, bot)).Cursor()
	for turn := 1; turn < 40; turn++ {
		frame := cursor.Frame(turn)
		for i, deed := range frame.Deeds {
			view, _ := cursor.View(frame.Before.Robots[i].ID)
			if again := bot.Turn(view); deed.Outcome != infsabot.Erred {
				equal(t, "action", []any{again.Kind, again.Dir}, []any{deed.Kind, deed.Dir})
			}
		}
	}
}

func TestALargeSwarmKeepsItsRobotsApart(t *testing.T) {
	setup, err := infsabot.NewSetup("scatter", map[string]int{"size": 120, "material": 1e6, "turn_limit": 40}, 1)
	must(t, err)
	for i := 0; i < len(setup.Map.Cells); i += 3 {
		setup.Map.Cells[i] = infsabot.RobotTile(infsabot.Team(i%2), true)
	}
	random := infsabot.BotFunc(bots.Random)
	cursor := reopened(t, played(t, setup, random, random)).Cursor()
	for _, turn := range []int{32, 15, 16, 17} {
		frame := cursor.Frame(turn)
		equal(t, "large", len(frame.After.Robots) > 4096, true)
		for i, deed := range frame.Deeds {
			if deed.Fate == infsabot.Alive {
				equal(t, "id", frame.After.Robots[deed.Next].ID, frame.Before.Robots[i].ID)
			}
		}
	}
}

// forfeiting is a player that faults in a turn.
type forfeiting struct {
	infsabot.Player
	turn  int
	fault infsabot.Fault
}

type forfeitingSide struct {
	infsabot.Side
	player forfeiting
	game   *infsabot.Game
}

func (f forfeiting) Join(ctx context.Context, game *infsabot.Game, team infsabot.Team) (infsabot.Side, error) {
	side, err := f.Player.Join(ctx, game, team)
	return forfeitingSide{Side: side, player: f, game: game}, err
}

func (s forfeitingSide) Decide(ctx context.Context) error {
	if s.game.Turn()+1 == s.player.turn {
		return s.player.fault
	}
	return s.Side.Decide(ctx)
}

func TestAReplayHoldsAllThatTheViewerShows(t *testing.T) {
	setup := chaos.Setup(1)
	live, err := record.Start(
		t.Context(),
		setup,
		"test",
		record.Entrant{Name: "a.star", Source: engine.Source{Path: "a.star", Text: "fail()"}, Player: infsabot.Each(chaos.Bot(1))},
		record.Entrant{
			Name:   "b",
			Player: forfeiting{Player: infsabot.Each(chaos.Bot(2)), turn: 20, fault: infsabot.Fault{Text: "no", Hint: "yes"}},
		},
	)
	must(t, errors.Join(err, live.Wait()))
	shown := func(m *record.Match) []any {
		return []any{
			m.Plan(),
			m.Result(),
			m.Figures(),
			m.Events(),
			m.Deaths(),
			m.Log(infsabot.A),
			m.Log(infsabot.B),
			m.Code()[infsabot.A].Source,
			show(t, m, m.Turns()),
		}
	}
	equal(t, "end", live.Result().End, infsabot.Forfeit)
	equal(t, "reopened", shown(reopened(t, live)), shown(live))
}

func TestSavingMidGame(t *testing.T) {
	reached, resume := make(chan bool), make(chan bool)
	waiter := infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		if me.Age() == 5 {
			reached <- true
			<-resume
		}
		return infsabot.Action{}
	})
	setup, err := infsabot.NewSetup("", nil, 1)
	must(t, err)
	live := start(t.Context(), t, setup, waiter, infsabot.BotFunc(bots.Digger))
	<-reached
	saved := reopened(t, live)
	close(resume)
	must(t, live.Wait())
	equal(t, "header", saved.Replay().Result, "Unfinished: stopped after turn 5")
	equal(t, "position", show(t, saved, 5), show(t, live, 5))
}

func TestStory(t *testing.T) {
	setup, err := infsabot.NewSetup("", map[string]int{"turn_limit": 300}, 1)
	must(t, err)
	match := played(t, setup, infsabot.BotFunc(bots.Soldier), infsabot.BotFunc(bots.Hunter))
	first := map[timeline.EventKind]timeline.Event{}
	for _, event := range slices.Backward(match.Events()) {
		first[event.Kind] = event
	}
	for _, kind := range []timeline.EventKind{story.ContactKind, story.FirstKillKind, story.BattleKind, story.LeadKind} {
		equal(t, string(kind), first[kind].Turn > 0, true)
	}
	equal(t, "contact comes before the kill", first[story.ContactKind].Turn < first[story.FirstKillKind].Turn, true)

	figures := match.Figures()
	killsAt := func(turn int) int {
		return figures.Values(record.KillsFigure, "A")[turn] + figures.Values(record.KillsFigure, "B")[turn]
	}
	equal(t, "first kill", killsAt(first[story.FirstKillKind].Turn-1) == 0 && killsAt(first[story.FirstKillKind].Turn) > 0, true)

	cursor := match.Cursor()
	for _, death := range match.Deaths()[:20] {
		life, _ := match.Life(death.ID)
		equal(t, "death", life.Death, death)
		for turn, want := range map[int]bool{life.Born: true, death.Turn - 1: true, death.Turn: false} {
			_, there := cursor.Frame(turn).After.Find(death.ID)
			equal(t, "there", there, want)
		}
		cursor.Frame(death.Turn)
		view, _ := cursor.View(death.ID)
		equal(t, "age at the last decision", view.Age(), death.Turn-1-life.Born)
	}
}

func TestLoadRefusesWhatDoesNotPlayOut(t *testing.T) {
	match := played(t, chaos.Setup(1), chaos.Bot(1), chaos.Bot(2))
	for name, spoil := range map[string]func(*replay.File){
		"setting":    func(f *replay.File) { f.Settings = map[string]int{"dig_yield": 251} },
		"range":      func(f *replay.File) { f.Settings = map[string]int{"size": 1 << 30} },
		"turns":      func(f *replay.File) { f.Turns++ },
		"orders":     func(f *replay.File) { f.Sections["orders"] = replay.Section{f.Sections["orders"].Bytes()[:100]} },
		"no map":     func(f *replay.File) { delete(f.Sections, "map") },
		"one bot":    func(f *replay.File) { f.Bots = f.Bots[:1] },
		"broken log": func(f *replay.File) { f.Sections["log.A"] = replay.Section{{200}} },
	} {
		file := match.Replay()
		spoil(file)
		_, err := record.Load(file)
		equal(t, name, errors.Is(err, replay.ErrDamaged), true)
	}
	file := match.Replay()
	file.RulesVersion++
	_, err := record.Load(file)
	equal(t, "newer", errors.Is(err, replay.ErrNewer), true)
	file.RulesVersion = infsabot.OldestRules - 1
	file.Turns++
	_, err = record.Load(file)
	equal(t, "older", errors.Is(err, replay.ErrOlder) && !errors.Is(err, replay.ErrDamaged), true)
}

func TestAReplayHasNoMessageAfterTeamBytesIsPassed(t *testing.T) {
	talker := infsabot.BotFunc(func(*infsabot.View) infsabot.Action { return infsabot.Action{Kind: infsabot.Message, Text: "hello"} })
	setup, err := infsabot.NewSetup("", map[string]int{"team_bytes": 50}, 1)
	must(t, err)
	match := played(t, setup, talker, infsabot.BotFunc(bots.Idle))
	equal(t, "first error", reopened(t, match).Result().FirstError[infsabot.A].Turn, 12)
	file := match.Replay()
	file.Settings["team_bytes"]--
	_, err = record.Load(file)
	equal(t, "a byte over", errors.Is(err, replay.ErrDamaged), true)

	for seed := range uint64(20) {
		setup = chaos.Setup(seed)
		setup.Rules.TeamBytes = int(40 * seed)
		match = played(t, setup, chaos.Bot(1), chaos.Bot(2))
		equal(t, "result", reopened(t, match).Result(), match.Result())
	}
}

// Never save this file again: it stands for those that users have.
func TestFormatVersion1(t *testing.T) {
	file, err := replay.Read("testdata/v1.replay")
	must(t, err)
	match, err := record.Load(file)
	must(t, err)
	var shown map[string]any
	must(t, json.Unmarshal([]byte(show(t, match, match.Turns())), &shown))
	// The first version had no such fields.
	delete(shown["result"].(map[string]any), "distinct_errors")
	delete(shown["result"].(map[string]any), "ledger")
	delete(shown, "ledger")
	delete(shown, "chance_a")
	got, err := json.Marshal([]any{shown, match.Log(infsabot.B).Entries, match.Code()[infsabot.A].Source})
	must(t, err)
	want, err := os.ReadFile("testdata/v1.json")
	must(t, err)
	equal(t, "contents", parsed(t, got), parsed(t, want))
}

func parsed(tb testing.TB, text []byte) (value any) {
	tb.Helper()
	must(tb, json.Unmarshal(text, &value))
	return value
}
