package rover

import (
	"errors"
	"fmt"
	"image"
	"math/bits"
	"slices"

	"regolith/engine"
)

const (
	// minReach is the fewest tiles that the start of a drawn map reaches, itself included.
	minReach = 7
	// maxRedraws bounds the wait for such a start on a map that is nearly all
	// rock. After that many, walls beside the start are opened instead.
	maxRedraws = 2000
)

func checkRandom(rules *Rules) error {
	switch {
	case rules.ImpassablePercent == 100:
		return errors.New("a random map needs room to move, so impassable_percent must be below 100")
	case rules.ImpassablePercent+rules.RoughPercent > 100:
		return fmt.Errorf("impassable_percent (%d) and rough_percent (%d) must add up to at most 100",
			rules.ImpassablePercent, rules.RoughPercent)
	case max(rules.Width-2, 0)*max(rules.Height-2, 0) < minReach:
		return fmt.Errorf("a random map needs at least %d tiles inside its border, which width %d and height %d don't give",
			minReach, rules.Width, rules.Height)
	}
	return nil
}

func drawRandom(m *Map, rules *Rules, random *engine.Rand) {
	var byPercent [100]Terrain
	for percent := rules.ImpassablePercent; percent < len(byPercent); percent++ {
		byPercent[percent] = Smooth
		if percent < rules.ImpassablePercent+rules.RoughPercent {
			byPercent[percent] = Rough
		}
	}
	m.blank(rules.Width, rules.Height)
	for y := 1; y < m.Height-1; y++ {
		var fraction, percent uint64
		row := m.Cells[y*m.Width+1:][:m.Width-2]
		for x := range row {
			// One random number has enough bits for several tiles.
			if x%6 == 0 {
				fraction = random.Uint64()
			}
			percent, fraction = bits.Mul64(fraction, 100)
			row[x] = byPercent[percent]
		}
	}
	m.Start = image.Pt((m.Width-1)/2, (m.Height-1)/2)
	m.Set(m.Start, Smooth)

	// Drawing again only the tiles that shut the start in gives the same odds
	// as drawing the whole map again, since no other tile had a say.
	var openRoom [minReach + 3]image.Point
	var wallRoom [4 * minReach]image.Point
	for redraws := 0; ; redraws++ {
		open, walls := m.surroundings(openRoom[:0], wallRoom[:0])
		if len(open) >= minReach {
			return
		}
		if redraws >= maxRedraws {
			m.Set(walls[random.IntN(len(walls))], byPercent[rules.ImpassablePercent+random.IntN(100-rules.ImpassablePercent)])
			continue
		}
		for _, p := range append(walls, open[1:]...) {
			m.Set(p, byPercent[random.IntN(100)])
		}
	}
}

// surroundings lists the tiles that the start reaches, stopping once there are
// minReach, and the impassable ones beside them that are not part of the border.
func (m *Map) surroundings(open, walls []image.Point) (_, _ []image.Point) {
	inner := image.Rect(1, 1, m.Width-1, m.Height-1)
	open = append(open, m.Start)
	for i := 0; i < len(open) && len(open) < minReach; i++ {
		for _, d := range engine.Dirs {
			switch p := open[i].Add(d.Delta()); {
			case !p.In(inner) || slices.Contains(open, p) || slices.Contains(walls, p):
			case m.At(p) == Impassable:
				walls = append(walls, p)
			default:
				open = append(open, p)
			}
		}
	}
	return open, walls
}
