// Package chaos makes crowded, unruly matches for property tests.
package chaos

import (
	"strconv"
	"strings"

	"regolith/engine"
	"regolith/infsabot"
)

// Setup returns a small crowded board, the same for both teams, with odd settings.
func Setup(seed uint64) infsabot.Setup {
	random := engine.NewRand(seed, "chaos")
	rules := infsabot.Settings().Defaults()
	rules.TurnLimit = 120
	rules.Material = 50 + random.IntN(900)
	rules.HP = 1 + random.IntN(200)
	rules.Sight = random.IntN(7)
	rules.NoopCost = random.IntN(6)
	rules.MoveCost = random.IntN(6)
	rules.SpawnCost = random.IntN(30)
	rules.RegrowTurns = random.IntN(8)
	rules.MessageBytes = 3
	rules.DriveBytes = 150 + random.IntN(100)
	size := 3 + random.IntN(10)
	m := infsabot.NewMap(size)
	for y := range size {
		for x := range y {
			material := random.IntN(2) == 0
			if team := infsabot.Team(random.IntN(2)); random.IntN(3) == 0 || y-x == size-1 {
				m.Cells[y*size+x] = infsabot.RobotTile(team, material)
				m.Cells[x*size+y] = infsabot.RobotTile(team.Other(), material)
			} else if material {
				m.Cells[y*size+x] = infsabot.Deposit
				m.Cells[x*size+y] = infsabot.Deposit
			}
		}
	}
	return infsabot.Setup{Rules: rules, Map: m, Seed: seed}
}

// Bot does a bit of everything, errors included. What it does is a hash of
// itself and what the robot knows, colours aside, so it plays alike on both sides.
type Bot uint64

// Turn implements infsabot.Bot.
func (b Bot) Turn(me *infsabot.View) infsabot.Action {
	random := engine.NewRand(uint64(b)+knowledge(me), "")
	key, drive := strconv.Itoa(random.IntN(5)), me.Drive()
	switch random.IntN(8) {
	case 0:
		me.SetDrive(drive.With(key, strings.Repeat("é", random.IntN(70))))
	case 1:
		me.SetDrive(drive.Without(key).With("age", strconv.Itoa(me.Age())))
	case 2:
		me.Print("at " + strconv.Itoa(me.Age()))
	}
	action := infsabot.Action{Dir: random.Dir(), Amount: random.IntN(200) - 10, Appearance: me.Appearance()}
	switch roll := random.IntN(100); {
	case me.MaterialAt(0, 0) && roll < 70 || roll < 3:
		action.Kind = infsabot.Dig
	case roll < 55:
		action.Kind = infsabot.Move
	case roll < 75:
		action.Kind = infsabot.Spawn
		action.Drive = drive.With("born", key)
		if roll < 60 {
			action.Appearance = infsabot.Appearance(random.Uint64())
		}
	case roll < 83:
		action.Kind = infsabot.Fire
	case roll < 96:
		action.Kind = infsabot.Message
		action.Text = strconv.Itoa(random.IntN(1100))
	case roll < 97:
		action.Kind = infsabot.Die
	}
	return action
}

func knowledge(me *infsabot.View) uint64 {
	var hash uint64
	add := func(numbers ...int) {
		for _, n := range numbers {
			hash = engine.Mix(hash + uint64(n))
		}
	}
	east, north := me.Place()
	add(east, north, me.Age(), me.Material(), me.HP(), me.Drive().Bytes(), me.Messages().Len())
	for square := range me.Robots() {
		add(square.East, square.North)
	}
	for square := range me.Deposits() {
		add(square.East, square.North)
	}
	for letter := range me.NewMessages().All() {
		add(int(letter.Direction), len(letter.Text))
	}
	return hash
}
