package story

import (
	"cmp"
	"encoding/json"
	"image"
	"slices"
	"sort"

	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/infsabot/chance"
)

// MostReasons is how many are given at once.
const MostReasons = 3

// Reason is a fact that explains how a match stands or ended. Its event has the words, and the turn and the place to see it.
type Reason struct {
	Moment
	weight float64
}

// MarshalJSON writes the reason's kind, its words, and the turn to watch from.
func (r Reason) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{"kind": r.Kind, "text": r.Text, "turn": r.From})
}

// Standing is the figures of a match after some turn.
type Standing struct {
	Turn                int
	Robots, Dug, Errors [2]int
	Ledgers             infsabot.Ledgers
}

// StandingOf returns the figures of a position.
func StandingOf(position *infsabot.Position) *Standing {
	now := &Standing{Turn: position.Turn, Dug: position.Dug, Errors: position.Errors, Ledgers: position.Ledgers}
	for i := range position.Robots {
		now.Robots[position.Robots[i].Team&1]++
	}
	return now
}

// Why returns the reasons that decided a match, the weightiest first. There are none for a fault, which is its own reason.
func (s *Story) Why(result infsabot.Result) []Reason {
	if result.End == "" || result.End == infsabot.Forfeit {
		return nil
	}
	now := Standing{Turn: result.Turns, Robots: result.Robots, Dug: result.Dug, Errors: result.Errors, Ledgers: result.Ledgers}
	winner, won := result.Winner()
	if won {
		return s.reasonsFor(winner, &now, true)
	}
	level := s.brief(infsabot.A, &now, true)
	level.add(0, Outdug{Dug: now.Dug, Since: s.landmarks.leadSince(now.Turn)}, LeadKind, level.atTurn(s.landmarks.leadSince(now.Turn)))
	return append(level.reasons, s.bestOfEach(&now, true)...)
}

// Outlook is who is ahead in a match that goes on, and why.
type Outlook struct {
	// Team is ahead, unless it is Close. The reasons are then the best of each team's.
	Team    infsabot.Team
	Close   bool
	Reasons []Reason
}

// Outlook goes by the chance of winning, or where that is unknown by the tie-break. It uses nothing from after the standing's turn.
func (s *Story) Outlook(now *Standing, odds chance.Chance) Outlook {
	const marked = 0.6
	outlook := Outlook{Team: odds.Favourite(), Close: odds.Of(odds.Favourite()) < marked}
	if odds == chance.Unknown {
		outlook = Outlook{Team: leader(now.Dug), Close: now.Dug[infsabot.A] == now.Dug[infsabot.B]}
	}
	if outlook.Close {
		outlook.Reasons = s.bestOfEach(now, false)
	} else {
		outlook.Reasons = s.reasonsFor(outlook.Team, now, false)
	}
	return outlook
}

func (s *Story) bestOfEach(now *Standing, over bool) (best []Reason) {
	for _, team := range infsabot.Teams {
		reasons := s.reasonsFor(team, now, over)
		best = append(best, reasons[:min(len(reasons), 1)]...)
	}
	return best
}

// reasonsFor gives a third reason only if it has some weight.
func (s *Story) reasonsFor(team infsabot.Team, now *Standing, over bool) []Reason {
	b := s.brief(team, now, over)
	b.addDisguises()
	b.addFighting()
	b.addGrowth()
	b.addDigging()
	b.addEnding()
	b.addMistakes()
	b.addWaste()
	b.addTurns()
	slices.SortStableFunc(b.reasons, func(x, y Reason) int { return cmp.Compare(y.weight, x.weight) })
	count := min(len(b.reasons), MostReasons)
	if count == MostReasons && b.reasons[count-1].weight < slight {
		count--
	}
	return b.reasons[:count]
}

// brief gathers the case for one team.
type brief struct {
	*Standing
	team, other infsabot.Team
	voice       Voice
	landmarks   *landmarks
	// told is the moments up to the standing's turn.
	told    []Moment
	reasons []Reason
}

func (s *Story) brief(team infsabot.Team, now *Standing, over bool) *brief {
	told := s.Moments[:sort.Search(len(s.Moments), func(i int) bool { return s.Moments[i].Turn > now.Turn })]
	return &brief{
		Standing:  now,
		team:      team,
		other:     team.Other(),
		voice:     Voice{Names: s.Names, Past: over},
		landmarks: &s.landmarks,
		told:      told,
	}
}

// add makes a reason of a fact, to be seen at the turn and the place of an event.
func (b *brief) add(weight float64, fact Fact, kind timeline.EventKind, at timeline.Event) {
	at.Kind = kind
	at.Text = fact.Say(b.voice)
	at.Team = b.team.String()
	b.reasons = append(b.reasons, Reason{Moment: Moment{Event: at, Fact: fact}, weight: weight})
}

// recall makes a reason of a moment that has been told.
func (b *brief) recall(weight float64, m *Moment) {
	voice := b.voice
	b.voice.Past = true
	b.add(weight, m.Fact, m.Kind, m.Event)
	b.voice = voice
}

// latest returns the last moment whose fact is of a type and is wanted, or nil.
func latest[F Fact](b *brief, wanted func(F) bool) (*Moment, F) {
	for i := len(b.told) - 1; i >= 0; i-- {
		if fact, is := b.told[i].Fact.(F); is && wanted(fact) {
			return &b.told[i], fact
		}
	}
	var none F
	return nil, none
}

// atTurn shows the whole board.
func (b *brief) atTurn(turn int) timeline.Event {
	return timeline.Event{Turn: turn, From: turn, At: b.landmarks.middle, Across: 2*b.landmarks.middle.X + 1}
}

func atSquare(turn int, square image.Point) timeline.Event {
	return (&Moment{Event: timeline.Event{Turn: turn, From: turn}}).closeTo(square).Event
}
