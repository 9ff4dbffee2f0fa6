package evolve

import (
	"strings"
	"testing"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/strategy"
)

func mustParse(t *testing.T, text string) strategy.RP {
	t.Helper()
	tree, err := strategy.Parse(engine.Source{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

// descendants returns genomes from random lines of descent, with no selection.
func descendants(count int) (genomes []genome) {
	b := &breeder{Rand: engine.NewRand(1, "test")}
	g := b.genome()
	for i := range count {
		g = b.child(g, b.genome())
		if i%20 == 0 {
			g = b.genome()
		}
		genomes = append(genomes, g)
	}
	return genomes
}

func TestBreedingReachesTheWholeLanguage(t *testing.T) {
	seen := map[strategy.Op]bool{}
	for _, g := range descendants(3000) {
		for _, tree := range g.trees() {
			for _, n := range subtrees(tree, anyNode) {
				seen[n.Op()] = true
			}
		}
	}
	for typ := strategy.TypeRP; typ <= strategy.TypePath; typ++ {
		for _, op := range strategy.Ops(typ) {
			if !seen[op] {
				t.Errorf("%v was never bred", op)
			}
		}
	}
}

func TestGenomesSurviveBeingWrittenAndRead(t *testing.T) {
	for _, g := range descendants(150) {
		program := g.program()
		text := present(program, "a test")
		if tidy, _ := strategy.Format(engine.Source{Text: text}); tidy != text || !mustParse(t, text).Equal(program.Node) {
			t.Fatalf("not the tidy text of the tree:\n%s", text)
		}
		if folded := genomeOf(program).folded(); !folded.program().Equal(program.Node) {
			t.Fatalf("folding changed\n%s", text)
		}
		loaded, err := loadGenomes(saveGenomes([]genome{g}))
		if err != nil || loaded[0].size() != g.size() || !loaded[0].program().Equal(program.Node) {
			t.Fatalf("saving changed\n%s", text)
		}
	}
}

func TestARuleIsRepeatedForEachDirection(t *testing.T) {
	g := genomeOf(mustParse(t, `IfRP (MaterialAt (Offset (ConstDir N) (Offset (ConstDir N) (Offset (ConstDir E) Here))))
		(ModifyDirection (ConstDir N) (DefaultRepresentation TMoveIn)) (DefaultRepresentation TDig)`))
	g.rules[0].repeat = allEight
	text := strings.Join(strings.Fields(present(g.program(), "a test")), " ")
	for _, want := range []string{
		"n2e1) moveN", "n2w1) moveN", "n1e2) moveE", "s1e2) moveE", "s2e1) moveS", "s2w1) moveS", "n1w2) moveW", "s1w2) moveW",
	} {
		if !strings.Contains(text, "(MaterialAt "+want) {
			t.Errorf("no %s in %s", want, text)
		}
	}
	if folded := genomeOf(g.program()).folded(); len(folded.rules) != 1 {
		t.Errorf("the copies fold into %d rules", len(folded.rules))
	}
}

func TestAClauseShootsToKillUnderAnyRules(t *testing.T) {
	b := &breeder{Rand: engine.NewRand(1, "test"), rules: infsabot.Rules{HP: 500, DamageBase: 20, FireRange: 1000}}
	when, do := b.shoot()
	if !strings.Contains(do.String(), "ConstInt 480") || len(subtrees(when.Node, ofOp(strategy.OpEqualInt))) != farthest {
		t.Errorf("if %s, then %s", when, do)
	}
}
