package story_test

import (
	"context"
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
	"regolith/infsabot/internal/chaos"
	"regolith/infsabot/record"
	"regolith/infsabot/story"
)

func setupOf(t testing.TB, chosen settings.Values, seed uint64) infsabot.Setup {
	t.Helper()
	setup, err := infsabot.NewSetup([...]string{"scatter", "veins"}[seed%2], chosen, seed)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// triggerHappy fires at any neighbour now and then, and clumsy often fails.
func triggerHappy(me *infsabot.View) infsabot.Action {
	if me.RobotAt(1, 0) && me.Material() > 110 && me.Random(2) == 0 {
		return infsabot.Action{Kind: infsabot.Fire, Dir: engine.E, Amount: 98}
	}
	return bots.Expander(me)
}

func clumsy(me *infsabot.View) infsabot.Action {
	if me.Random(2) == 0 {
		me.Fail("oops")
	}
	return bots.Soldier(me)
}

// sluggard acts in one turn of five.
func sluggard(me *infsabot.View) infsabot.Action {
	if me.Random(5) == 0 || me.Material() < 120 {
		return bots.Expander(me)
	}
	return infsabot.Action{}
}

// collapsing plays well until a turn, and then mostly gives up.
func collapsing(turn int) infsabot.BotFunc {
	return func(me *infsabot.View) infsabot.Action {
		text, _ := me.Drive().Get("born")
		born := 0
		_, _ = fmt.Sscan(text, &born)
		if born+me.Age() > turn && me.Random(25) == 0 {
			return infsabot.Action{Kind: infsabot.Die}
		}
		action := bots.Expander(me)
		if action.Kind == infsabot.Spawn {
			action.Drive = action.Drive.With("born", fmt.Sprint(born+me.Age()+1))
		}
		return action
	}
}

// eachMatch visits many matches, of bots with every kind of strength and failing.
func eachMatch(t *testing.T, visit func(w *witness, label string)) {
	field := []infsabot.BotFunc{bots.Soldier, bots.Spy, bots.Expander, bots.Renegade, triggerHappy, bots.Mimic, clumsy, bots.Digger}
	names, seed := [2]string{"left", "right"}, uint64(0)
	play := func(chosen settings.Values, a, b infsabot.Bot) {
		seed++
		visit(watch(t, setupOf(t, chosen, seed), names, a, b), fmt.Sprint("match ", seed))
	}
	for i, a := range field {
		for _, b := range field[i:] {
			if seed%2 == 0 {
				play(settings.Values{"size": 27, "turn_limit": 350}, a, b)
			} else {
				play(settings.Values{"size": 27, "turn_limit": 350}, b, a)
			}
		}
		play(settings.Values{"size": 30, "regrow_turns": 0, "material": 50}, a, infsabot.BotFunc(bots.Expander))
		play(settings.Values{"size": 24, "turn_limit": 600}, collapsing(120+10*i), infsabot.BotFunc(sluggard))
	}
	for range 3 {
		play(settings.Values{"size": 27}, infsabot.BotFunc(bots.Veteran), infsabot.BotFunc(bots.Hunter))
	}
	for seed := range uint64(30) {
		visit(watch(t, chaos.Setup(seed), names, chaos.Bot(seed), chaos.Bot(seed+1)), fmt.Sprint("chaos ", seed))
	}
}

func TestEveryClaimIsTrueOfTheGame(t *testing.T) {
	met := map[string]int{}
	eachMatch(t, func(w *witness, label string) {
		check := func(m story.Moment, now int) {
			met[reflect.TypeOf(m.Fact).Name()]++
			onBoard := m.At.In(image.Rect(0, 0, w.size, w.size))
			if !w.holds(m, now) || m.From > m.Turn || m.Turn > now || !onBoard || strings.Contains(m.Text, "%!") {
				t.Errorf("%s, at turn %d: untrue: %+v", label, now, m)
			}
		}
		told := w.Story()
		for _, moment := range told.Moments {
			check(moment, moment.Turn)
		}
		cursor := w.Cursor()
		for turn := 0; turn < w.Turns(); turn += 37 {
			for _, reason := range told.Outlook(story.StandingOf(cursor.Frame(turn).After), w.Chances()[turn]).Reasons {
				check(reason.Moment, turn)
			}
		}
		winner, won := w.Result().Winner()
		for _, reason := range w.Why() {
			check(reason.Moment, w.Turns())
			if won && reason.Team != winner.String() {
				t.Errorf("%s: team %s won, yet %+v", label, winner, reason)
			}
		}
		if count := len(w.Why()); count > story.MostReasons || count < 2 && won {
			t.Errorf("%s has %d reasons: %+v", label, count, w.Why())
		}
		if most := 3 + w.Turns()/20; len(told.Moments) > most {
			t.Errorf("%s has %d moments in %d turns", label, len(told.Moments), w.Turns())
		}
	})
	for _, kind := range []story.Fact{
		story.Contact{}, story.FirstKill{}, story.Battle{}, story.Disguise{}, story.Fooled{}, story.SeenThrough{}, story.Growth{}, story.Lead{},
		story.Famine{}, story.Breakthrough{}, story.LastStand{}, story.FinalStretch{}, story.TurningPoint{}, story.Settled{}, story.Reopened{},
		story.Outfought{}, story.Outdug{}, story.Outnumbered{}, story.Childless{}, story.Toll{}, story.Errors{}, story.Waste{}, story.TieBreak{}, story.WornDown{},
	} {
		if met[reflect.TypeOf(kind).Name()] == 0 {
			t.Errorf("no match has a %T; they have %v", kind, met)
		}
	}
}

func TestItSaysWhyHunterNeverFires(t *testing.T) {
	w := watch(t, setupOf(t, settings.Values{"size": 40, "turn_limit": 300}, 1), [2]string{"hunter", "spy"},
		infsabot.BotFunc(bots.Hunter), infsabot.BotFunc(bots.Spy))
	const during, after = "hunter never fires: spy wears hunter's colour", "hunter never fired: spy wore hunter's colour"
	if !slices.ContainsFunc(w.Story().Moments, func(m story.Moment) bool { return strings.HasPrefix(m.Text, during) }) {
		t.Errorf("the commentary is %+v", w.Events())
	}
	if !strings.HasPrefix(w.Why()[0].Text, after) {
		t.Errorf("the reasons are %+v", w.Why())
	}
}

func TestAMatchThatIsCutShortOrNotRecordedHasTheSameStory(t *testing.T) {
	setup, names := setupOf(t, settings.Values{"size": 30, "turn_limit": 300}, 3), [2]string{"a", "b"}
	a, b := infsabot.BotFunc(bots.Renegade), infsabot.BotFunc(bots.Spy)
	whole := watch(t, setup, names, a, b)
	result, unrecorded, err := story.Play(t.Context(), infsabot.NewGame(setup), names, infsabot.Each(a), infsabot.Each(b))
	if err != nil || !reflect.DeepEqual(unrecorded, whole.Story()) || !reflect.DeepEqual(unrecorded.Why(result), whole.Why()) {
		t.Errorf("not recorded, it has %+v (%v)", unrecorded, err)
	}
	for _, last := range []int{1, 75, whole.Turns() / 2, whole.Turns() - 1} {
		short := cutShort(t, setup, a, b, last)
		if !slices.Equal(short.Chances(), whole.Chances()[:last+1]) || !slices.Equal(short.Events(), whole.Events()[:len(short.Events())]) {
			t.Errorf("a replay that stops after turn %d has other chances or events", last)
		}
		standing, odds := story.StandingOf(short.Cursor().Frame(last).After), short.Chances()[last]
		all, some := whole.Story(), short.Story()
		if want, got := all.Outlook(standing, odds), some.Outlook(standing, odds); !reflect.DeepEqual(got, want) {
			t.Errorf("after turn %d the outlook is %+v, but with the rest of the match %+v", last, got, want)
		}
	}
}

// cutShort returns the replay of a match that was abandoned after a turn.
func cutShort(t *testing.T, setup infsabot.Setup, a, b infsabot.Bot, last int) *record.Match {
	t.Helper()
	match, err := record.Start(
		t.Context(),
		setup,
		"",
		record.Entrant{
			Name:   "a",
			Player: quitter{Player: infsabot.Each(a), last: last},
		},
		record.Entrant{Name: "b", Player: infsabot.Each(b)},
	)
	if err != nil || match.Wait() == nil {
		t.Fatal("it wasn't abandoned: ", err)
	}
	match, err = record.Load(match.Replay())
	if err != nil {
		t.Fatal(err)
	}
	return match
}

type quitter struct {
	infsabot.Player
	infsabot.Side
	game *infsabot.Game
	last int
}

func (q quitter) Join(ctx context.Context, game *infsabot.Game, team infsabot.Team) (side infsabot.Side, err error) {
	q.game = game
	q.Side, err = q.Player.Join(ctx, game, team)
	return q, err
}

func (q quitter) Decide(ctx context.Context) error {
	if q.game.Turn() == q.last {
		return context.Canceled
	}
	return q.Side.Decide(ctx)
}

func TestNamesStayText(t *testing.T) {
	w := watch(t, setupOf(t, settings.Values{"size": 20, "turn_limit": 150}, 1), [2]string{"100%s %[2]d\x1b[2J", "b"},
		infsabot.BotFunc(bots.Soldier), infsabot.BotFunc(bots.Expander))
	for _, reason := range w.Why() {
		if !strings.Contains(reason.Text, `100%s %[2]d\x1b[2J`) && !strings.HasPrefix(reason.Text, "b ") ||
			strings.ContainsRune(reason.Text, 0x1b) {
			t.Errorf("got %q", reason.Text)
		}
	}
	if got := story.Names([2]string{"twin", "twin"}); got != [2]string{"twin (A)", "twin (B)"} {
		t.Errorf("two of one name are %q", got)
	}
}
