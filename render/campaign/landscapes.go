package campaign

import (
	"math"

	"regolith/sprites"
)

func paintMars(p *canvas) {
	dusk := sprites.Rust.Mix(sprites.Accent, 0.35)
	p.wash(0, p.skyline/2, sprites.Void.Mix(sprites.Basalt, 0.4), sprites.Basalt.Mix(sprites.Radio, 0.1))
	p.wash(p.skyline/2, p.skyline+2, sprites.Basalt.Mix(sprites.Radio, 0.1), dusk)
	p.starfield(p.skyline * 2 / 3)
	p.globe(p.width*87/100, p.skyline/4, 4.5, sprites.Text, sprites.Basalt)
	sun := p.width * 68 / 100
	p.oval(sun, p.skyline-9, 22, 16, func(x, y int, across, down float64) {
		p.tint(x, y, sprites.Power, 0.5*stepped(1-math.Hypot(across, down), 4, x, y))
	})
	p.globe(sun, p.skyline-11, 4.5, sprites.White, sprites.Power)
	paintWaste(p, sprites.Rust, sprites.Basalt, dusk)
}

func paintMoon(p *canvas) {
	p.wash(0, p.skyline+2, sprites.Void, sprites.Slate)
	p.starfield(p.skyline)
	p.globe(p.width*3/4, p.skyline*2/5, 10.5, sprites.Rust.Mix(sprites.Accent, 0.3), sprites.Basalt)
	paintWaste(p, sprites.Faint.Mix(sprites.Line, 0.35), sprites.Panel, sprites.Muted)
}

// paintWaste paints mesas, dunes, craters and stones, in the colours of the ground, its shadows and its light.
func paintWaste(p *canvas, ground, shadow, light sprites.Colour) {
	skyline := float64(p.skyline)
	p.ridge(func(x float64) float64 { return skyline - 3 - 9*wobble(x/34, 1) - 2*wobble(x/7, 2) },
		p.height, ground.Mix(shadow, 0.3), ground.Mix(light, 0.5))
	p.ridge(func(x float64) float64 {
		return skyline + 2 - min(max(38*(wobble(x/19, 3)-0.55), 0), 9) - wobble(x/3, 4)
	},
		p.height, ground.Mix(shadow, 0.68), ground)
	const dunes = 7
	for dune := range dunes {
		near := float64(dune) / dunes
		base := skyline + 3 + (float64(p.height)-skyline)*math.Pow(near, 1.35)
		body := ground.Mix(shadow, float32(0.26+0.42*near))
		p.ridge(func(x float64) float64 { return base + (2+14*near)*(wobble(x/(26+50*near), uint64(10+dune))-0.5) },
			p.height, body, body.Mix(light, 0.16))
	}
	p.scatter(p.skyline+10, p.height, 2300, func(x, y int) {
		wide := 3 + (4+float64(p.random.IntN(9)))*p.nearness(y)
		p.oval(x, y+1, wide+1.5, wide*0.36+1, func(x, y int, _, _ float64) { p.tint(x, y, light, 0.13) })
		p.oval(x, y, wide, wide*0.36, func(x, y int, _, down float64) { p.tint(x, y, shadow, 0.45-0.2*math.Round(down+0.2)) })
	})
	p.scatter(p.skyline+6, p.height, 900, func(x, y int) {
		wide := 1.2 + float64(p.random.IntN(3))*p.nearness(y)
		p.oval(x-1, y+1, wide+1, 1.2, func(x, y int, _, _ float64) { p.tint(x, y, shadow, 0.5) })
		p.oval(x, y, wide, wide*0.8, func(x, y int, across, down float64) {
			p.dot(x, y, shadow.Mix(ground, float32(0.25+0.5*stepped(across-down, 1, 0, 0))))
		})
	})
	p.scatter(p.skyline+4, p.height, 70, func(x, y int) { p.tint(x, y, shadow, 0.25) })
}

func paintArena(p *canvas) {
	p.wash(0, p.skyline, sprites.Void, sprites.Slate.Mix(sprites.TeamB, 0.2))
	p.starfield(p.skyline)
	p.globe(p.width*4/5, p.skyline*3/5, 19.5, sprites.TeamB.Mix(sprites.Ore, 0.3), sprites.Void)
	p.globe(p.width*66/100, p.skyline/4, 3.5, sprites.Muted, sprites.Void)
	paintStands(p)
	paintDeck(p)
	p.scatter(p.skyline+8, p.height, 2600, func(x, y int) { paintCrystals(p, x, y) })
}

