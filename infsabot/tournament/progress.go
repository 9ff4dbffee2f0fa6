package tournament

import (
	"fmt"
	"time"

	"regolith/engine/batch"
	"regolith/engine/words"
)

// Forecast is what is left of a tournament, with no regard to its time limit.
type Forecast struct {
	// Of the Total matches, Left will have to be played. That takes about Time.
	Total, Left int
	Time        time.Duration
	// Guess is set if some bots have never been timed under these rules.
	Guess bool
	// Limit is the tournament's time limit, or 0.
	Limit time.Duration
	// slowest names a bot that takes most of the time, if one does.
	slowest string
}

// Forecast may be asked for before Run, and during it.
func (t *Tournament) Forecast() Forecast {
	costs, timed := t.umpire.Costs(t.bots)
	byBot := make([]time.Duration, len(t.bots))
	t.mu.Lock()
	defer t.mu.Unlock()
	forecast := Forecast{Total: t.tally.total(), Guess: !timed, Limit: t.options.Time}
	for slot, left := range t.tally.toPlay {
		sides := t.schedule.round[slot].sides
		if left <= 0 || t.bots[sides[0]].Out() || t.bots[sides[1]].Out() {
			continue
		}
		forecast.Left += left
		for _, bot := range sides {
			cost := costs[bot] * time.Duration(left) / time.Duration(batch.Cores(t.options.Jobs))
			byBot[bot] += cost
			forecast.Time += cost
		}
	}
	if slowest, ok := batch.Slowest(byBot); ok && timed {
		forecast.slowest = words.Name(t.bots[slowest].Name)
	}
	return forecast
}

// Fits reports whether everything should be played within the time limit, if there is one.
func (f Forecast) Fits() bool { return f.Limit == 0 || f.Time <= f.Limit }

// String says in a sentence how much there is to play, and how long that takes.
func (f Forecast) String() string {
	about := "about"
	if f.Guess {
		about = "at a guess"
	}
	switch {
	case !f.Fits():
		fit := roughly(float64(f.Left) * float64(f.Limit) / float64(f.Time))
		return fmt.Sprintf(
			"In %s it plays the matches that tell the most: %s %s of them.",
			words.Duration(f.Limit),
			about,
			words.Number(fit),
		)
	case f.Left == 0:
		return words.Count(f.Total, "match") + ", and none needs playing."
	case f.Left < f.Total:
		return fmt.Sprintf("%s of %s to play: %s %s.", words.Number(f.Left), words.Count(f.Total, "match"), about, words.Duration(f.Time))
	}
	return fmt.Sprintf("%s: %s %s.", words.Count(f.Total, "match"), about, words.Duration(f.Time))
}

// roughly rounds a count down to two digits.
func roughly(count float64) int {
	unit := 1
	for ; count >= 100; count /= 10 {
		unit *= 10
	}
	return max(int(count), 1) * unit
}

// Progress returns how far Run has got. It rates nobody, so it is quick.
func (t *Tournament) Progress() batch.Progress {
	forecast := t.Forecast()
	t.mu.Lock()
	defer t.mu.Unlock()
	progress := batch.Progress{Done: t.tally.played, Total: forecast.Total, Left: forecast.Time, Slowest: forecast.slowest}
	progress.Share = float64(progress.Done) / float64(progress.Total)
	if limit := t.options.Time; limit > 0 && !t.began.IsZero() {
		progress.Allowed = max(limit-time.Since(t.began), 0)
		progress.Share = max(progress.Share, 1-float64(progress.Allowed)/float64(limit))
		if progress.Allowed < progress.Left {
			progress.Left = progress.Allowed
			progress.Slowest = ""
			progress.Total = 0
		}
	}
	return progress
}

// Recalled returns how many of the matches so far came from the cache.
func (t *Tournament) Recalled() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.tally.recalled
}
