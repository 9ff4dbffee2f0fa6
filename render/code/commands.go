package code

import (
	"slices"

	"regolith/render/code/buffer"
	"regolith/render/ui"
)

// commands returns all that keys do besides moving and typing, in the order of the menu.
func commands(mac bool) []command {
	return slices.Concat(clipboardCommands(), lineCommands(), typingCommands(mac), viewCommands())
}

// onText returns the action of a command that needs only the text.
func onText(do func(s *source)) func(*ui.Context, *Editor) {
	return func(_ *ui.Context, e *Editor) { do(e.text) }
}

func clipboardCommands() []command {
	return []command{
		{
			name: "Undo", keys: []string{"Ctrl+Z"}, edits: true,
			do:     onText(func(s *source) { s.Undo() }),
			usable: func(e *Editor) bool { return e.text.CanUndo() },
		},
		{
			name: "Redo", keys: []string{"Ctrl+Shift+Z", "Ctrl+Y"}, edits: true,
			do:     onText(func(s *source) { s.Redo() }),
			usable: func(e *Editor) bool { return e.text.CanRedo() },
		},
		{name: "Cut", keys: []string{"Ctrl+X", "Shift+Delete"}, edits: true, do: func(c *ui.Context, e *Editor) {
			e.text.Put(buffer.Alone, buffer.Edit{Span: e.copySelection(c)})
		}},
		{name: "Copy", keys: []string{"Ctrl+C"}, stays: true, do: func(c *ui.Context, e *Editor) { e.copySelection(c) }},
		{name: "Paste", keys: []string{"Ctrl+V", "Ctrl+Shift+V"}, edits: true, do: func(c *ui.Context, e *Editor) { e.paste(c) }},
		{name: "Select all", keys: []string{"Ctrl+A"}, stays: true, do: onText(func(s *source) { s.Select(0, len(s.Text())) })},
	}
}

func lineCommands() []command {
	return []command{
		{
			// Many keyboards have the slash over 7 or the colon.
			name: "Comment or uncomment", keys: []string{"Ctrl+/", "Ctrl+Shift+7", "Ctrl+Shift+:", "Ctrl+:", "Ctrl+#"}, edits: true,
			do:     onText((*source).toggleComment),
			usable: func(e *Editor) bool { return e.text.language.LineComment != "" },
		},
		{name: "Indent", keys: []string{"Ctrl+]"}, edits: true, do: onText(func(s *source) { s.reindent(deeper) })},
		{name: "Unindent", keys: []string{"Shift+Tab", "Ctrl+["}, edits: true, do: onText(func(s *source) { s.reindent(shallower) })},
		{keys: []string{"Alt+Up"}, edits: true, do: onText(func(s *source) { s.moveLines(-1) })},
		{keys: []string{"Alt+Down"}, edits: true, do: onText(func(s *source) { s.moveLines(1) })},
	}
}

func typingCommands(mac bool) []command {
	eraser := func(to func(s *source) int, keys ...string) command {
		return command{keys: keys, edits: true, do: onText(func(s *source) { s.erase(to(s)) })}
	}
	all := []command{
		{keys: []string{"Enter", "Shift+Enter"}, edits: true, do: onText((*source).newLine)},
		{keys: []string{"Tab"}, edits: true, do: onText((*source).tab)},
		{keys: []string{"Ctrl+Space"}, edits: true, do: func(_ *ui.Context, e *Editor) { e.popup.ask(e) }},
		eraser((*source).backspaceTo, "Backspace", "Shift+Backspace"),
		eraser(func(s *source) int { return s.Next(s.Caret()) }, "Delete"),
		eraser(func(s *source) int { return s.PreviousWord(s.Caret()) }, wordKey(mac)+"Backspace"),
		eraser(func(s *source) int { return s.NextWord(s.Caret()) }, wordKey(mac)+"Delete"),
	}
	if mac {
		all = append(all, eraser(func(s *source) int { return s.LineSpan(s.caretLine()).From }, "Ctrl+Backspace"))
	}
	return all
}

func viewCommands() []command {
	open := func(mode finderMode) func(*ui.Context, *Editor) {
		return func(c *ui.Context, e *Editor) { e.finder.open(c, e, mode) }
	}
	resize := func(step float64) func(*ui.Context, *Editor) {
		return func(_ *ui.Context, e *Editor) { e.Look.Size = clamp(e.Look.size()+step, leastSize, mostSize) }
	}
	return []command{
		{name: "Find", keys: []string{"Ctrl+F"}, stays: true, do: open(finding)},
		{name: "Replace", keys: []string{"Ctrl+H"}, edits: true, stays: true, do: open(replacing)},
		{name: "Go to line", keys: []string{"Ctrl+G", "Ctrl+L"}, stays: true, do: open(goingToLine)},
		{
			name: "Explain this word", keys: []string{"Ctrl+I"},
			do:     func(_ *ui.Context, e *Editor) { e.helper.asked = true },
			usable: func(e *Editor) bool { return e.helper.canExplain(e) },
		},
		{keys: []string{"Ctrl+."}, stays: true, do: func(_ *ui.Context, e *Editor) {
			if len(e.annotations.problems) > 0 {
				e.visit(e.annotations.problemAfter(e.text.Caret()))
			}
		}},
		{name: "Larger text", keys: []string{"Ctrl++", "Ctrl+=", "Ctrl+Shift+="}, stays: true, do: resize(1)},
		{name: "Smaller text", keys: []string{"Ctrl+-"}, stays: true, do: resize(-1)},
		{keys: []string{"Ctrl+0"}, stays: true, do: func(_ *ui.Context, e *Editor) { e.Look.Size = 0 }},
		{name: "Wrap or unwrap long lines", keys: []string{"Ctrl+U"}, stays: true, do: func(_ *ui.Context, e *Editor) {
			e.Look.Unwrapped = !e.Look.Unwrapped
		}},
	}
}

// showMenu shows the commands that can be used now, while the editor's menu is open.
func (e *Editor) showMenu(c *ui.Context, h ui.Handle) {
	if !c.MenuOpen(h) {
		return
	}
	offered := slices.DeleteFunc(commands(c.Mac), func(command command) bool {
		return command.name == "" || command.edits && e.ReadOnly || command.usable != nil && !command.usable(e)
	})
	var options []ui.Option
	for _, command := range offered {
		options = append(options, ui.Option{Label: command.name, Detail: c.KeyName(command.keys[0])})
	}
	if picked, ok := c.Menu(h, options); ok {
		e.run(c, offered[picked])
	}
}
