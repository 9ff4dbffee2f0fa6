// A team that digs, spawns and shoots, with none of the game's helpers.
// It makes the same moves as colonist.c and colonist.rs.

//go:build wasip1

package main

import "slices"

// Turn is called for each robot, each turn.
func Turn(me *Me) Action {
	// Shoot a robot of another colour, if it is in line and in range.
	for _, other := range me.Robots() {
		inLine := other.East == 0 || other.North == 0
		if inLine && other.Appearance != me.Appearance && distance(other) <= Rules.FireRange {
			return Fire(towards(other), Rules.HP-Rules.DamageBase)
		}
	}

	if here, _ := me.Look(0, 0); here.Material {
		return Dig()
	}

	// A rich robot gives half of its material to a child.
	var free []Dir
	for _, d := range Dirs {
		if isFree(me.Look(d.Offset())) {
			free = append(free, d)
		}
	}
	if len(free) == 0 {
		return Noop()
	}
	if me.Material > 400 {
		return Spawn(free[me.Random(len(free))], me.Material/2)
	}

	// Walk to the nearest deposit that nobody is on, or else explore.
	// A little chance keeps two robots from blocking each other for ever.
	for _, deposit := range me.Deposits() {
		if !deposit.Robot && slices.Contains(free, towards(deposit)) && me.Random(8) > 0 {
			return Move(towards(deposit))
		}
	}
	ways := slices.Clone(free)
	for _, d := range free {
		if d == N || d == E {
			ways = append(ways, d)
		}
	}
	return Move(ways[me.Random(len(ways))])
}

func isFree(square Square, seen bool) bool { return seen && !square.Robot }

func distance(square Square) int { return abs(square.East) + abs(square.North) }

func abs(n int) int { return max(n, -n) }

// towards returns the direction that leads most directly to a square.
func towards(square Square) Dir {
	switch across := abs(square.East) > abs(square.North); {
	case across && square.East > 0:
		return E
	case across:
		return W
	case square.North > 0:
		return N
	}
	return S
}
