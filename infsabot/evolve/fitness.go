package evolve

import (
	"math"

	"regolith/engine"
	"regolith/infsabot"
)

// perfect is the highest score. Scores are whole numbers, so that every platform ranks strategies alike.
const perfect = 1_000_000

// score judges one side of a match. Winning alone would leave evolution no slope to climb, so most of the score is the
// side's share of the digging. Whoever is eliminated loses the share of the turns that were left.
func score(result infsabot.Result, b bout) int {
	mine, theirs := result.Dug[b.side], result.Dug[b.side.Other()]
	share := perfect * mine / (mine + theirs + 1)
	points := halfPoints(result, b.side) * perfect / 2
	if limit := b.setup.Rules.TurnLimit; result.End == infsabot.Elimination || result.End == infsabot.Forfeit {
		share = (share*(limit+result.Turns) + points*(limit-result.Turns)) / (2 * limit)
	}
	return (9*share + points) / 10
}

// round is one step of a race. Everyone in it plays the same matches, and the best go on.
type round struct {
	size, turns int // Upper limits on the settings of those names.
	matches     int // Against the opponents.
	rematches   int // Against past champions.
	weight      int // Of each match, next to those of other rounds.
	keep        int
}

// stage is how the generations up to some number are bred and judged.
type stage struct {
	name   string
	until  int
	brood  int // How many new genomes enter the first round.
	rounds []round
}

const unlimited = math.MaxInt

// stages starts with short matches on small boards, where random trees differ only in whether they find food at all.
// Most matches are then settled by the race for territory, so the opening on a whole board teaches more for its cost
// than a long match on a small one. Full matches come last.
var stages = []stage{
	{
		name:  "foraging",
		until: 6,
		brood: 500,
		rounds: []round{
			{size: 18, turns: 50, matches: 2, rematches: 0, weight: 1, keep: 100},
			{size: 22, turns: 80, matches: 4, rematches: 0, weight: 1, keep: 40},
		},
	},
	{
		name:  "growing",
		until: 30,
		brood: 160,
		rounds: []round{
			{size: 20, turns: 100, matches: 2, rematches: 0, weight: 1, keep: 40},
			{size: 26, turns: 160, matches: 2, rematches: 0, weight: 2, keep: 20},
		},
	},
	{
		name:  "competing",
		until: 300,
		brood: 120,
		rounds: []round{
			{size: 24, turns: 100, matches: 2, rematches: 0, weight: 1, keep: 24},
			{size: 40, turns: 170, matches: 3, rematches: 1, weight: 3, keep: 4},
			{size: unlimited, turns: 280, matches: 2, rematches: 0, weight: 6, keep: 4},
		},
	},
	{
		name:  "full matches",
		until: unlimited,
		brood: 120,
		rounds: []round{
			{size: 24, turns: 150, matches: 2, rematches: 0, weight: 1, keep: 24},
			{size: 40, turns: 250, matches: 3, rematches: 1, weight: 3, keep: 4},
			{size: unlimited, turns: unlimited, matches: 2, rematches: 0, weight: 6, keep: 4},
		},
	},
}

func (a *referee) stage(generation int) stage {
	i := 0
	for generation > a.stages[i].until {
		i++
	}
	return a.stages[i]
}

// bouts draws a round's matches, on fresh maps. Kinds of map, opponents and sides all take turns.
func (a *referee) bouts(r round, hall []infsabot.Player, generation int, random *engine.Rand) []bout {
	rules := a.rules
	rules.Size = min(rules.Size, r.size)
	rules.TurnLimit = min(rules.TurnLimit, r.turns)
	bouts := make([]bout, r.matches+min(r.rematches, len(hall)))
	for i := range bouts {
		turn := generation*r.matches + i
		bouts[i] = bout{
			setup:    a.maps[(i+generation)%len(a.maps)].Setup(rules, trainingSeed(random)),
			side:     infsabot.Teams[random.IntN(len(infsabot.Teams))],
			opponent: a.opponents[(turn+i/len(a.maps))%len(a.opponents)].Player,
		}
		if i >= r.matches {
			bouts[i].opponent = hall[random.IntN(len(hall))]
		}
	}
	return bouts
}
