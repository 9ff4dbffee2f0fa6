package strategy

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"regolith/engine"
	"regolith/engine/words"
)

func mustReadBack(t rapid.TB, text string, want RP) {
	t.Helper()
	if got, err := Parse(botFile(text)); err != nil || !got.Equal(want.Node) {
		t.Fatalf("got %v from\n%s", err, words.Shorten(text, 3000))
	}
}

func TestPrintReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := drawTree(t)
		mustReadBack(t, Print(tree), tree)
		mustReadBack(t, tree.String(), tree)
		mustReadBack(
			t,
			Print(tree, Definition{"age", Age().Node}, Definition{"first", tree.args[0]}, Definition{"then", tree.args[1]}),
			tree,
		)
	})
}

func TestTheLargestTreesReadBack(t *testing.T) {
	number := ConstInt(math.MinInt64)
	for range 6 {
		number = SwitchInt(ConstDir(engine.N), number, number, number, number)
	}
	number = Sub(number, number)
	for number.depth < MaxDepth-1 {
		number = Sub(Age(), number)
	}
	tree := ModifyMaterial(number, DefaultRepresentation(TFire))
	mustReadBack(t, Print(tree), tree)
	tidy, _ := Format(botFile(tree.String()))
	mustReadBack(t, tidy, tree)
	if _, err := Compile(ModifyMaterial(Age(), tree)); err == nil {
		t.Error("a tree one level deeper was compiled")
	}
}

func TestFormat(t *testing.T) {
	const messy = `

-- Heading.   


dig::RP
dig
    =   (DefaultRepresentation (TDig))   -- Trailing.
half = (:/) ((:-) Age ((:-) Age Age)) (ConstInt 0x02)
bot = IfRP (MaterialAt Here) dig -- Why.
        -- Above.
     (IfRP (EqualDir N (ConstDir E)) dig (ModifyMaterial (Mod half Age) dig))
{- The end. -}`
	const want = `-- Heading.

dig :: RP
dig = DefaultRepresentation TDig -- Trailing.
half = (Age :- (Age :- Age)) :/ ConstInt 0x02
bot =
  IfRP (MaterialAt Here)
    dig -- Why.
  -- Above.
  (IfRP (EqualDir N (ConstDir E))
    dig
    (ModifyMaterial (half ` + "`Mod`" + ` Age) dig))
{- The end. -}
`
	if got, err := Format(botFile(messy)); got != want {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestFormatKeepsCommentsWhereverTheyAre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := drawTree(t)
		random := engine.NewRand(rapid.Uint64().Draw(t, "seed"), "comments")
		var text strings.Builder
		comments := 0
		for word := range strings.FieldsSeq("bot = " + strings.ReplaceAll(tree.String(), ")", " )")) {
			text.WriteString(word + " ")
			if random.IntN(12) == 0 {
				fmt.Fprintf(&text, []string{"-- c%d;\n ", "{- c%d; -} ", "\n{- c%d;\n-} ", "\n\n-- c%d;\n "}[random.IntN(4)], comments)
				comments++
			}
		}
		tidy, err := Format(botFile(text.String()))
		if err != nil {
			t.Fatal(err)
		}
		mustReadBack(t, tidy, tree)
		rest := tidy
		for i := range comments {
			var found bool
			_, rest, found = strings.Cut(rest, fmt.Sprintf("c%d;", i))
			if !found {
				t.Fatalf("comment %d is lost or out of order in\n%s", i, tidy)
			}
		}
		if again, _ := Format(botFile(tidy)); again != tidy {
			t.Fatalf("formatting again turned\n%s\ninto\n%s", tidy, again)
		}
	})
}