// paintStands paints the far wall, with a crowd in each team's colour at its own end.
func paintStands(p *canvas) {
	const wall = 9
	p.ridge(func(float64) float64 { return float64(p.skyline - wall) }, p.skyline, sprites.Panel, sprites.Line)
	p.scatter(p.skyline-wall+2, p.skyline-2, 4, func(x, y int) {
		fan := sprites.TeamA
		if p.random.IntN(p.width) < 2*x-p.width/2 {
			fan = sprites.TeamB
		}
		p.tint(x, y, fan, float64(2+p.random.IntN(4))/8)
	})
	for mast := p.width * 55 / 100; mast < p.width; mast += p.width / 5 {
		for y := p.skyline - 2*wall; y < p.skyline-wall; y++ {
			p.dot(mast, y, sprites.Line)
		}
		p.oval(mast, p.skyline-2*wall, 6, 5, func(x, y int, across, down float64) {
			p.tint(x, y, sprites.Text, 0.4*stepped(1-math.Hypot(across, down), 3, x, y))
		})
		p.oval(mast, p.skyline-2*wall, 2.5, 1.2, func(x, y int, _, _ float64) { p.dot(x, y, sprites.White) })
	}
}

// paintDeck paints the floor's plates in perspective, lit by each team from its own corner.
func paintDeck(p *canvas) {
	plateOf := func(x, y int) (across, deep int) {
		distance := 1 / (0.35 + p.nearness(y))
		return int(math.Floor(float64(x-p.width/2) * distance / 26)), int(distance * 5)
	}
	for y := p.skyline; y < p.height; y++ {
		for x := range p.width {
			across, deep := plateOf(x, y)
			nextAcross, _ := plateOf(x+1, y)
			_, nextDeep := plateOf(x, y+1)
			colour := sprites.Slate.Mix(sprites.Raised, float32((across+deep)&1)*0.6)
			if across != nextAcross || deep != nextDeep {
				colour = sprites.Hover
			}
			p.dot(x, y, colour)
			right := float64(x) / float64(p.width)
			p.tint(x, y, sprites.TeamA, 0.24*stepped(1-math.Hypot(right*1.8, 1-p.nearness(y)), 6, x, y))
			p.tint(x, y, sprites.TeamB, 0.24*stepped(1-math.Hypot((1-right)*1.8, p.nearness(y)), 6, x, y))
		}
	}
}

func paintCrystals(p *canvas, x, y int) {
	tall := 2 + 4*p.nearness(y)
	p.oval(x, y, tall+2, tall/2, func(x, y int, _, _ float64) { p.tint(x, y, sprites.Ore, 0.08) })
	for _, shard := range []struct{ aside, share float64 }{{aside: -2, share: 0.55}, {aside: 2, share: 0.7}, {aside: 0, share: 1}} {
		high := int(tall * shard.share)
		for up := range high + 1 {
			left := x + int(shard.aside*(0.8+float64(up)/8))
			p.dot(left, y-up, sprites.Ore.Mix(sprites.Slate, 0.6))
			if up < high {
				p.dot(left+1, y-up, sprites.Ore.Mix(sprites.Slate, 0.8))
			}
		}
	}
}

// groundShare is the part of the launch site's height that is ground.
const groundShare = 0.07

// paintLaunchSite paints a tall sky, from dusk at the ground to space at the top.
func paintLaunchSite(p *canvas) {
	ground := int(float64(p.height) * (1 - groundShare))
	night, dusk := sprites.Slate.Mix(sprites.Radio, 0.12), sprites.Rust.Mix(sprites.Accent, 0.2)
	p.wash(0, ground*3/5, sprites.Void, night)
	p.wash(ground*3/5, p.height, night, dusk)
	p.starfield(ground * 4 / 5)
	p.globe(p.width*93/100, p.height/9, 24.5, sprites.TeamB.Mix(sprites.Ore, 0.3), sprites.Void)
	p.globe(p.width*3/100, p.height/6, 4.5, sprites.Text, sprites.Basalt)
	p.ridge(func(x float64) float64 { return float64(ground) - 4 - 20*wobble(x/30, 5) - 3*wobble(x/6, 6) },
		p.height, sprites.Rust.Mix(sprites.Basalt, 0.55), dusk)
	p.ridge(func(x float64) float64 { return float64(ground) - 2*wobble(x/14, 7) }, p.height, sprites.Basalt, sprites.Rust)
	p.scatter(ground+1, p.height, 25, func(x, y int) { p.tint(x, y, sprites.Rust, 0.3) })
}
