package bots

import "regolith/infsabot"

// badge is what a Veteran's colour tells its team: its role and the turn of
// its birth. It lies in the low bits of each channel, as a shade of the team's
// starting colour, which is itself the badge of a farmer born in turn 0.
type badge uint32

// role is a Veteran's job for life.
type role badge

const (
	farmer role = 0
	raider role = 1 << 11

	// turnMask keeps what a badge can hold of a turn, so the clock starts again after 2,048.
	turnMask  = int(raider - 1)
	shadeBits = 0x0F0F0F
)

func newBadge(job role, born int) badge { return badge(job) | badge(born&turnMask) }

// readBadge returns the badge in a colour, if that is a shade of the team's.
func readBadge(colour, team infsabot.Appearance) (badge, bool) {
	shade := badge(colour ^ team)
	return shade&0xF | shade>>4&0xF0 | shade>>8&0xF00, shade&^shadeBits == 0
}

func (b badge) colour(team infsabot.Appearance) infsabot.Appearance {
	return team ^ infsabot.Appearance(b&0xF|b&0xF0<<4|b&0xF00<<8)
}

func (b badge) role() role { return role(b) & raider }

func (b badge) born() int { return int(b) & turnMask }

// age returns how old the badge is in a turn.
func (b badge) age(turn int) int { return (turn - b.born()) & turnMask }

// lifespan is how long a badge is good for: longer where a new body costs more.
func lifespan(rules *infsabot.Rules) int { return min(max(3*rules.SpawnCost, 64), turnMask/2) }
