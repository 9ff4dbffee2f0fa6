package workshop

import (
	"fmt"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/session"
	"regolith/render/ui"
)

// outcomes remembers how a bot did in a game, to say what a change of its code has done.
type outcomes struct {
	game *session.Game
	// now is by seat, and nil while the game goes on. before is that of the last finished game on the same map.
	now, before []timeline.Outcome
}

func (o *outcomes) update(game *session.Game) {
	if game != o.game {
		if game.Origin != session.Reloaded {
			o.before = nil
		} else if o.now != nil {
			o.before = o.now
		}
		o.game = game
		o.now = nil
	}
	if o.now == nil && game.Recording.Done() {
		o.now = game.Recording.Outcomes()
	}
}

// describe words a seat's result. That of a game with nothing to compare is no secret only at its end.
func (o *outcomes) describe(seat int, atEnd bool) (icon ui.Icon, colour ui.Colour, text string) {
	switch {
	case o.before == nil && (o.now == nil || !atEnd):
		return "", ui.Muted, ""
	case o.now == nil:
		return ui.IconLoop, ui.Muted, "Playing to the end: turn " + words.Number(o.game.Recording.Turns())
	case o.before == nil:
		return ui.IconFlag, ui.Ink, words.Capital(outcomeWords(o.now[seat]))
	}
	now, before := o.now[seat], o.before[seat]
	text = fmt.Sprintf("%s, was %s", words.Capital(outcomeWords(now)), words.Number(before.Score))
	if now.Verdict != before.Verdict {
		text = fmt.Sprintf("%s; before, it %s", words.Capital(outcomeWords(now)), outcomeWords(before))
	}
	switch change := compareOutcomes(now, before); {
	case change > 0:
		return ui.IconUp, ui.Good, text
	case change < 0:
		return ui.IconDown, ui.Bad, text
	}
	return ui.IconMinus, ui.Ink, words.Capital(outcomeWords(now)) + ", as before"
}

// outcomeWords ends in the score, so that the one before can follow.
func outcomeWords(outcome timeline.Outcome) string {
	text := "transmitted " + words.Number(outcome.Score)
	if outcome.Verdict != "" {
		text = fmt.Sprintf("%s and dug %s", outcome.Verdict, words.Number(outcome.Score))
	}
	if outcome.Faulted {
		return "faulted; " + text
	}
	return text
}

func compareOutcomes(a, b timeline.Outcome) int {
	points := map[timeline.Verdict]int{timeline.Drew: 1, timeline.Won: 2}
	if a.Verdict != b.Verdict {
		return points[a.Verdict] - points[b.Verdict]
	}
	return a.Score - b.Score
}
