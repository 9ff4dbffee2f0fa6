package evolve

import (
	"cmp"
	"context"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/batch"
	"regolith/infsabot"
	"regolith/infsabot/strategy"
)

// MaxGenomeNodes is the size of the largest strategy that evolution works on, with a rule that is repeated for several
// directions counted once.
const MaxGenomeNodes = 2_000

const (
	// maxPopulation is the most genomes that a checkpoint may hold.
	maxPopulation = 40
	maxHistory    = 10_000
	// The hall holds the champions of every hallEvery'th generation, the latest hallSize of them.
	hallEvery, hallSize = 10, 8
	// The best elders of a generation breed and race again in the next, and the best seeds of those go straight through each cut.
	elders, seeds = 12, 2
	// prunings is how many of each brood are the champion less one rule, so that an idle rule does not last.
	prunings = 3
	// bloatScale is the number of parts of a genome that would lose half its merit.
	bloatScale = 10_000
)

// state is all that one generation hands to the next. Random numbers are drawn afresh from the seed and the generation.
type state struct {
	generation int
	population []genome // Best first.
	hall       []genome
	history    []int // The champion's fitness in the latest generations.
	matches    int
	elapsed    time.Duration
}

func (st state) champion() strategy.RP { return st.population[0].program() }

// compile returns the genome as a bot, unless it is past a limit.
func (g genome) compile() (*strategy.Program, bool) {
	if g.size() > MaxGenomeNodes {
		return nil, false
	}
	program, err := strategy.Compile(g.program())
	return program, err == nil
}

// runner is a genome in a generation's race.
type runner struct {
	genome
	program   *strategy.Program
	partCount int
	// total is the weighted sum of its scores so far, and latest its mean score in the last round that it played.
	total, latest int
	// seeded is set for the best of the last generation, who can't be put out before the last round by one bad map.
	seeded bool
}

// merit is the runner's total less a little for every part, which is the pressure against bloat.
func (r *runner) merit() int { return r.total * bloatScale / (bloatScale + r.partCount) }

// advance breeds and judges one generation.
func (a *referee) advance(ctx context.Context, st state) (state, error) {
	st.generation++
	stage := a.stage(st.generation)
	random := engine.NewRand(a.seed, "evolution").Fork(uint64(st.generation))
	field, err := a.field(ctx, st.population, stage.brood, random)
	if err != nil {
		return st, err
	}
	var hall []infsabot.Player
	for _, g := range st.hall {
		program, _ := g.compile() // It has played before.
		hall = append(hall, infsabot.Each(program))
	}
	var out []*runner // Those put out of the race, best first.
	for i, h := range a.heats(stage, hall, st.generation, &random) {
		if i > 0 {
			var dropped []*runner
			field, dropped = cut(field, h.runners)
			out = append(dropped, out...)
		}
		if err := a.race(ctx, field, h.bouts, h.weight); err != nil {
			return st, err
		}
		st.matches += len(field) * len(h.bouts)
	}

	st.population = nil
	for _, r := range slices.Concat(field, out)[:min(elders, len(field)+len(out))] {
		st.population = append(st.population, r.genome)
	}
	st.history = appendLatest(st.history, field[0].latest, maxHistory)
	if st.generation%hallEvery == 0 {
		st.hall = appendLatest(st.hall, st.population[0], hallSize)
	}
	return st, nil
}

// appendLatest returns a copy of a list with one more item, less its oldest if it would be longer than the limit.
func appendLatest[T any](list []T, item T, limit int) []T {
	return slices.Concat(list[max(len(list)+1-limit, 0):], []T{item})
}

// field returns the best parents and a brood of new genomes, of which no two are the same program.
func (a *referee) field(ctx context.Context, parents []genome, brood int, random engine.Rand) ([]*runner, error) {
	kept := min(elders, len(parents))
	var field []*runner
	seen := map[uint64]*runner{}
	err := batch.Run(ctx, kept+brood, len(a.games),
		func(_ context.Context, _, i int) (*runner, error) {
			r := &runner{seeded: i < min(seeds, kept)}
			switch b := (&breeder{Rand: random.Fork(uint64(i)), rules: a.rules}); {
			case i < kept:
				r.genome = parents[i]
			case len(parents) == 0:
				r.genome = b.genome()
			case i < kept+prunings && len(parents[0].rules) > 0:
				r.genome = b.dropRule(parents[0], genome{})
			default:
				r.genome = b.child(b.parent(parents), b.parent(parents))
			}
			r.program, _ = r.compile()
			r.partCount = r.parts()
			return r, nil
		},
		func(_ int, r *runner) error {
			if r.program == nil {
				return nil
			}
			if twin := seen[r.program.Tree().Hash()]; twin == nil {
				seen[r.program.Tree().Hash()] = r
				field = append(field, r)
			} else if r.partCount < twin.partCount {
				twin.genome = r.genome
				twin.partCount = r.partCount
			}
			return nil
		})
	return field, err
}

// parent picks the better of two from a population that is in order.
func (b *breeder) parent(population []genome) genome {
	n := len(population)
	return population[min(b.IntN(n), b.IntN(n))]
}

// race has the field play some bouts, and sorts it best first.
func (a *referee) race(ctx context.Context, field []*runner, bouts []bout, weight int) error {
	programs := make([]*strategy.Program, len(field))
	for i, r := range field {
		programs[i] = r.program
	}
	scores, err := playAll(ctx, a, programs, bouts, playForScore)
	if err != nil {
		return err
	}
	for i, r := range field {
		sum := 0
		for _, score := range scores[i] {
			sum += score
		}
		r.total += weight * sum
		r.latest = sum / len(bouts)
	}
	slices.SortStableFunc(field, func(x, y *runner) int { return cmp.Compare(y.merit(), x.merit()) })
	return nil
}

// cut splits a sorted field into those who go on and the rest. Runners with the very same total almost always play alike,
// so only the smallest of them is kept, which saves matches and keeps the population varied.
func cut(field []*runner, keep int) (kept, dropped []*runner) {
	seen := map[int]bool{}
	for _, r := range field {
		switch {
		case seen[r.total] && !r.seeded:
			continue
		case len(kept) < keep || r.seeded:
			kept = append(kept, r)
		default:
			dropped = append(dropped, r)
		}
		seen[r.total] = true
	}
	return kept, dropped
}
