// Package champion is the strongest built-in swarm, and the doctrines that share its economy.
//
// A robot's colour is a ticket, signed with a key that the founder draws for
// the match. It says where the robot may be and when, so it tells friends what
// the robot is about, and is of little use to an enemy that copies it. A colour
// is for life, so a robot with a new plan hands all that it has to a child.
package champion

import (
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// Doctrine is a way to wage war on the shared economy. The zero Doctrine is the champion's own.
type Doctrine struct {
	War War
	// Garrisoned robots stay on their deposits for good, so that each deposit has its own.
	Garrisoned bool
	// Unhurried swarms send no pioneers, and spread only as they have savings to send.
	Unhurried bool
	// Tidal swarms hold their savings and troopers back, and let them all go at once by the team's clock.
	Tidal bool
	// Flanking swarms send their savings along the edges of the board, and leave the middle to itself.
	Flanking bool
}

// War is what a swarm spends on the foes that it sees.
type War uint8

// The kinds of war.
const (
	// Mixed sends guns at foes that are on material, and troopers with one shot at the rest.
	Mixed War = iota
	// Flooding never fires, and spends all on bodies that race for the enemy's deposits.
	Flooding
	// Aiming sends a gun at each foe, and no troopers.
	Aiming
	// Charging sends troopers with five shots and a long walk in hand.
	Charging
	// Ramming sends no troopers: those that carry the savings walk on through the enemy's lines.
	Ramming
)

// Suits reports whether a swarm that changes its plans by spawning can live under the rules.
func Suits(rules *infsabot.Rules) bool {
	const firstWalk, bodiesPerDeposit = 4, 7
	return rules.DriveBytes >= memoryBytes && rules.Sight > 0 && bodiesPerDeposit*rules.SpawnCost <= rules.DigYield &&
		rules.Material >= rules.SpawnCost+firstWalk*rules.MoveCost+rules.DigCost
}

// Turn decides for one robot, under rules that it Suits.
func (d Doctrine) Turn(me *infsabot.View) infsabot.Action { return d.turnAs(me, me.Appearance()) }

// turnAs decides for a robot whose ticket is in colour.
func (d Doctrine) turnAs(me *infsabot.View, colour infsabot.Appearance) infsabot.Action {
	if me.Material() == 0 { // It has handed over.
		return quit()
	}
	r := robot{Doctrine: d, me: me, rules: me.Rules(), material: me.Material()}
	r.here.East, r.here.North = me.Place()
	r.seal.hue = colour & hueBits
	if !r.recall() {
		return r.found()
	}
	r.ticket, _ = r.seal.read(colour, r.here, r.turn)
	if r.ticket.marching {
		return r.march()
	}
	return r.serve()
}

// robot is one decision: what the robot knows, and what it has made of its view so far.
type robot struct {
	Doctrine
	me       *infsabot.View
	rules    *infsabot.Rules
	material int
	// here is the robot's place, from the home corner. Other offsets are from the robot, unless they are called places.
	here   nav.Offset
	turn   int
	seal   seal
	ticket ticket
	survey
}

// found plays a starting robot, which draws the key and hands everything to an heir.
func (r *robot) found() infsabot.Action {
	r.turn = r.me.Age()
	// Several founders have no way to agree on a secret. One that may not be alone takes the key 0.
	if r.here == (nav.Offset{}) && !r.seesTeammate() {
		r.seal.key = uint64(r.me.Random(1 << 62))
	}
	if deposit, found := r.me.NearestDeposit(); found && nav.OffsetOf(deposit).Within(errandReach) {
		return r.errand(nav.OffsetOf(deposit), r.material)
	}
	return r.launch(r.farEdge(), r.material)
}

func (r *robot) seesTeammate() bool {
	for other := range r.me.Robots() {
		if other.Appearance == r.me.Appearance() {
			return true
		}
	}
	return false
}

func quit() infsabot.Action { return infsabot.Action{Kind: infsabot.Die} }

func wait() infsabot.Action { return infsabot.Action{} }
