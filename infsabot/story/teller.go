package story

import (
	"context"
	"image"
	"slices"

	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/infsabot/chance"
)

// beat is one subject of the commentary.
type beat interface {
	// news returns what there is to say now, or nil. What it returns is told.
	news(now *survey) *Moment
}

// Teller follows a game and tells its story. One goroutine uses it, but any may read a Story that it has returned.
type Teller struct {
	game  *infsabot.Game
	gauge *chance.Gauge
	story Story
	said  map[timeline.EventKind]int

	firsts    firsts
	battles   battles
	disguises disguises
	famines   famines
	swings    swings
	verdict   verdict
	// These are in order of right to speak. The lesser wait for longer, and rest once the match is settled.
	greater, lesser []beat
}

// NewTeller begins the story of a game at turn 0, between bots of some names.
func NewTeller(game *infsabot.Game, bots [2]string) *Teller {
	t := &Teller{game: game, gauge: chance.NewGauge(game), story: Story{Names: Names(bots)}, said: map[timeline.EventKind]int{}}
	start := takeSurvey(game, t.gauge.Chance())
	t.story.landmarks.middle = image.Pt(start.size/2, start.size/2)
	t.disguises = newDisguises(game)
	t.swings = newSwings(&start)
	t.verdict = verdict{gauge: t.gauge}
	t.greater = []beat{
		&t.disguises,
		&t.swings,
		&t.verdict,
		&lastStands{},
		&finish{limit: game.Setup().Rules.TurnLimit, verdict: &t.verdict},
	}
	t.lesser = []beat{&t.famines, newBreakthroughs(&start), &t.battles, newGrowth(&start), &friendlyFire{}, &leads{}}
	t.add(t.firsts.contact(game))
	return t
}

// Follow takes in the turn that has just been played. Call it for every turn.
func (t *Teller) Follow() {
	t.gauge.Follow()
	t.story.landmarks.follow(t.game)
	t.battles.follow(t.game)
	t.disguises.follow()
	t.add(t.firsts.contact(t.game))
	t.add(t.firsts.kill(t.game))
	if t.game.Turn()%SurveyEvery != 0 || t.game.Over() {
		return
	}
	now := takeSurvey(t.game, t.gauge.Chance())
	now.met = t.firsts.met
	t.disguises.survey()
	t.famines.survey(&now)
	t.swings.survey(&now)
	t.offerTheFloor(&now)
}

// offerTheFloor lets one beat speak, if the last moment has had time to be read. A long match gets fewer words a turn.
func (t *Teller) offerTheFloor(now *survey) {
	const shortestPause, pausesInAMatch = 2 * SurveyEvery, 40
	pause, quiet := max(shortestPause, now.turn/pausesInAMatch), now.turn
	if told := t.story.Moments; len(told) > 0 {
		quiet -= told[len(told)-1].Turn
	}
	if quiet < pause {
		return
	}
	if t.firstNews(t.greater, now) {
		return
	}
	if t.verdict.settled {
		pause *= 4
	}
	if 2*quiet >= 3*pause {
		t.firstNews(t.lesser, now)
	}
}

func (t *Teller) firstNews(beats []beat, now *survey) (told bool) {
	for _, b := range beats {
		// What goes right for the loser of a settled match would only mislead.
		if moment := b.news(now); moment != nil && (!t.verdict.settled || moment.Team != t.verdict.winner.Other().String()) {
			t.add(moment)
			return true
		}
	}
	return false
}

func (t *Teller) add(m *Moment) {
	if m == nil {
		return
	}
	m.Turn = t.game.Turn()
	if m.From == 0 {
		m.From = m.Turn
	}
	m.Text = m.Fact.Say(Voice{Names: t.story.Names, Said: t.said[m.Kind]})
	m.Settled = t.verdict.settled
	t.said[m.Kind]++
	t.story.Moments = append(t.story.Moments, *m)
	t.story.Events = append(t.story.Events, m.Event)
}

// Chance returns the chance of winning after the last turn followed.
func (t *Teller) Chance() chance.Chance { return t.gauge.Chance() }

// Story is what has been told of a match.
type Story struct {
	Names   [2]string
	Moments []Moment
	// Events has the event of each moment.
	Events    []timeline.Event
	landmarks landmarks
}

// Story returns what has been told so far. Later turns don't change it.
func (t *Teller) Story() Story {
	story := t.story
	story.Moments = slices.Clip(story.Moments)
	story.Events = slices.Clip(story.Events)
	return story
}

// Play is Game.Play, and also tells the match's story.
func Play(ctx context.Context, game *infsabot.Game, bots [2]string, a, b infsabot.Player) (infsabot.Result, Story, error) {
	teller := NewTeller(game, bots)
	result, err := game.PlayWhile(ctx, a, b, func() bool {
		teller.Follow()
		return true
	})
	return result, teller.Story(), err
}
