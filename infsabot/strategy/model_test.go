package strategy

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"regolith/engine"
	"regolith/infsabot"
)

// model is the language written as plainly as possible, to hold the evaluator against.
type model struct {
	me     *infsabot.View
	failed bool
}

func (m *model) decide(n *Node) decision {
	outermost := map[Op]*Node{}
	for n.op != OpDefaultRepresentation {
		if n.op == OpIfRP {
			n = m.branch(n)
			continue
		}
		if outermost[n.op] == nil {
			outermost[n.op] = n.args[0]
		}
		n = n.args[1]
	}
	d := decision{kind: []infsabot.Kind{infsabot.Die, infsabot.Noop, infsabot.Fire, infsabot.Dig, infsabot.Move, infsabot.Spawn}[n.value]}
	pays := d.kind == infsabot.Fire || d.kind == infsabot.Spawn
	if arg := outermost[OpModifyDirection]; arg != nil && (pays || d.kind == infsabot.Move) {
		d.dir = m.dir(arg)
	}
	if arg := outermost[OpModifyMaterial]; arg != nil && pays {
		if amount := nearest(m.number(arg)); amount.IsInt64() {
			d.amount = int(max(amount.Int64(), 0))
		} else if amount.Sign() > 0 {
			d.amount = math.MaxInt
		}
	} else if pays {
		d.amount = m.me.Material() / 2
	}
	if arg := outermost[OpModifyAppearance]; arg != nil && d.kind == infsabot.Spawn {
		d.appearance = infsabot.Appearance(new(big.Int).Mod(nearest(m.number(arg)), big.NewInt(1<<24)).Int64())
	} else if d.kind == infsabot.Spawn {
		d.appearance = m.me.Appearance()
	}
	if m.failed {
		return decision{failed: true}
	}
	return d
}

func floor(r *big.Rat) *big.Int { return new(big.Int).Div(r.Num(), r.Denom()) }

func nearest(r *big.Rat) *big.Int {
	up := new(big.Rat).Add(r, big.NewRat(1, 2))
	n := floor(up)
	if up.IsInt() && n.Bit(0) == 1 {
		n.Sub(n, big.NewInt(1))
	}
	return n
}

func (m *model) branch(n *Node) *Node {
	if m.holds(n.args[0]) {
		return n.args[1]
	}
	return n.args[2]
}

func (m *model) dir(n *Node) engine.Dir {
	if n.op == OpIfDir {
		return m.dir(m.branch(n))
	}
	return engine.Dir(n.value)
}

func (m *model) look(n *Node) (infsabot.Square, bool) {
	steps := map[engine.Dir]int{}
	for ; n.op == OpOffset; n = n.args[1] {
		steps[m.dir(n.args[0])]++
	}
	return m.me.Look(steps[engine.E]-steps[engine.W], steps[engine.N]-steps[engine.S])
}

func (m *model) holds(n *Node) bool {
	switch n.op {
	case OpConstBool:
		return n.value == 1
	case OpEqualInt:
		return m.number(n.args[0]).Cmp(m.number(n.args[1])) == 0
	case OpGreaterInt:
		return m.number(n.args[0]).Cmp(m.number(n.args[1])) > 0
	case OpEqualDir:
		return m.dir(n.args[0]) == m.dir(n.args[1])
	case OpNot:
		return !m.holds(n.args[0])
	case OpAnd:
		return m.holds(n.args[0]) && m.holds(n.args[1])
	case OpOr:
		return m.holds(n.args[0]) || m.holds(n.args[1])
	}
	square, seen := m.look(n.args[0])
	return map[Op]bool{OpCanSee: seen, OpMaterialAt: square.Material, OpRobotAt: square.Robot}[n.op]
}

