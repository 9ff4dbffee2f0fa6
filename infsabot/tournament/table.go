package tournament

import (
	"regolith/engine"
	"regolith/engine/rating"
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
	// Repeats counts the matches that are left out of the Total, since each would repeat another move for move.
	Repeats int `json:"repeats"`
	// Settled counts the matches that were stopped once their winner was all but sure.
	Settled int `json:"settled"`
	// TimeUp is set if the time limit ended it.
	TimeUp bool `json:"time_up"`
	// Focus is the one bot that played the rest, or empty.
	Focus string `json:"focus,omitempty"`
}

// Standing is one bot's row.
type Standing struct {
	// Bot is as typed. Label is a short name that no other row has.
	Bot   string `json:"bot"`
	Label string `json:"label"`
	// SameAs is the label of the entrant that this is a copy of, or empty.
	SameAs string `json:"same_as,omitempty"`
	rating.Rating
	Score
	Trouble
	// LoadError says why the bot's file did not load, or is empty.
	LoadError string `json:"load_error,omitempty"`
	// Forfeits says why it forfeits the rest, such as for being too slow, or is empty.
	Forfeits string `json:"forfeits,omitempty"`
	// Against is its row of the head-to-head table, in the order of the standings. Its own cell is empty.
	Against []Cell `json:"against"`
}

// out reports whether it forfeits without playing. It then has no rating, and no part in the others'.
func (s Standing) out() bool { return s.LoadError != "" || s.Forfeits != "" }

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

func (s Score) plus(other Score) Score {
	return Score{Wins: s.Wins + other.Wins, Draws: s.Draws + other.Draws, Losses: s.Losses + other.Losses}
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
