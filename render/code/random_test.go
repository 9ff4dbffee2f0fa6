package code_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"regolith/render/code"
	"regolith/render/ui"
)

var randomFor = flag.Duration("random", 0, "how long to go on with random input, after the usual rounds")

func pick[T any](random *rand.Rand, all []T) T { return all[random.IntN(len(all))] }

func randomText(random *rand.Rand, pieces int) string {
	all := []string{
		"\n",
		"\n",
		"\n    ",
		"\t",
		" ",
		" ",
		"me.",
		"lo",
		"if a:",
		"else",
		":",
		"return",
		"(",
		")",
		"{",
		"}",
		"[",
		"]",
		`"`,
		`"""`,
		"'",
		`\`,
		"#",
		"--",
		"//",
		"/*",
		"*/",
		"{-",
		"-}",
		"1.5",
		"é",
		"\u0301",
		"日本",
		"👩‍🚀",
		"\u0600",
		"\u00a0",
		"\xff",
		"\xc3",
		"\x00",
		strings.Repeat("long", 30),
		strings.Repeat(" ", 70),
	}
	var text strings.Builder
	for range random.IntN(pieces) {
		text.WriteString(pick(random, all))
	}
	return text.String()
}

func TestRandomInputBreaksNothing(t *testing.T) {
	seed := uint64(0)
	for start := time.Now(); seed < 10 || time.Since(start) < *randomFor; seed++ {
		if !t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { randomRound(t, rand.New(rand.NewPCG(seed, 1))) }) {
			return
		}
	}
	t.Logf("%d rounds", seed)
}

func randomRound(t *testing.T, random *rand.Rand) {
	first := randomText(random, 300)
	b := edit(t, pick(random, []string{".star", ".star", ".strategy", ".c", ".rs", ".go", ".txt"}), first)
	b.Mac = random.IntN(4) == 0
	for range 500 {
		before, reported := b.editor.Text(), len(b.events)
		if random.IntN(12) == 0 {
			randomCall(b, random)
			continue
		}
		randomInput(b, random)
		if changed := b.editor.Text() != before; changed && (b.editor.ReadOnly || len(b.events) == reported) {
			t.Fatalf("the text changed, read-only being %v, with the events %v", b.editor.ReadOnly, b.events[reported:])
		}
	}

	b.editor.ReadOnly = false
	b.Reset()
	b.editor.Focus()
	b.Tick(0)
	b.Tick(0)
	for reported := -1; reported != len(b.events); {
		reported = len(b.events)
		b.Press("Ctrl+Z")
	}
	expect(t, "with everything undone", b.editor.Text(), first)
}

func randomInput(b *bench, random *rand.Rand) {
	keys := strings.Fields(`Left Right Up Down Home End PageUp PageDown Backspace Delete Enter Enter Tab Esc Menu F3 Space
		A C V X Z Y F H G I U / . [ ] + - 0`)
	button := pick(random, []ui.MouseButton{ui.LeftButton, ui.LeftButton, ui.LeftButton, ui.MiddleButton, ui.RightButton})
	switch random.IntN(12) {
	case 0, 1, 2:
		b.Type(strings.NewReplacer("\n", "", "\t", "").Replace(fmt.Sprintf("%.8s", randomText(random, 4))))
	case 3, 4, 5, 6:
		b.Press(pick(random, []string{"", "", "Shift+", "Ctrl+", "Ctrl+", "Alt+", "Ctrl+Shift+"}) + pick(random, keys))
	case 7:
		b.Move(ui.Point{X: random.Float64()*500 - 20, Y: random.Float64()*500 - 20})
	case 8:
		b.Send(ui.Input{Press: button, Shift: random.IntN(4) == 0})
	case 9:
		b.Send(ui.Input{Release: button})
	case 10:
		b.Send(ui.Input{Wheel: random.NormFloat64() * 3, WheelX: random.NormFloat64(), Composition: randomText(random, 3)})
	default:
		b.Tick(time.Duration(random.IntN(900)) * time.Millisecond)
	}
}

// randomCall does what the screen around an editor may.
func randomCall(b *bench, random *rand.Rand) {
	place := func() int { return random.IntN(40) - 2 }
	switch random.IntN(10) {
	case 0:
		text := b.editor.Text()
		b.editor.SetText(text[:random.IntN(len(text)+1)] + randomText(random, 30) + text[random.IntN(len(text)+1):])
	case 1:
		b.editor.SetProblems([]code.Problem{{Line: place(), Column: place(), Message: randomText(random, 9)}, {Line: place()}})
	case 2:
		b.editor.SetMarks(map[int]code.Mark{place(): {Note: randomText(random, 20), Arrow: true}, place(): {Note: "a = 1", Dim: true}})
	case 3:
		b.editor.GoTo(place(), place())
	case 4:
		b.editor.Reveal(place())
	case 5:
		b.room.W = pick(random, []float64{0, 30, 200, 400, 400, 900})
		b.room.H = pick(random, []float64{0, 30, 380, 380, 500})
		b.Resize(1920, 1200, pick(random, []float64{0.8, 1, 1.25, 2}))
	case 6:
		b.editor.ReadOnly = random.IntN(4) == 0
		b.editor.NumberTip = pick(random, []string{"", "Go"})
	case 7:
		b.Desktop.Clipboard = randomText(random, 30) + pick(random, []string{"", "\r\n"})
	default:
		b.editor.Focus()
	}
}

// BenchmarkKeystroke times a key and the frames that follow it, in the middle of 5,000 lines.
func BenchmarkKeystroke(b *testing.B) {
	var text strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&text, "def step%d(me, goal):\n    # Walk toward the goal, unless something is in the way.\n", i)
		fmt.Fprintf(&text, "    if me.look(goal[0], goal[1]).robot == None and me.material > %d:\n        return move(\"N\")\n\n", i)
	}
	for name, prepare := range map[string]func(*bench){
		"plain":     func(*bench) {},
		"searching": func(e *bench) { e.do("<Ctrl+F>goal") },
		"marked": func(e *bench) {
			marks := map[int]code.Mark{}
			for line := range 5000 {
				marks[line+1] = code.Mark{Background: ui.Fade(ui.Accent, 0.1)}
			}
			e.editor.SetMarks(marks)
		},
		"large window": func(e *bench) {
			e.room = ui.Rect{W: 1500, H: 1000}
			e.Resize(1920, 1080, 1)
		},
	} {
		b.Run(name, func(b *testing.B) {
			e := edit(b, ".star", text.String())
			e.Outlining = false
			prepare(e)
			e.editor.GoTo(2500, 1)
			e.editor.Focus()
			e.Tick(0)
			keys := strings.Fields("S T E P Space = Space M E . L ( ) Enter Backspace" + strings.Repeat(" Backspace", 13))
			for i := 0; b.Loop(); i++ {
				e.Press(keys[i%len(keys)])
			}
		})
	}
}
