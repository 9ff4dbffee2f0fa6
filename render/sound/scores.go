package sound

// A score is the notes of a sound, and how a Field treats it.
type score struct {
	notes []note
	// gap is the least time, in seconds, between two playings.
	gap float64
	// carry is the share of its level that is left when the camera is far above the board.
	carry float64
	// spread is how many notes of the scale it may be raised by at random, so that repeats make a tune.
	spread int
}

// phrase returns a note again at each of some pitches, so many seconds apart.
func phrase(first note, apart float64, pitches ...int) []note {
	notes := make([]note, len(pitches))
	for i, pitch := range pitches {
		notes[i] = first
		notes[i].pitch = pitch
		notes[i].at += float64(i) * apart
	}
	return notes
}

// scoreOf writes out a sound. The more often one is heard, the quieter, shorter and duller it is.
func scoreOf(sound Sound) score {
	switch {
	case sound < Move:
		return interfaceScore(sound)
	case sound < Roll:
		return matchScore(sound)
	}
	return roverScore(sound)
}

func interfaceScore(sound Sound) score {
	s := score{gap: 1.5, carry: 1}
	switch sound {
	case Press:
		s.notes = []note{{timbre: bell, lasts: 0.07, pitch: 5, level: 0.13}, {timbre: hiss, lasts: 0.025, pitch: 11, level: 0.03}}
	case Event:
		s.notes = phrase(note{timbre: bell, lasts: 0.9, attack: 0.012, level: 0.1}, 0.13, 3, 6)
	case Goal:
		s.notes = phrase(note{timbre: bell, lasts: 0.45, level: 0.16}, 0.08, 7, 10)
	case Star:
		s.notes = append(phrase(note{timbre: bell, at: 0.04, lasts: 0.9, level: 0.11}, 0.05, 8, 10),
			note{timbre: pure, lasts: 0.7, pitch: 0, attack: 0.02, level: 0.08},
			note{timbre: hiss, lasts: 0.4, pitch: 13, attack: 0.08, level: 0.02})
	case Success:
		s.notes = append(phrase(note{timbre: bell, lasts: 0.6, level: 0.14}, 0.11, 3, 5, 7),
			phrase(note{timbre: bell, at: 0.36, lasts: 1.6, attack: 0.015, level: 0.075}, 0.015, 0, 5, 8, 10)...)
	case Failure:
		s.notes = append(phrase(note{timbre: bell, lasts: 0.6, attack: 0.015, level: 0.15}, 0.19, 2, 0),
			phrase(note{timbre: bell, at: 0.38, lasts: 1.2, attack: 0.02, level: 0.1}, 0, -1, -3)...)
	case Finish:
		s.notes = phrase(note{timbre: bell, lasts: 1.1, attack: 0.015, level: 0.11}, 0.15, 3, 1, 3)
	}
	return s
}

func matchScore(sound Sound) score {
	switch sound {
	case Move:
		return score{gap: 0.13, carry: 0.25, spread: 3, notes: []note{{timbre: hiss, lasts: 0.09, attack: 0.02, pitch: 2, level: 0.045}}}
	case Bump:
		return score{gap: 0.3, carry: 0.1, spread: 1, notes: []note{
			{timbre: bell, lasts: 0.1, pitch: -1, bend: -2, level: 0.07}, {timbre: thump, lasts: 0.06, pitch: 3, level: 0.03},
		}}
	case Dig:
		return score{gap: 0.24, carry: 0.4, spread: 5, notes: []note{
			{timbre: hiss, lasts: 0.05, pitch: 7, level: 0.02}, {timbre: bell, at: 0.02, lasts: 0.3, pitch: 7, level: 0.055},
		}}
	case BareDig:
		return score{
			gap:    0.3,
			carry:  0.15,
			spread: 2,
			notes:  phrase(note{timbre: hiss, lasts: 0.07, attack: 0.012, level: 0.035}, 0.05, 7, 5),
		}
	case Spawn:
		return score{
			gap:    0.3,
			carry:  0.45,
			spread: 4,
			notes:  []note{{timbre: pure, lasts: 0.26, attack: 0.025, pitch: 0, bend: 3, level: 0.09}},
		}
	case Message:
		return score{gap: 0.5, carry: 0.2, spread: 3, notes: phrase(note{timbre: pure, lasts: 0.07, level: 0.028}, 0.06, 10, 8, 10)}
	case Shot:
		return score{gap: 0.09, carry: 0.6, spread: 2, notes: []note{{timbre: bell, lasts: 0.19, pitch: 12, bend: -8, level: 0.17}}}
	case Hit:
		return score{gap: 0.12, carry: 0.4, spread: 2, notes: []note{
			{timbre: hiss, lasts: 0.07, pitch: 9, bend: -3, level: 0.07}, {timbre: pure, lasts: 0.09, pitch: 0, bend: -2, level: 0.07},
		}}
	case Blast:
		return score{gap: 0.2, carry: 0.75, spread: 2, notes: []note{
			{timbre: thump, lasts: 0.7, attack: 0.008, pitch: 8, bend: -9, level: 0.12},
			{timbre: bell, lasts: 0.4, pitch: -3, bend: -5, level: 0.17},
		}}
	case Starve:
		return score{
			gap:    0.7,
			carry:  0.3,
			spread: 2,
			notes:  []note{{timbre: pure, lasts: 0.5, attack: 0.03, pitch: 2, bend: -4, level: 0.055}},
		}
	case Quit:
		return score{gap: 0.5, carry: 0.3, notes: phrase(note{timbre: pure, lasts: 0.2, attack: 0.012, level: 0.06}, 0.09, 3, 0)}
	}
	return score{gap: 1.2, carry: 0.8, notes: phrase(note{timbre: bell, lasts: 0.13, level: 0.11}, 0.12, -1, -1)}
}

func roverScore(sound Sound) score {
	s := score{gap: 0.16, carry: 1}
	switch sound {
	case Roll:
		s.notes = []note{
			{
				timbre: hiss,
				lasts:  0.16,
				attack: 0.04,
				pitch:  3,
				level:  0.035,
			},
			{timbre: pure, lasts: 0.16, attack: 0.02, pitch: -2, level: 0.05},
		}
	case RoughRoll:
		s.spread = 2
		s.notes = phrase(note{timbre: thump, lasts: 0.06, level: 0.06}, 0.045, 5, 2, 4)
	case Sample:
		s.gap = 0.25
		s.notes = []note{
			{timbre: hiss, lasts: 0.12, attack: 0.02, pitch: 5, bend: 3, level: 0.04},
			{timbre: bell, at: 0.06, lasts: 0.28, pitch: 4, level: 0.09},
		}
	case Process:
		s.gap = 0.4
		s.notes = phrase(note{timbre: bell, lasts: 0.12, level: 0.09}, 0.055, 0, 2, 0, 3)
	case Transmit:
		s.gap = 0.6
		s.notes = append(phrase(note{timbre: pure, lasts: 0.16, level: 0.09}, 0.07, 5, 7, 8),
			note{timbre: bell, at: 0.21, lasts: 1, pitch: 10, level: 0.11})
	case Charge:
		s.gap = 0.5
		s.notes = phrase(note{timbre: bell, lasts: 0.9, attack: 0.16, bend: 5, level: 0.14}, 0.03, -5, -2)
	}
	return s
}
