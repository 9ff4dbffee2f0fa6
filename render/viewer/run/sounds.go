package run

import (
	"regolith/render/scene"
	"regolith/render/sound"
	"regolith/render/viewer"
	"regolith/rover"
	"regolith/rover/record"
)

// sounds implements viewer.Sounds.
type sounds struct{ *shown }

func (sounds) Ambience() sound.Ambience { return sound.Wind }

// AddTurns takes the action of the turn on show, and the charges and transmissions of those that were skipped.
func (a sounds) AddTurns(field *sound.Field, turns viewer.Turns) {
	field.Add(actionSource(a.frame))
	for _, event := range a.run.Events() {
		switch {
		case event.Turn < turns.First || event.Turn >= turns.Last:
		case event.Kind == record.Charged:
			field.Add(sound.Source{Sound: sound.Charge, At: event.At})
		case event.Kind == record.Transmitted:
			field.Add(sound.Source{Sound: sound.Transmit, At: event.At})
		}
	}
}

// actionSource lets the ear follow the rover's counters: rolling rises with the streak, and sampling with the hopper.
func actionSource(frame *record.Frame) sound.Source {
	const streakPerStep, samplesPerStep = 4, 2
	source := sound.Source{At: frame.After.At}
	switch {
	case frame.Outcome == rover.Blocked:
		source.Sound = sound.Bump
		source.Phase = scene.Impact
	case frame.Outcome != rover.Worked:
		source.Sound = sound.Mistake
	case frame.Action == rover.Sample:
		source.Sound = sound.Sample
		source.Steps = frame.Before.Hopper / samplesPerStep
	case frame.Action == rover.Process:
		source.Sound = sound.Process
	case frame.Action == rover.Transmit:
		source.Sound = sound.Transmit
	case frame.Action == rover.Charge:
		source.Sound = sound.Charge
	case frame.Ground.At(frame.After.At).Sampled() == rover.RoughSampled:
		source.Sound = sound.RoughRoll
	default:
		source.Sound = sound.Roll
		source.Steps = frame.After.Streak / streakPerStep
	}
	return source
}

func (a sounds) Ending() sound.Sound {
	switch result := a.run.Result(); {
	case result.Transmitted >= rover.MarkPass:
		return sound.Success
	case result.End == rover.Faulted || result.End == rover.OutOfPower:
		return sound.Failure
	}
	return sound.Finish
}
