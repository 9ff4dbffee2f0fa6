package tournament

import (
	"cmp"
	"slices"

	"regolith/engine"
	"regolith/infsabot"
)

// Table is a tournament at one moment, in the shape of its JSON. Nothing changes it.
type Table struct {
	// Standings is best first.
	Standings []Standing `json:"standings"`
	// Played of the Total matches have finished, on Maps maps from Seed upward.
	Played int    `json:"played"`
	Total  int    `json:"total"`
	Maps   int    `json:"maps"`
	Seed   uint64 `json:"seed"`
}

// Standing is one bot's row.
type Standing struct {
	// Bot is as typed. Label is a short name that no other row has.
	Bot   string `json:"bot"`
	Label string `json:"label"`
	Rating
	Score
	Trouble
	// LoadError says why the bot's file did not load, or is empty.
	LoadError string `json:"load_error,omitempty"`
	// Against is its row of the head-to-head table, in the order of the standings. Its own cell is empty.
	Against []Cell `json:"against"`
}

// Score counts matches.
type Score struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Games returns the number of matches.
func (s Score) Games() int { return s.Wins + s.Draws + s.Losses }

// Share returns the part of the points that was taken, from 0 to 1. A draw is half a win.
func (s Score) Share() float64 {
	return float64(2*s.Wins+s.Draws) / float64(max(2*s.Games(), 1))
}

func (s *Score) add(o outcome) {
	switch o {
	case lost:
		s.Losses++
	case drawn:
		s.Draws++
	case won:
		s.Wins++
	}
}

// usual returns the outcome that was most frequent.
func (s Score) usual() outcome {
	switch max(s.Wins, s.Draws, s.Losses) {
	case s.Wins:
		return won
	case s.Losses:
		return lost
	}
	return drawn
}

// Cell is how one bot did against another.
type Cell struct {
	Score
	// Watch is the first of their matches that ended as most did. It is nil if there is none to see.
	Watch *engine.Plan `json:"-"`
}

// Table rates the matches that have finished. That takes milliseconds, and
// more with many bots, so a screen should ask only when Progress has changed.
func (t *Tournament) Table() Table {
	t.mu.Lock()
	tally := t.tally.clone()
	t.mu.Unlock()

	rows := make([]Standing, len(t.entrants))
	for i, rating := range rate(t.schedule, tally.outcomes, t.options.Seed) {
		e := t.entrants[i]
		rows[i] = Standing{
			Bot:       e.Name,
			Label:     e.label,
			Rating:    rating,
			Trouble:   tally.troubles[i],
			LoadError: e.loadError,
			Against:   make([]Cell, len(rows)),
		}
		if e.loadError != "" {
			rows[i].FirstFault = "" // It would only repeat the LoadError.
		}
	}
	t.eachSide(tally.outcomes, func(_ fixture, bot, other int, o outcome) {
		rows[bot].Score.add(o)
		rows[bot].Against[other].add(o)
	})
	t.eachSide(tally.outcomes, func(f fixture, bot, other int, o outcome) {
		if cell := &rows[bot].Against[other]; cell.Watch == nil && o == cell.usual() && t.playable(f) {
			cell.Watch = new(t.plan(f))
		}
	})
	return Table{Standings: ranked(rows), Played: tally.played, Total: t.schedule.total(), Maps: t.options.Maps, Seed: t.options.Seed}
}

// eachSide visits every finished match once for each of its bots.
func (t *Tournament) eachSide(outcomes []outcome, visit func(f fixture, bot, other int, o outcome)) {
	round := t.schedule.round()
	for number, o := range outcomes {
		if o != unplayed {
			f := fixture{round: number / len(round), sides: round[number%len(round)].sides}
			visit(f, f.sides[infsabot.A], f.sides[infsabot.B], o)
			visit(f, f.sides[infsabot.B], f.sides[infsabot.A], o.reversed())
		}
	}
}

// ranked puts rows, and the cells in them, best first. Equals stay as they were entered.
func ranked(rows []Standing) []Standing {
	order := make([]int, len(rows))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rows[b].Elo, rows[a].Elo) })
	for i := range rows {
		rows[i].Against = inOrder(rows[i].Against, order)
	}
	return inOrder(rows, order)
}

func inOrder[T any](items []T, order []int) []T {
	sorted := make([]T, len(order))
	for place, index := range order {
		sorted[place] = items[index]
	}
	return sorted
}
