package viewer_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"regolith/engine"
)

func TestTheTypedTextIsComparedWithAnEarlierVersion(t *testing.T) {
	path := writeFile(t, "mine.star",
		"def turn(me):", "    deposit = me.nearest_deposit()", "    if me.look(0, 0).material:", "        return dig()",
		"    return move(deposit.direction if deposit else E)")
	rules := map[string]int{"size": 12, "turn_limit": 200}
	r := editing(t, engine.Plan{Arena: engine.Infsabot, Bots: []string{path, "digger"}, Map: "primes", Seed: 1, Settings: rules})
	r.Press("Ctrl+K")
	r.WaitFor("There is no earlier version yet")
	r.Press("Esc")

	r.retype("4", "return die()")
	r.Press("Ctrl+K")
	r.WaitFor("mine is worse than version 1.")
	r.want("champion", "Material dug up")
	if data, _ := os.ReadFile(path); strings.Contains(string(data), "die") {
		t.Error("comparing changed the file")
	}
	r.Click("Opponents")
	r.Click("Only digger")
	r.Until("the other comparison", func() bool { return r.Shows("mine is worse") && !r.Shows("champion") })
	r.Press("Esc")

	// History has both texts by now, and compares with the one that is chosen.
	r.Press("F12")
	r.WaitFor("Version 2")
	r.Press("Ctrl+K")
	r.WaitFor("mine is worse than version 1.")
	r.Click("Watch the worst map")
	r.Until("the worst map", func() bool { return r.v.Session().Game.Recording.Plan().Map != "primes" })
	if data, _ := os.ReadFile(path); !strings.Contains(string(data), "die") || !slices.Contains(r.v.Session().Plan.Bots, path) {
		t.Errorf("%v plays, and the file holds %s", r.v.Session().Plan, data)
	}
	r.wantNo("Is it better?")
}

func TestARoverIsComparedAndAMistakeIsToldWithoutItsFolder(t *testing.T) {
	path := writeFile(t, "mine.star", "def drive(rover):", "    rover.sample()", "    rover.process()", "    rover.charge()")
	r := editing(t, field(t, path))
	r.retype("4", "rover.transmit(")
	r.Press("Ctrl+K")
	r.WaitFor("since mine did not load: mine.star:")
	r.Press("Esc")

	r.retype("4", "rover.transmit()")
	r.Press("Ctrl+K")
	r.WaitFor("Old version")
	r.WaitFor("than version")
	r.want("mine is better than version 1.", "ahead by 1 sample")
}
