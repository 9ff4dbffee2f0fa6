package export

import (
	"math"

	"regolith/engine/timeline"
	"regolith/render/viewport"
)

// shortestDelay is the least that every browser honours, in hundredths of a second.
const shortestDelay = 4

// highlights is the script of a game's highlights, each at its own pace and with its line of commentary.
func (f *film) highlights(clips []timeline.Clip) script {
	seconds := 0.0
	for _, c := range clips {
		seconds += c.Seconds
	}
	return func(room int) []moment {
		var all []moment
		for _, c := range clips {
			share := min(float64(room)*c.Seconds/seconds, c.Seconds*100/shortestDelay)
			all = append(all, f.highlight(c, max(int(share), 1))...)
		}
		// The result stays up, over the whole board.
		end := moment{turn: clips[len(clips)-1].Last, fraction: 1, camera: viewport.NewCamera(f.stage, f.board.size), delay: lastDelay}
		return append(all, end)
	}
}

// highlight returns at most so many moments, which begin at a clip's first turn and stop short of its last.
func (f *film) highlight(c timeline.Clip, room int) []moment {
	plan := newSchedule(clip{first: c.First, last: c.Last}, room)
	// The clip takes as long either way, so an even stride would only make it jerkier.
	plan.frames = max(plan.frames, min(room, plan.turns()))
	moments := plan.moments()
	moments = moments[:len(moments)-1]
	startOf := func(i int) int { return int(math.Round(100 * c.Seconds * float64(i) / float64(len(moments)))) }
	for i := range moments {
		moments[i].delay = startOf(i+1) - startOf(i)
		moments[i].news = c.Event.Text
	}
	board := *f.board
	if across := float64(c.Event.Across); across > 0 && board.view.Directed {
		board.view = View{Shot: viewport.Shot{Centre: viewport.Middle(c.Event.At), Size: viewport.Vec{X: across, Y: across}}}
	}
	board.aim(moments, f.stage)
	return moments
}
