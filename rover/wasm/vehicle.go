package wasm

import (
	"context"
	"image"

	"regolith/engine"
	"regolith/engine/wasm"
	"regolith/rover"
)

// here is what sense takes for the rover's own tile.
const here = len(engine.Dirs)

// terrainCode is a terrain as modules have it: one more than a rover.Terrain, so that a map of zeros is unknown.
type terrainCode byte

const (
	unknown      terrainCode = 0
	terrainCodes             = int(rover.RoughSampled) + 2
)

func codeOf(terrain rover.Terrain) terrainCode { return terrainCode(terrain) + 1 }

// vehicle is the game's side of a run.
type vehicle struct {
	ctx   context.Context
	game  *rover.Game
	paths rover.Pathfinder
}

// Print adds a line to the bot's log.
func (v *vehicle) Print(line string) { v.game.Print(line) }

func (v *vehicle) describe(c *wasm.Call) {
	s := v.game.State()
	c.WriteLongs(0, s.At.X, s.At.Y, s.Power, s.Moves, s.Hopper, s.Processed, s.Transmitted, s.Streak)
}

func (v *vehicle) random(c *wasm.Call) { c.Return(v.game.Random(c.Count(0))) }

func (v *vehicle) sense(c *wasm.Call) {
	if c.Int(0) == here {
		c.Return(int(codeOf(v.game.SenseHere())))
	} else {
		c.Return(int(codeOf(v.game.Sense(c.Dir(0)))))
	}
}

func (v *vehicle) move(c *wasm.Call) { c.ReturnBool(v.act(c, rover.Move(c.Dir(0)))) }

func (v *vehicle) sample(c *wasm.Call) { c.ReturnBool(v.act(c, rover.Sample)) }

// act takes an action, and reports whether it worked. It stops the module if the run has ended.
func (v *vehicle) act(c *wasm.Call, action rover.Action) bool {
	c.Settle()
	v.game.Spent(c.Steps(), MaxSteps)
	outcome := v.game.Do(action)
	if v.game.Over() || v.ctx.Err() != nil {
		c.Stop()
	}
	if outcome.UsedMove() {
		c.Grant(MaxSteps)
	}
	return outcome == rover.Worked
}

func tileIn(c *wasm.Call, arg int) image.Point { return image.Pt(c.Int(arg), c.Int(arg+1)) }

func (v *vehicle) mark(c *wasm.Call) { v.game.Mark(tileIn(c, 0), c.Colour(2)) }

func (v *vehicle) line(c *wasm.Call) { v.game.Line(tileIn(c, 0), tileIn(c, 2), c.Colour(4)) }

func (v *vehicle) label(c *wasm.Call) { v.game.Label(c.Text(0), c.Colour(2)) }
