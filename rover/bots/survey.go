package bots

import (
	"image"

	"regolith/engine"
	"regolith/rover"
)

const (
	// surveyEvery is how many tiles the champion takes between looks at the whole of its open ground.
	surveyEvery = 12
	// mostFlood is the size at which a piece of ground is simply large. It keeps a step's work the same on any map.
	mostFlood = 400
	// fittedRocks is the percentage of impassable tiles that the weights were fitted to.
	fittedRocks = 10
)

// survey is the champion's view of the ground as a whole.
type survey struct {
	// scarce is set if the map seems to have fewer tiles than the moves could sample, as a maze has.
	scarce bool
	// tightness weighs keeping the open ground whole, and grows as the tiles to
	// spare run out. caution weighs dead ends, and grows when there are plenty.
	tightness, caution int32
	// pocket is the size below which a piece of ground isn't worth entering.
	pocket int
	// centre is the middle of the open ground, in sixteenths of a tile.
	centre image.Point

	looks, walls, untilNext int
}

func (s *survey) reset(rules *rover.Rules) {
	// The settings count as 100 looks, so that the first few real ones don't mislead.
	*s = survey{looks: 100, walls: rules.ImpassablePercent * 3 / 4}
}

func (s *survey) update(t *tour, f *flood) {
	for _, d := range engine.Dirs {
		if at := t.beside(d); t.places[at].inland > 0 {
			s.looks++
			if t.tiles[at] == 0 {
				s.walls++
			}
		}
	}
	s.untilNext--
	if s.untilNext > 0 {
		return
	}
	s.untilNext = surveyEvery
	sampled := t.r.Hopper() + t.r.Processed()
	// One look in four is back at the trail, and says nothing of the walls.
	s.scarce = t.innerTiles()*(s.looks-s.walls*4/3) < (t.tilesLeft()+sampled)*s.looks

	wanted := min(t.tilesLeft(), mostFlood*5/4)
	slack := s.measure(&t.chart, f, wanted)*(100-t.rules.ImpassablePercent)/100 - wanted
	s.tightness = int32(min(max(certain+(comfortableSlack-slack)*tightnessPerTile, leastTightness), mostTightness))
	if sampled < surveyEvery {
		s.tightness = openingTightness
	}
	s.caution = int32(certain + min(max(slack-wanted*cautionFromPercent/100, 0)*cautionPerTile, mostCaution))
	// Among many rocks, shunning every risk would leave too much behind.
	if rocks := int32(t.rules.ImpassablePercent); rocks > fittedRocks {
		s.caution = s.caution * fittedRocks * fittedRocks / (rocks * rocks)
	}
	switch {
	case s.scarce:
		s.pocket = 1
	case slack < 10+wanted/10:
		s.pocket = leanPocketSize
	default:
		s.pocket = pocketSize
	}
}

// measure returns the area of the main piece of open ground beside the rover, and finds its centre.
func (s *survey) measure(c *chart, f *flood, wanted int) (area int) {
	for _, d := range engine.Dirs {
		if piece := f.area(c, c.beside(d), wanted+mostFlood*3/4); piece > area {
			var sum image.Point
			for _, at := range f.found[:piece] {
				sum = sum.Add(c.point(int(at)))
			}
			area = piece
			s.centre = sum.Mul(16).Div(piece)
		}
		if area > wanted*2/3 {
			break
		}
	}
	return area
}
