package workshop

import (
	"context"
	"slices"

	"regolith/engine"
	"regolith/engine/explain"
	"regolith/render/arenas"
	"regolith/render/job"
	"regolith/render/session"
	"regolith/render/viewer"
)

// witness is one version of a bot in one seat of one game.
type witness struct {
	game   *session.Game
	seat   int
	source engine.Source
}

// question is what is asked of a witness.
type question struct {
	// subject is the decision to make again, if it has a turn.
	subject viewer.Subject
	// teamTurn is the turn whose drawings are wanted of the whole team, or 0.
	teamTurn int
	// drawingsOnly spares the decision, which costs even a bot that never draws.
	drawingsOnly bool
}

// answer is what a question came to.
type answer struct {
	question
	// source is the code that gave it.
	source   engine.Source
	decision *explain.Decision
	marks    []explain.Mark
	failure  error
}

// inquiry asks a witness one question after another in the background. While
// the game plays, the questions that come up in the meantime are passed over.
type inquiry struct {
	witness witness
	loading *job.Job[explain.Explainer]
	asking  *job.Job[answer]
	// answer is the latest, which may be of an earlier question or an earlier text. It is nil if there is none.
	answer *answer
	// asked is the last question that the witness was given.
	asked question
}

// explainer returns nil until the witness is ready.
func (q *inquiry) explainer() explain.Explainer {
	if loaded := q.loading.State(); loaded != nil {
		return *loaded
	}
	return nil
}

func (q *inquiry) stop() {
	q.loading.Stop()
	q.asking.Stop()
	*q = inquiry{}
}

// call turns to a witness. The last answer stays up until there is another.
func (q *inquiry) call(w witness) {
	if w == q.witness {
		return
	}
	last := q.answer
	q.stop()
	q.witness = w
	q.answer = last
	q.loading = job.Compute(func(context.Context) (explain.Explainer, error) {
		return arenas.Examine(w.game.Recording, w.seat, w.source)
	})
}

// ask sees to it that a question will be answered, and reports whether it has been.
func (q *inquiry) ask(wanted question) (answered bool) {
	if q.asking.Ended() {
		q.answer = q.asking.State()
		q.asking = nil
	}
	if q.loading.Running() || q.asking != nil {
		return false
	}
	explainer, source := q.explainer(), q.witness.source
	switch {
	case wanted == q.asked && wanted != question{}:
	case wanted.subject.Turn == 0 && wanted.teamTurn == 0:
		q.asked = wanted
		q.answer = nil
	case explainer == nil:
		q.asked = wanted
		q.answer = &answer{question: wanted, source: source, failure: q.loading.Failure()}
	default:
		q.asked = wanted
		q.asking = job.Compute(func(ctx context.Context) (answer, error) { return answerWith(ctx, explainer, source, wanted), nil })
	}
	return q.asking == nil
}

func answerWith(ctx context.Context, explainer explain.Explainer, source engine.Source, asked question) answer {
	a := answer{question: asked, source: source}
	subject := asked.subject
	if subject.Turn > 0 && !asked.drawingsOnly {
		a.decision, a.failure = explainer.Explain(ctx, subject.Turn, subject.Robot)
	}
	switch {
	case a.failure != nil:
	case asked.teamTurn > 0:
		a.marks, a.failure = explainer.Marks(ctx, asked.teamTurn)
	case a.decision != nil:
		a.marks = a.decision.Marks
	default:
		a.marks, a.failure = explainer.Marks(ctx, subject.Turn)
		a.marks = slices.DeleteFunc(slices.Clone(a.marks), func(mark explain.Mark) bool { return mark.Robot != subject.Robot })
	}
	return a
}
