//go:build !js

package window

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"regolith/render/ui"
)

// inputMethod lets the system compose text, such as Japanese, while a widget takes typing. At other
// times the keys are shortcuts.
type inputMethod struct {
	composer    *textinput.Composer // Nil while nothing takes typing.
	composition string
	committed   []rune
	caret       image.Rectangle
	toldOf      image.Rectangle // The caret as the system knows it.
}

// update adds the text that the input method has finished in this tick to keys.
func (m *inputMethod) update(c *ui.Context, keys *keyState) {
	caret, typing := c.Caret()
	if !typing || !inputMethodChosen() {
		m.stop()
		return
	}
	m.caret = c.Device(caret)
	m.committed = nil
	starting := m.composer == nil
	if starting {
		m.start()
	}
	wasComposing := m.composition != ""
	// A failure leaves the characters that the keys type by themselves.
	_, _ = m.composer.Update()
	keys.composing = wasComposing || m.composition != ""
	// Most systems report plain typing both ways.
	if starting {
		m.committed = nil
	}
	if m.composition != "" && inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) {
		m.composer.Confirm()
	}
	if len(m.committed) >= len(keys.typed) {
		keys.typed = m.committed
	}
	// The system learns of the caret only as a session starts. Ending one would forget a dead key.
	jumped := m.caret.Min.Y != m.toldOf.Min.Y || inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	if jumped && !keys.composing {
		m.toldOf = m.caret
		if !slices.ContainsFunc(slices.Concat(keys.held, keys.pressed), func(key ebiten.Key) bool { return keyName(key) == "" }) {
			m.composer.Cancel()
		}
	}
}

func (m *inputMethod) start() {
	m.composer = &textinput.Composer{
		OnNewSession: func() *textinput.SessionOptions {
			m.toldOf = m.caret
			return &textinput.SessionOptions{CaretBounds: m.caret}
		},
		OnComposition: func(composition *textinput.Composition) { m.composition = composition.Text() },
		OnCommit:      func(commit *textinput.Commit) { m.committed = append(m.committed, []rune(commit.Text())...) },
	}
}

func (m *inputMethod) stop() {
	if m.composer != nil {
		m.composer.Cancel()
		*m = inputMethod{}
		returnKeysToWindow()
	}
}
