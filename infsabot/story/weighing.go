package story

import (
	"regolith/engine/stats"
	"regolith/engine/timeline"
	"regolith/infsabot"
)

// The weights of reasons. A cause outweighs its effects: a disguise the kills that it brought, and those the digging.
const (
	trifle   = 10
	slight   = 25
	fair     = 45
	solid    = 60
	strong   = 80
	decisive = 100
)

// between returns the weight that lies a share of the way from one to another.
func between(least, most, share float64) float64 { return least + stats.Mul(most-least, min(share, 1)) }

// lives returns how many robots a team has had in all.
func (b *brief) lives(team infsabot.Team) int { return b.Robots[team] + b.Ledgers[team].Deaths() }

// verdictOn returns the last moment that said whether a team's disguise works, or nil.
func (b *brief) verdictOn(team infsabot.Team) *Moment {
	moment, _ := latest(b, func(fact Fact) bool {
		switch fact := fact.(type) {
		case Fooled:
			return fact.Team == team
		case SeenThrough:
			return fact.Team == team
		}
		return false
	})
	return moment
}

func (b *brief) addDisguises() {
	if theirs := b.verdictOn(b.other); theirs != nil && theirs.Kind == SeenThroughKind {
		b.recall(strong-1, theirs)
	}
	own := b.verdictOn(b.team)
	if own == nil || own.Kind == SeenThroughKind {
		return
	}
	fact := own.Fact.(Fooled)
	fact.Shots = b.Ledgers[b.other][infsabot.Shots]
	weight := float64(decisive)
	if fact.Shots+b.Ledgers[b.team][infsabot.Shots] == 0 {
		weight = slight // Nothing shows that either would ever fire.
	}
	b.add(weight, fact, own.Kind, own.Event)
}

func (b *brief) addFighting() {
	const few = 4
	kills := killsOf(&b.Ledgers)
	if kills[b.team] <= kills[b.other] {
		return
	}
	fooled := len(b.reasons) > 0 && b.reasons[len(b.reasons)-1].Kind == DisguiseKind
	fact := Outfought{Team: b.team, Kills: kills, Unarmed: b.Ledgers[b.other][infsabot.Shots] == 0 && !fooled}
	first := b.landmarks.firstDeaths[b.other][infsabot.Killed]
	at, best := atSquare(first.Turn, first.At), 0
	for _, moment := range b.told {
		if battle, is := moment.Fact.(Battle); is && battle.Kills[b.team]-battle.Kills[b.other] > best {
			at = moment.Event
			best = battle.Kills[b.team] - battle.Kills[b.other]
		}
	}
	// What counts is the part of the other team that the lead in kills has cost it.
	toll := float64(kills[b.team]-kills[b.other]) / float64(b.lives(b.other))
	b.add(between(trifle, decisive-1, stats.Mul(toll, few)), fact, BattleKind, at)
}

func (b *brief) addGrowth() {
	growth, _ := latest(b, func(f Growth) bool { return f.Team == b.team })
	births := b.Ledgers[b.team][infsabot.Births]
	switch {
	case births > 1 && b.Ledgers[b.other][infsabot.Births] == 0:
		at := b.atTurn(b.Turn)
		if growth != nil {
			at = growth.Event
		}
		b.add(strong, Childless{Team: b.other, OtherBirths: births}, GrowthKind, at)
	case growth != nil && b.Robots[b.team] > b.Robots[b.other]:
		b.recall(solid+5, growth)
	case b.Robots[b.team] > b.Robots[b.other] && b.voice.Past:
		b.add(trifle, Outnumbered{Team: b.team, Robots: b.Robots}, GrowthKind, b.atTurn(b.Turn))
	case b.Robots[b.team] > b.Robots[b.other]:
		b.add(between(slight, strong, edge(b.Robots, b.team, 4)), Outnumbered{Team: b.team, Robots: b.Robots}, GrowthKind, b.atTurn(b.Turn))
	}
}

func (b *brief) addDigging() {
	if b.Dug[b.team] <= b.Dug[b.other] {
		return
	}
	weight := float64(solid)
	if b.Robots[b.other] == 0 && b.Robots[b.team] > 0 {
		// An elimination takes no account of it, but it pays for the war.
		const few, much = 4, 0.3
		weight = between(slight, solid, edge(b.Dug, b.team, few)/much)
	}
	since := b.landmarks.leadSince(b.Turn)
	b.add(weight, Outdug{Dug: b.Dug, Since: since}, LeadKind, b.atTurn(since))
}

