package timeline

import (
	"slices"
)

// HighlightSeconds is how long the highlights of a game take. Only a game of under 40 turns takes less.
const HighlightSeconds = 20

const (
	// Highlights are the opening, some clips and the ending, at clipSpeed turns a second.
	clipSpeed                 = 12
	openingTurns, clipTurns   = 2 * clipSpeed, 3 * clipSpeed
	middleClips               = (HighlightSeconds*clipSpeed - openingTurns - clipTurns) / clipTurns
	slowestClip, shortestClip = 2, 2.5
)

// Clip is a stretch of a game, from the position at turn First to that at Last.
type Clip struct {
	First, Last int
	Seconds     float64
	// Event is what it shows, with its caption and its place. It has no Text if the clip only shows how things stand.
	Event Event
}

// Speed returns the clip's turns a second.
func (c Clip) Speed() float64 { return float64(c.Last-c.First) / c.Seconds }

// Highlights returns the clips that sum up a game as far as it has been played, in order and without overlap. The first begins
// at turn 0 and the last ends at the last turn. A short game is shown whole, and one of no turns has none.
func Highlights(game Recording) []Clip { return highlightsOf(game.Turns(), game.Events()) }

func highlightsOf(turns int, events []Event) []Clip {
	if turns == 0 {
		return nil
	}
	events, _ = EventsTo(events, turns)
	speed := max(float64(turns)/HighlightSeconds, slowestClip)
	if speed <= clipSpeed {
		return timed(wholeGame(turns, events, speed), float64(turns)/speed)
	}
	clips := []Clip{{Last: openingTurns}, {First: turns - clipTurns, Last: turns}}
	for range middleClips {
		clip, found := bestClip(clips, events)
		if !found {
			clip, found = fillerClip(clips)
		}
		if found {
			clips = slices.Insert(clips, gapOf(clips, clip.First), clip)
		}
	}
	// The opening and the ending tell of what happens in them.
	for _, clip := range []*Clip{&clips[0], &clips[len(clips)-1]} {
		for _, event := range events {
			if clip.First < event.Turn && event.Turn <= clip.Last && event.Weight > clip.Event.Weight {
				clip.Event = event
			}
		}
	}
	return timed(clips, HighlightSeconds)
}

// wholeGame cuts a game where its events begin, as far as each then has time to be read.
func wholeGame(turns int, events []Event, speed float64) []Clip {
	clips := []Clip{{Last: turns}}
	for _, event := range events {
		last := &clips[len(clips)-1]
		switch first := event.Turn - 1; {
		case event.Weight == Routine:
		case first > last.First && (last.Event.Text == "" || float64(first-last.First) >= shortestClip*speed):
			last.Last = first
			clips = append(clips, Clip{First: first, Last: turns, Event: event})
		case first <= last.First:
			last.Event = event
		}
	}
	return clips
}

// timed shares out some seconds among clips, so that all have one speed.
func timed(clips []Clip, seconds float64) []Clip {
	turns := 0
	for _, clip := range clips {
		turns += clip.Last - clip.First
	}
	for i, clip := range clips {
		clips[i].Seconds = seconds * float64(clip.Last-clip.First) / float64(turns)
	}
	return clips
}

// gapOf returns the index of the first clip that begins after a turn.
func gapOf(clips []Clip, turn int) int {
	return slices.IndexFunc(clips, func(c Clip) bool { return c.First > turn })
}

// bestClip returns that of the weightiest event that fits between the clips so far.
// Among equals it prefers a new kind, and then one that is far from the others.
func bestClip(clips []Clip, events []Event) (best Clip, found bool) {
	bestScore, turns := 0.0, clips[len(clips)-1].Last
	for _, event := range events {
		// The clip must hold the middle of a long event, or a single deed with the turn that led to it.
		middle := (event.From + event.Turn) / 2
		next := gapOf(clips, middle-1)
		if next < 1 || clips[next-1].Last >= middle || clips[next].First-clips[next-1].Last < clipTurns {
			continue
		}
		from, to := clips[next-1].Last, clips[next].First
		score := 1 + float64(event.Weight) + 2*float64(min(middle-from, to-middle))/float64(turns)
		if slices.ContainsFunc(clips, func(c Clip) bool { return c.Event.Kind == event.Kind }) {
			score -= 0.75
		}
		if score > bestScore {
			first := max(from, min(middle-clipTurns/3, to-clipTurns))
			best = Clip{First: first, Last: first + clipTurns, Event: event}
			bestScore = score
		}
	}
	return best, bestScore > 0
}

// fillerClip returns one from the middle of the widest gap, if that has room.
func fillerClip(clips []Clip) (clip Clip, found bool) {
	widest := clipTurns - 1
	for i := 1; i < len(clips); i++ {
		if gap := clips[i].First - clips[i-1].Last; gap > widest {
			widest = gap
			first := clips[i-1].Last + (gap-clipTurns)/2
			clip = Clip{First: first, Last: first + clipTurns}
		}
	}
	return clip, widest >= clipTurns
}
