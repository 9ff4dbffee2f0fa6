package scene

import (
	"regolith/infsabot"
	"regolith/sprites"
)

const (
	// maxEffects bounds the lesser effects in a frame. Shots and deaths always show.
	maxEffects = 1500
	// heavyShot is the amount from which a beam is drawn wider.
	heavyShot = 50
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
			drawDeed(c, now, robot, deed)
			room -= len(c.Quads) - before
		}
	}
}

func drawDeed(c *canvas, now instant, robot *infsabot.Robot, deed *infsabot.Deed) {
	t := now.t
	if t == 0 || now.hushed() && deed.Kind != infsabot.Fire || !robot.At().In(c.visible.Inset(-1-deed.Reach)) {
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
		drawShot(c, now, robot, deed)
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

// drawShot draws a beam in the colour of the shooter's team, or else of its appearance.
func drawShot(c *canvas, now instant, robot *infsabot.Robot, deed *infsabot.Deed) {
	t, step, at := now.t, heading(robot, deed), spotOf(robot.At())
	reach := max(float32(deed.Reach)-0.2, 0.5)
	muzzle := at.moved(step, 0.3)
	tip := at.moved(step, 0.3+(reach-0.3)*during(t, 0, Impact))
	colour := sprites.Colour(robot.Appearance)
	if now.marked {
		colour = TeamColour(robot.Team)
	}
	colour = colour.Mix(sprites.White, 0.2)
	strength := 0.5 + 0.5*flare(t)
	if deed.Outcome != infsabot.Done {
		strength *= 0.55
	}
	switch {
	case now.hushed():
		c.link(muzzle, tip, c.dot, colour.Alpha(0.4))
		return
	case now.Calm:
		c.link(muzzle, tip, 2*c.dot, colour.Alpha(strength))
		return
	case c.crowded:
		c.link(muzzle, tip, c.dot, sprites.White.Alpha(strength))
		return
	}
	if deed.Amount >= heavyShot && c.scale >= smallestArt {
		c.link(muzzle, tip, 7*c.dot, colour.Light(0.22*strength))
	}
	c.link(muzzle, tip, 3*c.dot, colour.Alpha(strength))
	c.link(muzzle, tip, c.dot, sprites.White.Alpha(strength))
	if t < Impact {
		c.glow(muzzle, 1.8, colour, 0.8*swell(t/Impact))
	} else if deed.Outcome == infsabot.Done {
		c.glow(tip, c.atLeast(2.2, 12), colour, 0.6*strength)
		c.putSized(sprites.Sparkle, int(1.9-during(t, Impact, 1)), tip, c.atLeast(1.1, 8), sprites.White.Alpha(strength))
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
