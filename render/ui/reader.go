package ui

import (
	"slices"
	"strings"
)

// ReadKey opens the reader, a dialog that gives the whole of each text on screen that is cut off.
// A right click on such a text opens it too.
const ReadKey = "Ctrl+R"

// cutOff is a text that didn't fit where it was painted.
type cutOff struct {
	text    string
	layer   string
	pointed bool // It is under the pointer.
	chosen  bool // It is in the selected row of the list that has the focus.
}

type reader struct {
	texts  []string
	scroll Scroll
	focus  focusState // To go back to.
}

func (c *Context) noteCutOff(r Rect, text string) {
	if r.Intersect(c.clip).Empty() && r.H > 0 {
		return
	}
	c.Tip(r, text, ReadKey)
	pointed := r.Intersect(c.clip).Contains(c.in.Mouse)
	c.this.cutOff = append(c.this.cutOff, cutOff{text: text, layer: c.layer, pointed: pointed})
}

// tipForRow shows what is cut off in a row that the keyboard rests on.
func (c *Context) tipForRow(row Rect, cut []cutOff) {
	var texts []string
	for i := range cut {
		cut[i].chosen = true
		texts = append(texts, cut[i].text)
	}
	if len(texts) > 0 && c.focus.shown && c.rested() && c.this.tip.text == "" {
		c.this.tip = tip{text: strings.Join(texts, "\n"), key: ReadKey, near: row}
	}
}

// openReader opens the reader if the user has asked for it. What the user is at comes first.
func (c *Context) openReader() {
	clicked := c.in.Release == RightButton && !c.pointer.dragged && c.menu.owner == (id{})
	asked := c.GlobalKey(ReadKey)
	var first, rest []string
	for _, cut := range c.this.cutOff {
		switch {
		case cut.layer != c.this.topLayer:
		case clicked && cut.pointed || asked && cut.chosen:
			first = append(first, cut.text)
		case asked && !slices.Contains(rest, cut.text):
			rest = append(rest, cut.text)
		}
	}
	if texts := slices.Concat(first, rest); len(texts) > 0 {
		c.reader = &reader{texts: texts, focus: c.focus}
	} else if asked {
		c.Toast("Nothing on screen is cut off")
	}
}

func (c *Context) showReader() {
	if c.reader == nil {
		c.openReader()
	}
	reader := c.reader
	if reader == nil {
		return
	}
	const width = 80 * Unit
	height := Control + Unit
	for _, text := range reader.texts {
		height += c.TextHeight(text, Body, width-BarWidth) + 2*Unit
	}
	c.this.tip = tip{}
	dismissed := c.Dialog("In full", width, height, func(r Rect) {
		row := r.TakeBottom(Control)
		if c.ButtonRight(&row, Button{Label: "Copy", Key: "Ctrl+C"}) {
			c.Copy(strings.Join(reader.texts, "\n"))
		}
		if c.Key("Down") {
			reader.scroll.Offset += WheelStep
		} else if c.Key("Up") {
			reader.scroll.Offset -= WheelStep
		}
		c.Pane(r, &reader.scroll, func(column *Rect) {
			for _, text := range reader.texts {
				c.Paragraph(column, text, Body)
				rule := column.CutTop(2 * Unit)
				c.Fill(rule.Centred(rule.W, 1), Border)
			}
		})
	})
	if dismissed {
		c.focus = reader.focus
		c.reader = nil
		c.this.unsettled = true
	}
}
