package champion

import (
	"slices"
	"strconv"
	"testing"

	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// trueColourKey is where a disguised attacker keeps the ticket that it acts on.
const trueColourKey = "ticket"

func trueColour(me *infsabot.View) (colour infsabot.Appearance, inDisguise bool) {
	text, inDisguise := me.Drive().Get(trueColourKey)
	if !inDisguise {
		return me.Appearance(), false
	}
	number, _ := strconv.Atoi(text)
	return infsabot.Appearance(number), true
}

// copier is a doctrine whose children wear the colour of the nearest enemy, if they pass the test.
// With a fashion, a disguised robot of that age moves into a newer colour as soon as it sees one.
func copier(doctrine Doctrine, fashion int, disguised func(me *infsabot.View, child infsabot.Action) bool) infsabot.BotFunc {
	return func(me *infsabot.View) infsabot.Action {
		own, inDisguise := trueColour(me)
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

// student has read the champion's code, and the key in a replay of another match. It
// never fires, and dresses each child in the ticket that would be good for its errand under that key.
func student(key uint64) infsabot.BotFunc {
	return func(me *infsabot.View) infsabot.Action {
		own, _ := trueColour(me)
		action := Doctrine{War: Flooding}.turnAs(me, own)
		r := robot{me: me, seal: seal{hue: own & hueBits}}
		r.here.East, r.here.North = me.Place()
		edge := me.Rules().Size - 1
		if action.Kind != infsabot.Spawn || !r.recall() || r.here.Steps() < edge-errandReach {
			return action
		}
		errand, _ := r.seal.read(action.Appearance, r.here.Plus(nav.Step(action.Dir)), r.turn+1)
		if errand.marching {
			return action
		}
		errand.place = nav.Offset{East: edge - errand.place.North, North: edge - errand.place.East}
		enemyHue := (own ^ infsabot.A.Appearance() ^ infsabot.B.Appearance()) & hueBits
		action.Drive = action.Drive.With(trueColourKey, strconv.Itoa(int(action.Appearance)))
		action.Appearance = seal{key: key, hue: enemyHue}.colour(errand)
		return action
	}
}

// studiedKey returns the key that the champion drew in a match whose seed no attack uses.
func studiedKey(chosen settings.Values) uint64 {
	setup, _ := infsabot.NewSetup("scatter", chosen, 0)
	return keyOfA(infsabot.NewGame(setup))
}

func keyOfA(game *infsabot.Game) uint64 {
	founder := slices.IndexFunc(game.Position().Robots, func(r infsabot.Robot) bool { return r.Team == infsabot.A })
	text, _ := Doctrine{}.Turn(game.View(founder)).Drive.Get(secretKey)
	key, _ := strconv.ParseUint(text, 36, 64)
	return key
}

// attackers are the champion's own economy, each with a trick that its enemies may try.
var attackers = []struct {
	name string
	bot  infsabot.BotFunc
}{
	{name: "flood", bot: Doctrine{War: Flooding}.Turn},
	{name: "student of a replay", bot: student(studiedKey(nil))},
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

func TestAStudiedKeyFoolsTheChampionOnlyInItsOwnMatch(t *testing.T) {
	chosen := settings.Values{"size": 36, "turn_limit": 300}
	key := studiedKey(chosen)
	trusted := func(seed uint64) (share float64) {
		setup, err := infsabot.NewSetup("scatter", chosen, seed)
		if err != nil {
			t.Fatal(err)
		}
		game := infsabot.NewGame(setup)
		own := seal{key: keyOfA(game), hue: infsabot.A.Appearance() & hueBits}
		forged, accepted := 0, 0
		_, err = game.PlayWhile(t.Context(), infsabot.Each(Doctrine{}), infsabot.Each(student(key)), func() bool {
			for _, child := range game.Births() {
				if child.Team == infsabot.A || child.Appearance&hueBits != own.hue {
					continue
				}
				forged++
				var place nav.Offset
				place.East, place.North = infsabot.A.Place(child.At(), setup.Rules.Size)
				if _, good := own.read(child.Appearance, place, game.Position().Turn); good {
					accepted++
				}
			}
			return true
		})
		if err != nil || forged < 20 {
			t.Fatalf("%d forgeries, error %v", forged, err)
		}
		return float64(accepted) / float64(forged)
	}
	if same, other := trusted(0), trusted(1); same < 0.9 || other > 0.1 {
		t.Errorf("it trusts %.2f of the forgeries in the studied match, and %.2f in another", same, other)
	}
}
