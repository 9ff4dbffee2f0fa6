package story

import (
	"fmt"

	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
)

// Battle is the kills in one region, from the moment's From to its Turn.
type Battle struct {
	Where Region
	Kills [2]int
}

// Winner returns the team that made clearly more of the kills.
func (f Battle) Winner() (infsabot.Team, bool) {
	team := leader(f.Kills)
	return team, 4*f.Kills[team] > 5*f.Kills[team.Other()]
}

// Say implements Fact.
func (f Battle) Say(v Voice) string {
	team, won := f.Winner()
	winner, loser := v.both(team)
	switch {
	case !won:
		format := v.vary("An even fight %s: %s loses %s, and %s %s", "Neither side gives way %s: %s loses %s, and %s %s")
		return fmt.Sprintf(format, f.Where, loser, words.Count(f.Kills[team], "robot"), winner, words.Number(f.Kills[team.Other()]))
	case f.Kills[team.Other()] == 0:
		format := v.vary(
			"%[1]s destroys %[3]s of %[2]s's robots %[4]s, and loses none there",
			"%[2]s loses %[3]s robots to %[1]s %[4]s, without a kill in return",
		)
		return fmt.Sprintf(format, winner, loser, words.Number(f.Kills[team]), f.Where)
	}
	format := v.vary(
		"%[1]s wins the battle %[3]s, by %[4]s",
		"%[1]s gets the better of %[2]s %[3]s: %[4]s",
		"The fighting %[3]s goes %[1]s's way, by %[4]s",
	)
	return fmt.Sprintf(format, winner, loser, f.Where, killScore(f.Kills, team))
}

// battles cuts the fighting into bouts, and tells of the region where each was hardest.
type battles struct {
	// The bout's first and last kills were in these turns. kills is by region, then by the team that made them.
	first, last int
	kills       [regions][2]crowd
	told        Battle
	toldAt      int
}

func (b *battles) follow(game *infsabot.Game) {
	for _, death := range game.Deaths() {
		if death.Fate != infsabot.Killed {
			continue
		}
		// A bout that nobody had time to tell of is dropped.
		const longLull, tooLong = 40, 100
		if b.first == 0 || death.Turn > b.last+longLull || death.Turn > b.first+tooLong {
			b.first = death.Turn
			b.kills = [regions][2]crowd{}
		}
		b.last = death.Turn
		b.kills[regionOf(death.At, game.Position().Size)][death.Team.Other()].add(death.At)
	}
}

func (b *battles) news(now *survey) *Moment {
	const lull, longestBout, stale = 10, 40, 40
	if b.first == 0 || now.turn < b.last+lull && now.turn < b.first+longestBout {
		return nil
	}
	from := b.first
	b.first = 0
	battle, kills := b.hardest()
	const fewestKills, robotsPerKill = 4, 100
	robots := now.robots[infsabot.A] + now.robots[infsabot.B]
	if kills.count < max(fewestKills, robots/robotsPerKill) || now.turn > b.last+stale || b.repeats(battle, now.turn) {
		return nil
	}
	b.told = battle
	b.toldAt = now.turn
	moment := tell(battle, BattleKind, timeline.Notable).since(from).closeTo(kills.middle())
	if winner, won := battle.Winner(); won {
		moment.Weight = timeline.Major
		moment.goodFor(winner)
	}
	return moment
}

func (b *battles) hardest() (battle Battle, kills crowd) {
	for region, by := range b.kills {
		if all := by[infsabot.A].with(by[infsabot.B]); all.count > kills.count {
			battle = Battle{Where: Region(region), Kills: [2]int{by[infsabot.A].count, by[infsabot.B].count}}
			kills = all
		}
	}
	return battle, kills
}

// repeats reports whether a battle went as the last one told did, not long ago. A steady war is no news.
func (b *battles) repeats(battle Battle, turn int) bool {
	const elsewhere, samePlace = 80, 200
	team, won := battle.Winner()
	lastTeam, lastWon := b.told.Winner()
	if b.toldAt == 0 || won && (!lastWon || team != lastTeam) {
		return false
	}
	if battle.Where == b.told.Where || !won {
		return turn < b.toldAt+samePlace
	}
	return turn < b.toldAt+elsewhere
}
