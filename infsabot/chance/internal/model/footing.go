package model

import "regolith/infsabot"

// Footing says how far the formula can be trusted under some rules.
type Footing uint8

// The footings, from the weakest.
const (
	Silent Footing = iota
	Careful
	Fitted
)

// The sizes and the turn limits that it is fitted for.
const (
	LeastSize  = 16
	MostSize   = 128
	LeastTurns = 100
	MostTurns  = 2000
)

// Leeway is the factor by which a setting may differ from those fitted for, before the formula falls silent.
const Leeway = 4

// FootingOf returns the footing under some rules. The limits on text change no match that much, so they don't count.
func FootingOf(rules infsabot.Rules) Footing {
	usual := infsabot.Settings().Defaults()
	if rules.RegrowTurns == 0 { // as in the preset finite
		usual.RegrowTurns = 0
		usual.Material /= 2
	}
	footing := min(within(rules.Size, LeastSize, MostSize), max(within(rules.TurnLimit, LeastTurns, MostTurns), Careful))
	if rules.TeamSteps < usual.TeamSteps {
		footing = min(footing, Careful) // Faults become likely, and nothing foretells them.
	}
	fitted := Physics(&usual)
	for i, setting := range Physics(&rules) {
		footing = min(footing, within(*setting, *fitted[i], *fitted[i]))
	}
	return footing
}

// Physics returns the settings that say what robots can do, and at what cost.
func Physics(r *infsabot.Rules) []*int {
	return []*int{
		&r.Material, &r.HP, &r.Sight, &r.FireRange, &r.MessageRange, &r.DamageBase, &r.DigYield, &r.RegrowTurns,
		&r.NoopCost, &r.MessageCost, &r.MoveCost, &r.DigCost, &r.SpawnCost, &r.FireCost,
	}
}

func within(value, least, most int) Footing {
	switch {
	case least <= value && value <= most:
		return Fitted
	case least/Leeway <= value && value <= most*Leeway:
		return Careful
	}
	return Silent
}
