package bots

import (
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// farm digs the robot's own claims, and between them waits, which is the cheapest thing to do.
func (s *survey) farm() infsabot.Action {
	const manyClaims, fewFarmers = 4, 4
	me, rules := s.me, s.rules
	keep := s.lifespan*rules.NoopCost + rules.DigCost
	if s.claims.count >= manyClaims && s.farmers.count < fewFarmers {
		if action, ok := s.settle(s.claims.at(s.claims.count-1), keep); ok {
			return action
		}
	}
	if dir, ok := s.firingStep(); ok && s.spare(0) >= s.missile() {
		return s.spawn(raider, dir, s.missile())
	}
	if spare := s.spare(keep); spare >= s.outfit() {
		if dir := s.way(s.goal(s.turn + 1)); nav.Open(me, dir) {
			return s.spawn(raider, dir, spare)
		}
	}
	switch {
	case s.claims.count > 0 && me.Material() >= s.trip(s.claims.at(0).Steps()):
		if s.friends+s.foes.count > 0 && me.Random(2*hesitation) == 0 {
			return infsabot.Action{}
		}
		return nav.Move(s.way(s.claims.at(0)))
	case rules.RegrowTurns == 0 || s.badge.born() == 0 && s.friends == 0:
		// Waiting is no use where nothing regrows, nor for a founder that has found nothing yet.
		return nav.Move(s.way(s.goal(s.badge.born())))
	}
	return infsabot.Action{}
}

// outfit is the least that a raider is sent off with. Small ones win the race for the board; a long march needs more.
func (s *survey) outfit() int {
	switch {
	case s.turn < s.rules.Size || s.rules.RegrowTurns == 0:
		return stake(s.rules)
	case s.foes.count > 0:
		return 2 * stake(s.rules)
	}
	return 3 * stake(s.rules)
}

// settle spawns a farmer with just enough to reach a deposit, if that leaves the robot keep.
func (s *survey) settle(deposit nav.Offset, keep int) (infsabot.Action, bool) {
	const detours = 6
	amount, dir := s.trip(deposit.Steps()+detours), s.way(deposit)
	return s.spawn(farmer, dir, amount), nav.Open(s.me, dir) && s.spare(keep) >= amount
}
