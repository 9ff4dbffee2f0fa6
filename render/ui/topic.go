package ui

// ManualKey opens the manual at the topic of what is on screen.
const ManualKey = "F1"

// Topic is the part of the manual that explains what is on screen.
type Topic struct {
	// Link names a page, and perhaps a section, as the manual's own links do: "viewer.md#playback".
	Link string
	// Word, if set, finds the name that the user is at. If the manual explains that, it opens there instead.
	Word func() Word
}

// Word is a name in a bot's code.
type Word struct {
	// Owner is the kind of value that it is a member of, or empty for a global name.
	Owner, Name string
	// Links lead to where it may be explained, the likeliest first.
	Links []string
}

// SetTopic says where the manual opens in this frame. Every screen calls it first thing. A later call wins, so a dialog
// or a panel can be more exact.
func (c *Context) SetTopic(link string) { c.this.topic = Topic{Link: link} }

// SetWord adds to the topic the name that the user is at.
func (c *Context) SetWord(word func() Word) { c.this.topic.Word = word }

// Topic returns what has been set so far in this frame.
func (c *Context) Topic() Topic { return c.this.topic }

// manualButton cuts a button that opens the manual off the right of a row, if the program has one.
func (c *Context) manualButton(row *Rect) {
	if c.HasManual && c.IconButton(row.CutRight(Control), Button{Label: "Manual", Icon: IconBook, KeyHint: ManualKey, Kind: Quiet}) {
		c.AskForManual()
	}
}

// AskForManual does what ManualKey does.
func (c *Context) AskForManual() { c.this.manualAsked = true }

// ManualAsked reports whether the user has asked for the manual so far in this frame, also from a dialog.
func (c *Context) ManualAsked() bool { return c.this.manualAsked || c.GlobalKey(ManualKey) }

// Attention is where the user is on a screen: the focus, and what is being typed in a field.
type Attention struct {
	focus focusState
	edit  editState
	claim Claim
	layer string
}

// Attention returns that of the frame so far.
func (c *Context) Attention() Attention {
	return Attention{focus: c.focus, edit: c.edit, claim: c.this.claim, layer: c.this.topLayer}
}

// Restore puts the user back after [Context.Reset], on a screen that was covered.
func (c *Context) Restore(a Attention) {
	c.focus = a.focus
	c.edit = a.edit
	c.this.claim = a.claim
	c.this.topLayer = a.layer
}