func (m *model) number(n *Node) *big.Rat {
	switch n.op {
	case OpConstInt:
		return big.NewRat(n.value, 1)
	case OpMaterialLevel:
		return big.NewRat(int64(m.me.Material()), 1)
	case OpAge:
		return big.NewRat(int64(m.me.Age()), 1)
	case OpIfInt:
		return m.number(m.branch(n))
	case OpSwitchInt:
		return m.number(n.args[map[string]int{"N": 1, "S": 2, "E": 3, "W": 4}[m.dir(n.args[0]).String()]])
	case OpRobAppear:
		if square, _ := m.look(n.args[0]); square.Robot {
			return big.NewRat(int64(square.Appearance), 1)
		}
		return m.number(n.args[1])
	}
	r := calculate(n.op, m.number(n.args[0]), m.number(n.args[1]))
	if r.Num().BitLen() > 512 || r.Denom().BitLen() > 512 {
		m.failed = true
		return new(big.Rat)
	}
	return r
}

func calculate(op Op, a, b *big.Rat) *big.Rat {
	r := new(big.Rat)
	switch {
	case op == OpAdd:
		r.Add(a, b)
	case op == OpSub:
		r.Sub(a, b)
	case op == OpMul:
		r.Mul(a, b)
	case b.Sign() == 0:
	case op == OpDiv:
		r.Quo(a, b)
	default:
		r.Sub(a, r.Mul(b, r.SetInt(floor(r.Quo(a, b)))))
	}
	return r
}

// agreesWithModel checks that a rewriting of random trees compiles to what the model makes of the originals.
func agreesWithModel(t *testing.T, rewrite func(*rapid.T, RP) RP) {
	game := crowdedGame(t)
	decisions, failures := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		for range 8 {
			tree := drawTree(t)
			program, err := Compile(rewrite(t, tree))
			if err != nil {
				t.Fatal(err)
			}
			for i := 0; i < len(game.Position().Robots); i += 7 {
				me := game.View(i)
				want := (&model{me: me}).decide(tree.Node)
				if got := decide(program, me); got != want {
					t.Fatalf("robot %d: got %+v, want %+v from\n%s", i, got, want, Print(tree))
				}
				decisions++
				if want.failed {
					failures++
				}
			}
		}
	})
	if failures == 0 || failures > decisions/2 {
		t.Errorf("%d of %d decisions failed, so the trees don't test both outcomes", failures, decisions)
	}
}

func TestEvaluatorAgreesWithModel(t *testing.T) {
	agreesWithModel(t, func(_ *rapid.T, tree RP) RP { return tree })
}

func TestSimplifyKeepsBehaviour(t *testing.T) {
	agreesWithModel(t, func(t *rapid.T, tree RP) RP {
		simple := Simplify(tree)
		if simple.Size() > tree.Size() {
			t.Fatalf("%v grew into %v", tree, simple)
		}
		return simple
	})
}

func TestArithmeticIsExactAtTheEdgesOfMachineIntegers(t *testing.T) {
	var values []*big.Rat
	for _, num := range []int64{0, 1, -1, 5, -5, 1<<30 - 1, 1 << 30, -1 << 30, 1 << 32, math.MaxInt64, math.MinInt64} {
		for _, den := range []int64{1, -1, 2, 1 << 31, 1<<31 - 1, math.MaxInt64} {
			values = append(values, big.NewRat(num, den))
		}
	}
	for _, a := range values {
		if got := fromRat(a).rounded().rat(); got.Num().Cmp(nearest(a)) != 0 {
			t.Errorf("%v rounds to %v", a, got)
		}
		for _, b := range values {
			if got := fromRat(a).compare(fromRat(b)); got != a.Cmp(b) {
				t.Errorf("%v compares with %v as %d", a, b, got)
			}
			for op := OpMul; op <= OpMod; op++ {
				if got := arithmetic(op)(fromRat(a), fromRat(b)).rat(); got.Cmp(calculate(op, a, b)) != 0 {
					t.Errorf("%v %v %v = %v", a, op, b, got)
				}
			}
		}
	}
}
