package scene

import (
	"regolith/infsabot"
	"regolith/sprites"
)

const (
	// wreckTurns is how long a wreck lies, and blastTurns how long it burns.
	wreckTurns = 12
	blastTurns = 2
	// maxEffects bounds the lesser effects in a frame. Shots and deaths always show.
	maxEffects = 1500
	// heavyShot is the amount from which a beam is drawn wider.
	heavyShot = 50

	flame sprites.Colour = 0xFF9A3C
)

// drawDeeds draws each robot's action. At the end of the turn a trace of it
// remains, so that a still picture tells what has just happened.
func drawDeeds(c *canvas, now instant) {
	room := maxEffects
	if c.scale < smallestArt+1 {
		room = 0
	}
	for i := range now.Deeds {
		deed, robot := &now.Deeds[i], &now.Before.Robots[i]
		if deed.Kind == infsabot.Fire || room > 0 {
			before := len(c.Quads)
			drawDeed(c, now.t, robot, deed)
			room -= len(c.Quads) - before
		}
	}
}

func drawDeed(c *canvas, t float32, robot *infsabot.Robot, deed *infsabot.Deed) {
	if t == 0 || !robot.At().In(c.visible.Inset(-1-deed.Reach)) {
		return
	}
	at := spotOf(robot.At())
	switch {
	case deed.Outcome == infsabot.Erred:
		c.putSized(sprites.Failure, 0, at.raised(0.3+0.3*t), 1, plain)
	case deed.Outcome == infsabot.Unaffordable || deed.Outcome == infsabot.Interrupted:
	case deed.Outcome.Cancelled():
		facing := int(robot.Team.Screen(deed.Dir))
		c.put(sprites.Bump, facing, at.moved(heading(robot, deed), 0.25), sprites.Power.Alpha(flare(t)))
	case deed.Kind == infsabot.Fire:
		drawShot(c, t, robot, deed)
	case deed.Kind == infsabot.Message:
		drawMessage(c, t, robot, deed)
	case deed.Kind == infsabot.Dig && deed.Outcome == infsabot.Done:
		c.glow(at, 2.2, sprites.Ore, 0.3*flare(t))
		c.putSized(sprites.Sparkle, int(during(t, 0.2, 1)*2.9), at, 1.25, gaugeColour.Alpha(flare(t)))
	case deed.Kind == infsabot.Dig:
		c.put(sprites.Sparkle, 3, at, sprites.Muted.Alpha(flare(t)))
	case deed.Kind == infsabot.Spawn:
		colour := sprites.Colour(deed.Appearance).Mix(sprites.White, 0.5)
		c.putSized(sprites.Ring, 0, at.moved(heading(robot, deed), 1), 0.6+1.2*t, colour.Alpha(flare(t)))
	}
}

// flare is the strength of an effect: it peaks at the impact and lingers.
func flare(t float32) float32 { return during(t, 0, Impact) - 0.4*during(t, Impact, 1) }

// drawShot draws a beam in the shooter's colour.
func drawShot(c *canvas, t float32, robot *infsabot.Robot, deed *infsabot.Deed) {
	step, at := heading(robot, deed), spotOf(robot.At())
	reach := max(float32(deed.Reach)-0.2, 0.5)
	muzzle := at.moved(step, 0.3)
	tip := at.moved(step, 0.3+(reach-0.3)*during(t, 0, Impact))
	colour := sprites.Colour(robot.Appearance).Mix(sprites.White, 0.15)
	strength := 0.35 + 0.65*flare(t)
	if deed.Outcome != infsabot.Done {
		strength *= 0.6
	}
	if c.scale < smallestArt || c.crowded {
		c.link(muzzle, tip, c.dot, sprites.White.Alpha(strength))
		return
	}
	if deed.Amount >= heavyShot && c.scale >= 12 {
		c.link(muzzle, tip, 5*c.dot, colour.Light(0.25*strength))
	}
	c.link(muzzle, tip, 3*c.dot, colour.Alpha(0.8*strength))
	c.link(muzzle, tip, c.dot, sprites.White.Alpha(strength))
	if deed.Outcome == infsabot.Done && t >= Impact {
		c.glow(tip, 2, colour, 0.6*strength)
		c.put(sprites.Sparkle, int(1.9-during(t, Impact, 1)), tip, sprites.White.Alpha(strength))
	}
}

// drawMessage draws a radio pulse on its way.
func drawMessage(c *canvas, t float32, robot *infsabot.Robot, deed *infsabot.Deed) {
	step, at := heading(robot, deed), spotOf(robot.At())
	front := at.moved(step, 0.3+max(float32(deed.Reach)-0.8, 0.2)*t)
	strength := 0.4 + 0.6*flare(t)
	if deed.Outcome != infsabot.Done {
		strength *= 0.6
	}
	c.link(at.moved(step, 0.3), front, c.dot, sprites.Radio.Alpha(0.35*strength))
	c.put(sprites.Wave, int(robot.Team.Screen(deed.Dir)), front, sprites.Radio.Alpha(strength))
}

// age returns how many turns ago a robot died. It is below 0 until the impact.
func (i instant) age(death *infsabot.Death) float32 { return float32(i.Turn-death.Turn) + i.t - Impact }

// drawWrecks draws what is left of the robots that died lately.
func drawWrecks(c *canvas, now instant, deaths []infsabot.Death) {
	if c.scale < 6 || c.crowded {
		return
	}
	deaths = since(deaths, now.Turn-wreckTurns)
	for i := range deaths {
		if death := &deaths[i]; death.At.In(c.visible) && now.age(death) > 0 {
			opacity := 1 - during(now.age(death), wreckTurns/2, wreckTurns)
			c.put(sprites.Wreck, death.ID&1, spotOf(death.At), sprites.White.Alpha(opacity))
		}
	}
}

// drawDying draws how robots die: in a blast, with a flat battery, or by closing down.
func drawDying(c *canvas, now instant, deaths []infsabot.Death) {
	deaths = since(deaths, now.Turn-blastTurns)
	for i := range deaths {
		death := &deaths[i]
		at, t := spotOf(death.At), now.age(death)/blastTurns
		if t < 0 || t >= 1 || !death.At.In(c.visible.Inset(-2)) {
			continue
		}
		switch {
		case Destroyed(death.Fate):
			c.glow(at, max(3.5, 7/c.side), flame, 0.55*(1-t))
			frames := len(c.things[sprites.Blast]) / 2
			c.putSized(sprites.Blast, death.ID&1*frames+int(t*float32(frames)), at, max(1.5, 4/c.side), plain)
		case c.scale < smallestArt:
		case death.Fate == infsabot.Starved:
			c.putSized(sprites.Empty, 0, at.raised(0.6*t), max(1, 12/c.side), sprites.White.Alpha(2-2*t))
		default:
			c.putSized(sprites.Ring, 0, at, 1.4*(1-t), sprites.Muted.Opaque())
		}
	}
}
