package main

import (
	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/chance/internal/model"
)

// fixture is a match to be played.
type fixture struct {
	setup infsabot.Setup
	bots  [2]entrant
}

// draw makes up fixtures.
type draw struct{ random engine.Rand }

func (d *draw) oneIn(n int) bool { return d.random.IntN(n) == 0 }

func (d *draw) between(least, most int) int { return least + d.random.IntN(most-least+1) }

// fittedRules returns rules from all that the formula is fitted for. Small boards are quick, and get the most matches.
func (d *draw) fittedRules() infsabot.Rules {
	rules := infsabot.Settings().Defaults()
	switch {
	case d.oneIn(40):
		rules.Size = d.between(rules.Size, model.MostSize)
	case !d.oneIn(3):
		rules.Size = d.between(model.LeastSize, d.between(30, rules.Size))
	}
	if d.oneIn(4) {
		rules.TurnLimit = d.between(model.LeastTurns, d.between(500, model.MostTurns))
	}
	if d.oneIn(10) {
		rules.RegrowTurns = 0
		rules.Material /= 2
	}
	return rules
}

// otherRules returns rules under which the formula is careful.
func (d *draw) otherRules() infsabot.Rules {
	for {
		rules := d.fittedRules()
		rules.Size = min(rules.Size, 50)
		settings := model.Physics(&rules)
		for range d.between(1, 4) {
			setting := settings[d.random.IntN(len(settings))]
			factor := d.between(10, 10*model.Leeway)
			*setting = [...]int{*setting * factor / 10, *setting * 10 / factor}[d.random.IntN(2)]
		}
		if model.FootingOf(rules) == model.Careful && infsabot.Settings().Check(rules) == nil {
			return rules
		}
	}
}

// quickBot returns a bot that is no script, or a variant of one. The built-ins come simplest
// first, and the later get more matches, since those of bots that starve at once teach little.
func (d *draw) quickBot(from field, turnLimit int) entrant {
	inGo := from.where(isInGo)
	if d.oneIn(3) {
		return from.where(isQuick).any(&d.random)
	}
	base := inGo[max(d.random.IntN(len(inGo)), d.random.IntN(len(inGo)))]
	if d.oneIn(4) {
		return base
	}
	return vary(base, inGo, turnLimit, &d.random)
}

// rival returns an opponent for a bot: often one much like it, since close matches are the hardest to call.
func (d *draw) rival(of entrant, from field, turnLimit int) entrant {
	if of.bot != nil && d.oneIn(2) {
		return vary(of, from.where(isInGo), turnLimit, &d.random)
	}
	return d.quickBot(from, turnLimit)
}

func (d *draw) fixture(rules infsabot.Rules, ground terrain, a, b entrant) fixture {
	if d.oneIn(2) {
		a, b = b, a
	}
	setup := infsabot.Setup{Rules: rules, Map: ground(rules.Size, &d.random), Seed: d.random.Uint64() % engine.MaxSeed}
	return fixture{setup: setup, bots: [2]entrant{a, b}}
}

// fitting returns the matches to fit on.
func fitting(known field, count int, seed uint64) []fixture {
	const scriptEvery, scriptSize = 60, 36
	d := draw{random: engine.NewRand(seed, "fitting")}
	fixtures := make([]fixture, count)
	for i := range fixtures {
		rules, ground := d.fittedRules(), generated
		if d.oneIn(6) {
			ground = strewn
		}
		bot := d.quickBot(known, rules.TurnLimit)
		if i%scriptEvery == 0 {
			bot = known.where(isSlow).any(&d.random)
			rules.Size = min(rules.Size, scriptSize)
		}
		fixtures[i] = d.fixture(rules, ground, bot, d.rival(bot, known, rules.TurnLimit))
	}
	return fixtures
}

// trial is some matches to report on. Each has a bot and a map that the fit has not seen.
type trial struct {
	title    string
	fixtures []fixture
}

func trials(known, unseen, strangers field, count int, seed uint64) []trial {
	d := draw{random: engine.NewRand(seed, "trials")}
	all := append(known.where(isQuick), unseen.where(isQuick)...)
	quick := func(title string, count int, rulesOf func() infsabot.Rules, grounds ...terrain) trial {
		t := trial{title: title}
		for i := range count {
			rules := rulesOf()
			bot := d.quickBot(unseen, rules.TurnLimit)
			t.fixtures = append(t.fixtures, d.fixture(rules, grounds[i%len(grounds)], bot, d.rival(bot, all, rules.TurnLimit)))
		}
		return t
	}
	defaults := infsabot.Settings().Defaults
	scripts := trial{title: "Unseen scripts and strangers; default rules, half on boards of 40"}
	slow := append(unseen.where(isSlow), strangers...)
	for i := range count / 25 {
		rules := defaults()
		if i/len(slow)%2 == 0 {
			rules.Size = 40
		}
		scripts.fixtures = append(scripts.fixtures, d.fixture(rules, seeded, slow[i%len(slow)], d.quickBot(all, rules.TurnLimit)))
	}
	return []trial{
		quick("Unseen bots; default rules", count/3, defaults, seeded),
		quick("Unseen bots and kinds of map; all fitted rules", count/3, d.fittedRules, islands, goldRush),
		quick("Unseen bots; rules that it is careful under", count/3, d.otherRules, seeded),
		scripts,
	}
}
