package editor

import (
	"image"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/rover"
)

func TestARobotStarvesIfNoDepositIsWithinItsMeans(t *testing.T) {
	for _, test := range []struct {
		deposit image.Point
		chosen  settings.Values
		want    string
	}{
		// With 100 it can take 18 steps at 5 and dig for 10.
		{deposit: image.Pt(8, 9), want: "Team B must starve: no deposit is within 18 steps"},
		{deposit: image.Pt(10, 10), want: "Both teams must starve"},
		{deposit: image.Pt(11, 10), want: "Team A must starve"},
		{deposit: image.Pt(10, 10), chosen: settings.Values{"material": 105}},
		{deposit: image.Pt(10, 10), chosen: settings.Values{"spawn_cost": 4}},
		{deposit: image.Pt(10, 10), chosen: settings.Values{"noop_cost": 0}},
		{deposit: image.Pt(10, 10), chosen: settings.Values{"turn_limit": 100}},
		{deposit: image.Pt(1, 19), chosen: settings.Values{"dig_cost": 101}, want: "too little to dig"},
	} {
		m := infsabot.NewMap(20)
		m.Set(test.deposit, infsabot.Deposit)
		starts, got := newMatchSurface(m).starving(test.chosen)
		if !strings.Contains(got, test.want) || (len(starts) == 0) != (test.want == "") {
			t.Errorf("a deposit at %v under %v: %v, %q; want %q", test.deposit, test.chosen, starts, got, test.want)
		}
	}
}

// gainsPower drives east to the end of a corridor, then to and fro, and reports whether some charge there pays.
func gainsPower(m *rover.Map, rules rover.Rules) bool {
	for shuttles := range 12 {
		game := rover.NewGame(rover.Setup{Rules: rules, Map: m})
		for range m.Width - 3 {
			game.Do(rover.MoveE)
		}
		before := game.State().Power
		for i := range shuttles {
			action := rover.MoveE
			if i > 0 && i%2 == 0 {
				action = rover.MoveW
			}
			game.Do(action)
		}
		game.Do(rover.Charge)
		if !game.Over() && game.State().Power > before {
			return true
		}
	}
	return false
}

func TestTheRoverIsWarnedJustWhenTheGameWouldStarveIt(t *testing.T) {
	m := &rover.Map{Grid: engine.NewGrid[rover.Terrain](7, 1)}
	copy(m.Cells, []rover.Terrain{rover.Smooth, rover.Rough, rover.Smooth, rover.RoughSampled, rover.Rough, rover.Smooth, rover.Smooth})
	warnings := 0
	for power := 20; power < 200; power++ {
		chosen := settings.Values{"power": power, "width": 7, "height": 1}
		rules, err := rover.Settings().Rules(chosen)
		if err != nil {
			t.Fatal(err)
		}
		// The lone smooth tile is worth a charge of 1, which this drive passes up.
		rules.Power++
		starts, warning := marsSurface{m: m}.starving(chosen)
		if (warning == "") != gainsPower(m, rules) {
			t.Errorf("with a power of %d the warning is %q", power, warning)
		}
		warnings += len(starts)
	}
	if warnings != 140 {
		t.Errorf("%d powers are too little", warnings)
	}
}

func TestTheWarningFollowsThePainting(t *testing.T) {
	u := newUser(t, engine.Infsabot)
	if !u.Shows("Both teams must starve") {
		t.Error("there is no warning on a map without deposits")
	}
	u.ClickAt(u.over(2, 2))
	if u.Shows("must starve") {
		t.Error("the warning stays")
	}
}
