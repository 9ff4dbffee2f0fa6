package scene

import (
	"image"

	"regolith/engine"
	"regolith/infsabot"
	"regolith/render/quads"
	"regolith/render/viewport"
	"regolith/rover"
	"regolith/sprites"
)

// The two squares of a legend's sample.
var (
	leftSquare  = spot{}
	rightSquare = spot{x: 1}
	bothSquares = spot{x: 0.5}
)

// entry returns a line of a legend, whose sample is drawn on two tiles of a ground by the code that draws the board.
func entry(text string, ground sprites.ID, draw func(c *canvas)) quads.LegendEntry {
	return quads.LegendEntry{Text: text, Paint: func(list *quads.List, r image.Rectangle) {
		c := begin(list, viewport.NewCamera(r, image.Pt(2, 1)))
		eachSquare(c.visible, func(square image.Point) { c.tile(ground, square.X, square, plain) })
		draw(&c)
	}}
}

func sampleRobot(team infsabot.Team, looks infsabot.Appearance, at spot) *figure {
	return &figure{Robot: &infsabot.Robot{Team: team, Appearance: looks}, at: at, size: 1, opacity: 1}
}

// sampleDeed draws what a robot on the left square does toward the right one.
func sampleDeed(kind infsabot.Kind, outcome infsabot.Outcome) func(c *canvas) {
	return func(c *canvas) {
		robot := sampleRobot(infsabot.A, infsabot.A.Appearance(), leftSquare)
		drawBody(c, robot, true)
		deed := infsabot.Deed{Action: infsabot.Action{Kind: kind, Dir: engine.E, Appearance: robot.Appearance}, Outcome: outcome, Reach: 1}
		if kind == infsabot.Message {
			deed.Reach = 2
		}
		drawDeed(c, instant{t: Impact, marked: true}, robot.Robot, &deed)
	}
}

// MatchLegend says how to read an Infsabot board.
func MatchLegend() []quads.LegendEntry {
	on := func(text string, draw func(c *canvas)) quads.LegendEntry { return entry(text, sprites.Floor, draw) }
	pair := func(lookA, lookB infsabot.Team) func(c *canvas) {
		return func(c *canvas) {
			drawBody(c, sampleRobot(infsabot.A, lookA.Appearance(), leftSquare), true)
			drawBody(c, sampleRobot(infsabot.B, lookB.Appearance(), rightSquare), true)
		}
	}
	return []quads.LegendEntry{
		on("True teams: A is pointed, B is square", pair(infsabot.A, infsabot.B)),
		on("Disguises. Other robots see only the colour of the face", pair(infsabot.B, infsabot.A)),
		on("Material below, hit points beside", sampleGauges),
		on("Each team's ground, and the front between them", sampleFront),
		on("What the selected robot can see", func(c *canvas) {
			c.shade(c.visible, sightWash())
			c.outline(spot{x: 0.1, y: 0.1}, spot{x: 1.9, y: 0.9}, c.dot, sightEdge(sprites.Accent))
		}),
		on("Where the selected robot can shoot", func(c *canvas) { eachSquare(c.visible, func(at image.Point) { drawInRange(c, at) }) }),
		on("A shot; a faint one missed", func(c *canvas) {
			c.halve()
			shot := infsabot.Deed{Action: infsabot.Action{Kind: infsabot.Fire, Dir: engine.E}, Reach: 2}
			c.left -= c.scale * 0.6
			drawShot(c, instant{t: Impact, marked: true}, new(infsabot.Robot), &shot)
		}),
		on("A robot is destroyed. The ring has its team's colour", func(c *canvas) {
			c.halve()
			c.left -= c.scale / 2
			drawBlast(c, instant{marked: true}, &infsabot.Death{Team: infsabot.B, At: image.Pt(1, 0)}, 0.3)
		}),
		on("Fighting just now; the scar of a fight", func(c *canvas) {
			c.glow(leftSquare, 1.5, ember, 0.8)
			c.put(sprites.Scorch, 0, rightSquare, plain)
		}),
		on("A starved robot's flat battery; a wreck", sampleSprites(sprites.Empty, sprites.Wreck)),
		on("A deposit of material; a dug square", sampleSprites(sprites.Deposit, sprites.Pit)),
		on("A dig that found material", sampleDeed(infsabot.Dig, infsabot.Done)),
		on("A birth", sampleDeed(infsabot.Spawn, infsabot.Done)),
		on("A message", sampleDeed(infsabot.Message, infsabot.Done)),
		on("A move or spawn that was cancelled", sampleDeed(infsabot.Move, infsabot.Blocked)),
		on("An error in the bot", func(c *canvas) { c.put(sprites.Failure, 0, bothSquares, plain) }),
		on("With Deaths on: where A's robots and B's have died", func(c *canvas) {
			c.put(sprites.Grave, int(infsabot.A), leftSquare, sprites.TeamA.Opaque())
			c.put(sprites.Grave, int(infsabot.B), rightSquare, sprites.TeamB.Opaque())
		}),
	}
}

