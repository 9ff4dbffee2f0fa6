package main

import (
	"image"

	"regolith/engine"
	"regolith/infsabot"
)

// terrain draws a map.
type terrain func(size int, random *engine.Rand) *infsabot.Map

// generated is any of the built-in kinds.
func generated(size int, random *engine.Rand) *infsabot.Map {
	all := infsabot.Generators()
	return all[random.IntN(len(all))].Draw(size, random.Uint64())
}

// seeded is a built-in kind that differs from seed to seed, so that the fit has never seen the map.
func seeded(size int, random *engine.Rand) *infsabot.Map {
	return infsabot.Generators()[1+random.IntN(len(infsabot.Generators())-1)].Draw(size, random.Uint64())
}

// strewn is a map such as a user might make: poor or rich, unfair, and perhaps with more robots.
func strewn(size int, random *engine.Rand) *infsabot.Map {
	percent, tilt := 6+random.IntN(25), random.IntN(5)
	m := paint(size, random, func(p image.Point) int { return percent + tilt*(p.X-p.Y)/size })
	for range random.IntN(3) * random.IntN(size/3) {
		x, y := random.IntN(size/2), size-1-random.IntN(size/2)
		m.Set(image.Pt(x, y), infsabot.RobotA)
		m.Set(image.Pt(y, x), infsabot.RobotB)
	}
	return m
}

// islands and goldRush are kinds that the fit never sees.
func islands(size int, random *engine.Rand) *infsabot.Map {
	const span = 7
	return paint(size, random, func(p image.Point) int {
		if (p.X/span+p.Y/span)%2 == 0 {
			return 30
		}
		return 4
	})
}

func goldRush(size int, random *engine.Rand) *infsabot.Map {
	return paint(size, random, func(p image.Point) int {
		if p.In(image.Rect(0, 0, size, size).Inset(size / 3)) {
			return 50
		}
		return 10
	})
}

// paint lays material by a percentage for each square, and beside both starts.
func paint(size int, random *engine.Rand, percent func(image.Point) int) *infsabot.Map {
	m := infsabot.NewMap(size)
	for i, tile := range m.Cells {
		if tile == infsabot.Empty && random.IntN(100) < percent(image.Pt(i%size, i/size)) {
			m.Cells[i] = infsabot.Deposit
		}
	}
	m.Set(image.Pt(1, size-1), infsabot.Deposit)
	m.Set(image.Pt(size-1, 1), infsabot.Deposit)
	return m
}