// addEnding explains a win that the kills or the survivors seem to belie.
func (b *brief) addEnding() {
	kills := killsOf(&b.Ledgers)
	births := [2]int{b.Ledgers[infsabot.A][infsabot.Births], b.Ledgers[infsabot.B][infsabot.Births]}
	switch {
	case !b.voice.Past:
	case b.Robots[b.team] <= b.Robots[b.other] && b.Dug[b.team] > b.Dug[b.other]:
		b.add(slight, TieBreak{Team: b.team, Robots: b.Robots}, FinishKind, b.atTurn(b.Turn))
	case b.Robots[b.other] == 0 && kills[b.other] >= max(kills[b.team], 1) && 2*births[b.team] > 3*births[b.other]:
		first := b.landmarks.firstDeaths[b.team][infsabot.Killed]
		b.add(solid+2, WornDown{Team: b.other, Births: births}, BattleKind, atSquare(first.Turn, first.At))
	}
}

// addMistakes adds the other team's errors, and the losses that were its own doing.
func (b *brief) addMistakes() {
	if errors := b.Errors[b.other]; errors > 2*b.Errors[b.team] && errors > 2*b.lives(b.other) {
		b.add(decisive-2, Errors{Team: b.other, Count: errors}, ErrorsKind, b.atTurn(b.landmarks.firstErrors[b.other]))
	}
	for _, cause := range []struct {
		entry infsabot.Entry
		kind  timeline.EventKind
		fate  infsabot.Fate
	}{
		{entry: infsabot.DeathsByHunger, fate: infsabot.Starved, kind: FamineKind},
		{entry: infsabot.DeathsByFriend, fate: infsabot.FriendlyFire, kind: FriendlyFireKind},
		{entry: infsabot.DeathsByChoice, fate: infsabot.Quit, kind: QuittingKind},
	} {
		const least = 0.1
		shareOf := func(team infsabot.Team) float64 {
			return float64(b.Ledgers[team][cause.entry]) / float64(b.lives(team))
		}
		toll, excess := tollOf(&b.Ledgers[b.other], b.other, cause.entry), shareOf(b.other)-shareOf(b.team)
		wipedOut := b.Robots[b.other] == 0 && 2*toll.Count > toll.Deaths
		if excess < least && !wipedOut {
			continue
		}
		first := b.landmarks.firstDeaths[b.other][cause.fate]
		at := atSquare(first.Turn, first.At)
		if famine, _ := latest(b, func(f Famine) bool { return f.Team == b.other }); famine != nil && cause.kind == FamineKind {
			at = famine.Event
		}
		weight := between(slight, decisive, excess)
		if wipedOut {
			weight = max(weight, strong+1)
		}
		b.add(weight, toll, cause.kind, at)
	}
}

// addWaste adds the use of material in which the other team most exceeds this one.
func (b *brief) addWaste() {
	const least, much = 5, 20
	var worst Waste
	excess := func(w Waste) int { return w.Percents[b.other] - w.Percents[b.team] }
	entries := []infsabot.Entry{infsabot.OnMoves, infsabot.OnShots, infsabot.OnMessages, infsabot.OnWaiting, infsabot.OnCancelled}
	// Where the kills are about even, it matters who died richer. Otherwise that would only repeat them.
	if kills := killsOf(&b.Ledgers); 5*kills[b.other] > 4*kills[b.team] {
		entries = append(entries, infsabot.LostAtDeath)
	}
	for _, entry := range entries {
		waste := Waste{Team: b.other, Entry: entry}
		for team := range b.Ledgers {
			waste.Percents[team] = b.Ledgers[team].Percent(entry)
		}
		if excess(waste) > excess(worst) {
			worst = waste
		}
	}
	if excess(worst) >= least {
		b.add(between(trifle, solid-1, float64(excess(worst))/much), worst, WasteKind, b.atTurn(b.Turn))
	}
}

// addTurns adds the moments at which the match went the team's way.
func (b *brief) addTurns() {
	if moment, turn := latest(b, func(TurningPoint) bool { return true }); moment != nil && turn.Team == b.team {
		weight := float64(fair - 5)
		if turn.Early {
			weight = trifle - 1
		} else if turn.Comeback() {
			weight = strong
		}
		b.recall(weight, moment)
	}
	if moment, _ := latest(b, func(f Breakthrough) bool { return f.Team == b.team && f.Overrun() }); moment != nil {
		b.recall(fair, moment)
	}
}
