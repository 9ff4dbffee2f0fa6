// An Infsabot team. Home is always in the south-west, and the enemy in the north-east.
// The file regolith_infsabot.go lists all that a robot can do.

//go:build wasip1

package main

// Turn is called for each robot, each turn.
func Turn(me *Me) Action {
	if here, _ := me.Look(0, 0); here.Material {
		return Dig()
	}

	anywhere := Dirs[me.Random(4)]
	if me.Material > 600 {
		return Spawn(anywhere, 200)
	}

	deposit, found := me.NearestDeposit()
	if found && me.Random(4) > 0 {
		return Move(deposit.Direction)
	}
	return Move(anywhere)
}