// halve draws things at half their size, for a sample that would spill over its two squares.
func (c *canvas) halve() {
	c.side = round(c.side / 2)
	c.inset = (c.scale - c.side) / 2
}

func sampleSprites(left, right sprites.ID) func(c *canvas) {
	return func(c *canvas) {
		c.put(left, 0, leftSquare, plain)
		c.put(right, 0, rightSquare, plain)
	}
}

func sampleGauges(c *canvas) {
	const fullHP = 100
	for i, robot := range [...]infsabot.Robot{{Material: 900, HP: fullHP}, {Material: 40, HP: fullHP / 3}} {
		f := sampleRobot(infsabot.B, infsabot.B.Appearance(), spot{x: float32(i)})
		f.Material = robot.Material
		f.HP = robot.HP
		drawBody(c, f, true)
		drawGauges(c, f, fullHP)
	}
}

func sampleFront(c *canvas) {
	for _, team := range infsabot.Teams {
		tints, square := groundTints(team, 0), image.Pt(int(team), 0)
		c.shade(oneSquare(square), tints[inland])
		drawGroundMarker(c, square, team)
		left := 0.875 + 0.125*float32(team)
		c.cover(spot{x: left}, spot{x: left + 0.125, y: 1}, c.solid, tints[front])
	}
}

// MarsLegend says how to read the rover's map.
func MarsLegend() []quads.LegendEntry {
	on := func(text string, draw func(c *canvas)) quads.LegendEntry { return entry(text, sprites.Smooth, draw) }
	terrain := func(left, right rover.Terrain) func(c *canvas) {
		return func(c *canvas) {
			ground := land{terrain: engine.Grid[rover.Terrain]{Width: 2, Height: 1, Cells: []rover.Terrain{left, right}}}
			ground.draw(c)
		}
	}
	return []quads.LegendEntry{
		on("Smooth: cheap to cross. Fresh tiles in a row make a streak", terrain(rover.Smooth, rover.Smooth)),
		on("Rough: costly to cross", terrain(rover.Rough, rover.Rough)),
		on("Impassable: rock, a crater or a wall", func(c *canvas) {
			c.tile(sprites.Boulder, 0, image.Pt(0, 0), plain)
			c.tile(sprites.Mesa, 0, image.Pt(1, 0), plain)
		}),
		on("Sampled already: smooth, and rough", terrain(rover.SmoothSampled, rover.RoughSampled)),
		on("Not sensed yet; the same under fog", func(c *canvas) {
			c.shade(image.Rect(0, 0, 1, 1), dusk.Alpha(duskShare))
			c.shade(image.Rect(1, 0, 2, 1), unseen.Opaque())
		}),
		on("The rover, and a tile that it is sensing", func(c *canvas) {
			drawRover(c, leftSquare, engine.E, 0)
			drawLook(c, rightSquare, 1)
		}),
		on("It takes a sample; it processes", sampleSprites(sprites.Vial, sprites.Cog)),
		on("It transmits; it charges", sampleSprites(sprites.Wave, sprites.Bolt)),
		on("An action failed; no power is left", sampleSprites(sprites.Failure, sprites.Empty)),
		on("With Path on: its way, and a tile that it came back to", func(c *canvas) {
			c.link(spot{x: -0.5}, rightSquare, c.dot, pathColour.Opaque())
			drawVisits(c, image.Pt(1, 0), 2)
		}),
	}
}
