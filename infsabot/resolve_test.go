package infsabot_test

import (
	"slices"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
)

const n, e, s, w = engine.N, engine.E, engine.S, engine.W

func TestOneTurn(t *testing.T) {
	type acts = []infsabot.Action
	type outcomes = []infsabot.Outcome
	const (
		done, missed, poor, interrupted = infsabot.Done, infsabot.Missed, infsabot.Unaffordable, infsabot.Interrupted
		edge, contested, blocked        = infsabot.OffBoard, infsabot.Contested, infsabot.Blocked
	)
	for _, c := range []struct {
		name, before string
		set          settings.Values
		actions      acts
		after        string
		material     []int
		outcomes     outcomes
	}{
		{"a dig pays only on material", "aB ..", nil, acts{dig, dig}, "AB ..", []int{340, 90}, outcomes{done, missed}},
		{"a swap goes through", "AB ..", nil, acts{move(e), move(w)}, "BA ..", []int{95, 95}, outcomes{done, done}},
		{"a ring goes through", "AB BB", nil, acts{move(e), move(s), move(n), move(w)}, "BA BB", []int{95, 95, 95, 95}, outcomes{done, done, done, done}},
		{"a queue goes through", "AB. ... ...", nil, acts{move(e), move(e)}, ".AB ... ...", []int{95, 95}, outcomes{done, done}},
		{"the edge cancels a whole queue", "AAB ... ...", nil, acts{move(e), move(e), move(e)}, "AAB ... ...", []int{99, 99, 99}, outcomes{blocked, blocked, edge}},
		{"a shared target cancels both", "A.B ... ...", nil, acts{move(e), spawn(w, 30)}, "A.B ... ...", []int{99, 99}, outcomes{contested, contested}},
		{"a spawner stays and blocks", "AB ..", nil, acts{move(e), spawn(s, 30)}, "AB .B", []int{99, 50, 30}, outcomes{blocked, done}},
		{"a child takes a square that is left", "AB ..", nil, acts{spawn(e, 7), move(s)}, "AA .B", []int{73, 95, 7}, outcomes{done, done}},
		{"an amount shrinks, or counts as 0", "AB ..", nil, acts{spawn(s, 500), spawn(s, -5)}, "AB AB", []int{0, 80, 80, 0}, outcomes{done, done}},
		{"what can't be paid is Noop", "aB ..", settings.Values{"material": 4}, acts{dig, move(s)}, "aB ..", []int{3, 3}, outcomes{poor, poor}},
		{"without Noop's cost a robot starves", "AB ..", settings.Values{"material": 5, "noop_cost": 6}, acts{noop, move(s)}, ".. .B", []int{0}, outcomes{poor, done}},
		{"a cancelled robot pays what it has", "AB ..", settings.Values{"material": 5, "noop_cost": 6}, acts{move(n), move(s)}, "A. .B", []int{0, 0}, outcomes{edge, done}},
		{"a shot passes through one that dies", "AAB ... ...", nil, acts{fire(e, 95), die, fire(w, 0)}, "A.B ... ...", []int{0, 95}, outcomes{done, done, done}},
		{"a shot has a range", "A.B ... ...", settings.Values{"fire_range": 1, "hp": 1}, acts{fire(e, 9)}, "A.B ... ...", []int{86, 99}, outcomes{missed, done}},
		{"the destroyed still fire", "AB ..", settings.Values{"hp": 2}, acts{fire(e, 0), fire(w, 0)}, ".. ..", nil, outcomes{done, done}},
		{"the destroyed still shield", "AAB ... ...", settings.Values{"hp": 2}, acts{fire(e, 0), noop, fire(w, 0)}, "A.B ... ...", []int{95, 95}, outcomes{done, done, done}},
		{"the destroyed don't dig, and free their square", "Ab .A", settings.Values{"hp": 2}, acts{fire(e, 0), dig, move(n)}, "Aa ..", []int{95, 95}, outcomes{done, interrupted, done}},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := newGame(t, c.before, c.set)
			deeds := play(t, game, c.actions...)
			equal(t, "board", rows(game), c.after)
			equal(t, "material", each(game.Position().Robots, func(r infsabot.Robot) int { return r.Material }), c.material)
			equal(t, "outcomes", each(deeds, func(d infsabot.Deed) infsabot.Outcome { return d.Outcome }), c.outcomes)
		})
	}
}

