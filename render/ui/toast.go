package ui

import (
	"math"
	"path/filepath"
	"slices"
	"time"
)

const (
	mostToasts              = 3
	offerWidth, offerHeight = 20 * Unit, 3 * Unit
)

type toast struct {
	text   string
	failed bool
	status bool
	until  time.Duration
	folder string // Offered to be shown, unless empty.
}

// Toast shows a piece of news for a few seconds.
func (c *Context) Toast(text string) { c.toast(toast{text: text, until: c.now + 4*time.Second}) }

// Status is Toast for the state of a switch. It takes the place of the last such toast, which is no longer true.
func (c *Context) Status(text string) {
	c.toasts = slices.DeleteFunc(c.toasts, func(old toast) bool { return old.status })
	c.toast(toast{text: text, status: true, until: c.now + 2*time.Second})
}

// ToastFile is Toast for news of a file, with an offer to show the folder that holds it.
func (c *Context) ToastFile(text, path string) {
	c.toast(toast{text: text, until: c.now + 7*time.Second, folder: filepath.Dir(path)})
}

// Fail shows an error for long enough to read it. A click dismisses it.
func (c *Context) Fail(err error) {
	c.toast(toast{text: err.Error(), failed: true, until: c.now + 15*time.Second})
}

func (c *Context) toast(t toast) {
	c.toasts = append(slices.DeleteFunc(c.toasts, func(old toast) bool { return old.text == t.text }), t)
	c.toasts = c.toasts[max(0, len(c.toasts)-mostToasts):]
}

// KeepClear keeps toasts off r in this frame. Text in the colour Bad is kept clear without asking.
func (c *Context) KeepClear(r Rect) { c.this.keptClear = append(c.this.keptClear, r.Intersect(c.clip)) }

// placeToast finds room for a toast, as high and as central as it can, away from the controls at the window's
// top and bottom. If every place covers something that is kept clear, it takes the one that covers least.
func (c *Context) placeToast(width, height float64) Rect {
	room := c.bounds.Pad(Unit, 8*Unit)
	tops := []float64{room.Y}
	for _, kept := range c.this.keptClear {
		tops = append(tops, clamp(kept.Bottom()+Unit, room.Y, room.Bottom()-height))
	}
	slices.Sort(tops)
	var best Rect
	least := math.Inf(1)
	for _, x := range []float64{room.X + (room.W-width)/2, room.Right() - width, room.X} {
		for _, y := range tops {
			r, covered := Rect{X: x, Y: y, W: width, H: height}, 0.0
			for _, kept := range c.this.keptClear {
				shared := r.Intersect(kept)
				covered += shared.W * shared.H
			}
			if covered < least {
				best = r
				least = covered
			}
		}
	}
	c.KeepClear(best)
	return best
}

func (c *Context) showToasts() {
	const margin = 1.5 * Unit
	select {
	case err := <-c.failures:
		c.Fail(err)
	default:
	}
	c.toasts = slices.DeleteFunc(c.toasts, func(t toast) bool { return t.until <= c.now })
	for i, t := range c.toasts {
		icon := IconCheck
		colour := Good
		kind := "toast"
		if t.failed {
			icon = IconWarning
			colour = Bad
			kind = "error"
		}
		width := min(c.Measure(t.text, Body)+1, 64*Unit)
		height := min(c.TextHeight(t.text, Body, width), 7*Body.LineHeight()) + 2*margin
		if t.folder != "" {
			width = max(width, offerWidth)
			height += offerHeight
		}
		// Plain news lets clicks through, so as not to get in the way. One that has a link
		// can't: a near miss would paint on the map, or deselect the robot, under it.
		closable := t.failed || t.folder != ""
		if closable {
			width += IconSize + Unit
		}
		r := c.placeToast(width+IconSize+Unit+2*margin, height)
		c.describe(kind, t.text, "", r, false)
		if closable {
			if _, touch := c.add(region{rect: r}, "toast"); touch.Clicked {
				c.toasts[i].until = 0
			}
		}
		c.Floating(r, Raised)
		c.Stroke(r, Radius, 1, Fade(colour, 0.6))
		r = r.Inset(margin)
		side := r.TakeLeft(IconSize)
		c.Icon(side.CutTop(Body.LineHeight()), icon, colour)
		if closable {
			side = r.TakeRight(IconSize)
			c.Icon(side.CutTop(Body.LineHeight()), IconClose, Muted)
		}
		if t.folder != "" {
			c.offerFolder(r.CutBottom(offerHeight), t.folder)
		}
		c.Paragraph(&r, t.text, Body)
	}
}

// offerFolder shows a link to a folder. It takes no focus, which would be lost when the toast goes.
func (c *Context) offerFolder(row Rect, folder string) {
	const label, key = "Show the folder", "F4"
	row.CutTop(Unit / 2)
	link := row.TakeLeft(c.Measure(label, Strong) + 1)
	_, touch := c.add(region{rect: link}, label)
	style := Strong.In(Accent)
	if touch.Hover {
		style = Strong
		c.SetCursor(HandCursor)
	}
	c.Text(link, label, style)
	c.KeyCap(row, key)
	if touch.Clicked || c.GlobalKey(key) {
		c.ShowFolder(folder)
	}
}
