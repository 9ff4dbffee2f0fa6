//go:build wasip1

// tour.star, in Go.
package main

// litter makes the garbage collector run many times in a run.
var litter []byte

func length(way []Dir, found bool) int {
	if !found {
		return -1
	}
	return len(way)
}

func Drive(r *Rover) {
	bit := map[bool]int{true: 1}
	costs := map[Terrain]int{Smooth: 1, SmoothSampled: 2, Rough: 9, Unknown: 4}
	known := NewMap()
	for StepsLeft() > 0 {
		litter = make([]byte, 1<<20)
		known.Set(r.X, r.Y, r.SenseHere())
		for _, d := range Dirs {
			x, y := d.Offset()
			known.Set(r.X+x, r.Y+y, r.Sense(d))
		}
		if known.Get(r.X, r.Y) == Unknown {
			panic("the map forgets")
		}
		back := length(r.Path(known, Search{Terrains: []Terrain{RoughSampled}, Tiles: []Tile{{X: 3, Y: 3}}, Costs: costs, Start: &Tile{X: 9, Y: 9}}))
		way, found := r.Path(known, Search{Terrains: []Terrain{Unknown}})
		println(r.X, r.Y, r.Power, r.Moves, r.Hopper, r.Processed, r.Transmitted, r.Streak)
		println(back, length(way, found), Rules.Power)
		r.Mark(1, 2, Red)
		r.Line(0, 0, r.X, 3, 0x123456)
		r.Label("here", Blue)

		switch choice := r.Random(12); {
		case choice < 3:
			println(bit[r.Sample()])
		case choice < 6:
			[]func(){r.Process, r.Transmit, r.Charge}[choice-3]()
		case found && choice > 6:
			println(bit[r.Move(way[0])])
		default:
			println(bit[r.Move(N)])
		}
	}
}
