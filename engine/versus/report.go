package versus

import (
	"fmt"
	"math"
	"slices"

	"regolith/engine"
	"regolith/engine/stats"
	"regolith/engine/words"
)

// Verdict says how the new version compares with the old.
type Verdict string

// The verdicts.
const (
	Better  Verdict = "better"
	Worse   Verdict = "worse"
	Unclear Verdict = "unclear"
)

// Ending says why a comparison is over.
type Ending string

// The endings.
const (
	Playing Ending = ""
	// Clear is the test's own answer.
	Clear Ending = "clear"
	// Exact means that every game that could be played has been, since nothing in them is random.
	Exact    Ending = "exact"
	SameCode Ending = "same_code"
	Alike    Ending = "alike"
	// Forfeit means that a version kept faulting for time or memory.
	Forfeit Ending = "forfeit"
	// Spent means that the maps or the work ran out first.
	Spent   Ending = "spent"
	Stopped Ending = "stopped"
)

// Report is a comparison at one moment. Nothing changes it.
type Report struct {
	Verdict Verdict `json:"verdict"`
	Ending  Ending  `json:"ending"`
	// New and Old are as typed. Names is what the report's sentences call them.
	New   string    `json:"new"`
	Old   string    `json:"old"`
	Names [2]string `json:"-"`
	// Matches counts both versions' games.
	Matches int `json:"matches"`
	Maps    int `json:"maps"`
	Split
	// Edge is the mean margin. Low and High hold the true one 19 times in 20, whenever the comparison is stopped.
	Edge float64      `json:"edge"`
	Low  stats.Figure `json:"edge_low"`
	High stats.Figure `json:"edge_high"`
	// Lean is how far the evidence has got, from -1 for worse to 1 for better.
	Lean        float64      `json:"-"`
	Opponents   []Opponent   `json:"opponents,omitempty"`
	Differences []Difference `json:"differences"`
	// Worst is the map on which the new version did worst beside the old, or the first if none has been played.
	Worst Row `json:"worst"`
	// Watch plays the versions' games on that map, in which they are the bots of the index Seat.
	Watch [2]engine.Plan `json:"-"`
	Seat  int            `json:"-"`
	// Problems says what went wrong for the bots.
	Problems []string `json:"problems,omitempty"`
	Scale    Scale    `json:"-"`
}

// MayGoOn reports whether more maps might still give a verdict.
func (r Report) MayGoOn() bool { return r.Ending == Spent || r.Ending == Alike || r.Ending == Stopped }

// MoreMaps returns how many maps would about halve the interval.
func (r Report) MoreMaps() int { return min(4*max(r.Maps, leastMaps), MaxMaps) }

// Opponent is how the versions did against one opponent.
type Opponent struct {
	Name string `json:"against"`
	Split
	Edge float64 `json:"edge"`
	New  Record  `json:"new"`
	Old  Record  `json:"old"`
}

// Record counts the games that a version was seen to win and to lose.
type Record struct {
	Won  int `json:"won"`
	Lost int `json:"lost"`
}

func (r *Record) add(outcome Outcome) {
	switch outcome {
	case Won:
		r.Won++
	case Lost:
		r.Lost++
	case Open:
	}
}

// Difference is an account's mean for each version.
type Difference struct {
	Name  string  `json:"name"`
	Label string  `json:"-"`
	New   float64 `json:"new"`
	Old   float64 `json:"old"`
}

func (d Difference) gap() float64 { return math.Abs(d.New - d.Old) }

// Row is one map, as CSV and JSON show it.
type Row struct {
	// Bot is the new version, as typed.
	Bot     string `json:"bot"`
	Against string `json:"against"`
	Map     string `json:"map"`
	Seed    uint64 `json:"seed"`
	// Team is the one that the versions played, in an arena that has teams.
	Team   string `json:"team"`
	Margin int    `json:"margin"`
	// New and Old say how each game went.
	New string `json:"new"`
	Old string `json:"old"`
}

// Place says which map a row is of, such as "against soldier on veins, seed 4".
func (r Row) Place() string {
	if r.Against == "" {
		return fmt.Sprint("on seed ", r.Seed)
	}
	return fmt.Sprintf("against %s on %s, seed %d", words.Name(r.Against), words.Name(r.Map), r.Seed)
}

func (c *Comparison) rowOf(pair Pair) Row {
	game := pair.Games[New]
	row := Row{
		Bot: c.options.Bots[New], Map: game.Plan.Map, Seed: game.Plan.Seed,
		Margin: c.field.marginOf(pair), New: game.Words, Old: pair.Games[Old].Words,
	}
	if len(c.field.Opponents) > 0 {
		row.Against = c.field.Opponents[pair.Opponent]
		row.Team = string(rune('A' + game.Seat))
	}
	return row
}

// Report sums up what is known.
func (c *Comparison) Report() Report {
	c.mu.Lock()
	defer c.mu.Unlock()
	t, bots := &c.tally, c.options.Bots
	r := Report{
		Verdict: c.verdict, Ending: c.ending, New: bots[New], Old: bots[Old], Names: c.options.names(),
		Matches: 2 * t.maps, Maps: t.maps, Split: t.split, Edge: t.margins.Mean(), Lean: c.lean,
		Opponents: slices.Clone(t.opponents), Differences: t.differences(), Problems: c.problems(), Scale: c.field.Scale,
		Worst: c.rowOf(t.worst), Seat: t.worst.Games[New].Seat,
		Watch: [2]engine.Plan{t.worst.Games[New].Plan, t.worst.Games[Old].Plan},
	}
	switch {
	case c.ending == Exact || c.ending == SameCode:
		r.Low, r.High = stats.Known(r.Edge), stats.Known(r.Edge)
	case c.ending != Forfeit && len(c.judged) > 0:
		low, high := c.test.Interval(c.judged)
		r.Edge, r.Low, r.High = c.judged.Mean(), stats.Known(low), stats.Known(high)
	}
	return r
}

func (c *Comparison) problems() []string {
	var problems []string
	t := &c.tally
	tell := func(what string, m mishap, games int) {
		if m.games > 0 {
			share := words.Number(m.games) + " of " + words.Count(games, c.field.Game)
			problems = append(problems, fmt.Sprintf("%s in %s, first %s: %s", what, share, c.rowOf(m.first).Place(), m.message))
		}
	}
	for version, name := range c.options.names() {
		if reason := t.last.Games[version].Forfeits; reason != "" {
			problems = append(problems, name+" "+reason+".")
		}
		tell(name+" faulted", t.faults[version], t.maps)
		tell(name+" made errors", t.errors[version], t.maps)
	}
	tell("The opponent faulted", t.opponentFaults, 2*t.maps)
	return problems
}
