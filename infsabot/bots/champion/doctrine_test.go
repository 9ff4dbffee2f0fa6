package champion

import (
	"testing"

	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// habits is what an onlooker could count of a swarm's match.
type habits struct {
	shots int
	// earlyDigs counts those of the race for the board.
	earlyDigs int
	// guns, troopers and lancers count the children that are sent at foes, by their kind.
	guns, troopers, lancers int
	// idleMoves counts the farmers that move house with no foe in sight.
	idleMoves int
	// hauls counts the marches that farmers send after the race, by the half of a hundred turns. flankHauls are bound for a side corner.
	hauls      [2]int
	flankHauls int
}

func (h *habits) note(me *infsabot.View, action infsabot.Action) {
	const earlyTurns, period = 60, 100
	r := robot{me: me, rules: me.Rules(), material: me.Material(), seal: seal{hue: me.Appearance() & hueBits}}
	r.here.East, r.here.North = me.Place()
	if !r.recall() {
		return
	}
	if r.turn <= earlyTurns && action.Kind == infsabot.Dig {
		h.earlyDigs++
	}
	if action.Kind == infsabot.Fire {
		h.shots++
	}
	if action.Kind != infsabot.Spawn {
		return
	}
	r.surveyRobots()
	parent, _ := r.seal.read(me.Appearance(), r.here, r.turn)
	child, _ := r.seal.read(action.Appearance, r.here.Plus(nav.Step(action.Dir)), r.turn+1)
	farming := r.foes.count == 0 && !parent.marching && parent.place == r.here
	switch {
	case !child.marching && r.foes.has(child.place.Minus(r.here)):
		h.guns++
	case child.marching && r.foes.count > 0 && action.Amount == Mixed.trooper(r.rules):
		h.troopers++
	case child.marching && r.foes.count > 0 && action.Amount == Charging.trooper(r.rules):
		h.lancers++
	case farming && !child.marching && child.place != r.here && r.handsOver(action):
		h.idleMoves++
	case farming && child.marching && r.turn >= period:
		h.hauls[r.turn%period/(period/2)]++
		if goal, _ := action.Drive.Get(goalKey); goal == writeGoal(r.here.Plus(r.flank())) {
			h.flankHauls++
		}
	}
}

func habitsOf(t *testing.T, doctrine Doctrine) habits {
	t.Helper()
	setup, err := infsabot.NewSetup("scatter", settings.Values{"size": 48, "turn_limit": 250}, 1)
	if err != nil {
		t.Fatal(err)
	}
	var h habits
	watched := infsabot.BotFunc(func(me *infsabot.View) infsabot.Action {
		action := doctrine.Turn(me)
		h.note(me, action)
		return action
	})
	if _, err := infsabot.Play(t.Context(), setup, infsabot.Each(watched), infsabot.Each(Doctrine{War: Aiming})); err != nil {
		t.Fatal(err)
	}
	return h
}

func TestEachDoctrineShowsInItsPlay(t *testing.T) {
	usual := habitsOf(t, Doctrine{})
	for doctrine, shows := range map[Doctrine]func(habits) bool{
		{War: Flooding}:    func(h habits) bool { return h.shots == 0 },
		{War: Aiming}:      func(h habits) bool { return h.troopers == 0 && h.guns > usual.guns },
		{War: Charging}:    func(h habits) bool { return h.lancers > 10*h.troopers },
		{War: Ramming}:     func(h habits) bool { return h.troopers == 0 && h.guns < usual.guns },
		{Garrisoned: true}: func(h habits) bool { return 10*h.idleMoves < usual.idleMoves },
		{Unhurried: true}:  func(h habits) bool { return 5*h.earlyDigs < 4*usual.earlyDigs },
		{Tidal: true}:      func(h habits) bool { return h.hauls[0] > 0 && h.hauls[1] == 0 },
		{Flanking: true}:   func(h habits) bool { return 2*h.flankHauls > h.hauls[0]+h.hauls[1] },
	} {
		if own := habitsOf(t, doctrine); !shows(own) || shows(usual) {
			t.Errorf("%+v has the habits %+v, and the champion %+v", doctrine, own, usual)
		}
	}
}
