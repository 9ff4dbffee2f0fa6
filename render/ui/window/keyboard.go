package window

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"regolith/render/ui"
)

// Keys repeat by the wall clock, since ticks come in bursts after a slow frame.
const (
	repeatDelay = 450 * time.Millisecond
	repeatEvery = 40 * time.Millisecond
)

// keyState is what the keyboard did in one tick.
type keyState struct {
	pressed          []ebiten.Key // Those that went down, or else the one that repeats.
	held             []ebiten.Key
	typed            []rune
	ctrl, alt, shift bool // Each counts until the end of the tick in which it comes up.
	shiftCameUp      bool
	composing        bool // The keys are an input method's.
	mac              bool
	layout           layout
}

// keyboard turns the state of the keys into events.
type keyboard struct {
	repeating ebiten.Key
	repeatAt  time.Time // Zero if no key is held.
	// altTypes is set once Alt has typed a character, until it comes up. It is then AltGr, or Option on
	// macOS, and the Enter that follows a bracket is no Alt+Enter.
	altTypes bool
	// shiftTypes is the same for Shift, which may come up in the tick of the key that follows a bracket.
	shiftTypes bool
}

func (k *keyboard) read(c *ui.Context) keyState {
	keys := keyState{
		pressed: inpututil.AppendJustPressedKeys(nil),
		held:    inpututil.AppendPressedKeys(nil),
		typed:   ebiten.AppendInputChars(nil),
		ctrl:    ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
		alt:     ebiten.IsKeyPressed(ebiten.KeyAlt),
		shift:   ebiten.IsKeyPressed(ebiten.KeyShift),
		mac:     c.Mac,
		layout:  ebiten.KeyName,
	}
	keys.shiftCameUp = inpututil.IsKeyJustReleased(ebiten.KeyShiftLeft) || inpututil.IsKeyJustReleased(ebiten.KeyShiftRight)
	repeats := func(key ebiten.Key) bool {
		name := keyName(key)
		if name == "" && keys.ctrl {
			pressed := keys.layout.chord("Ctrl+", key, keys.shift)
			return c.Repeats(pressed.Key) || c.Repeats(pressed.Alias)
		}
		return slices.Contains([]string{"Left", "Right", "Up", "Down", "PageUp", "PageDown", "Backspace", "Delete", "Tab"}, name) ||
			!keys.ctrl && c.Repeats(name)
	}
	switch {
	case len(keys.pressed) > 0:
		k.repeatAt = time.Time{}
		if i := slices.IndexFunc(keys.pressed, repeats); i >= 0 {
			k.repeating = keys.pressed[i]
			k.repeatAt = time.Now().Add(repeatDelay)
		}
	case k.repeatAt.IsZero() || !ebiten.IsKeyPressed(k.repeating):
		k.repeatAt = time.Time{}
	case time.Now().After(k.repeatAt) && repeats(k.repeating):
		k.repeatAt = time.Now().Add(repeatEvery)
		keys.pressed = []ebiten.Key{k.repeating}
	}
	return keys
}

// appendEvents takes characters as the system typed them, whatever the layout, and other keys by their
// places. Within a tick their order is unknown, so it is the likeliest: chords, typing, the rest, and Enter.
func (k *keyboard) appendEvents(events []ui.Input, latest ui.Input, keys keyState) []ui.Input {
	add := func(event ui.Input) {
		in := latest
		in.Key = event.Key
		in.Rune = event.Rune
		in.Alias = event.Alias
		if keys.mac {
			in.Key = ui.MacMeaning(in.Key)
			in.Alias = ui.MacMeaning(in.Alias)
		}
		events = append(events, in)
	}
	k.altTypes = keys.alt && (k.altTypes || len(keys.typed) > 0)
	shiftWentDown := slices.Contains(keys.pressed, ebiten.KeyShiftLeft) || slices.Contains(keys.pressed, ebiten.KeyShiftRight)
	k.shiftTypes = keys.shift && (k.shiftTypes && !shiftWentDown || len(keys.typed) > 0)
	if k.shiftTypes && keys.shiftCameUp {
		keys.shift = false
	}
	if keys.composing {
		keys.pressed = nil
	}
	modifiers := k.modifiers(keys)
	for _, key := range keys.pressed {
		if !strings.HasPrefix(modifiers, "Ctrl+") || keyName(key) != "" {
			continue
		}
		// A key that typed its letter was pressed after Ctrl came up.
		if own := keys.layout(key); (own != "" || key == ebiten.KeySpace) && !containsFold(keys.typed, own) {
			add(keys.layout.chord(modifiers, key, keys.shift))
		}
	}
	for _, r := range keys.typed {
		add(keys.layout.typed(r, slices.Concat(keys.pressed, keys.held)))
	}
	if keys.shift {
		modifiers += "Shift+"
	}
	for _, enter := range []bool{false, true} {
		for _, key := range keys.pressed {
			if name := keyName(key); name != "" && (name == "Enter") == enter {
				add(ui.Input{Key: modifiers + name})
			}
		}
	}
	return events
}

// modifiers returns what Ctrl and Alt put before the name of a key.
func (k *keyboard) modifiers(keys keyState) string {
	switch {
	case k.altTypes: // On Windows, Ctrl and Alt together serve as AltGr.
		return ""
	case keys.ctrl && keys.alt:
		return "Ctrl+Alt+"
	case keys.ctrl:
		return "Ctrl+"
	case keys.alt:
		return "Alt+"
	}
	return ""
}

func containsFold(typed []rune, letter string) bool {
	return slices.ContainsFunc(typed, func(r rune) bool { return string(unicode.ToLower(r)) == strings.ToLower(letter) })
}

// keyName returns the name of a key that types nothing, or "".
func keyName(key ebiten.Key) string {
	switch key {
	case ebiten.KeyEscape:
		return "Esc"
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter:
		return "Enter"
	case ebiten.KeyContextMenu:
		return "Menu"
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown:
		return strings.TrimPrefix(key.String(), "Arrow")
	case ebiten.KeyTab, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyHome, ebiten.KeyEnd, ebiten.KeyPageUp, ebiten.KeyPageDown:
		return key.String()
	}
	if key >= ebiten.KeyF1 && key <= ebiten.KeyF12 {
		return key.String()
	}
	return ""
}
