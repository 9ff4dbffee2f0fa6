package app

import (
	"slices"

	"regolith/render/ui"
)

// screens is the stack of screens. It lets none go whose work can't be saved, unless the user says so.
type screens struct {
	stack   []ui.Screen
	changes []func() // Changes of screen that wait for the end of the frame.
	unsaved *unsaved
	done    bool
}

// unsaved is a change of screen that was held up because it would lose something.
type unsaved struct {
	err    error
	anyway func()
}

func (s *screens) top() ui.Screen { return s.stack[len(s.stack)-1] }

func (s *screens) Title() string {
	if len(s.stack) == 1 {
		return "Regolith"
	}
	return s.top().Title() + " – Regolith"
}

func (s *screens) askAboutUnsaved(c *ui.Context) {
	held := s.unsaved
	if held == nil {
		return
	}
	answer := c.Confirm(
		"It couldn't be saved",
		held.err.Error()+"\n\nIf you leave now, it will be lost.",
		ui.Button{Label: "Leave anyway", Kind: ui.Danger},
	)
	if answer != ui.Undecided {
		s.unsaved = nil
	}
	if answer == ui.Yes {
		s.later(held.anyway)
	}
}

func (s *screens) later(change func()) { s.changes = append(s.changes, change) }

func (s *screens) applyChanges() bool {
	changes := s.changes
	s.changes = nil
	for _, change := range changes {
		change()
	}
	return len(changes) > 0
}

// leave saves the screens' work and then makes a change, or else asks whether to make it anyway.
func (s *screens) leave(screens []ui.Screen, change func()) {
	var failure error
	for _, screen := range slices.Backward(screens) {
		if saver, ok := screen.(ui.Saver); ok {
			if err := saver.Save(); failure == nil {
				failure = err
			}
		}
	}
	if failure != nil {
		s.unsaved = &unsaved{err: failure, anyway: change}
		return
	}
	change()
}

func (s *screens) pop() {
	if closer, ok := s.top().(ui.Closer); ok {
		closer.Close()
	}
	s.stack = slices.Delete(s.stack, len(s.stack)-1, len(s.stack))
}

func (s *screens) Push(screen ui.Screen) {
	s.later(func() {
		if keeper, ok := s.top().(ui.Keeper); ok {
			keeper.Keep()
		}
		s.stack = append(s.stack, screen)
	})
}

func (s *screens) Replace(screen ui.Screen) {
	s.leaveTop(func() { s.stack = append(s.stack, screen) })
}

func (s *screens) leaveTop(then func()) {
	s.later(func() {
		if len(s.stack) > 1 {
			s.leave(s.stack[len(s.stack)-1:], func() {
				s.pop()
				then()
			})
		}
	})
}

func (s *screens) Quit() { s.later(func() { s.leave(s.stack, func() { s.done = true }) }) }

func (s *screens) Done() bool { return s.done }
