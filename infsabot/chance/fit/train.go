package main

import (
	"math"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/chance/internal/model"
)

// The fit is gradient descent by Adam, with a step that shrinks to nothing.
const (
	steps, batchSize = 30_000, 128
	firstStep        = 0.01
	// decay pulls the weights to 0, so that the quirks of a few matches can't be learned.
	decay = 1e-5
	// blur is the most that a sign is shifted at random, so that a bot can't be known by its fingerprint.
	blur                 = 0.15
	momentum, steadiness = 0.9, 0.999
)

// example is one turn of a game.
type example struct {
	game    *game
	reading *model.Reading
}

func train(games []game, seed uint64) *model.Network {
	var examples []example
	for i := range games {
		for j := range games[i].readings {
			examples = append(examples, example{game: &games[i], reading: &games[i].readings[j]})
		}
	}
	random := engine.NewRand(seed, "training")
	var network, gradient model.Network
	weights, slopes := parameters(&network), parameters(&gradient)
	for _, weight := range weights {
		*weight = float64(random.IntN(2001)-1000) / 3000
	}
	mean, square := make([]float64, len(weights)), make([]float64, len(weights))
	for step := range steps {
		gradient = model.Network{}
		for range batchSize {
			e := examples[random.IntN(len(examples))]
			signs := e.reading.Signs
			model.Blur(&signs, func() float64 { return blur * float64(random.IntN(2001)-1000) / 1000 })
			addGradient(&gradient, &network, &signs, e.game)
		}
		size := firstStep * min(float64(step+1)/1000, 1-float64(step)/steps)
		for i, weight := range weights {
			slope := *slopes[i]/batchSize + decay**weight
			mean[i] += (1 - momentum) * (slope - mean[i])
			square[i] += (1 - steadiness) * (slope*slope - square[i])
			*weight -= size * mean[i] / (math.Sqrt(square[i]) + 1e-8)
		}
	}
	for _, weight := range weights {
		*weight = math.Round(*weight*1000) / 1000
	}
	return &network
}

func parameters(network *model.Network) (all []*float64) {
	for i := range network {
		unit := &network[i]
		all = append(all, &unit.Bias, &unit.Eliminate, &unit.Outdig)
		for j := range unit.Weights {
			all = append(all, &unit.Weights[j])
		}
	}
	return all
}

// addGradient adds that of an example's loss: the surprise at who won, and a little of that at how.
func addGradient(gradient, network *model.Network, signs *[2]model.Signs, g *game) {
	endings := model.EndingsOf([2]model.Merits{network.Merits(&signs[infsabot.A]), network.Merits(&signs[infsabot.B])}, 1)
	for team, slope := range meritSlopes(endings, g) {
		for i := range network {
			unit, change := &network[i], &gradient[i]
			activity := unit.Activity(&signs[team])
			if activity == 0 {
				continue
			}
			change.Eliminate += slope.Eliminate * activity
			change.Outdig += slope.Outdig * activity
			pull := slope.Eliminate*unit.Eliminate + slope.Outdig*unit.Outdig
			change.Bias += pull
			for j, sign := range &signs[team] {
				change.Weights[j] += pull * sign
			}
		}
	}
}

// meritSlopes returns how the loss changes with each team's merits.
func meritSlopes(e model.Endings, g *game) (slopes [2]model.Merits) {
	const howWeight, tiny = 0.2, 1e-9
	tieBreak := 1 - e.Eliminates[infsabot.A] - e.Eliminates[infsabot.B]
	chance := e.Eliminates[infsabot.A] + tieBreak*e.OutdigsA
	surprise := (chance - g.pointsA) / (chance*(1-chance) + tiny)
	outdig := surprise * tieBreak * e.OutdigsA * (1 - e.OutdigsA)
	var eliminated [2]float64
	if g.end == infsabot.Elimination {
		eliminated = [2]float64{g.pointsA, 1 - g.pointsA}
	} else {
		outdig += howWeight * (e.OutdigsA - g.pointsA)
	}
	for _, team := range infsabot.Teams {
		slopes[team].Eliminate = surprise*e.Eliminates[team]*(model.PointsA(team)-chance) + howWeight*(e.Eliminates[team]-eliminated[team])
	}
	slopes[infsabot.A].Outdig = outdig
	slopes[infsabot.B].Outdig = -outdig
	return slopes
}
