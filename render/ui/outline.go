package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
)

// Node is one widget or text on screen, as tests see it.
type Node struct {
	Kind     string          // Such as "button", "text", "field" or "note".
	Label    string          // The name, or for a text the whole of it.
	Value    string          `json:",omitempty"`
	Box      image.Rectangle // The visible part, in device pixels; empty if scrolled out of sight.
	Layer    string          `json:",omitempty"` // The dialog or menu that it is in.
	Disabled bool            `json:",omitempty"`
	Focused  bool            `json:",omitempty"`
}

// Outline is everything on screen, in painting order.
type Outline []Node

// Find returns the node with a label. Among several, one in the topmost dialog or menu comes
// first, then a widget before a text, then the earliest.
func (o Outline) Find(label string) (Node, bool) {
	var best Node
	found := false
	for _, n := range o {
		if n.Label == label && n.Kind != "tooltip" &&
			(!found || n.Layer != best.Layer && n.Layer != "" || best.Kind == "text" && n.Kind != "text") {
			best = n
			found = true
		}
	}
	return best, found
}

// Shows reports whether some label or value contains text.
func (o Outline) Shows(text string) bool {
	return slices.ContainsFunc(o, func(n Node) bool { return strings.Contains(n.Label, text) || strings.Contains(n.Value, text) })
}

// String lists the nodes, one a line.
func (o Outline) String() string {
	var out strings.Builder
	for _, n := range o {
		fmt.Fprintf(&out, "%s %q %s %v\n", n.Kind, n.Label, n.Value, n.Box)
	}
	return out.String()
}

// Outline returns what the last frame showed, in painting order, if Outlining is set.
// It is valid until the next frame.
func (c *Context) Outline() Outline { return c.this.outline }

// Note adds a fact that isn't on screen as a text to the outline, for tests to read.
func (c *Context) Note(label, value string) { c.describe("note", label, value, Rect{}, false) }

// Describe adds something that the caller paints itself to the outline.
func (c *Context) Describe(kind, label, value string, r Rect) {
	c.describe(kind, label, value, r, false)
}

func (c *Context) describe(kind, label, value string, r Rect, disabled bool) {
	if c.Outlining {
		c.this.outline = append(c.this.outline, Node{
			Kind: kind, Label: label, Value: value, Box: c.Device(r.Intersect(c.clip)), Layer: c.layer, Disabled: disabled,
		})
	}
}
