package main

import (
	"context"

	"regolith/engine"
	"regolith/infsabot"
)

// variant is a bot with flaws and quirks, like those of people's first drafts. Its chances are in percent.
type variant struct {
	// It plays as early until a turn, and from then on as late, which teaches the fit that a bot may have a plan in reserve.
	early, late infsabot.Bot
	change      int

	dawdle, stumble, holdFire, stayChildless int
	// The amounts of its shots and spawns are so many percent of what they were.
	shotSize, childSize int
}

// vary returns a bot with one or two quirks. It may turn into one of others.
func vary(base entrant, others field, turnLimit int, random *engine.Rand) entrant {
	v := variant{early: base.bot, late: base.bot, shotSize: 100, childSize: 100}
	for range 1 + random.IntN(2) {
		switch random.IntN(8) {
		case 0, 1:
			v.dawdle = random.IntN(40)
		case 2:
			v.stumble = random.IntN(25)
		case 3:
			v.holdFire = random.IntN(101)
		case 4:
			v.stayChildless = random.IntN(100)
		case 5:
			v.shotSize = 30 + random.IntN(150)
		case 6:
			v.childSize = 20 + random.IntN(150)
		case 7:
			v.early = others.any(random).bot
			v.change = random.IntN(1 + random.IntN(turnLimit))
		}
	}
	return entrant{name: "variant of " + base.name, player: v}
}

// Join implements infsabot.Player.
func (v variant) Join(ctx context.Context, game *infsabot.Game, team infsabot.Team) (infsabot.Side, error) {
	return infsabot.Each(infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		if game.Turn() < v.change {
			return v.spoil(me, v.early.Turn(me))
		}
		return v.spoil(me, v.late.Turn(me))
	})).Join(ctx, game, team)
}

func (v variant) spoil(me *infsabot.View, action infsabot.Action) infsabot.Action {
	happens := func(percent int) bool { return percent > 0 && me.Random(100) < percent }
	switch {
	case happens(v.dawdle):
		return infsabot.Action{}
	case happens(v.stumble), action.Kind == infsabot.Spawn && happens(v.stayChildless), action.Kind == infsabot.Fire && happens(v.holdFire):
		return infsabot.Action{Kind: infsabot.Move, Dir: engine.Dir(me.Random(4))}
	case action.Kind == infsabot.Fire:
		action.Amount = action.Amount * v.shotSize / 100
	case action.Kind == infsabot.Spawn:
		action.Amount = action.Amount * v.childSize / 100
	}
	return action
}
