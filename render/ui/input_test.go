package ui_test

import (
	"errors"
	"testing"
	"time"

	"regolith/render/ui"
	"regolith/render/ui/uitest"
)

func TestAnAliasServesOnlyWhenTheKeyHasNoUse(t *testing.T) {
	var pressed []string
	text := ""
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) {
		for _, key := range []string{"6", "-", "S"} {
			if c.Key(key) {
				pressed = append(pressed, key)
			}
		}
		c.TextField(r.TakeTop(ui.Control), "Name", &text, "")
	})
	russianS := ui.Input{Key: "Ы", Rune: 'ы', Alias: "S"}
	d.Send(russianS)
	d.Send(ui.Input{Key: "-", Rune: '-', Alias: "6"})
	d.Click("Name")
	d.Send(russianS)
	expect(t, "shortcuts", pressed, []string{"S", "-"})
	expect(t, "typed", text, "ы")
}

func TestPartsOfANotchAddUp(t *testing.T) {
	notches := 0
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) { notches += c.Area(r, "Timeline").Notches })
	for range 20 {
		d.Send(ui.Input{Wheel: 0.125})
	}
	expect(t, "after a swipe", notches, 2)
	d.Send(ui.Input{Wheel: -1})
	expect(t, "after a notch back", notches, 1)
}

func TestPressesInAQuickRunAreCounted(t *testing.T) {
	var counts []int
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) {
		if touch := c.Area(r, "Text"); touch.Pressed {
			counts = append(counts, touch.Presses)
		}
	})
	for range 3 {
		d.Click("Text")
	}
	d.Tick(time.Second)
	d.Click("Text")
	d.ClickAt(ui.Point{X: 5, Y: 5})
	expect(t, "counts", counts, []int{1, 2, 3, 1, 1})
}

func TestCopyingWorksWithoutTheDesktopsClipboard(t *testing.T) {
	text := "ab"
	d := uitest.New(t, func(c *ui.Context, r ui.Rect) { c.TextField(r.TakeTop(ui.Control), "Name", &text, "") })
	d.Click("Name")
	d.Press("Ctrl+V")
	expect(t, "an empty clipboard is explained", d.Shows("There is no text on the clipboard"), true)
	d.Desktop.NoClipboard = errors.New("it isn't installed")
	d.Press("Ctrl+A", "Ctrl+X", "Ctrl+V", "Ctrl+V")
	expect(t, "text", text, "abab")
	expect(t, "the limit is explained", d.Shows("only for use in Regolith: it isn't installed"), true)
}

func TestKeysHaveTheirMacNames(t *testing.T) {
	c := ui.NewContext(nil)
	expect(t, "elsewhere", c.KeyName("Ctrl+M"), "Ctrl+M")
	c.Mac = true
	for key, want := range map[string]string{"Ctrl+S": "Cmd+S", "Ctrl+M": "Cmd+Shift+M", "F11": "Ctrl+Cmd+F", "Alt+Up": "Option+Up"} {
		expect(t, key, c.KeyName(key), want)
	}
}
