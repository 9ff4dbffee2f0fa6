package tournament

import (
	"cmp"
	"math"
	"slices"

	"regolith/engine/rating"
	"regolith/infsabot"
)

// Table rates the matches that have finished. That takes a tenth of a second with the most bots.
func (t *Tournament) Table() Table {
	t.mu.Lock()
	tally := t.tally.clone()
	table := Table{
		Standings: t.blankStandings(), Played: tally.played, Total: tally.total(), Repeats: tally.repeats, Settled: tally.settled,
		Maps: t.schedule.maps, Seed: t.options.Seed, TimeUp: t.timeUp,
	}
	t.mu.Unlock()

	out := make([]bool, len(t.bots))
	for i, e := range t.entrants {
		out[e.bot] = table.Standings[i].out()
	}
	ratings, cells := rating.Rate(t.schedule.field, tally.meetings(out)), t.headToHead(&tally)
	for i, e := range t.entrants {
		row := &table.Standings[i]
		row.Rating = ratings[e.bot]
		for _, cell := range cells[e.bot] {
			row.Score = row.plus(cell.Score)
		}
		row.Against = make([]Cell, len(t.entrants))
		for j, other := range t.entrants {
			if j != i {
				row.Against[j] = t.cellOf(cells[e.bot][other.bot], e, other)
			}
		}
		if e.focus {
			table.Focus = e.name
		}
	}
	table.Standings = ranked(table.Standings)
	return table
}

// Notes is Table's, but costs nothing, since it rates nobody.
func (t *Tournament) Notes() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return Table{Standings: t.blankStandings(), Repeats: t.tally.repeats, Settled: t.tally.settled}.Notes()
}

// blankStandings returns the entrants' rows without their results.
func (t *Tournament) blankStandings() []Standing {
	rows := make([]Standing, len(t.entrants))
	for i, e := range t.entrants {
		bot := t.bots[e.bot]
		rows[i] = Standing{
			Bot: e.name, Label: e.label, SameAs: e.copyOf,
			Trouble: t.tally.troubles[e.bot], LoadError: bot.LoadError, Forfeits: bot.Forfeits(),
		}
	}
	return rows
}

// pairing is how one bot did against another.
type pairing struct {
	Score
	// first has, by outcome, the number of the first match that was played to it, plus 1.
	first [won + 1]int
}

// headToHead returns each bot's pairing with each. A match against itself is a draw, whichever side won.
func (t *Tournament) headToHead(tally *tally) [][]pairing {
	cells := slices.Collect(slices.Chunk(make([]pairing, len(t.bots)*len(t.bots)), len(t.bots)))
	for number, entry := range tally.entries {
		if entry.outcome() == unplayed {
			continue
		}
		count := func(bot, other int, o outcome) {
			cell := &cells[bot][other]
			cell.add(o)
			if cell.first[o] == 0 && entry.wasPlayed() {
				cell.first[o] = number + 1
			}
		}
		sides := t.schedule.round[t.schedule.slot(number)].sides
		if a, b := sides[infsabot.A], sides[infsabot.B]; a == b {
			count(a, a, drawn)
		} else {
			count(a, b, entry.outcome())
			count(b, a, entry.outcome().reversed())
		}
	}
	return cells
}

func (t *Tournament) cellOf(p pairing, row, column entrant) Cell {
	first := p.first[p.usual()]
	if first == 0 {
		return Cell{Score: p.Score}
	}
	fixture := t.fixture(first - 1)
	plan := t.umpire.Plan(fixture)
	plan.Bots = []string{row.name, column.name}
	if fixture.Bots[infsabot.A] != t.bots[row.bot] {
		slices.Reverse(plan.Bots)
	}
	return Cell{Score: p.Score, Watch: &plan}
}

// ranked puts rows, and the cells in them, best first. After the rated come
// those that haven't played, then those that are out. Equals stay as they were entered.
func ranked(rows []Standing) []Standing {
	order, keys := make([]int, len(rows)), make([]float64, len(rows))
	for i, row := range rows {
		order[i] = i
		switch {
		case row.Elo.Known:
			keys[i] = row.Elo.Value
		case row.out():
			keys[i] = math.Inf(-1)
		default:
			keys[i] = -math.MaxFloat64
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(keys[b], keys[a]) })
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
