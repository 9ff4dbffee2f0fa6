package script

import (
	"fmt"
	"image"

	"go.starlark.net/starlark"

	"regolith/engine/explain"
	"regolith/engine/sandbox"
	"regolith/rover"
)

// here is what sense takes for the rover's own tile.
const here = starlark.String("HERE")

// terrainValues holds what sense gives. Each is a string that spells its own name.
var terrainValues = [...]starlark.Value{
	rover.Impassable:    starlark.String("IMPASSABLE"),
	rover.Smooth:        starlark.String("SMOOTH"),
	rover.Rough:         starlark.String("ROUGH"),
	rover.SmoothSampled: starlark.String("SMOOTH_SAMPLED"),
	rover.RoughSampled:  starlark.String("ROUGH_SAMPLED"),
}

func constants() starlark.StringDict {
	globals := starlark.StringDict{string(here): here}
	for _, terrain := range terrainValues {
		globals[string(terrain.(starlark.String))] = terrain
	}
	return globals
}

// vehicle is the argument of drive.
type vehicle struct {
	sandbox.Object
	worker                                                       *worker
	sense, move, sample, process, transmit, charge, random, path *sandbox.Function
	drawing                                                      sandbox.Drawing
	paths                                                        rover.Pathfinder
}

func newVehicle(w *worker) *vehicle {
	v := &vehicle{worker: w, random: sandbox.NewRandom(w.random)}
	v.sense = sandbox.NewFunction("sense d", v.senseTile)
	v.move = sandbox.NewFunction("move d", func(args starlark.Tuple) (starlark.Value, error) {
		d, err := sandbox.Dir(args[0])
		if err != nil {
			return nil, err
		}
		return v.try(rover.Move(d))
	})
	v.sample = sandbox.NewFunction("sample", func(starlark.Tuple) (starlark.Value, error) { return v.try(rover.Sample) })
	v.process, v.transmit, v.charge = v.plain(rover.Process), v.plain(rover.Transmit), v.plain(rover.Charge)
	v.path = sandbox.NewFunction("path known goal costs? start?", v.findPath)
	v.drawing = sandbox.NewDrawing("x", "y", func() sandbox.Canvas { return canvas{&w.game} })
	return v
}

// canvas is a game as a sandbox.Canvas.
type canvas struct{ game *rover.Game }

func (c canvas) Watched() bool { return c.game.KeepsMarks() }

func (c canvas) Mark(x, y int, colour explain.Colour) { c.game.Mark(image.Pt(x, y), colour) }

func (c canvas) Line(x, y, toX, toY int, colour explain.Colour) {
	c.game.Line(image.Pt(x, y), image.Pt(toX, toY), colour)
}

func (c canvas) Label(text string, colour explain.Colour) { c.game.Label(text, colour) }

// try takes an action, and tells the script whether it worked.
func (v *vehicle) try(action rover.Action) (starlark.Value, error) {
	outcome, err := v.worker.act(action)
	return starlark.Bool(outcome == rover.Worked), err
}

// plain returns the method for an action that has no result.
func (v *vehicle) plain(action rover.Action) *sandbox.Function {
	return sandbox.NewFunction(action.String(), func(starlark.Tuple) (starlark.Value, error) {
		_, err := v.worker.act(action)
		return starlark.None, err
	})
}

func (v *vehicle) senseTile(args starlark.Tuple) (starlark.Value, error) {
	if name, _ := args[0].(starlark.String); name == here {
		v.worker.tellSense(senseHereEvent)
		return terrainValues[v.worker.game.SenseHere()], nil
	}
	d, err := sandbox.Dir(args[0])
	if err != nil {
		return nil, fmt.Errorf("the direction must be N, E, S, W or HERE, not %s", sandbox.Show(args[0]))
	}
	v.worker.tellSense(senseEvent + byte(d))
	return terrainValues[v.worker.game.Sense(d)], nil
}

func (v *vehicle) String() string { return "rover" }
func (v *vehicle) Type() string   { return "rover" }

func (v *vehicle) AttrNames() []string {
	return []string{
		"charge", "hopper", "label", "line", "mark", "move", "moves", "path", "power", "process", "processed", "random",
		"sample", "sense", "streak", "transmit", "transmitted", "x", "y",
	}
}

func (v *vehicle) Attr(name string) (starlark.Value, error) {
	switch name {
	case "sense":
		return v.sense, nil
	case "move":
		return v.move, nil
	case "sample":
		return v.sample, nil
	case "process":
		return v.process, nil
	case "transmit":
		return v.transmit, nil
	case "charge":
		return v.charge, nil
	case "random":
		return v.random, nil
	case "path":
		return v.path, nil
	case "mark":
		return v.drawing.Mark, nil
	case "line":
		return v.drawing.Line, nil
	case "label":
		return v.drawing.Label, nil
	}
	if n, ok := field(v.worker.game.State(), name); ok {
		return starlark.MakeInt(n), nil
	}
	return nil, nil
}

func field(state rover.State, name string) (int, bool) {
	switch name {
	case "x":
		return state.At.X, true
	case "y":
		return state.At.Y, true
	case "power":
		return state.Power, true
	case "moves":
		return state.Moves, true
	case "hopper":
		return state.Hopper, true
	case "processed":
		return state.Processed, true
	case "transmitted":
		return state.Transmitted, true
	case "streak":
		return state.Streak, true
	}
	return 0, false
}
