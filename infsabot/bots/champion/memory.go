package champion

import (
	"strconv"
	"strings"

	"regolith/infsabot"
	"regolith/infsabot/bots/internal/nav"
)

// The keys of a robot's drive. Only its own team writes there, so the values need no checks.
const (
	// secretKey has the key of the seal, and bornKey the turn of birth, which gives the team one clock.
	secretKey = "key"
	bornKey   = "born"
	// goalKey has the place that a marcher is bound for.
	goalKey = "goal"
	// roundKey has the deposits that a farmer has lately dug.
	roundKey = "round"

	// memoryBytes is the most that a drive ever holds.
	memoryBytes = 80
)

// recall reads the key and the clock. A founder has neither.
func (r *robot) recall() bool {
	secret, found := r.me.Drive().Get(secretKey)
	if !found {
		return false
	}
	r.seal.key, _ = strconv.ParseUint(secret, 36, 64)
	born, _ := r.me.Drive().Get(bornKey)
	r.turn, _ = strconv.Atoi(born)
	r.turn += r.me.Age()
	return true
}

// legacy returns the drive of a child, with one more entry unless value is empty.
func (r *robot) legacy(key, value string) infsabot.Drive {
	secret, born := strconv.FormatUint(r.seal.key, 36), strconv.Itoa(r.turn+1)
	return infsabot.CollectDrive(func(yield func(key, value string) bool) {
		if yield(secretKey, secret) && yield(bornKey, born) && value != "" {
			yield(key, value)
		}
	})
}

func writeGoal(place nav.Offset) string {
	return strconv.Itoa(place.East) + " " + strconv.Itoa(place.North)
}

func (r *robot) goal() nav.Offset {
	text, _ := r.me.Drive().Get(goalKey)
	east, north, _ := strings.Cut(text, " ")
	var place nav.Offset
	place.East, _ = strconv.Atoi(east)
	place.North, _ = strconv.Atoi(north)
	return place.Minus(r.here)
}

// round is the deposits that a farmer has dug, oldest first. Each is a stop of
// four digits in base 64: the low bits of its place, and of the turn when it is back.
type round string

const (
	digitBits  = 6
	stopDigits = 4
	roundStops = 8
)

func (r *robot) round() round {
	text, _ := r.me.Drive().Get(roundKey)
	return round(text)
}

func (stops round) len() int { return len(stops) / stopDigits }

// with adds a stop, and forgets the oldest if there are too many.
func (stops round) with(place nav.Offset, back int) round {
	digit := func(n int) byte { return '0' + byte(low(n, digitBits)) }
	stop := [stopDigits]byte{digit(place.East), digit(place.North), digit(back >> digitBits), digit(back)}
	return stops[max(stops.len()+1-roundStops, 0)*stopDigits:] + round(stop[:])
}

// stop returns the way to a stop from a place, and how many turns after turn it is back.
func (stops round) stop(i int, from nav.Offset, turn int) (way nav.Offset, turns int) {
	const half = 1 << (digitBits - 1)
	digit := func(at int) int { return int(stops[i*stopDigits+at] - '0') }
	way.East = latest(digit(0)-from.East, digitBits, half)
	way.North = latest(digit(1)-from.North, digitBits, half)
	return way, low(digit(2)<<digitBits+digit(3)-turn, 2*digitBits)
}
