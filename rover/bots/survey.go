package bots

import (
	"image"

	"regolith/engine"
	"regolith/rover"
)

// surveyEvery is how many tiles the champion takes between looks at the whole of its open ground.
const surveyEvery = 12

// survey is the champion's view of the ground as a whole.
type survey struct {
	// scarce is set if the map seems to have fewer tiles than the moves could sample, as a maze has.
	scarce bool
	// tightness weighs keeping the open ground in one piece. It grows as the tiles to spare run out.
	tightness int32
	// centre is the middle of the open ground, in sixteenths of a tile.
	centre image.Point

	looks, walls, untilNext int
}

func (s *survey) reset(rules *rover.Rules) {
	// The settings count as 100 looks, until there are enough real ones. A quarter of all looks are back at the trail.
	*s = survey{looks: 100, walls: rules.ImpassablePercent * 3 / 4}
}

func (s *survey) update(t *tour, f *flood) {
	for _, d := range engine.Dirs {
		if at := t.beside(d); t.inland[at] > 0 {
			if s.looks++; t.tiles[at] == 0 {
				s.walls++
			}
		}
	}
	if s.untilNext--; s.untilNext > 0 {
		return
	}
	s.untilNext = surveyEvery
	left := t.tilesLeft()
	inner := max(t.size.X-2, 0) * max(t.size.Y-2, 0)
	s.scarce = 100*inner*(s.looks-s.walls*4/3) < W[xScarce]*(left+t.r.Hopper()+t.r.Processed())*s.looks

	area, wanted := 0, min(left, 500)
	for _, d := range engine.Dirs {
		if area >= wanted*2/3 && area > 0 {
			break
		}
		if piece := f.area(&t.chart, t.beside(d), wanted+300); piece > area {
			area, s.centre = piece, image.Point{}
			for _, at := range f.found[:piece] {
				s.centre = s.centre.Add(t.point(int(at)))
			}
			s.centre = s.centre.Mul(16).Div(piece)
		}
	}
	s.tightness = int32(min(max(certain+(W[wSlack]+wanted*W[wSlackRate]/100-(area-wanted))*W[wSlackSlope]/10, W[wTightMin]), W[wTightMax]))
}
