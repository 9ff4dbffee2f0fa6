package export

const (
	mostPerTurn = 4 // frames, when a clip is short enough to show its motion
	// openingStride is the turns a frame with which a long game begins.
	openingStride = 1.5
	// Delays are in hundredths of a second.
	firstDelay, lastDelay = 60, 300
	turnDelay             = 20 // a whole turn, when it has several frames
	skipDelay             = 8  // a frame, when each has a turn or more
)

// clip is a game from the end of one turn to the end of another.
type clip struct{ first, last int }

func (c clip) turns() int { return c.last - c.first }

// A schedule spreads so many frames over a clip, after the one of its first turn.
type schedule struct {
	clip
	frames int
}

// newSchedule fits a clip into at most so many frames after the first.
func newSchedule(c clip, room int) schedule {
	turns := c.turns()
	if turns <= room {
		return schedule{clip: c, frames: turns * min(room/max(turns, 1), mostPerTurn)}
	}
	// An even stride keeps the motion steady, as long as it is a short one.
	if stride := (turns + room - 1) / room; stride <= 2 {
		return schedule{clip: c, frames: (turns + stride - 1) / stride}
	}
	return schedule{clip: c, frames: room}
}

// moments returns what each frame shows, and for how long.
func (s schedule) moments() []moment {
	moments := make([]moment, s.frames+1)
	for frame := range moments {
		moments[frame] = s.moment(frame)
	}
	return moments
}

func (s schedule) moment(frame int) moment {
	switch {
	case frame == s.frames:
		return moment{turn: s.last, fraction: 1, delay: lastDelay}
	case frame == 0:
		return moment{turn: s.first, fraction: 1, delay: firstDelay}
	case s.frames <= s.turns():
		return moment{turn: s.first + s.skipTo(frame), fraction: 1, delay: skipDelay}
	}
	perTurn := s.frames / s.turns()
	return moment{
		turn:     s.first + (frame-1)/perTurn + 1,
		fraction: float64((frame-1)%perTurn+1) / float64(perTurn),
		delay:    turnDelay / max(perTurn, 3),
	}
}

// skipTo returns the turns before a frame when there are more turns than frames. A
// long game starts slowly and gathers speed: its opening, in which there is
// little on the board and much changes, is both cheap and worth seeing.
func (s schedule) skipTo(frame int) int {
	if s.first > 0 || s.turns() <= 2*s.frames {
		return frame * s.turns() / s.frames
	}
	share := float64(frame) / float64(s.frames)
	steady := openingStride * float64(s.frames)
	return int(steady*share + (float64(s.turns())-steady)*share*share*share)
}
