package evolve

import (
	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/strategy"
)

// breeder makes and changes genomes at random. It knows which small expressions mean something in this game, such as a
// nearby square or a threshold on material, and under the rules what a shot must cost to kill. Outside clauses it draws
// conditions and actions apart.
type breeder struct {
	engine.Rand
	rules infsabot.Rules
}

func (b *breeder) percent(chance int) bool { return b.IntN(100) < chance }

// weighted returns an index with a chance in proportion to its weight.
func (b *breeder) weighted(weights ...int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	i := 0
	for left := b.IntN(total); left >= weights[i]; i++ {
		left -= weights[i]
	}
	return i
}

func oneOf[T any](b *breeder, items []T) T { return items[b.IntN(len(items))] }

func (b *breeder) genome() genome {
	g := genome{otherwise: b.action().Node}
	for range 2 + b.IntN(5) {
		g.rules = append(g.rules, b.rule())
	}
	return g
}

func (b *breeder) rule() rule {
	return rule{when: b.condition(2).Node, do: b.action().Node, repeat: b.repeat()}
}

func (b *breeder) repeat() repeat { return repeat(b.weighted(30, 12, 25, 25, 8)) }

// tree returns a random tree of a type. Now and then it is any constructor at all, so the whole language is in reach.
func (b *breeder) tree(t strategy.Type, depth int) node {
	if depth > 0 && b.percent(20) {
		return b.anyConstructor(t, depth)
	}
	switch t {
	case strategy.TypeRP:
		return b.action().Node
	case strategy.TypeInt:
		return b.number().Node
	case strategy.TypeBool:
		return b.condition(depth).Node
	case strategy.TypeDir:
		return strategy.ConstDir(b.Dir()).Node
	}
	return b.path().Node
}

func (b *breeder) anyConstructor(t strategy.Type, depth int) node {
	op := oneOf(b, strategy.Ops(t))
	if op == strategy.OpConstBool {
		return strategy.ConstBool(b.percent(50)).Node
	} else if op.HasLiteral() {
		return b.tree(t, 0)
	}
	return strategy.New(op, b.arguments(op, depth-1)...)
}

func (b *breeder) arguments(op strategy.Op, depth int) []node {
	args := make([]node, len(op.Params()))
	for i, t := range op.Params() {
		args[i] = b.tree(t, depth)
	}
	return args
}

// constant is spread evenly over the orders of magnitude from 1 to 1,000.
func (b *breeder) constant() strategy.ExprInt {
	low := 1 << b.IntN(10)
	return strategy.ConstInt(int64(low + b.IntN(low)))
}

// quantity is a constant on the scale of what robots hold and spend.
func (b *breeder) quantity() strategy.ExprInt { return strategy.ConstInt(int64(10 * (1 + b.IntN(45)))) }

func (b *breeder) counter() strategy.ExprInt {
	if b.percent(50) {
		return strategy.Age()
	}
	return strategy.MaterialLevel()
}

func ownAppearance() strategy.ExprInt {
	return strategy.RobAppear(strategy.Here(), strategy.ConstInt(0))
}

// strangerAt is whether a robot of another colour is at a square.
func strangerAt(square strategy.ExprPath) strategy.ExprBool {
	return strategy.Not(strategy.EqualInt(strategy.RobAppear(square, ownAppearance()), ownAppearance()))
}

func (b *breeder) number() strategy.ExprInt {
	switch b.weighted(30, 30, 25, 10, 5) {
	case 0:
		return b.constant()
	case 1:
		return b.quantity()
	case 2:
		return b.counter()
	case 3:
		return strategy.Mod(b.counter(), b.constant())
	}
	return ownAppearance()
}

// path leads to a nearby square, most often in a straight line, since that is how robots move and shoot.
func (b *breeder) path() strategy.ExprPath {
	path, d := strategy.Here(), b.Dir()
	for range b.weighted(20, 36, 22, 12, 6, 4) {
		path = strategy.Offset(strategy.ConstDir(d), path)
		if b.percent(25) {
			d = b.Dir()
		}
	}
	return path
}

func (b *breeder) condition(depth int) strategy.ExprBool {
	if depth > 0 {
		switch b.weighted(66, 22, 3, 5, 4) {
		case 1:
			return strategy.And(b.condition(depth-1), b.condition(depth-1))
		case 2:
			return strategy.Or(b.condition(depth-1), b.condition(depth-1))
		case 3:
			return strategy.Not(b.condition(depth - 1))
		case 4:
			return strategy.ExprBool{Node: b.anyConstructor(strategy.TypeBool, depth)}
		}
	}
	switch b.weighted(34, 8, 8, 5, 13, 14, 4, 5, 9) {
	case 0:
		return strategy.MaterialAt(b.path())
	case 1:
		return strategy.RobotAt(b.path())
	case 2:
		return strategy.Not(strategy.RobotAt(b.path()))
	case 3:
		return strategy.Not(strategy.CanSee(b.path()))
	case 4:
		return strangerAt(b.path())
	case 5:
		return strategy.GreaterInt(strategy.MaterialLevel(), b.quantity())
	case 6:
		return strategy.GreaterInt(b.quantity(), strategy.MaterialLevel())
	case 7:
		return strategy.GreaterInt(strategy.Age(), b.constant())
	}
	return b.cycle()
}

// cycle is all that a strategy has in place of chance.
func (b *breeder) cycle() strategy.ExprBool {
	period := 2 + b.IntN(1<<(1+b.IntN(6)))
	phase := strategy.Mod(b.counter(), strategy.ConstInt(int64(period)))
	return strategy.GreaterInt(phase, strategy.ConstInt(int64(b.IntN(period-1))))
}

func (b *breeder) action() strategy.RP {
	kind := strategy.ActionType(b.weighted(1, 12, 16, 14, 37, 20)) // In the order of the constants, from TDie.
	action := strategy.DefaultRepresentation(kind)
	if (kind == strategy.TFire || kind == strategy.TSpawn) && b.percent(50) {
		action = strategy.ModifyMaterial(b.number(), action)
	}
	if kind == strategy.TFire || kind == strategy.TSpawn || kind == strategy.TMoveIn {
		action = strategy.ModifyDirection(strategy.ConstDir(b.Dir()), action)
	}
	return action
}
