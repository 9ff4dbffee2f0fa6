package champion

import (
	"strconv"
	"testing"

	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// trueColourKey is where a disguised attacker keeps the ticket that it acts on.
const trueColourKey = "ticket"

// copier is a doctrine whose children wear the colour of the nearest enemy, if they pass the test.
// With a fashion, a disguised robot of that age moves into a newer colour as soon as it sees one.
func copier(doctrine Doctrine, fashion int, disguised func(me *infsabot.View, child infsabot.Action) bool) infsabot.BotFunc {
	return func(me *infsabot.View) infsabot.Action {
		own := me.Appearance()
		text, inDisguise := me.Drive().Get(trueColourKey)
		if inDisguise {
			number, _ := strconv.Atoi(text)
			own = infsabot.Appearance(number)
		}
		action := doctrine.turnAs(me, own)
		for enemy := range me.Strangers(own, hueBits) {
			if enemy.Appearance == me.Appearance() {
				continue
			}
			if inDisguise && fashion > 0 && me.Age() >= fashion && action.Kind == infsabot.Move && me.Material() > 2*me.Rules().SpawnCost {
				born, _ := me.Drive().Get(bornKey)
				turn, _ := strconv.Atoi(born)
				action = nav.Spawn(action.Dir, me.Material(), enemy.Appearance)
				action.Drive = me.Drive().With(bornKey, strconv.Itoa(turn+me.Age()+1))
			} else if action.Kind == infsabot.Spawn && disguised(me, action) {
				action.Drive = action.Drive.With(trueColourKey, strconv.Itoa(int(action.Appearance)))
				action.Appearance = enemy.Appearance
			}
			break
		}
		return action
	}
}

func everyChild(*infsabot.View, infsabot.Action) bool { return true }

func armedChild(me *infsabot.View, child infsabot.Action) bool {
	return child.Amount >= kill(me.Rules()) && child.Amount < me.Material()-me.Rules().SpawnCost
}

// wall never fires, and spends its savings on bodies that stand in the enemy's way.
func wall(me *infsabot.View) infsabot.Action {
	action := Doctrine{War: Flooding}.Turn(me)
	r := robot{me: me, rules: me.Rules(), material: me.Material(), seal: seal{hue: me.Appearance() & hueBits}}
	r.here.East, r.here.North = me.Place()
	if action.Kind != infsabot.Spawn || action.Amount != purse(r.rules, 12) || !r.recall() || me.Random(2) == 0 {
		return action
	}
	return r.errandBy(action.Dir, nav.Step(action.Dir).Times(2), upkeep(r.rules)/2)
}

// attackers are the champion's own economy, each with a trick that its enemies may try.
var attackers = []struct {
	name string
	bot  infsabot.BotFunc
}{
	{name: "flood", bot: Doctrine{War: Flooding}.Turn},
	{name: "wall", bot: wall},
	{name: "sitters", bot: Doctrine{War: Flooding, Garrisoned: true}.Turn},
	{name: "thieves that copy at birth", bot: copier(Doctrine{War: Flooding}, 0, everyChild)},
	{name: "thieves that copy again", bot: copier(Doctrine{War: Flooding}, 4, everyChild)},
	{name: "guns that copy at birth", bot: copier(Doctrine{}, 0, armedChild)},
	{name: "guns that copy again", bot: copier(Doctrine{War: Aiming}, 4, armedChild)},
}

// wins counts the champion's wins on some seeds, which take turns on both kinds of map and both sides.
func wins(t testing.TB, attacker infsabot.Bot, chosen settings.Values, first uint64, matches int) int {
	t.Helper()
	won := 0
	for i := range matches {
		setup, err := infsabot.NewSetup([]string{"scatter", "veins"}[i%2], chosen, first+uint64(i))
		if err != nil {
			t.Fatal(err)
		}
		side := infsabot.Teams[i/2%2]
		var players [2]infsabot.Player
		players[side] = infsabot.Each(Doctrine{})
		players[side.Other()] = infsabot.Each(attacker)
		result, err := infsabot.Play(t.Context(), setup, players[infsabot.A], players[infsabot.B])
		if err != nil || result.Errors != [2]int{} {
			t.Fatal(err, result.FirstError)
		}
		if winner, decided := result.Winner(); decided && winner == side {
			won++
		}
	}
	return won
}

func TestChampionHoldsAgainstItsOwnEconomyWithTricks(t *testing.T) {
	const matches = 4
	for _, attacker := range attackers {
		if won := wins(t, attacker.bot, settings.Values{"size": 36, "turn_limit": 500}, 1, matches); won < matches-1 {
			t.Errorf("it won %d of %d against %s", won, matches, attacker.name)
		}
	}
}

// BenchmarkAttackers gives the champion's share of full matches. Run it with -benchtime 20x.
func BenchmarkAttackers(b *testing.B) {
	for _, attacker := range attackers {
		b.Run(attacker.name, func(b *testing.B) {
			b.ReportMetric(100*float64(wins(b, attacker.bot, nil, 70_001, b.N))/float64(b.N), "%won")
		})
	}
}
