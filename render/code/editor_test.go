package code_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"regolith/render/code"
	"regolith/render/code/syntax"
	"regolith/render/ui"
	"regolith/render/ui/uitest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func expect[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %q, want %q", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

// bench is an editor on a screen, between two buttons.
type bench struct {
	*uitest.Driver
	editor *code.Editor
	room   ui.Rect
	events []code.Events
	passed []string // The keys that reached the screen.
}

func language(ending string) syntax.Language {
	entries := []syntax.Entry{{Name: "look", Signature: "look(dx, dy)", Help: "What is on a square."}, {Name: "lost"}, {Name: "move"}}
	l := syntax.ForEnding(ending)
	l.Complete = func(q syntax.Query) []syntax.Entry {
		if q.Owner == "me" {
			return entries
		}
		return nil
	}
	l.Help = func(q syntax.Query) (syntax.Entry, bool) { return entries[0], q.Owner == "me" && q.Word == "look" }
	return l
}

// edit shows a text in which "|" marks the caret, and "^" where the selection begins.
func edit(t testing.TB, ending, marked string) *bench {
	b := &bench{room: ui.Rect{X: 20, Y: 50, W: 400, H: 380}}
	b.editor = code.New("Code", language(ending), strings.NewReplacer("|", "", "^", "").Replace(marked))
	b.editor.Focus()
	b.Driver = uitest.New(t, func(c *ui.Context, _ ui.Rect) {
		for _, key := range []string{"Ctrl+Enter", "Ctrl+S", "F5", "F10", "Space", "Left", "N", "Esc"} {
			if c.Key(key) {
				b.passed = append(b.passed, key)
			}
		}
		c.Button(ui.Rect{X: 800, W: 90, H: 30}, ui.Button{Label: "Before"})
		if events := b.editor.Show(c, b.room); events != (code.Events{}) {
			b.events = append(b.events, events)
		}
		c.Button(ui.Rect{X: 800, Y: 40, W: 90, H: 30}, ui.Button{Label: "After"})
	})
	start := strings.IndexAny(marked, "|^")
	if start < 0 {
		return b
	}
	before := strings.Split(marked[:start], "\n")
	b.editor.GoTo(len(before), len([]rune(before[len(before)-1]))+1)
	if marked[start] == '^' {
		for range strings.Index(marked, "|") - start - 1 {
			b.Press("Shift+Right")
		}
	}
	b.Tick(0)
	return b
}

// marked is the reverse of edit, without the start of the selection.
func (b *bench) marked() string {
	line, column := b.editor.Caret()
	lines := strings.Split(b.editor.Text(), "\n")
	letters := []rune(lines[line-1])
	lines[line-1] = string(letters[:column-1]) + "|" + string(letters[column-1:])
	return strings.Join(lines, "\n")
}

// do presses the keys that are written in angle brackets, and types the rest.
func (b *bench) do(script string) {
	for piece := range strings.SplitSeq(script, ">") {
		typed, key, _ := strings.Cut(piece, "<")
		b.Type(typed)
		if key != "" {
			b.Press(key)
		}
	}
}

func (b *bench) selection() string { return b.Node("Code selection").Value }

// at returns the place on screen of the gap before a column, in the first row of a line.
func (b *bench) at(line, column int) ui.Point {
	const cell = 7
	number := b.Node(fmt.Sprint("Code line ", line)).Box
	return ui.Point{X: float64(number.Max.X + ui.Unit + (column-1)*cell), Y: float64(number.Min.Y + 8)}
}

func (b *bench) shows(line int) bool {
	node, found := b.Outline().Find(fmt.Sprint("Code line ", line))
	return found && !node.Box.Empty()
}

func numbered(lines int) string {
	var text strings.Builder
	for i := range lines {
		fmt.Fprintf(&text, "line%d = %d\n", i+1, i+1)
	}
	return text.String()
}

type keyTest struct{ ending, before, script, after string }

