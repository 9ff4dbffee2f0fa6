// Package story is the commentary on an Infsabot match, and the reasons for its result.
//
// It follows a game turn by turn and sees only what a recording has, so a live match, its replay and a match
// that isn't recorded all get the same story. Every claim is a [Fact], whose fields are its evidence.
package story

import (
	"image"

	"regolith/engine/timeline"
	"regolith/infsabot"
)

// Fact is something that is true of a match.
type Fact interface {
	// Say puts it in a sentence, without the full stop.
	Say(v Voice) string
}

// The kinds of moment.
const (
	ContactKind      timeline.EventKind = "first contact"
	FirstKillKind    timeline.EventKind = "first kill"
	BattleKind       timeline.EventKind = "battle"
	DisguiseKind     timeline.EventKind = "disguise"
	SeenThroughKind  timeline.EventKind = "seen through"
	GrowthKind       timeline.EventKind = "growth"
	LeadKind         timeline.EventKind = "lead change"
	FamineKind       timeline.EventKind = "famine"
	FriendlyFireKind timeline.EventKind = "friendly fire"
	BreakthroughKind timeline.EventKind = "breakthrough"
	TurningPointKind timeline.EventKind = "turning point"
	LastStandKind    timeline.EventKind = "last stand"
	FinishKind       timeline.EventKind = "final stretch"
	SettledKind      timeline.EventKind = "settled"
	ReopenedKind     timeline.EventKind = "open again"
	// These are only the kinds of reasons.
	ErrorsKind   timeline.EventKind = "errors"
	QuittingKind timeline.EventKind = "choosing to die"
	WasteKind    timeline.EventKind = "spending"
)

// Moment is a fact, with the event that tells of it. Its evidence is as things stood after the event's Turn.
type Moment struct {
	timeline.Event
	Fact Fact
}

// tell begins the moment of a fact. The Teller fills in its turn and its text.
func tell(fact Fact, kind timeline.EventKind, weight timeline.Weight) *Moment {
	return &Moment{Fact: fact, Event: timeline.Event{Kind: kind, Weight: weight}}
}

func (m *Moment) goodFor(team infsabot.Team) *Moment {
	m.Team = team.String()
	return m
}

func (m *Moment) since(turn int) *Moment {
	m.From = turn
	return m
}

// closeTo has the camera show the surroundings of a square.
func (m *Moment) closeTo(square image.Point) *Moment {
	const across = 26
	m.At = square
	m.Across = across
	return m
}

// wideOn has the camera show the whole board.
func (m *Moment) wideOn(s *survey, team infsabot.Team) *Moment {
	m.At = s.whole(team).middle()
	m.Across = s.size
	return m
}
