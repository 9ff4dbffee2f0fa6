package evolve

import (
	"math"
	"slices"

	"regolith/engine"
	"regolith/infsabot"
)

// round is one step of a race. Everyone in it plays the same matches, and the best go on.
type round struct {
	runners     int // How many of the best so far enter it.
	size, turns int // Upper limits on the settings of those names.
	matches     int // Against the opponents.
	rematches   int // Against past champions.
	weight      int // Of each match, next to those of other rounds.
}

// stage is how the generations up to some number are bred and judged.
type stage struct {
	name   string
	until  int
	brood  int // How many new genomes enter the first round.
	rounds []round
	// final follows the rounds, or scriptFinal if some opponents are scripts. That one is played against those.
	final, scriptFinal round
}

const unlimited = math.MaxInt

// stages starts with short matches on small boards, where random trees differ only in whether they find food at all.
// Most matches are then settled by the race for territory, so the opening on a large board teaches more for its cost
// than a long match on a small one. Rounds of many short matches find those whose first robot often starves.
var stages = []stage{
	{
		name:  "foraging",
		until: 6,
		brood: 300,
		rounds: []round{
			{runners: unlimited, size: 18, turns: 50, matches: 2, weight: 1},
		},
		final:       round{runners: 60, size: 22, turns: 80, matches: 3, weight: 1},
		scriptFinal: round{runners: 12, size: 22, turns: 60, matches: 2, weight: 1},
	},
	{
		name:  "growing",
		until: 20,
		brood: 80,
		rounds: []round{
			{runners: unlimited, size: 28, turns: 80, matches: 1, weight: 1},
			{runners: 30, size: 32, turns: 100, matches: 2, weight: 2},
		},
		final:       round{runners: 12, size: 40, turns: 120, matches: 2, weight: 3},
		scriptFinal: round{runners: 6, size: 28, turns: 80, matches: 2, weight: 3},
	},
	{
		name:  "competing",
		until: 150,
		brood: 60,
		rounds: []round{
			{runners: unlimited, size: 40, turns: 100, matches: 1, weight: 2},
			{runners: 24, size: 24, turns: 40, matches: 6, weight: 1},
			{runners: 20, size: 48, turns: 140, matches: 1, weight: 4},
			{runners: 10, size: 48, turns: 200, matches: 1, weight: 6},
		},
		final:       round{runners: 3, size: unlimited, turns: 240, matches: 2, weight: 12},
		scriptFinal: round{runners: 4, size: 32, turns: 120, matches: 2, weight: 12},
	},
	{
		name:  "full matches",
		until: unlimited,
		brood: 80,
		rounds: []round{
			{runners: unlimited, size: 40, turns: 120, matches: 1, weight: 3},
			{runners: 32, size: 24, turns: 40, matches: 6, weight: 1},
			{runners: 26, size: 48, turns: 160, matches: 2, weight: 4},
			{runners: 10, size: 48, turns: 260, matches: 2, rematches: 1, weight: 6},
			{runners: 4, size: 24, turns: 40, matches: 24, weight: 1},
		},
		final:       round{runners: 2, size: unlimited, turns: unlimited, matches: 4, weight: 14},
		scriptFinal: round{runners: 4, size: 40, turns: 200, matches: 2, weight: 28},
	},
}

func (a *referee) stage(generation int) stage {
	i := 0
	for generation > a.stages[i].until {
		i++
	}
	return a.stages[i]
}

// heat is a round with its matches drawn.
type heat struct {
	round
	bouts []bout
}

// heats draws a generation's matches, on fresh maps. Opponents and kinds of map take turns.
func (a *referee) heats(s stage, hall []infsabot.Player, generation int, random *engine.Rand) []heat {
	final, lastOpponents := s.final, a.partners
	if len(a.scripts) > 0 {
		final = s.scriptFinal
		lastOpponents = a.scripts
	}
	var heats []heat
	turn := generation
	for i, r := range append(slices.Clip(s.rounds), final) {
		opponents := a.partners
		if i == len(s.rounds) {
			opponents = lastOpponents
		}
		rules := a.rules
		rules.Size = min(rules.Size, r.size)
		rules.TurnLimit = min(rules.TurnLimit, r.turns)
		bouts := make([]bout, r.matches+min(r.rematches, len(hall)))
		for j := range bouts {
			bouts[j] = bout{
				setup:      a.maps[turn/len(opponents)%len(a.maps)].Setup(rules, trainingSeed(random)),
				side:       infsabot.Teams[random.IntN(len(infsabot.Teams))],
				opponent:   opponents[turn%len(opponents)],
				wholeTurns: a.rules.TurnLimit,
			}
			if j >= r.matches {
				bouts[j].opponent = hall[random.IntN(len(hall))]
			}
			turn++
		}
		heats = append(heats, heat{round: r, bouts: bouts})
	}
	return heats
}