func runKeys(t *testing.T, mac bool, tests []keyTest) {
	t.Helper()
	for _, test := range tests {
		if test.ending == "" {
			test.ending = ".star"
		}
		b := edit(t, test.ending, test.before)
		b.Mac = mac
		b.Tick(0)
		b.do(test.script)
		expect(t, fmt.Sprintf("%q and %s", test.before, test.script), b.marked(), test.after)
	}
}

func TestMoving(t *testing.T) {
	long := strings.Repeat("word ", 14)
	runKeys(t, false, []keyTest{
		{before: "|me.look(1)  x\nb", script: "<Ctrl+Right><Ctrl+Right><Ctrl+Right>", after: "me.look|(1)  x\nb"},
		{before: "a\n  |b", script: "<Ctrl+Left><Ctrl+Left>", after: "a|\n  b"},
		{before: "  a|b", script: "<Home>", after: "  |ab"},
		{before: "  a|b", script: "<Home><Home>", after: "|  ab"},
		{before: "abc|d\na\nabcd", script: "<Down><Down>", after: "abcd\na\nabc|d"},
		{before: "a|b\ncd", script: "<Up>", after: "|ab\ncd"},
		{before: "a|b\ncd", script: "<PageDown>", after: "ab\ncd|"},
		{before: "日本|語\nabcdef", script: "<Down>", after: "日本語\nabcd|ef"},
		{before: "a^bc|d", script: "<Left>", after: "a|bcd"},
		{before: "|" + long + "\nb", script: "<Down>", after: long[:50] + "|" + long[50:] + "\nb"},
		{before: "|" + long + "\nb", script: "<Ctrl+U><Down>", after: long + "\n|b"},
		{before: "a|b\ncd\ne", script: "<Ctrl+Shift+End>x", after: "ax|"},
		{before: "|e\u0301👩‍🚀z", script: "<Right><Delete><Backspace>", after: "|z"},
		{before: "one two|", script: "<Ctrl+Backspace>", after: "one |"},
		{before: "|a\nb\n  c", script: "<Ctrl+G>3<Enter>x", after: "a\nb\n  x|c"},
	})
	runKeys(t, true, []keyTest{
		{before: "one two|", script: "<Alt+Left>", after: "one |two"},
		{before: "  one two|", script: "<Ctrl+Left>", after: "  |one two"},
		{before: "a|b\ncd", script: "<Ctrl+Shift+Down>x", after: "ax|"},
		{before: "one two|", script: "<Alt+Backspace>", after: "one |"},
		{before: "a\none two|!", script: "<Ctrl+Backspace>", after: "a\n|!"},
	})
}

func TestIndenting(t *testing.T) {
	runKeys(t, false, []keyTest{
		{
			before: "|", script: "def f():<Enter>if a: # b<Enter>x<Enter>elif b:<Enter>return 1<Enter>else:<Enter>y",
			after: "def f():\n    if a: # b\n        x\n    elif b:\n        return 1\n    else:\n        y|",
		},
		{before: "if a:\n  if b:\n    x\n  else:\n    y\n  |", script: "else:", after: "if a:\n  if b:\n    x\n  else:\n    y\nelse:|"},
		{before: "if a:\n\tb|", script: "<Enter>if c:<Enter>", after: "if a:\n\tb\n\tif c:\n\t\t|"},
		{before: "# a:|", script: "<Enter>", after: "# a:\n|"},
		{before: "x = 'a:|'", script: "<Enter>", after: "x = 'a:\n|'"},
		{before: "|", script: "x = [<Enter>1,<Enter>2,<Enter>]<Enter>", after: "x = [\n    1,\n    2,\n]\n|"},
		{before: "|", script: "if f(a,<Enter>b):<Enter>", after: "if f(a,\n    b):\n    |"},
		{before: "x = f(|)", script: "<Enter>", after: "x = f(\n    |\n)"},
		{before: "if a:\n    |", script: "<Enter>", after: "if a:\n\n    |"},
		{before: "if a:\n    return|x", script: "<Enter>", after: "if a:\n    return\n    |x"},
		{before: "        |a", script: "<Backspace>", after: "    |a"},
		{before: "      |a", script: "<Backspace>", after: "    |a"},
		{before: "a    |", script: "<Backspace>", after: "a   |"},
		{before: "ab|", script: "<Tab>", after: "    ab|"},
		{before: "    a|b", script: "<Tab><Tab><Shift+Tab>", after: "        a|b"},
		{before: "  |ab", script: "<Tab>", after: "    |ab"},
		{before: "^a\n\n  b\n|c", script: "<Tab><Tab>", after: "        a\n\n          b\n|c"},
		{before: "^    a\n      b\n c|", script: "<Shift+Tab>", after: "a\n  b\nc|"},
		{before: "^a\n    b|", script: "<Shift+Tab>", after: "a\nb|"},
		{before: "^  a\n\n    # b|", script: "<Ctrl+/>", after: "  # a\n\n  #   # b|"},
		{before: "^  a\n\n    # b|", script: "<Ctrl+/><Ctrl+/>", after: "  a\n\n    # b|"},
		{before: "a\nb|\nc", script: "<Alt+Down><Alt+Down>", after: "a\nc\nb|"},
		{
			ending: ".c",
			before: "|",
			script: "if (a) {<Enter>b;<Enter>} else {<Enter>c;<Enter>}",
			after:  "if (a) {\n    b;\n} else {\n    c;\n}|",
		},
		{ending: ".go", before: "|", script: "switch a {<Enter>case 1:<Enter>b<Enter>case 2:", after: "switch a {\ncase 1:\n\tb\ncase 2:|"},
		{ending: ".strategy", before: "|", script: "a =<Enter>B<Ctrl+/>", after: "a =\n  -- B|"},
	})
}