func TestDeedsExplainDeaths(t *testing.T) {
	game := newGame(t, "AAB ... BBB", settings.Values{"hp": 50})
	deeds := play(t, game, fire(e, 500), noop, fire(s, 48), die, fire(n, 8), noop)
	equal(t, "fates", each(deeds, func(d infsabot.Deed) infsabot.Fate { return d.Fate }),
		[]infsabot.Fate{infsabot.Alive, infsabot.Killed, infsabot.Alive, infsabot.Quit, infsabot.Alive, infsabot.FriendlyFire})
	equal(t, "shrunk shot", deeds[0], infsabot.Deed{Action: fire(e, 95), Asked: 500, Reach: 1, Other: 2})
	equal(t, "damage", deeds[1].Damage, 97+10)
	equal(t, "deaths", each(game.Deaths(), func(d infsabot.Death) int { return d.ID }), []int{4, 2, 6})
}

func TestShotTakesHitPoints(t *testing.T) {
	game := newGame(t, "A.B ... ...", nil)
	play(t, game, fire(e, 30))
	equal(t, "hp", game.Position().Robots[1].HP, 68)
}

func TestChild(t *testing.T) {
	game := newGame(t, "AB ..", nil)
	drive := infsabot.Drive{}.With("role", "scout")
	play(t, game, infsabot.Action{Kind: infsabot.Spawn, Dir: s, Amount: 9, Appearance: 0x7123456, Drive: drive}, fire(w, 1))
	child := game.Position().Robots[2]
	equal(t, "child", []any{child.ID, child.Parent, child.Team, child.Age, child.HP, child.Appearance, child.Drive},
		[]any{3, 1, infsabot.A, int32(0), int32(100), infsabot.Appearance(0x123456), drive})
	equal(t, "parent's age", game.Position().Robots[0].Age, 1)
}

func TestMessagesArriveInTheReceiversCompass(t *testing.T) {
	game := newGame(t, ".A. ABA .B.", nil)
	play(t, game, tell(s, "top"), tell(e, "left"), noop, tell(w, "right"), tell(n, "bottom"))
	var want []infsabot.Letter
	for side, text := range []string{n: "left", e: "bottom", s: "right", w: "top"} {
		want = append(want, infsabot.Letter{Text: text, Direction: engine.Dir(side), Age: 1})
	}
	equal(t, "new", slices.Collect(game.View(2).NewMessages().All()), want)
	play(t, game)
	equal(t, "new a turn later", game.View(2).NewMessages().Len(), 0)
	equal(t, "all", slices.Collect(game.View(2).Messages().All()), want)
}

func TestRegrowth(t *testing.T) {
	for regrow, want := range map[int][]string{2: {"AB ..", "AB ..", "aB .."}, 0: {"AB ..", "AB ..", "AB .."}} {
		game := newGame(t, "aB ..", settings.Values{"regrow_turns": regrow})
		for turn, action := range []infsabot.Action{dig, noop, dig} {
			play(t, game, action)
			equal(t, "board", rows(game), want[turn])
		}
	}
}

func TestErrorCostsOnlyTheDecision(t *testing.T) {
	big := infsabot.Drive{}.With("ab", "é")
	for name, bot := range map[string]infsabot.BotFunc{
		"message": func(*infsabot.View) infsabot.Action { return tell(e, "éé") },
		"drive": func(me *infsabot.View) infsabot.Action {
			me.SetDrive(big)
			return die
		},
		"unaffordable child": func(*infsabot.View) infsabot.Action { return infsabot.Action{Kind: infsabot.Spawn, Drive: big} },
		"panic":              func(*infsabot.View) infsabot.Action { panic("oops") },
		"kind":               func(*infsabot.View) infsabot.Action { return infsabot.Action{Kind: 9} },
		"failure": func(me *infsabot.View) infsabot.Action {
			me.SetDrive(me.Drive().With("a", "b"))
			me.Fail("no")
			return die
		},
	} {
		game := newGame(t, "AA B.", settings.Values{"message_bytes": 3, "drive_bytes": 3, "material": 10})
		playBot(t, game, bot)
		equal(t, name+": errors", game.Result().Errors, [2]int{2, 1})
		equal(t, name+": first", game.Result().FirstError[infsabot.B].Robot, 3)
		for _, r := range game.Position().Robots {
			equal(t, name+": robot", []any{r.Material, r.Drive}, []any{9, infsabot.Drive{}})
		}
	}
}

func TestDriveIsKeptWhateverBecomesOfTheAction(t *testing.T) {
	game := newGame(t, "AB ..", settings.Values{"material": 3})
	playBot(t, game, infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		me.SetDrive(me.Drive().With("k", "v"))
		return move(n)
	}))
	equal(t, "drive", game.Position().Robots[0].Drive, infsabot.Drive{}.With("k", "v"))
}
