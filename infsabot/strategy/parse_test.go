package strategy

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/words"
)

func TestTextAndGoBuildTheSameTree(t *testing.T) {
	east := Offset(ConstDir(engine.E), Here())
	want := IfRP(
		Or(And(Not(CanSee(east)), EqualDir(ConstDir(engine.N), IfDir(MaterialAt(east), ConstDir(engine.S), ConstDir(engine.W)))),
			And(RobotAt(east), GreaterInt(Age(), IfInt(EqualInt(Age(), Age()), Age(), MaterialLevel())))),
		ModifyMaterial(Sub(Add(Age(), Mod(Div(Mul(Age(), ConstInt(-3)), Age()), ConstInt(255))), Age()), DefaultRepresentation(TFire)),
		ModifyAppearance(SwitchInt(ConstDir(engine.W), Age(), Age(), RobAppear(east, Age()), Age()),
			ModifyDirection(ConstDir(engine.E), DefaultRepresentation(TSpawn))))
	const text = `{- a {- nested -} comment -}
first = DefaultRepresentation TDie
bot :: RP
bot = IfRP (Not (CanSee east) :& EqualDir N (IfDir (MaterialAt east) (ConstDir S) (ConstDir W))
	:| (:&) (RobotAt east) (GreaterInt Age (IfInt (EqualInt Age Age) Age MaterialLevel)))
-- A comment in column 1 doesn't end the definition.

  (ModifyMaterial (Age :+ Age :* ConstInt (-3) :/ Age ` + "`Mod`" + ` ConstInt byte :- Age) (DefaultRepresentation TFire))
  (ModifyAppearance (SwitchInt (ConstDir W) Age Age (RobAppear east Age) Age)
    (ModifyDirection (ConstDir way') (DefaultRepresentation TSpawn)))
east
  = Offset (ConstDir way') (Here)
way' = E
byte :: Int
byte = 0Xff`
	for _, variant := range []string{text, strings.ReplaceAll(text, "\n", " \r\n"), strings.ReplaceAll(text, " ", "\u00a0")} {
		if got := mustLoad(t, variant).Tree(); !got.Equal(want.Node) {
			t.Errorf("got %v", got)
		}
	}
}

