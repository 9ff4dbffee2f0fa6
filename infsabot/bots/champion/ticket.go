package champion

import (
	"regolith/engine"
	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// ticket says where a robot may be, and when. There are two kinds.
//
// On an errand, the robot must be able to reach place by the turn due, and from
// then on must stand exactly there. On a march, it must keep getting further
// from place, as if it had set out from there at the turn due and was seldom held up.
type ticket struct {
	place    nav.Offset
	due      int
	marching bool
}

const (
	// errandReach is the furthest that an errand goes along either axis, and errandTurns the longest that it takes.
	errandReach = 7
	errandTurns = 20
	// postTurns is how long a robot may stay where its errand took it.
	postTurns = 102
	// A march starts from a place on a grid this coarse, goes at most marchReach along either axis, and may lose marchDelay turns.
	marchGrid  = 16
	marchReach = 100
	marchDelay = 24
	// grace is how much longer friends accept a ticket than its wearer relies on it, since its last spawn may be cancelled.
	grace = 4
)

// leeway returns how many more turns a robot at a place may lose on its way.
func (t ticket) leeway(place nav.Offset, turn int) int {
	steps := t.place.Minus(place).Steps()
	if t.marching {
		return marchDelay - (turn - t.due - steps)
	}
	return t.due - turn - steps
}

// seal turns tickets into colours and back.
//
// The top bit of each channel is as in the team's starting colour, for the sake
// of spectators. Of the other 21, five are a signature of the whole ticket. The
// rest are the low bits of its numbers, scrambled; a reader supplies the high
// bits from where and when it sees the colour, so the signature fails elsewhere.
type seal struct {
	key uint64
	hue infsabot.Appearance
}

const (
	hueBits       = 0x808080
	signatureBits = 5
	placeBits     = 4
	dueBits       = 7
)

func (s seal) colour(t ticket) infsabot.Appearance {
	place, kind := t.place, 0
	if t.marching {
		place = nav.Offset{East: place.East / marchGrid, North: place.North / marchGrid}
		kind = 1
	}
	numbers := kind<<dueBits | low(t.due, dueBits)
	numbers = numbers<<placeBits | low(place.North, placeBits)
	numbers = numbers<<placeBits | low(place.East, placeBits)
	signature := s.sign(t)
	bits := (numbers^s.scrambler(signature))<<signatureBits | signature
	return s.hue | infsabot.Appearance(bits>>14<<16|bits>>7&0x7F<<8|bits&0x7F)
}

// read returns the ticket in a colour that is seen at a place, and whether it is good there in that turn.
func (s seal) read(colour infsabot.Appearance, place nav.Offset, turn int) (t ticket, good bool) {
	if colour&hueBits != s.hue {
		return ticket{}, false
	}
	bits := int(colour>>16&0x7F<<14 | colour>>8&0x7F<<7 | colour&0x7F)
	signature := low(bits, signatureBits)
	numbers := bits>>signatureBits ^ s.scrambler(signature)
	due := numbers >> (2 * placeBits)
	t.marching = due>>dueBits != 0
	if t.marching {
		square := nearestPlace(numbers, nav.Offset{East: place.East / marchGrid, North: place.North / marchGrid})
		t.place = square.Times(marchGrid)
		t.due = latest(due, dueBits, turn-t.place.Minus(place).Steps())
	} else {
		t.place = nearestPlace(numbers, place)
		t.due = latest(due, dueBits, turn+errandTurns)
	}
	arrived := !t.marching && t.place == place
	return t, (arrived || t.leeway(place, turn) >= -grace) && s.sign(t) == signature
}

func (s seal) sign(t ticket) int {
	whole := t.due<<25 | t.place.East<<13 | t.place.North<<1
	if t.marching {
		whole++
	}
	return int(engine.Mix(s.key^uint64(whole)) >> (64 - signatureBits))
}

func (s seal) scrambler(signature int) int { return int(engine.Mix(^s.key+uint64(signature)) >> 48) }

// nearestPlace returns the place nearest to near whose low bits are those at the bottom of numbers.
func nearestPlace(numbers int, near nav.Offset) nav.Offset {
	return nav.Offset{
		East:  latest(numbers, placeBits, near.East+errandReach),
		North: latest(numbers>>placeBits, placeBits, near.North+errandReach),
	}
}

// latest returns the largest number up to most that has the same low bits as n.
func latest(n, bits, most int) int { return most - low(most-n, bits) }

func low(n, bits int) int { return n & (1<<bits - 1) }