func TestUndoTakesBackSensibleSteps(t *testing.T) {
	runKeys(t, false, []keyTest{
		{before: "|", script: "one two<Ctrl+Z>", after: "one |"},
		{before: "|", script: "a<Enter>b<Ctrl+Z><Ctrl+Z><Ctrl+Y>", after: "a\n|"},
		{before: "|", script: "ab<Left><Right>c<Ctrl+Z>", after: "ab|"},
		{before: "abc|", script: "<Backspace><Backspace>x<Ctrl+Z><Ctrl+Z>", after: "abc|"},
		{before: "a^bc|", script: "xy<Ctrl+Z>z", after: "az|"},
		{before: "|", script: "a<Ctrl+Z>b<Ctrl+Shift+Z>", after: "b|"},
	})
}

func TestTheClipboard(t *testing.T) {
	runKeys(t, false, []keyTest{
		{before: "^a\nb|c", script: "<Ctrl+X><End><Ctrl+V>", after: "ca\nb|"},
		{before: "a|b\ncd", script: "<Ctrl+X><Right><Ctrl+V>", after: "ab\nc|d"},
	})
	b := edit(t, ".star", "|")
	b.Desktop.Clipboard = "if a:\r\n\tb = '\t'\r\u00a0\u00a0c"
	b.Press("Ctrl+V")
	expect(t, "pasted", b.marked(), "if a:\n    b = '\t'\n  c|")
	b.Desktop.Clipboard = strings.Repeat("x", 1<<20)
	b.Press("Ctrl+V")
	expect(t, "too much", b.Shows("the limit is 1 MiB") && len(b.editor.Text()) < 100, true)
}

func TestFindAndReplace(t *testing.T) {
	runKeys(t, false, []keyTest{
		{before: "|a Dig b dig", script: "<Ctrl+F>dig<Enter><Esc>x", after: "a Dig b x|"},
		{before: "|a Dig b dig", script: "<Ctrl+F>dig<Shift+Enter><Enter><Esc>x", after: "a x| b dig"},
		{before: "^ab| ab ab", script: "<Ctrl+H><Tab>abab<Enter><Enter><Esc>", after: "abab abab ab|"},
	})
	b := edit(t, ".star", "|a A a")
	b.do("<Ctrl+H>a")
	expect(t, "count", b.Shows("1 of 3"), true)
	b.Click("Match capitals")
	b.Fill("Replace in Code", "aa")
	b.Click("Replace all")
	expect(t, "replaced", b.editor.Text(), "aa A aa")
	b.do("<Esc><Ctrl+Z>")
	expect(t, "undone", b.editor.Text(), "a A a")
	expect(t, "keys that got past", b.passed, nil)
}

