package evolve

import (
	"regolith/engine"
	"regolith/infsabot/strategy"
)

// clauses are the kinds of rule whose condition has to do with their action, each written facing north. Only mutation
// brings them in. Which of them a strategy has, in what order, and with what reach and thresholds, is left to selection.
var clauses = [...]struct {
	weight int
	draw   func(b *breeder) (strategy.ExprBool, strategy.RP)
}{
	{weight: 6, draw: (*breeder).harvest},
	{weight: 22, draw: (*breeder).approach},
	{weight: 12, draw: (*breeder).plant},
	{weight: 14, draw: (*breeder).split},
	{weight: 14, draw: (*breeder).shoot},
	{weight: 10, draw: (*breeder).rest},
	{weight: 10, draw: (*breeder).roam},
	{weight: 12, draw: (*breeder).react},
}

// clause draws a rule of one of those kinds.
func (b *breeder) clause() rule {
	var weights [len(clauses)]int
	for i, kind := range clauses {
		weights[i] = kind.weight
	}
	when, do := clauses[b.weighted(weights[:]...)].draw(b)
	if b.percent(35) {
		when = strategy.And(b.guard(), when)
	}
	r := rule{when: when.Node, do: do.Node, repeat: repeat(b.weighted(8, 32, 25, 25, 10))}
	switch {
	case r.under(turned(1)).means(r):
		r.repeat = once
	case b.percent(50):
		r = r.under(oneOf(b, allEight.copies()))
	}
	return r
}

func (b *breeder) harvest() (strategy.ExprBool, strategy.RP) {
	return strategy.MaterialAt(strategy.Here()), strategy.DefaultRepresentation(strategy.TDig)
}

func (b *breeder) approach() (strategy.ExprBool, strategy.RP) {
	return b.withRoom(b.materialAhead()), northward(strategy.TMoveIn)
}

func (b *breeder) plant() (strategy.ExprBool, strategy.RP) {
	return strategy.And(b.richer(), b.withRoom(b.materialAhead())), b.spawn()
}

func (b *breeder) split() (strategy.ExprBool, strategy.RP) { return b.withRoom(b.richer()), b.spawn() }

func (b *breeder) shoot() (strategy.ExprBool, strategy.RP) {
	reach := min(max(b.rules.FireRange, 1), farthest)
	inLine := strangerAt(strategy.PathTo(0, reach))
	for north := reach - 1; north > 0; north-- {
		square := strategy.PathTo(0, north)
		inLine = strategy.Or(strangerAt(square), strategy.And(strategy.Not(strategy.RobotAt(square)), inLine))
	}
	lethal := int64(b.rules.HP - b.rules.DamageBase)
	if b.percent(70) {
		inLine = strategy.And(strategy.GreaterInt(strategy.MaterialLevel(), strategy.ConstInt(lethal+int64(b.IntN(40)))), inLine)
	}
	return inLine, strategy.ModifyMaterial(strategy.ConstInt(lethal), northward(strategy.TFire))
}

func (b *breeder) rest() (strategy.ExprBool, strategy.RP) {
	return b.guard(), strategy.DefaultRepresentation(strategy.TNoop)
}

func (b *breeder) roam() (strategy.ExprBool, strategy.RP) {
	return b.withRoom(b.guard()), northward(strategy.TMoveIn)
}

// react answers a robot nearby with a step, a child or a wait.
func (b *breeder) react() (strategy.ExprBool, strategy.RP) {
	square := strategy.PathTo(b.IntN(5)-2, b.IntN(7)-3)
	switch b.weighted(40, 20, 20, 20) {
	case 0:
		return b.withRoom(strategy.RobotAt(square)), northward(strategy.TMoveIn)
	case 1:
		return b.withRoom(strangerAt(square)), northward(strategy.TMoveIn)
	case 2:
		return strategy.And(b.richer(), strangerAt(square)), b.spawn()
	}
	return strangerAt(square), strategy.DefaultRepresentation(strategy.TNoop)
}

// farthest is the most steps away that a clause looks.
const farthest = 5

// materialAhead is whether there is material, perhaps with nobody on it, in a part of the quarter that lies north.
func (b *breeder) materialAhead() strategy.ExprBool {
	far := 1 + b.weighted(25, 30, 25, 15, 5)
	near := oneOf(b, []int{1, far})
	mustBeFree := b.percent(60)
	width := b.IntN(3)
	var seen strategy.ExprBool
	for steps := near; steps <= far; steps++ {
		aside := min(steps/2, width)
		for east := -aside; east <= aside; east++ {
			square := strategy.PathTo(east, steps-max(east, -east))
			found := strategy.MaterialAt(square)
			if mustBeFree {
				found = strategy.And(found, strategy.Not(strategy.RobotAt(square)))
			}
			if seen.Node != nil {
				found = strategy.Or(seen, found)
			}
			seen = found
		}
	}
	return seen
}

// withRoom most often adds to a condition that the square to the north is free.
func (b *breeder) withRoom(when strategy.ExprBool) strategy.ExprBool {
	ahead := strategy.PathTo(0, 1)
	if b.percent(70) {
		when = strategy.And(when, strategy.Not(strategy.RobotAt(ahead)))
	}
	if b.percent(40) {
		when = strategy.And(when, strategy.CanSee(strategy.PathTo(0, 1+b.weighted(60, 20, 10, 10))))
	}
	return when
}

func (b *breeder) spawn() strategy.RP {
	spawn := northward(strategy.TSpawn)
	switch b.weighted(50, 25, 25) {
	case 0:
		return spawn
	case 1:
		return strategy.ModifyMaterial(b.pittance(), spawn)
	}
	return strategy.ModifyMaterial(strategy.Sub(strategy.MaterialLevel(), b.pittance()), spawn)
}

func northward(kind strategy.ActionType) strategy.RP {
	return strategy.ModifyDirection(strategy.ConstDir(engine.N), strategy.DefaultRepresentation(kind))
}

// pittance is a constant on the scale of what a robot needs to get by.
func (b *breeder) pittance() strategy.ExprInt { return strategy.ConstInt(int64(15 + b.IntN(110))) }

func (b *breeder) richer() strategy.ExprBool {
	return strategy.GreaterInt(strategy.MaterialLevel(), strategy.ConstInt(int64(60+b.IntN(300))))
}

// guard is a condition on the robot itself.
func (b *breeder) guard() strategy.ExprBool {
	age := strategy.ConstInt(int64(1 + b.IntN(2<<b.IntN(6))))
	switch b.weighted(25, 25, 15, 15, 20) {
	case 0:
		return b.richer()
	case 1:
		return strategy.GreaterInt(oneOf(b, []strategy.ExprInt{b.pittance(), b.quantity()}), strategy.MaterialLevel())
	case 2:
		return strategy.GreaterInt(strategy.Age(), age)
	case 3:
		return strategy.GreaterInt(age, strategy.Age())
	}
	return b.cycle()
}
