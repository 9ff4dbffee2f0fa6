package infsabot_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"regolith/engine"
	"regolith/engine/wire"
	"regolith/infsabot"
	"regolith/infsabot/internal/chaos"
)

const chaosSeeds = 60

// step plays a turn with a bot for each team.
func step(t *testing.T, game *infsabot.Game, a, b infsabot.Bot) {
	t.Helper()
	must(t, game.Poll(t.Context(), infsabot.A, a))
	must(t, game.Poll(t.Context(), infsabot.B, b))
	game.Resolve()
}

// census describes the robots by square, without ids or colours; mirrored, as if the sides were swapped.
func census(game *infsabot.Game, mirrored bool) map[image.Point]string {
	robots := map[image.Point]string{}
	for _, r := range game.Position().Robots {
		at, team := r.At(), r.Team
		if mirrored {
			at, team = image.Pt(at.Y, at.X), team.Other()
		}
		robots[at] = fmt.Sprint(team, r.Material, r.HP, r.Age, r.Drive, r.Inbox, game.Position().MaterialAt(r.At()))
	}
	return robots
}

func TestNoTwoRobotsShareASquare(t *testing.T) {
	for seed := range uint64(chaosSeeds) {
		for game := infsabot.NewGame(chaos.Setup(seed)); !game.Over(); {
			playBot(t, game, chaos.Bot(seed))
			equal(t, "squares", len(census(game, false)), len(game.Position().Robots))
		}
	}
}

func TestMaterialIsAccountedFor(t *testing.T) {
	seen := map[infsabot.Outcome]bool{}
	for seed := range uint64(chaosSeeds) {
		game := infsabot.NewGame(chaos.Setup(seed))
		rules := game.Setup().Rules
		for !game.Over() {
			before, want := game.Position().Clone(), 0
			for i, deed := range playBot(t, game, chaos.Bot(seed)) {
				seen[deed.Outcome] = true
				want += materialLeft(before.Robots[i].Material, deed, &rules)
			}
			got, dug := 0, game.Position().Dug
			for _, r := range game.Position().Robots {
				got += r.Material
			}
			equal(t, "material", got, want+(dug[0]+dug[1]-before.Dug[0]-before.Dug[1])*rules.DigYield)
		}
	}
	equal(t, "outcomes met", len(seen), int(infsabot.Erred)+1)
}

// materialLeft returns what a robot and its child hold after a deed, digging aside.
func materialLeft(held int, deed infsabot.Deed, rules *infsabot.Rules) int {
	switch {
	case deed.Fate != infsabot.Alive:
		return 0
	case deed.Outcome == infsabot.Unaffordable || deed.Outcome.Cancelled():
		return max(held-rules.NoopCost, 0)
	case deed.Kind == infsabot.Fire:
		return held - rules.FireCost - deed.Amount
	}
	return held - rules.Cost(deed.Kind)
}

func TestStorageOrderChangesNothing(t *testing.T) {
	for seed := range uint64(chaosSeeds) {
		bot := infsabot.BotFunc(func(me *infsabot.View) infsabot.Action { return chaos.Bot(me.Random(1000)).Turn(me) })
		plain, shuffled := infsabot.NewGame(chaos.Setup(seed)), infsabot.NewGame(chaos.Setup(seed))
		for random := engine.NewRand(seed, "order"); !plain.Over(); {
			shuffled.ShuffleStorage(&random)
			step(t, plain, bot, bot)
			step(t, shuffled, bot, bot)
			equal(t, "robots", census(shuffled, false), census(plain, false))
		}
	}
}

func TestSwappingSidesMirrorsTheMatch(t *testing.T) {
	for seed := range uint64(chaosSeeds) {
		game, swapped := infsabot.NewGame(chaos.Setup(seed)), infsabot.NewGame(chaos.Setup(seed))
		for !game.Over() {
			step(t, game, chaos.Bot(1), chaos.Bot(2))
			step(t, swapped, chaos.Bot(2), chaos.Bot(1))
			equal(t, "robots", census(swapped, true), census(game, false))
		}
	}
}

func TestResetForgetsTheLastGame(t *testing.T) {
	var reused infsabot.Game
	for seed := range uint64(chaosSeeds) {
		player, fresh := infsabot.Each(chaos.Bot(seed)), infsabot.NewGame(chaos.Setup(seed))
		reused.Reset(chaos.Setup(seed))
		want, err := fresh.Play(t.Context(), player, player)
		must(t, err)
		got, err := reused.Play(t.Context(), player, player)
		must(t, err)
		equal(t, "result", got, want)
		equal(t, "robots", census(&reused, false), census(fresh, false))
	}
}

func TestACopyFedVisibleOrdersLacksOnlyTheOtherTeamsDrives(t *testing.T) {
	for seed := range uint64(chaosSeeds) {
		game, mirror := infsabot.NewGame(chaos.Setup(seed)), infsabot.NewGame(chaos.Setup(seed))
		for !game.Over() {
			must(t, game.Poll(t.Context(), infsabot.A, chaos.Bot(1)))
			must(t, game.Poll(t.Context(), infsabot.B, chaos.Bot(2)))
			r := wire.NewReader(game.AppendVisibleOrders(game.AppendOrders(nil, infsabot.A), infsabot.B))
			mirror.ReadOrders(r, infsabot.A)
			mirror.ReadOrders(r, infsabot.B)
			must(t, r.Finish())
			game.Resolve()
			mirror.Resolve()
			want := slices.Clone(game.Position().Robots)
			for i := range want {
				if want[i].Team == infsabot.B {
					want[i].Drive = infsabot.Drive{}
				}
			}
			equal(t, "robots", fmt.Sprint(mirror.Position().Robots), fmt.Sprint(want))
		}
	}
}