func TestCompletionStaysOutOfTheWay(t *testing.T) {
	runKeys(t, false, []keyTest{
		{before: "|", script: "me.lo<Enter>", after: "me.lo\n|"},
		{before: "|", script: "me.lo<Tab>", after: "me.look|"},
		{before: "|", script: "me.<Down><Down><Enter>", after: "me.lost|"},
		{before: "|", script: "me.<Down>m<Enter>", after: "me.m\n|"},
		{before: "|", script: "me.lox<Backspace><Ctrl+Space><Enter>", after: "me.look|"},
		{before: "|\nb", script: "me.look<Down>", after: "me.look\nb|"},
		{before: "a\n|", script: "me.l<Up>", after: "a|\nme.l"},
		{before: "|", script: "me.lo<Esc><Tab>", after: "    me.lo|"},
		{before: "|", script: "# me.lo<Tab>", after: "    # me.lo|"},
		{before: "|", script: "1.<Tab>", after: "    1.|"},
		{before: "target = 1 # tail\n|", script: "ta<Tab>", after: "target = 1 # tail\ntarget|"},
	})
	b := edit(t, ".star", "|")
	b.Type("me.")
	expect(t, "help", b.Shows("What is on a square."), true)
	b.Click("move")
	b.Type("(")
	expect(t, "clicked", b.marked(), "me.move(|")
}

func TestHelpByPointerAndByKey(t *testing.T) {
	b := edit(t, ".star", "me.look(1, |2)")
	expect(t, "the call's signature", b.Shows("look(dx, dy)"), true)
	b.Move(b.at(1, 5))
	expect(t, "at once", b.Shows("What is on a square."), false)
	b.Tick(time.Second)
	expect(t, "after a rest", b.Shows("What is on a square."), true)
	b.do("<Home><Ctrl+Right><Ctrl+Right>")
	expect(t, "after a key", b.Shows("What is on a square."), false)
	b.Press("Ctrl+I")
	expect(t, "when asked", b.Shows("What is on a square."), true)
}

func TestSelectingWithThePointer(t *testing.T) {
	b := edit(t, ".star", numbered(200))
	for _, want := range []string{"", "line2", "line2 = 2\n"} {
		b.ClickAt(b.at(2, 3))
		expect(t, "clicks", b.selection(), want)
	}
	b.ClickAt(b.at(1, 5))
	b.Move(b.at(2, 3))
	b.Send(ui.Input{Press: ui.LeftButton, Shift: true})
	expect(t, "with Shift", b.selection(), "1 = 1\nli")
	b.Move(ui.Point{X: 200, Y: 590})
	for range 120 {
		b.Tick(time.Second / 60)
	}
	b.Send(ui.Input{Release: ui.LeftButton})
	expect(t, "dragged past the edge", b.selection(), b.editor.Text()[4:])

	b.Move(b.at(199, 2))
	b.Send(ui.Input{Press: ui.RightButton})
	b.Send(ui.Input{Release: ui.RightButton})
	b.Click("Cut")
	b.Type("!")
	expect(t, "cut by the menu", b.marked(), "line!|")
}

func TestWhichKeysTheEditorKeeps(t *testing.T) {
	b := edit(t, ".star", "|")
	b.Press("Ctrl+Enter", "Ctrl+S", "F5", "F10", "Space", "Left", "N", "Tab")
	expect(t, "keys that got past", b.passed, []string{"Ctrl+Enter", "Ctrl+S", "F5", "F10"})
	b.Press("Esc", "Tab")
	expect(t, "the way out", b.Node("After").Focused, true)

	b = edit(t, ".star", "a|b")
	b.editor.ReadOnly = true
	b.Tick(0)
	b.do("n<Backspace><Enter><Ctrl+V><Ctrl+/><Ctrl+A><Ctrl+X><Ctrl+C><Tab>")
	expect(t, "read-only", fmt.Sprint(b.editor.Text(), b.Desktop.Clipboard, b.passed, b.events, b.Node("After").Focused), "abab[N] [] true")
}