func TestMistakes(t *testing.T) {
	const dig = "(DefaultRepresentation TDig)"
	for text, want := range map[string]string{
		"":                                   "1:1: this file has no program",
		"a = ConstDir North":                 "1:14: ConstDir needs N, E, S or W",
		"a = ConstDir n":                     "1:14: ConstDir needs N, E, S or W; did you mean N?",
		"a = ConstDir":                       "1:5: ConstDir needs N, E, S or W",
		"a = MaterialAT Here":                "1:5: unknown constructor MaterialAT; did you mean MaterialAt?",
		"rich = Age\né = Not rihc":           "2:9: rihc is not defined; did you mean rich?",
		"DefaultRepresentation TMove":        "1:23: DefaultRepresentation needs TDie, TNoop, TFire, TDig, TMoveIn or TSpawn",
		"IfRP MaterialAt Here a b":           "1:6: MaterialAt needs an ExprPath; put it in parentheses",
		"IfRP Age " + dig + dig:              "1:6: IfRP needs an ExprBool as its first argument, but this is an ExprInt",
		"IfRP (CanSee Here) " + dig:          "1:1: IfRP needs 3 arguments (ExprBool, RP, RP) but has 2",
		"a = Age :+ 3":                       "1:12: :+ needs an ExprInt as its second argument; write (ConstInt 3)",
		"a = Offset N Here":                  "1:12: Offset needs an ExprDir as its first argument; write (ConstDir N)",
		"a = Age Age":                        "1:9: this argument is one too many: Age takes no arguments",
		"a = Age\nb = a Age":                 "2:7: a is an ExprInt and takes no arguments",
		"a = ConstInt -3":                    "1:14: unexpected -; subtract with :- and put a negative number in parentheses",
		"a = ConstInt 9223372036854775808":   "1:14: this number doesn't fit in 64 bits",
		"a = ConstInt 1_000":                 "1:14: expected a whole number",
		"a = ConstInt 1.5":                   "1:15: unexpected .; write a fraction as a division",
		"a = Age + Age":                      "1:9: unexpected +; did you mean :+?",
		"a = if Age":                         "1:5: there is no if",
		"a = (Age\n\nb = Age":                "1:9: expected a ) for the ( on line 1; if line 3 goes on with this definition, indent it",
		"a = Age)":                           "1:8: this ) has no ( to match it",
		"a = Age :+":                         "1:11: expected an expression, but the file ends",
		"a = Age\n  b = Age":                 "2:5: unexpected =; a definition starts in column 1",
		" a = Age":                           "1:2: a definition starts in column 1",
		"Bot = " + dig:                       "1:1: the name of a definition starts with a small letter",
		"f x = x":                            "1:3: expected = or :: after f; a definition has no parameters",
		dig + "\na = Age":                    "2:3: unexpected =; a file is one expression or only definitions",
		"a = Age\na = Age":                   "2:1: a is already defined on line 1",
		"a = b\nb = Not a":                   "2:9: a is defined in terms of itself",
		"a :: RP\na = Age":                   "1:6: a is declared as RP but defined as ExprInt",
		"a :: Number\na = Age":               "1:6: unknown type Number",
		"a :: RP\nb = " + dig:                "1:1: a is not defined",
		"Age":                                "1:1: this is an ExprInt, and the file needs an RP",
		"{- {- -} " + dig:                    "1:1: this comment needs a -} to end it",
		strings.Repeat(" ", MaxBytes) + dig:  "1:1: a strategy file may hold at most 1 MB",
		strings.Repeat("(", 500_000):         "1:1001: this is nested deeper than 1,000",
		strings.Repeat("Age :+ ", 100_000):   "this is nested deeper than 1,000",
		chain("a%[2]d :+ a%[2]d", 200):       "15:11: this tree has more than 20,000 nodes",
		chain("a%[2]d :+ Age", MaxDepth+200): "this is nested deeper than 1,000",
	} {
		_, err := Parse(botFile(text))
		if _, ok := errors.AsType[*Error](err); !ok || !strings.Contains(err.Error(), want) || len(err.Error()) > 500 {
			t.Errorf("%q: got %v\nwant %s", words.Shorten(text, 60), err, want)
		}
	}
}

// chain writes definitions that each use the one before.
func chain(body string, count int) string {
	var text strings.Builder
	text.WriteString("a0 = Age\n")
	for i := 1; i <= count; i++ {
		fmt.Fprintf(&text, "a%d = "+body+"\n", i, i-1)
	}
	return text.String()
}

func TestErrorShowsTheLineSafely(t *testing.T) {
	_, err := Parse(botFile("a = Age\nb =\t{- \x1b -} Nope\n"))
	const want = "bot.strategy:2:13: unknown constructor Nope"
	if got := err.Error(); !strings.HasPrefix(got, want) || !strings.HasSuffix(got, "\n    b = {- \\x1b -} Nope\n                   ^") {
		t.Errorf("got\n%s", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range exampleNames(f) {
		f.Add(words.Shorten(readExample(f, name), 3000))
	}
	f.Add("ModifyMaterial ((:+) Age {- a -} (ConstInt (-0x3)) `Mod` Age) -- b\n(DefaultRepresentation TFire)")
	f.Add(powers() + "bot = ModifyAppearance (p64 :/ (Age :- p256)) (DefaultRepresentation TSpawn)")
	me := loneView(f)
	f.Fuzz(func(t *testing.T, text string) {
		program, err := Load(botFile(text))
		if err != nil {
			if mistake, ok := errors.AsType[*Error](err); !ok || mistake.Error() == "" {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		tree := program.Tree()
		tidy, _ := Format(botFile(text))
		for _, printed := range []string{tidy, Print(tree)} {
			if !mustLoad(t, printed).Tree().Equal(tree.Node) {
				t.Fatalf("another tree was read from\n%s", printed)
			}
		}
		simple, _ := Compile(Simplify(tree))
		if decide(simple, me) != decide(program, me) || len(program.Tracer().Trace(me).Statements) == 0 {
			t.Fatalf("%v decides otherwise", simple.Tree())
		}
	})
}
