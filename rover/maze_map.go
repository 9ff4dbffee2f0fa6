package rover

import (
	"fmt"
	"image"

	"regolith/engine"
)

// roomsPerLoop is how many of a maze's junctions there are for each loop.
const roomsPerLoop = 16

// mazeRooms returns how many junctions a maze has across and down.
func mazeRooms(rules *Rules) image.Point { return image.Pt((rules.Width-1)/2, (rules.Height-1)/2) }

func checkMaze(rules *Rules) error {
	// A maze has a tile for each junction, and one to join each but the first.
	if rooms := mazeRooms(rules); 2*rooms.X*rooms.Y-1 < minReach {
		return fmt.Errorf("a maze needs room for %d tiles of corridor, as in 5 by 5, which width %d and height %d don't give",
			minReach, rules.Width, rules.Height)
	}
	return nil
}

// maze carves corridors between junctions that lie on every other row and column.
type maze struct {
	*Map
	rooms image.Rectangle
}

func drawMaze(m *Map, rules *Rules, random *engine.Rand) {
	m.blank(rules.Width, rules.Height)
	z := maze{Map: m, rooms: image.Rectangle{Max: mazeRooms(rules)}}
	first := z.rooms.Max.Sub(image.Pt(1, 1)).Div(2)
	m.Start = z.tile(first)
	m.Set(m.Start, Smooth)

	for trail := []image.Point{first}; len(trail) > 0; {
		room := trail[len(trail)-1]
		var choices [4]engine.Dir
		count := 0
		for _, d := range engine.Dirs {
			if next := room.Add(d.Delta()); next.In(z.rooms) && m.At(z.tile(next)) == Impassable {
				choices[count] = d
				count++
			}
		}
		if count == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		d := choices[random.IntN(count)]
		z.join(room, d, Smooth)
		m.Set(z.tile(room.Add(d.Delta())), Smooth)
		trail = append(trail, room.Add(d.Delta()))
	}

	// Small or narrow mazes may have too few walls to open, so the tries are bounded.
	loops := z.rooms.Dx()*z.rooms.Dy()/roomsPerLoop + 1
	for tries := 20 * loops; loops > 0 && tries > 0; tries-- {
		room := image.Pt(random.IntN(z.rooms.Dx()), random.IntN(z.rooms.Dy()))
		d := random.Dir()
		if room.Add(d.Delta()).In(z.rooms) && m.At(z.tile(room).Add(d.Delta())) == Impassable {
			z.join(room, d, Rough)
			loops--
		}
	}
}

// tile returns where a junction lies. On an even side the last one moves out to meet the border.
func (z maze) tile(room image.Point) image.Point {
	along := func(i, count, side int) int {
		if i > 0 && i == count-1 {
			return side - 2
		}
		return 2*i + 1
	}
	return image.Pt(along(room.X, z.rooms.Dx(), z.Width), along(room.Y, z.rooms.Dy(), z.Height))
}

// join opens the wall between a junction and the next in direction d.
func (z maze) join(room image.Point, d engine.Dir, ground Terrain) {
	end := z.tile(room.Add(d.Delta()))
	for p := z.tile(room).Add(d.Delta()); p != end; p = p.Add(d.Delta()) {
		z.Set(p, ground)
	}
}
