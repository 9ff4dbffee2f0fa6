package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"regolith/engine/words"
)

// maxFieldLength is the most characters that a field takes.
const maxFieldLength = 1024

// editState is the text of the focused field, and the selection in it.
type editState struct {
	owner         id
	text          []rune
	caret, anchor int
	shift         float64 // How far the text is scrolled to the left.
	fresh         bool    // The press that gave it the focus hasn't ended.
	given         string  // What the caller passed on the last frame.
	original      string  // A number field's value when it got the focus.
}

// Edit is what the user did to a field.
type Edit struct {
	Changed bool
	Entered bool // Enter was pressed.
}

// TextField shows one editable line. While it is empty it shows the hint.
// Entering it selects all of it.
func (c *Context) TextField(r Rect, label string, text *string, hint string) Edit {
	typed, h := c.field(r, label, *text, hint, "Enter")
	edit := Edit{Changed: typed != *text, Entered: h.Focused && c.take("Enter")}
	*text = typed
	return edit
}

// NumberField shows a whole number from lo to hi, and reports whether it changed. Text that isn't
// such a number is marked and explained, and leaves the value as it was on entering the field.
// Up and Down step it.
func NumberField[T int | int64 | uint64](c *Context, r Rect, label string, value *T, lo, hi T) bool {
	before := *value
	typed, h := c.field(r, label, fmt.Sprint(before), "", "Up", "Down")
	if !h.Focused {
		return false
	}
	if c.edit.original == "" {
		c.edit.original = fmt.Sprint(before)
	}
	number, ok := parseNumber[T](typed)
	ok = ok && number >= lo && number <= hi
	if !ok {
		number, _ = parseNumber[T](c.edit.original)
		c.Stroke(r, Radius, 1, Bad)
		// Enter must not start a game with a number other than the one that shows.
		c.this.claim.Keys = append(c.this.claim.Keys, "Enter")
		c.this.tip = tip{text: fmt.Sprintf("Needs a whole number from %s to %s", words.Number(lo), words.Number(hi)), near: r}
	}
	*value = number
	switch {
	case c.take("Up") && number < hi:
		*value++
	case c.take("Down") && number > lo:
		*value--
	}
	if *value != number {
		c.edit.set(fmt.Sprint(*value))
	}
	return *value != before
}

func parseNumber[T int | int64 | uint64](text string) (T, bool) {
	text = strings.NewReplacer(",", "", "_", "", " ", "").Replace(text)
	if signed, err := strconv.ParseInt(text, 10, 64); err == nil {
		return T(signed), (T(signed) < 0) == (signed < 0)
	}
	unsigned, err := strconv.ParseUint(text, 10, 64)
	return T(unsigned), err == nil && T(unsigned) > 0
}

// field shows text, or what the user has made of it while the field has the focus, and returns that.
func (c *Context) field(r Rect, label, text, hint string, keys ...string) (string, Handle) {
	c.describe("field", label, text, r, false)
	keys = append(keys, "Left", "Right", "Home", "End", "Shift+Left", "Shift+Right", "Shift+Home", "Shift+End", "Backspace", "Delete",
		"Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V")
	if c.layer == "" {
		keys = append(keys, "Esc") // In a dialog, Esc is for closing it.
	}
	h := c.control(r, label, false, Claim{Keys: keys, Typing: true})
	if h.Hover {
		c.SetCursor(TextCursor)
	}
	if h.Pressed {
		c.focus.on = h.id
		h.Focused = true
	}
	if h.Focused && c.layer == "" && c.take("Esc") {
		c.Blur()
		h.Focused = false
	}
	inner, e := r.Pad(Unit, 0), &c.edit
	if !h.Focused {
		c.box(r, Backdrop, h.lit(Border))
		c.line(inner, text, Body)
	} else {
		// The caller may have changed the text since the last frame.
		if e.owner != h.id || text != e.given && text != string(e.text) && e.original == "" {
			*e = editState{owner: h.id, fresh: h.Held}
			e.set(text)
		}
		e.given = text
		e.fresh = e.fresh && h.Held && !h.Dragging
		if h.Held && !e.fresh {
			typed := string(e.text)
			e.caret = len([]rune(typed[:c.fitting(typed, Body, c.in.Mouse.X-inner.X+e.shift+3)]))
			if h.Pressed {
				e.anchor = e.caret
			}
		}
		if h.Double {
			e.set(string(e.text))
		}
		c.editKey()
		text = string(e.text)
		c.box(r, Backdrop, Accent)
		c.Clip(inner.Pad(-1, 0), func() { c.paintEdit(inner) })
	}
	if text == "" && (!h.Focused || c.in.Composition == "") {
		c.line(inner, hint, Body.In(Fade(Muted, 0.7)))
	}
	return text, h
}

