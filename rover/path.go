package rover

import (
	"container/heap"
	"image"
	"slices"

	"regolith/engine"
)

// Tile is what a bot's own map says of a tile, for finding a path.
type Tile struct {
	// Passable means that a path may go through it, and Goal that one may end on it.
	Passable, Goal bool
	// Cost is that of moving onto it. Below 0 counts as 0.
	Cost int
}

// Pathfinder finds paths over a bot's own map. It knows nothing of the real one. Its zero value is ready for use.
type Pathfinder struct {
	// came holds, for each tile that has been looked at, one more than the direction that led to it.
	came   engine.Grid[engine.Dir]
	looked []int
	open   frontier
}

// Find returns the moves of a cheapest path to any goal, on a map of a size. Of equal paths it takes the
// one that turns up first when N, E, S and W are tried in that order. It asks chart about each tile at most once.
func (p *Pathfinder) Find(size, start image.Point, chart func(at image.Point) Tile) (path []engine.Dir, found bool) {
	const dearest = 1 << 40 // No sum of such costs overflows.
	p.reset(size)
	if !p.came.Contains(start) {
		return nil, false
	}
	p.look(start, engine.N)
	heap.Push(&p.open, waypoint{at: start, goal: chart(start).Goal})
	for len(p.open) > 0 {
		from := heap.Pop(&p.open).(waypoint)
		if from.goal {
			return p.retrace(start, from.at), true
		}
		for _, d := range engine.Dirs {
			// A move costs the same from any side, so the first way to a tile is a cheapest one.
			at := from.at.Add(d.Delta())
			if !p.came.Contains(at) || p.came.Cells[p.came.Index(at)] != 0 {
				continue
			}
			p.look(at, d)
			if tile := chart(at); tile.Passable || tile.Goal {
				heap.Push(
					&p.open,
					waypoint{at: at, goal: tile.Goal, cost: from.cost + min(max(tile.Cost, 0), dearest), order: len(p.looked)},
				)
			}
		}
	}
	return nil, false
}

func (p *Pathfinder) reset(size image.Point) {
	for _, index := range p.looked {
		p.came.Cells[index] = 0
	}
	p.looked = p.looked[:0]
	p.open = p.open[:0]
	if p.came.Width != size.X || p.came.Height != size.Y {
		p.came = engine.NewGrid[engine.Dir](size.X, size.Y)
	}
}

func (p *Pathfinder) look(at image.Point, by engine.Dir) {
	p.came.Cells[p.came.Index(at)] = by + 1
	p.looked = append(p.looked, p.came.Index(at))
}

func (p *Pathfinder) retrace(start, at image.Point) (path []engine.Dir) {
	for at != start {
		d := p.came.Cells[p.came.Index(at)] - 1
		path = append(path, d)
		at = at.Sub(d.Delta())
	}
	slices.Reverse(path)
	return path
}

// waypoint is a tile that a path has reached.
type waypoint struct {
	at          image.Point
	goal        bool
	cost, order int
}

// frontier is a heap of waypoints, cheapest and then oldest first.
type frontier []waypoint

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }

func (f frontier) Less(i, j int) bool {
	return f[i].cost < f[j].cost || f[i].cost == f[j].cost && f[i].order < f[j].order
}

func (f *frontier) Push(next any) { *f = append(*f, next.(waypoint)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// Path returns the moves of a cheapest path from the rover to a goal on the bot's own map. See Pathfinder.Find.
func (r *Rover) Path(chart func(at image.Point) Tile) (path []engine.Dir, found bool) {
	r.call()
	rules := &r.game.setup.Rules
	return r.paths.Find(image.Pt(rules.Width, rules.Height), r.At(), chart)
}
