package infsabot_test

import (
	"encoding/json"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/internal/chaos"
)

// oddSetup varies the costs that chaos.Setup leaves alone too, down to 0 and up to more than a robot has.
func oddSetup(seed uint64) infsabot.Setup {
	setup, random := chaos.Setup(seed), engine.NewRand(seed, "costs")
	rules := &setup.Rules
	for _, setting := range []*int{&rules.DigCost, &rules.FireCost, &rules.MessageCost, &rules.DigYield, &rules.DamageBase, &rules.NoopCost} {
		*setting = [...]int{*setting, *setting, 0, random.IntN(40), random.IntN(400)}[random.IntN(5)]
	}
	return setup
}

// enter books a deed from what a spectator sees of it, in another way than the engine does.
func enter(ledger *infsabot.Ledger, before *infsabot.Position, index int, deed infsabot.Deed, rules *infsabot.Rules) {
	robot := before.Robots[index]
	left := robot.Material
	pay := func(entry infsabot.Entry, cost int) {
		ledger[entry] += cost
		left -= cost
	}
	switch {
	case deed.Fate == infsabot.Starved || deed.Fate == infsabot.Quit || deed.Outcome == infsabot.Interrupted:
	case deed.Outcome.Cancelled():
		pay(infsabot.OnCancelled, min(left, rules.NoopCost))
		ledger[map[infsabot.Kind]infsabot.Entry{infsabot.Move: infsabot.CancelledMoves, infsabot.Spawn: infsabot.CancelledSpawns}[deed.Kind]]++
	case deed.Outcome == infsabot.Unaffordable || deed.Kind == infsabot.Noop:
		pay(infsabot.OnWaiting, rules.NoopCost)
	case deed.Kind == infsabot.Move:
		pay(infsabot.OnMoves, rules.MoveCost)
	case deed.Kind == infsabot.Message:
		pay(infsabot.OnMessages, rules.MessageCost)
	case deed.Kind == infsabot.Spawn:
		pay(infsabot.OnSpawns, rules.SpawnCost)
		ledger[infsabot.Births]++
	case deed.Kind == infsabot.Dig:
		pay(infsabot.OnDigging, rules.DigCost)
		if deed.Outcome == infsabot.Done {
			ledger[infsabot.FromDigging] += rules.DigYield
		}
	case deed.Kind == infsabot.Fire:
		pay(infsabot.OnShots, rules.FireCost+deed.Amount)
		ledger[infsabot.Shots]++
		if target, hit := before.Find(deed.Other); hit && before.Robots[target].Team == robot.Team {
			ledger[infsabot.HitsOnFriends]++
		} else if hit {
			ledger[infsabot.HitsOnEnemies]++
		}
	}
	if deed.Fate != infsabot.Alive {
		ledger[infsabot.LostAtDeath] += left
		ledger[map[infsabot.Fate]infsabot.Entry{
			infsabot.Quit: infsabot.DeathsByChoice, infsabot.Starved: infsabot.DeathsByHunger,
			infsabot.Killed: infsabot.DeathsByEnemy, infsabot.FriendlyFire: infsabot.DeathsByFriend,
		}[deed.Fate]]++
	}
}

func TestTheLedgerBalancesAndAgreesWithTheDeedsAtEveryTurn(t *testing.T) {
	used := map[infsabot.Entry]bool{}
	for seed := range uint64(4 * chaosSeeds) {
		game := infsabot.NewGame(oddSetup(seed))
		rules, starters := game.Setup().Rules, game.Result().Robots
		var want infsabot.Ledgers
		for !game.Over() {
			before := game.Position().Clone()
			for i, deed := range playBot(t, game, chaos.Bot(seed)) {
				enter(&want[before.Robots[i].Team], before, i, deed, &rules)
			}
			for _, team := range infsabot.Teams {
				want[team][infsabot.FromStart] = starters[team] * rules.Material
				want[team][infsabot.Held] = 0
			}
			for _, r := range game.Position().Robots {
				want[r.Team][infsabot.Held] += r.Material
			}
			equal(t, "ledgers", game.Result().Ledgers, want)
			for team, ledger := range want {
				equal(t, "material", ledger.Sum(infsabot.Outgoings), ledger.Sum(infsabot.Income))
				equal(t, "robots", starters[team]+ledger[infsabot.Births]-ledger.Deaths(), game.Count(infsabot.Team(team)))
			}
		}
		for _, section := range infsabot.Sections {
			for _, entry := range want.Used(section) {
				used[entry] = true
			}
		}
	}
	equal(t, "entries met", len(used), len(infsabot.Ledger{}))
}

func TestALedgersJSONAndColumnsNameTheSameFigures(t *testing.T) {
	game := newGame(t, "B. a.", nil)
	play(t, game, noop, dig)
	ledgers := game.Result().Ledgers
	text, err := json.Marshal(ledgers)
	must(t, err)
	var teams map[string]map[string]int
	must(t, json.Unmarshal(text, &teams))
	equal(t, "A holds", teams["A"]["held"], 340)
	equal(t, "B waited", teams["B"]["on_waiting"], 1)
	figures := ledgers.AppendColumns(nil)
	for i, name := range ledgers.ColumnNames() {
		team := map[string]string{"_a": "A", "_b": "B"}[name[len(name)-2:]]
		equal(t, name, figures[i], teams[team][name[:len(name)-2]])
	}
	equal(t, "columns", len(figures), 2*len(teams["A"]))
}