func TestACompositionShowsUntilItIsTyped(t *testing.T) {
	b := edit(t, ".star", "a|")
	b.Send(ui.Input{Composition: "にほ"})
	caret, typing := b.Caret()
	expect(t, "composing", fmt.Sprint(b.Node("にほ").Kind, b.editor.Text(), typing, caret.X), fmt.Sprint("compositiona", true, b.at(1, 2).X))
}

func TestSetTextKeepsThePlaceAndCanBeUndone(t *testing.T) {
	b := edit(t, ".star", numbered(200))
	b.editor.GoTo(100, 3)
	b.Tick(0)
	before := b.at(100, 1)
	b.editor.SetText("a\nb\n" + numbered(200) + "c\n")
	b.Tick(0)
	expect(t, "caret", b.Node("Code caret").Value, "102:3")
	expect(t, "place on screen", b.at(102, 1), before)
	expect(t, "events", b.events, nil)
	b.Press("Ctrl+Z")
	expect(t, "undone", b.editor.Text(), numbered(200))
	expect(t, "events", b.events, []code.Events{{Changed: true}})
}

func TestProblemsAndMarksStayWithTheirLines(t *testing.T) {
	b := edit(t, ".star", "|"+numbered(200))
	b.editor.SetProblems([]code.Problem{{Line: 150, Column: 11, Message: "no such thing", Hint: "try another"}})
	b.editor.SetMarks(map[int]code.Mark{3: {Arrow: true, Note: "x = 1"}, 999: {Arrow: true}})
	b.Press("Enter")
	expect(t, "mark", b.Node("Code arrow").Value+" "+b.Node("Code line 4").Value, "4 x = 1")
	expect(t, "problem", b.Shows("Line 151: no such thing") && b.Shows("try another"), true)
	b.Click("Problem in Code")
	expect(t, "gone to", fmt.Sprint(b.Node("Code caret").Value, b.shows(151)), "151:11true")
	b.editor.Reveal(20)
	b.Tick(0)
	expect(t, "revealed", fmt.Sprint(b.Node("Code caret").Value, b.shows(20)), "151:11true")

	b.events = nil
	b.editor.NumberTip = "Go to the next turn"
	b.Click("Code line 20")
	b.Send(ui.Input{Press: ui.RightButton})
	expect(t, "clicks", b.events, []code.Events{{Number: 20}, {Number: 20, Previous: true}})
}

func TestADiffShowsWhatChanged(t *testing.T) {
	newer := strings.NewReplacer("line10 = 10\n", "a\nb\n", "line30 = 30\n", "").Replace(numbered(40))
	diff := code.NewDiff("Changes", language(".star"), numbered(40), newer)
	d := uitest.New(t, diff.Show)
	expect(t, "counts", []int{diff.Added, diff.Removed}, []int{2, 2})
	expect(t, "lines", strings.Fields(strings.NewReplacer(" = ", "=", " ", "_").Replace(d.Node("Changes").Value)), strings.Fields(`
		…_6_lines_the_same line7=7 line8=8 line9=9 line10=10 a b line11=11 line12=12 line13=13
		…_13_lines_the_same line27=27 line28=28 line29=29 line30=30 line31=31 line32=32 line33=33 …_7_lines_the_same`))
}

func TestAProblemDoesNotCoverTheCaret(t *testing.T) {
	editor := code.New("Code", syntax.ForEnding(".star"), strings.Repeat("x = 1\n", 199))
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) { editor.Show(c, r) })
	d.Click("Code")
	d.Press("Ctrl+End")
	editor.SetProblems([]code.Problem{{Line: 200, Message: "wrong", Hint: "a long\nhint\nof lines"}})
	d.Tick(0)
	if line, found := d.Outline().Find("Code line 200"); !found || line.Box.Max.Y > d.Node("Problem in Code").Box.Min.Y {
		t.Errorf("the last line is at %v in:\n%s", line.Box, d.Outline())
	}
}
