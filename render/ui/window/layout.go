package window

import (
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"regolith/render/ui"
)

// layout returns the character that a key types with no modifier, or "".
type layout func(ebiten.Key) string

// usPunctuation has the keys, other than letters and digits, whose characters are shortcuts somewhere.
var usPunctuation = map[ebiten.Key]string{
	ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]", ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/",
	ebiten.KeyMinus: "-", ebiten.KeyEqual: "=",
}

// alias returns the name of a key on a US keyboard, if a shortcut may need it: see [ui.Input].
// A layout with Latin letters keeps them where it has them.
func (l layout) alias(key ebiten.Key) string {
	latin := isASCII(l(ebiten.KeyA))
	switch {
	case key >= ebiten.KeyA && key <= ebiten.KeyZ && !latin:
		return key.String()
	case key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9:
		return strings.TrimPrefix(key.String(), "Digit")
	case !latin || !isASCII(l(key)):
		return usPunctuation[key]
	}
	return ""
}

// chord returns the event of a key that was pressed with Ctrl.
func (l layout) chord(modifiers string, key ebiten.Key, shift bool) ui.Input {
	if shift {
		modifiers += "Shift+"
	}
	if key == ebiten.KeySpace {
		return ui.Input{Key: modifiers + "Space"}
	}
	name := strings.ToUpper(l(key))
	in := ui.Input{Key: modifiers + name}
	if alias := l.alias(key); alias != "" && alias != name {
		in.Alias = modifiers + alias
	}
	return in
}

// typed returns the event of a character that was typed while some keys were down.
func (l layout) typed(r rune, down []ebiten.Key) ui.Input {
	in := ui.Typed(r)
	if r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ') {
		return in
	}
	for _, key := range down {
		if containsFold([]rune{r}, l(key)) && l.alias(key) != in.Key {
			in.Alias = l.alias(key)
		}
	}
	return in
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}
