package match

import (
	"slices"

	"regolith/infsabot"
	"regolith/render/scene"
	"regolith/render/sound"
	"regolith/render/viewer"
)

// sounds implements viewer.Sounds.
type sounds struct{ *shown }

func (sounds) Ambience() sound.Ambience { return sound.Hum }

// AddTurns takes deeds from the turn on show alone, which at speed stands for those that were skipped.
// Deaths and events are too rare for that.
func (m sounds) AddTurns(field *sound.Field, turns viewer.Turns) {
	for i := range m.frame.Deeds {
		deed, at := &m.frame.Deeds[i], m.frame.Before.Robots[i].At()
		if heard, audible := deedSound(deed); audible {
			field.Add(sound.Source{Sound: heard, At: at})
		}
		if deed.Damage > 0 && deed.Fate == infsabot.Alive {
			field.Add(sound.Source{Sound: sound.Hit, At: at, Phase: scene.Impact})
		}
	}
	for _, death := range slices.Backward(m.scene.DeathsBy(turns.Last)) {
		if death.Turn < turns.First {
			break
		}
		field.Add(sound.Source{Sound: deathSound(death.Fate), At: death.At, Phase: scene.Impact})
	}
	for _, event := range m.match.Events() {
		if turns.First <= event.Turn && event.Turn <= turns.Last {
			field.Add(sound.Source{Sound: sound.Event, At: event.At})
		}
	}
}

// deedSound tells the same deeds apart as the board does. None depends on the robot's team.
func deedSound(deed *infsabot.Deed) (_ sound.Sound, audible bool) {
	switch {
	case deed.Outcome == infsabot.Erred:
		return sound.Mistake, true
	case deed.Outcome == infsabot.Unaffordable || deed.Outcome == infsabot.Interrupted:
		return 0, false
	case deed.Outcome.Cancelled():
		return sound.Bump, true
	case deed.Kind == infsabot.Move:
		return sound.Move, true
	case deed.Kind == infsabot.Dig && deed.Outcome == infsabot.Done:
		return sound.Dig, true
	case deed.Kind == infsabot.Dig:
		return sound.BareDig, true
	case deed.Kind == infsabot.Spawn:
		return sound.Spawn, true
	case deed.Kind == infsabot.Message:
		return sound.Message, true
	}
	return sound.Shot, deed.Kind == infsabot.Fire
}

func deathSound(fate infsabot.Fate) sound.Sound {
	switch fate {
	case infsabot.Starved:
		return sound.Starve
	case infsabot.Quit:
		return sound.Quit
	}
	return sound.Blast
}

// Ending takes no side, since the spectator may be for either.
func (m sounds) Ending() sound.Sound {
	if m.match.Result().Fault() != "" {
		return sound.Failure
	}
	return sound.Finish
}
