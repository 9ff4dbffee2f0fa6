package strategy

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"regolith/engine"
	"regolith/engine/settings"
	"regolith/infsabot"
	"regolith/infsabot/bots"
)

func botFile(text string) engine.Source { return engine.Source{Path: "bot.strategy", Text: text} }

func mustLoad(t testing.TB, text string) *Program {
	t.Helper()
	program, err := Load(botFile(text))
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func mustSetup(t testing.TB, mapName string, chosen settings.Values, seed uint64) infsabot.Setup {
	t.Helper()
	setup, err := infsabot.NewSetup(mapName, chosen, seed)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// crowdedGame returns a small match some way in, where robots of both teams see each other, deposits and edges.
func crowdedGame(t testing.TB) *infsabot.Game {
	t.Helper()
	game := infsabot.NewGame(mustSetup(t, "scatter", settings.Values{"size": 9, "turn_limit": 40, "regrow_turns": 7, "sight": 2}, 1))
	expander := infsabot.Each(infsabot.BotFunc(bots.Expander))
	result, err := game.Play(t.Context(), expander, expander)
	if err != nil || min(result.Robots[0], result.Robots[1]) < 5 {
		t.Fatalf("the game is not crowded: %+v, %v", result, err)
	}
	return game
}

// loneView returns the view of a new robot with 101 material, whose enemy is two squares east, past a deposit.
func loneView(t testing.TB) *infsabot.View {
	t.Helper()
	board, err := infsabot.ParseMap("map", "...\nA*B\n...")
	if err != nil {
		t.Fatal(err)
	}
	rules := infsabot.Settings().Defaults()
	rules.Material = 101
	return infsabot.NewGame(infsabot.Setup{Rules: rules, Map: board}).View(0)
}

// decision is an action's fields, in a form that can be compared.
type decision struct {
	kind       infsabot.Kind
	dir        engine.Dir
	amount     int
	appearance infsabot.Appearance
	failed     bool
}

func decide(p *Program, me *infsabot.View) decision {
	a, err := attempt(p.start, me)
	if err != nil && !p.mayFail {
		panic("a program failed that was thought unable to")
	}
	return decision{a.Kind, a.Dir, a.Amount, a.Appearance, err != nil}
}

// drawTree draws a tree over the whole language. It reuses subtrees and squares numbers, to reach the cases of equal
// operands, repeated conditions and numbers that are too large.
func drawTree(t *rapid.T) RP {
	random := engine.NewRand(rapid.Uint64().Draw(t, "seed"), "tree")
	numbers := []int64{0, 0, 1, 1, -1, 2, 3, -7, 100, 1 << 30, -1 << 30, 1<<31 + 1, 0xF2762E, math.MaxInt64, math.MinInt64}
	drawn := map[Type][]*Node{}
	var draw func(typ Type, depth int) *Node
	draw = func(typ Type, depth int) (n *Node) {
		if earlier := drawn[typ]; len(earlier) > 0 && random.IntN(4) == 0 {
			n = earlier[len(earlier)-1-random.IntN(min(len(earlier), 4))]
			if n.size < 200 {
				return n
			}
		}
		ops := Ops(typ)
		op := ops[random.IntN(len(ops))]
		for depth <= 0 && len(op.Params()) > 0 {
			op = ops[random.IntN(len(ops))]
		}
		switch {
		case op == OpConstInt:
			n = leaf(op, numbers[random.IntN(len(numbers))])
		case op.HasLiteral():
			n = leaf(op, int64(random.IntN(len(literalNames[constructors[op].params[0]]))))
		default:
			var args []*Node
			for _, param := range op.Params() {
				args = append(args, draw(param, depth-1))
			}
			n = New(op, args...)
		}
		for typ == TypeInt && n.size < 16 && random.IntN(3) == 0 {
			n = New(OpMul, New(OpMul, n, n), New(OpMul, n, n))
		}
		drawn[typ] = append(drawn[typ], n)
		return n
	}
	depth := rapid.IntRange(1, 5).Draw(t, "depth")
	return IfRP(ExprBool{draw(TypeBool, depth)}, RP{draw(TypeRP, depth)},
		ModifyMaterial(ExprInt{draw(TypeInt, depth)}, ModifyAppearance(ExprInt{draw(TypeInt, depth)}, DefaultRepresentation(TSpawn))))
}
