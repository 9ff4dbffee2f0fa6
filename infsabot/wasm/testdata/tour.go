//go:build wasip1

// tour.star, in Go.
package main

import (
	"fmt"
	"slices"
)

func show(s Square, seen bool) string {
	if !seen {
		return "none"
	}
	material := map[bool]int{true: 1}[s.Material]
	robot := map[bool]int{true: int(s.Appearance), false: -1}[s.Robot]
	return fmt.Sprintf("%d,%d,%d,%d,%d,%d", s.East, s.North, material, robot, s.Distance, s.Direction)
}

func ends(squares []Square) string {
	if len(squares) == 0 {
		return "0:none"
	}
	return fmt.Sprint(len(squares), ":", show(squares[len(squares)-1], true))
}

func report(me *Me) {
	fmt.Println(me.Material, me.HP, me.Age, me.Appearance, me.East, me.North, Rules.TeamSteps, Rules.FireRange)
	step, _ := me.StepTowards(-3, 2)
	fmt.Println(show(me.Look(1, -1)), show(me.NearestDeposit()), show(me.FirstRobot(E, 4)), int(step))
	targets := ends(me.Targets(me.Appearance, WholeColour))
	fmt.Println(ends(me.Deposits()), ends(me.Robots()), ends(me.FreeDeposits()), ends(me.Strangers(1, 3)), targets)
	for _, d := range me.FreeDirections() {
		println("free", d)
	}
	all := slices.Collect(me.Messages())
	for _, heard := range slices.Concat(all[:min(len(all), 1)], me.NewMessages()) {
		println(heard.Text, heard.Direction, heard.Age)
	}
	for _, key := range me.Drive.Keys() {
		value, _ := me.Drive.Get(key)
		println(key, value)
	}
}

func Turn(me *Me) Action {
	if StepsLeft() < 99000 {
		panic("too few steps")
	}
	report(me)
	me.Drive.Remove("born")
	age, _ := me.Drive.Get("âge")
	me.Drive.Set("âge", age+"x")
	me.Mark(1, 2, Red)
	me.Line(0, 0, -1, 3, 0x123456)
	me.Label("here", Blue)

	d := Dirs[me.Random(4)]
	switch choice := me.Random(20); {
	case choice < 4:
		return Spawn(d, 500).WithAppearance(Colour(me.Age)).WithDrive("born", "yes").WithDrive("empty", "")
	case choice < 6:
		return Spawn(d, 700)
	case choice < 11:
		return Send(d, "héllo")
	case choice < 13:
		return Fire(d, 7)
	case choice < 17:
		return Move(d)
	case choice == 17:
		return Dig()
	case choice == 18 && me.Material < 600:
		return Die()
	}
	return Noop()
}
