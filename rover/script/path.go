package script

import (
	"fmt"
	"image"
	"slices"

	"go.starlark.net/starlark"

	"regolith/engine/sandbox"
	"regolith/rover"
)

// tileSteps is the charge for each tile that a search looks at.
const tileSteps = 10

// search is one call of rover.path.
type search struct {
	worker *sandbox.Worker
	known  *starlark.Dict
	// costs is nil if every tile that is known to be open costs the same.
	costs *starlark.Dict
	// The goals are tiles and terrains. None stands for the terrain of a tile that is not known.
	tiles    map[image.Point]bool
	terrains []starlark.Value
	err      error
}

func (v *vehicle) findPath(args starlark.Tuple) (starlark.Value, error) {
	s := search{worker: v.worker.Worker, tiles: map[image.Point]bool{}}
	start, err := s.readArguments(args, v.worker.game.State().At)
	if err != nil {
		return nil, err
	}
	rules := v.worker.game.Setup().Rules
	path, found := v.paths.Find(image.Pt(rules.Width, rules.Height), start, s.chart)
	if s.err != nil || !found {
		return starlark.None, s.err
	}
	moves := make([]starlark.Value, len(path))
	for i, d := range path {
		moves[i] = sandbox.DirValue(d)
	}
	return starlark.NewList(moves), nil
}

func (s *search) readArguments(args starlark.Tuple, here image.Point) (start image.Point, err error) {
	known, goal, costs, from := args[0], args[1], args[2], args[3]
	s.known, _ = known.(*starlark.Dict)
	if s.known == nil {
		return start, fmt.Errorf("known must be a dict from (x, y) to terrain, not %s", sandbox.Show(known))
	}
	s.costs, _ = costs.(*starlark.Dict)
	if s.costs == nil && sandbox.Given(costs) {
		return start, fmt.Errorf("costs must be a dict from terrain to a whole number, not %s", sandbox.Show(costs))
	}
	if sandbox.Given(from) {
		var isTile bool
		here, isTile = tileOf(from)
		if !isTile {
			return start, fmt.Errorf("start must be an (x, y), not %s", sandbox.Show(from))
		}
	}
	goals, several := goal.(starlark.Iterable)
	if _, isTile := tileOf(goal); isTile || !several {
		goals = starlark.Tuple{goal}
	}
	for goal := range starlark.Elements(goals) {
		if err := s.addGoal(goal); err != nil {
			return start, err
		}
	}
	return here, nil
}

func tileOf(value starlark.Value) (image.Point, bool) {
	pair, _ := value.(starlark.Tuple)
	if len(pair) != 2 {
		return image.Point{}, false
	}
	x, xErr := starlark.AsInt32(pair[0])
	y, yErr := starlark.AsInt32(pair[1])
	return image.Pt(x, y), xErr == nil && yErr == nil
}

func (s *search) addGoal(goal starlark.Value) error {
	const goalSteps = 2
	_, isText := goal.(starlark.String)
	if tile, isTile := tileOf(goal); isTile {
		s.tiles[tile] = true
	} else if isText || goal == starlark.None {
		s.terrains = append(s.terrains, goal)
	} else {
		return fmt.Errorf("a goal must be an (x, y), a terrain or None, not %s", sandbox.Show(goal))
	}
	return s.worker.Charge(goalSteps)
}

// chart says what the script's map has of a tile. After an error it closes every way, which ends the search.
func (s *search) chart(at image.Point) rover.Tile {
	if s.err == nil {
		s.err = s.worker.Charge(tileSteps + len(s.terrains)/8)
	}
	if s.err != nil {
		return rover.Tile{}
	}
	terrain, known, _ := s.known.Get(starlark.Tuple{starlark.MakeInt(at.X), starlark.MakeInt(at.Y)}) // A pair of ints makes a key.
	if !known {
		terrain = starlark.None
	}
	if terrain == terrainValues[rover.Impassable] {
		return rover.Tile{}
	}
	tile := rover.Tile{Passable: terrain != starlark.None, Goal: s.tiles[at] || slices.Contains(s.terrains, terrain), Cost: 1}
	if s.costs != nil {
		var cost starlark.Value
		cost, tile.Passable, s.err = s.costs.Get(terrain)
		if tile.Passable {
			tile.Cost, s.err = sandbox.Int(cost)
		}
	}
	return tile
}
