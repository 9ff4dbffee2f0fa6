package champion

import (
	"testing"

	"pgregory.net/rapid"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

func anyOffset(t *rapid.T, least, most int) nav.Offset {
	return nav.Offset{East: rapid.IntRange(least, most).Draw(t, "east"), North: rapid.IntRange(least, most).Draw(t, "north")}
}

func TestTicketIsReadBackWhereverItIsGood(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := seal{key: rapid.Uint64().Draw(t, "key"), hue: infsabot.B.Appearance() & hueBits}
		place, turn := anyOffset(t, 0, 1023), rapid.IntRange(0, 1_000_000).Draw(t, "turn")
		way := anyOffset(t, -errandReach, errandReach)
		start := nav.Offset{East: place.East / marchGrid, North: place.North / marchGrid}.Plus(anyOffset(t, -5, 5)).Times(marchGrid)
		for _, want := range []ticket{
			{place: place.Plus(way), due: turn + rapid.IntRange(way.Steps(), errandTurns).Draw(t, "turns left")},
			{place: place, due: turn - rapid.IntRange(0, postTurns+grace).Draw(t, "turns stood")},
			{place: start, due: turn - start.Minus(place).Steps() - rapid.IntRange(0, marchDelay).Draw(t, "turns lost"), marching: true},
		} {
			if got, good := s.read(s.colour(want), place, turn); got != want || !good {
				t.Fatalf("%+v is read as %+v, %v", want, got, good)
			}
		}
	})
}

func TestStolenColourIsSeldomGood(t *testing.T) {
	const tries = 20_000
	random := engine.NewRand(1, "thefts")
	fooled := map[string]int{}
	for range tries {
		s := seal{key: random.Uint64()}
		place, turn := nav.Offset{East: 20 + random.IntN(40), North: 20 + random.IntN(40)}, 100+random.IntN(900)
		post := s.colour(ticket{place: place, due: turn - 10})
		march := s.colour(ticket{due: turn - place.Steps(), marching: true})
		try := func(theft string, reader seal, colour infsabot.Appearance, at nav.Offset, when int) {
			if _, good := reader.read(colour, at, when); good {
				fooled[theft]++
			}
		}
		try("next to its owner", s, post, place.Plus(nav.Step(random.Dir())), turn)
		try("at any other place and time", s, post, nav.Offset{East: random.IntN(75), North: random.IntN(75)}, random.IntN(1000))
		try("from another match", seal{key: random.Uint64()}, post, place, turn)
		try("by one that stands still", s, march, place, turn+marchDelay+grace+1+random.IntN(50))
		try("by one that heads for our home", s, march, place.Minus(nav.Offset{East: 8, North: 7}), turn+15)
		try("by a guess", s, infsabot.Appearance(random.IntN(1<<24))&^hueBits, place, turn)
	}
	for theft, count := range fooled {
		if count > tries/100 {
			t.Errorf("a colour worn %s passed %d times in %d", theft, count, tries)
		}
	}
}

func TestEachMatchAndSideHasItsOwnKey(t *testing.T) {
	keys := map[string]bool{}
	for seed := range uint64(10) {
		setup, err := infsabot.NewSetup("primes", nil, seed)
		if err != nil {
			t.Fatal(err)
		}
		game := infsabot.NewGame(setup)
		for founder := range 2 {
			key, _ := Doctrine{}.Turn(game.View(founder)).Drive.Get(secretKey)
			keys[key] = true
		}
	}
	if len(keys) != 20 {
		t.Errorf("20 founders drew %d keys", len(keys))
	}
}

func TestFriendsAreSeldomShot(t *testing.T) {
	for _, severalFounders := range []bool{false, true} {
		setup, err := infsabot.NewSetup("scatter", settings.Values{"size": 40, "turn_limit": 300, "drive_bytes": memoryBytes}, 1)
		if err != nil {
			t.Fatal(err)
		}
		if severalFounders {
			setup.Map.Cells[len(setup.Map.Cells)-40+3] = infsabot.RobotA
			setup.Map.Cells[len(setup.Map.Cells)-400] = infsabot.RobotA
		}
		match, err := infsabot.NewGame(setup).Join(t.Context(), infsabot.Each(Doctrine{}), infsabot.Each(Doctrine{War: Flooding}))
		if err != nil {
			t.Fatal(err)
		}
		fates := map[infsabot.Fate]int{}
		for err == nil && !match.Over() {
			err = match.Step(t.Context())
			for _, death := range match.Deaths() {
				fates[death.Fate]++
			}
		}
		match.Close()
		// A shot at a foe that leaves in the same turn flies on, now and then into a friend.
		if err != nil || match.Result().Errors != [2]int{} || fates[infsabot.Killed] < 100 ||
			fates[infsabot.FriendlyFire] > fates[infsabot.Killed]/20 {
			t.Errorf("%v, %+v: deaths by fate are %v", err, match.Result(), fates)
		}
	}
}
