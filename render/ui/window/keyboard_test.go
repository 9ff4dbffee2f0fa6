package window

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"regolith/render/ui"
)

// layoutOf gives the characters of the keys A, Q, S, M, 1, 6, the left bracket and the slash.
func layoutOf(characters string) layout {
	keys := []ebiten.Key{
		ebiten.KeyA, ebiten.KeyQ, ebiten.KeyS, ebiten.KeyM, ebiten.KeyDigit1, ebiten.KeyDigit6, ebiten.KeyBracketLeft, ebiten.KeySlash,
	}
	return func(key ebiten.Key) string {
		if i := slices.Index(keys, key); i >= 0 {
			return string([]rune(characters)[i])
		}
		return ""
	}
}

func names(events []ui.Input) string {
	var all []string
	for _, in := range events {
		all = append(all, strings.TrimSuffix(in.Key+" or "+in.Alias, " or "))
	}
	return strings.Join(all, ", ")
}

func TestKeysUnderEachLayout(t *testing.T) {
	var (
		us      = layoutOf("aqsm16[/")
		russian = layoutOf("фйыь16х.")
		greek   = layoutOf("α;σμ16[/")
		azerty  = layoutOf("qas,&-^!")
		dvorak  = layoutOf("a'om16/z")
	)
	for _, test := range []struct {
		state keyState
		key   ebiten.Key
		typed string
		want  string
	}{
		{state: keyState{layout: us}, key: ebiten.KeyS, typed: "s", want: "S"},
		{state: keyState{layout: us, shift: true}, key: ebiten.KeyDigit1, typed: "!", want: "!"},
		{state: keyState{layout: us, ctrl: true, shift: true}, key: ebiten.KeyS, want: "Ctrl+Shift+S"},
		{state: keyState{layout: us, ctrl: true}, key: ebiten.KeySpace, want: "Ctrl+Space"},
		{state: keyState{layout: us, ctrl: true}, key: ebiten.KeyS, typed: "s", want: "S"},
		{state: keyState{layout: us, alt: true}, key: ebiten.KeyEnter, want: "Alt+Enter"},
		{state: keyState{layout: us, composing: true}, key: ebiten.KeyEnter, typed: "日本", want: "日, 本"},
		{state: keyState{layout: us, ctrl: true, shift: true, mac: true}, key: ebiten.KeyM, want: "Ctrl+M"},
		{state: keyState{layout: russian}, key: ebiten.KeyS, typed: "ы", want: "Ы or S"},
		{state: keyState{layout: russian, shift: true}, key: ebiten.KeyS, typed: "Ы", want: "Ы or S"},
		{state: keyState{layout: russian}, key: ebiten.KeyBracketLeft, typed: "х", want: "Х or ["},
		{state: keyState{layout: russian, ctrl: true}, key: ebiten.KeySlash, want: "Ctrl+. or Ctrl+/"},
		{state: keyState{layout: greek}, key: ebiten.KeyQ, typed: ";", want: "; or Q"},
		{state: keyState{layout: greek, ctrl: true}, key: ebiten.KeyQ, want: "Ctrl+; or Ctrl+Q"},
		{state: keyState{layout: azerty}, key: ebiten.KeyDigit1, typed: "&", want: "& or 1"},
		{state: keyState{layout: azerty}, key: ebiten.KeyM, typed: ",", want: ","},
		{state: keyState{layout: azerty, ctrl: true}, key: ebiten.KeyQ, want: "Ctrl+A"},
		{state: keyState{layout: azerty, alt: true}, key: ebiten.KeyDigit6, typed: "|", want: "|"},
		{state: keyState{layout: azerty, alt: true, ctrl: true}, key: ebiten.KeyDigit6, typed: "|", want: "|"},
		{state: keyState{layout: dvorak}, key: ebiten.KeyS, typed: "o", want: "O"},
		{state: keyState{layout: dvorak}, key: ebiten.KeyQ, typed: "'", want: "'"},
	} {
		test.state.pressed = []ebiten.Key{test.key}
		test.state.typed = []rune(test.typed)
		if got := names(new(keyboard).appendEvents(nil, ui.Input{}, test.state)); got != test.want {
			t.Errorf("%v typing %q gave %q, want %q", test.key, test.typed, got, test.want)
		}
	}
}

func TestAnAltThatTypesIsNoModifier(t *testing.T) {
	var k keyboard
	var events []ui.Input
	enter := []ebiten.Key{ebiten.KeyEnter}
	for _, state := range []keyState{{alt: true, typed: []rune("]")}, {alt: true, pressed: enter}, {}, {alt: true, pressed: enter}} {
		state.layout = layoutOf("aqsm16ü-")
		events = k.appendEvents(events, ui.Input{}, state)
	}
	if got := names(events); got != "], Enter, Alt+Enter" {
		t.Errorf("got %q", got)
	}
}

func TestAShiftThatTypedAndComesUpIsNoModifier(t *testing.T) {
	var k keyboard
	var events []ui.Input
	enter := []ebiten.Key{ebiten.KeyEnter}
	for _, state := range []keyState{
		{shift: true, typed: []rune(")")},
		{shift: true, shiftCameUp: true, ctrl: true, pressed: enter},
		{shift: true, shiftCameUp: true, pressed: []ebiten.Key{ebiten.KeyShiftLeft, ebiten.KeyEnter}},
		{shift: true, typed: []rune("(")},
		{shift: true, pressed: enter},
		// In a slow frame, Shift comes up after one bracket and goes down again for the next.
		{shift: true, shiftCameUp: true, typed: []rune(")"), pressed: []ebiten.Key{ebiten.KeyShiftLeft}},
		{shift: true, shiftCameUp: true, ctrl: true, pressed: enter},
	} {
		state.layout = layoutOf("aqsm16[/")
		events = k.appendEvents(events, ui.Input{}, state)
	}
	if got := names(events); got != "), Ctrl+Enter, Shift+Enter, (, Shift+Enter, ), Ctrl+Enter" {
		t.Errorf("got %q", got)
	}
}
