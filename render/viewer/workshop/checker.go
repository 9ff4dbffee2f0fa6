package workshop

import (
	"context"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/words"
	"regolith/render/code"
	"regolith/render/job"
	"regolith/render/ui"
)

const (
	// typingPause is how long the text must rest before it is checked.
	typingPause = 400 * time.Millisecond
	// thinkingPause is how long the line that is being typed may be unfinished before that counts as a mistake.
	thinkingPause = 2 * time.Second
)

// checker finds the mistakes in a sheet's text as the user types, and underlines them.
type checker struct {
	// sound is the text that was last checked, if it has no mistake. Otherwise it is zero.
	sound engine.Source

	// text was first seen at since. settled tells that its check has ended.
	text    string
	since   time.Duration
	begun   bool
	settled bool
	job     *job.Job[[]engine.Mistake]
	found   []code.Problem
	// problem is the load's error that is among the underlined.
	problem error
}

func (k *checker) update(c *ui.Context, s *sheet, problem error) {
	if text := s.document.Text(); text != k.text || !k.begun {
		k.job.Stop()
		k.job = nil
		k.text = text
		k.settled = false
		k.since = c.Now()
		if !k.begun {
			k.since -= thinkingPause
		}
		k.begun = true
	}
	rest := c.Now() - k.since
	if !s.unsaved() {
		rest = thinkingPause // Nobody is typing.
	}
	switch {
	case k.settled && (problem == nil) != (k.problem == nil), k.settled && problem != nil && problem.Error() != k.problem.Error():
		k.underline(s, problem)
	case k.settled || rest < typingPause:
	case k.job == nil:
		k.start(s)
		c.Animate()
	case k.job.Running():
		c.Animate()
	case rest < thinkingPause && c.HasFocus(editorLabel) && unfinished(s.editor, *k.job.State()):
	default:
		k.finish(s, *k.job.State())
		k.underline(s, problem)
	}
}

// unfinished reports whether the first mistake may be only that the user has yet to finish the line.
func unfinished(editor *code.Editor, mistakes []engine.Mistake) bool {
	line, _ := editor.Caret()
	return len(mistakes) > 0 && mistakes[0].Line >= line
}

func (k *checker) start(s *sheet) {
	source, check := s.typed(), s.language.Check
	k.job = job.Compute(func(context.Context) ([]engine.Mistake, error) {
		if check == nil {
			return nil, nil
		}
		return check(source), nil
	})
}

func (k *checker) finish(s *sheet, mistakes []engine.Mistake) {
	k.settled = true
	k.found = nil
	k.sound = s.typed()
	for _, mistake := range mistakes {
		k.found = append(k.found, code.Problem{Line: mistake.Line, Column: mistake.Column, Message: mistake.Message, Hint: mistake.Hint})
		if !mistake.Warning {
			k.sound = engine.Source{}
		}
	}
}

// underline shows what the check found, and the error of a load, such as a compiler's, while the text is the one that gave it.
func (k *checker) underline(s *sheet, problem error) {
	k.problem = problem
	problems := k.found
	entry, placed := engine.EntryOf(problem)
	onLine := func(p code.Problem) bool { return p.Line == entry.Line }
	if placed && !s.unsaved() && words.Base(entry.File) == words.Base(s.path) && !slices.ContainsFunc(problems, onLine) {
		problems = append(
			slices.Clip(problems),
			code.Problem{Line: entry.Line, Column: entry.Column, Message: entry.Text, Hint: entry.Hint},
		)
	}
	s.editor.SetProblems(problems)
}
