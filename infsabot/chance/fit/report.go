package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"regolith/engine/words"
	"regolith/infsabot/chance/internal/model"
)

// bands holds the least chance of each row of the report.
var bands = [...]float64{0.5, 0.6, 0.7, 0.8, 0.9, 0.97, model.Sure}

// record is what was said of favourites, and what they then took.
type record struct {
	count        int
	said, points float64
}

func (r *record) add(said, points float64) {
	r.count++
	r.said += said
	r.points += points
}

func (r *record) mean(sum float64) string { return words.Percent(sum/float64(max(r.count, 1)), 1) }

// calls is the first time in each match that something was said.
type calls struct {
	record
	// gone holds how much of each match had gone by then, which is all if it was never said.
	gone []float64
}

func (c *calls) text(name string) string {
	if len(c.gone) == 0 {
		return ""
	}
	slices.Sort(c.gone)
	return fmt.Sprintf("%s in %d of %d matches, rightly in %s, with a median of %s of the match gone.\n",
		name, c.count, len(c.gone), c.mean(c.points), words.Percent(c.gone[len(c.gone)/2], 0))
}

// verdict is how well a network foretold some games.
type verdict struct {
	bands                    [len(bands)]record
	sure, contested, settled calls
	surprise                 float64
	// restlessness sums the squares of the chance's steps. A perfect forecast's come to a quarter in a match.
	restlessness float64
}

func judge(network *model.Network, games []game) *verdict {
	v := new(verdict)
	for i := range games {
		v.add(network, &games[i])
	}
	return v
}

func (v *verdict) add(network *model.Network, g *game) {
	var call model.Call
	sureAt, settledAt := 1.0, 1.0
	before := 0.5
	for i := range g.readings {
		chance, points := network.Chance(&g.readings[i]), g.pointsA
		call.Look(chance)
		v.restlessness += (chance - before) * (chance - before)
		before = chance
		if chance < 0.5 {
			chance, points = 1-chance, 1-points
		}
		band, onEdge := slices.BinarySearch(bands[:], chance)
		if !onEdge {
			band--
		}
		v.bands[band].add(chance, points)
		v.surprise -= math.Log(max(points*chance+(1-points)*(1-chance), 1e-4))
		gone := float64((i+1)*model.CallEvery) / float64(g.turns)
		if chance >= model.Sure && sureAt == 1 {
			sureAt = gone
			v.sure.add(chance, points)
			if g.contest {
				v.contested.add(chance, points)
			}
		}
		if call.Settled && settledAt == 1 {
			settledAt = gone
			v.settled.add(chance, points)
		}
	}
	v.sure.gone = append(v.sure.gone, sureAt)
	v.settled.gone = append(v.settled.gone, settledAt)
	if g.contest {
		v.contested.gone = append(v.contested.gone, sureAt)
	}
}

func (v *verdict) text(title string) string {
	rows, turns := [][]string{{"favourite's chance", "turns", "said", "won"}}, 0
	for i, band := range v.bands {
		rows = append(
			rows,
			[]string{"from " + words.Percent(bands[i], 0), words.Number(band.count), band.mean(band.said), band.mean(band.points)},
		)
		turns += band.count
	}
	return strings.Join([]string{
		"\n",
		title,
		"\n\n",
		words.Columns(rows, 0),
		"\n",
		v.sure.text("It said 99%"),
		v.contested.text("Where both teams grew to a swarm, it said 99%"),
		v.settled.text("It said settled"),
		fmt.Sprintf(
			"Mean surprise %.4f; restlessness %.3f.\n",
			v.surprise/float64(max(turns, 1)),
			v.restlessness/float64(len(v.sure.gone)),
		),
	}, "")
}