func (e *editState) set(text string) {
	e.text = []rune(text)
	e.anchor = 0
	e.caret = len(e.text)
}

func (c *Context) editKey() {
	e := &c.edit
	from, to := min(e.caret, e.anchor), max(e.caret, e.anchor)
	replace := func(from, to int, with ...rune) {
		with = with[:min(len(with), max(maxFieldLength-len(e.text)+to-from, 0))]
		e.text = slices.Replace(e.text, from, to, with...)
		e.caret = from + len(with)
		e.anchor = from + len(with)
	}
	key, extend := strings.CutPrefix(c.in.Key, "Shift+")
	switch {
	case c.in.Rune != 0:
		replace(from, to, c.in.Rune)
	case key == "Ctrl+V":
		line, _, _ := strings.Cut(strings.TrimSpace(c.Paste()), "\n")
		if pasted := strings.TrimSpace(line); pasted != "" {
			replace(from, to, []rune(pasted)...)
		}
	case key == "Ctrl+C" || key == "Ctrl+X":
		extend = true
		if from < to {
			c.Copy(string(e.text[from:to]))
		}
		if key == "Ctrl+X" {
			replace(from, to)
		}
	case key == "Ctrl+A":
		e.anchor = 0
		e.caret = len(e.text)
		extend = true
	case (key == "Backspace" || key == "Delete") && from < to:
		replace(from, to)
	case key == "Backspace":
		replace(max(from-1, 0), to)
	case key == "Delete":
		replace(from, min(to+1, len(e.text)))
	case key == "Left" && from < to && !extend:
		e.caret = from
	case key == "Right" && from < to && !extend:
		e.caret = to
	case key == "Left":
		e.caret = max(e.caret-1, 0)
	case key == "Right":
		e.caret = min(e.caret+1, len(e.text))
	case key == "Home":
		e.caret = 0
	case key == "End":
		e.caret = len(e.text)
	default:
		return
	}
	if !extend {
		e.anchor = e.caret
	}
	c.take(c.in.Key)
}

func (c *Context) paintEdit(r Rect) {
	e := &c.edit
	upTo := func(i int) float64 { return c.Measure(string(e.text[:i]), Body) }
	caret, anchor := upTo(e.caret), upTo(e.anchor)
	e.shift = clamp(clamp(e.shift, caret-r.W, caret), 0, upTo(len(e.text))-r.W)
	r = r.Centred(r.W, Body.LineHeight())
	r.X -= e.shift
	composed := c.Measure(c.in.Composition, Body)
	if composed > 0 {
		anchor = caret
		c.Fill(Rect{X: r.X + caret, Y: r.Bottom() - 1, W: composed, H: 1}, Ink)
	}
	c.Fill(Rect{X: r.X + min(caret, anchor), Y: r.Y, W: max(caret, anchor) - min(caret, anchor), H: r.H}, Fade(Accent, 0.3))
	c.Letters(r, string(e.text[:e.caret])+c.in.Composition+string(e.text[e.caret:]), Body)
	c.Fill(Rect{X: r.X + caret + composed, Y: r.Y, W: 1, H: r.H}, Accent)
	c.SetCaret(Rect{X: r.X + caret, Y: r.Y, W: 1, H: r.H})
}
