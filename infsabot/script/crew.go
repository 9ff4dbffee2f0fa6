package script

import (
	"time"

	"regolith/engine/sandbox"
)

// When to take on another worker. Work is measured in steps, and a million take about 20 ms.
const (
	maxCrew = 8
	// leastShare is the work for each worker in a turn that is worth the talk between them.
	leastShare = 10_000
	// workPerHire is how much there must have been since the last worker was started, which takes as long as a million.
	workPerHire = 1_000_000
	// patience is how far keeping the copies of the game in step may outrun the deciding, before it is left to one worker.
	patience = 100 * time.Millisecond
)

// crew is the workers of one side. Each has a share of the team, in the order that robots are stored.
type crew struct {
	members []*member
	most    int
	hire    func() (*sandbox.Session, error)
	// sinceHire is the work since the last worker was started.
	sinceHire int
	// loss is how far the following has lately outrun the deciding.
	loss time.Duration
}

type member struct {
	session *sandbox.Session
	// end is where its share ends, on a scale up to wholeTeam.
	end int
	// account is of the last turn, and its orders lie between these offsets in the team's.
	account                account
	ordersStart, ordersEnd int
}

func (c *crew) start(index int) int {
	if index == 0 {
		return 0
	}
	return c.members[index-1].end
}

// review adjusts the shares to the last turn's accounts, and reports whether another worker would help.
func (c *crew) review() (wantsMore bool) {
	work, heavy := 0, false
	for _, m := range c.members {
		work += m.account.work()
		heavy = heavy || m.account.heavy
		c.loss += m.account.following - m.account.deciding
	}
	c.loss = max(c.loss, -patience)
	c.sinceHire += work
	if heavy || c.loss > patience {
		c.disband()
	}
	c.balance(work)
	return len(c.members) < c.most && work >= leastShare*(len(c.members)+1) && c.sinceHire >= workPerHire
}

// disband leaves the team to the first worker for good.
func (c *crew) disband() {
	for _, m := range c.members[1:] {
		m.session.Kill()
	}
	c.members = c.members[:1]
	c.members[0].end = wholeTeam
	c.most = 1
}

// balance moves each border part of the way to where the work would have been even. Older robots come first, and may cost more or less.
func (c *crew) balance(work int) {
	const damping = 4
	var ends [maxCrew]int
	at, before := 0, 0
	for i := range len(c.members) - 1 {
		wanted := work * (i + 1) / len(c.members)
		for ; before+c.members[at].account.work() < wanted; at++ {
			before += c.members[at].account.work()
		}
		width := c.members[at].end - c.start(at)
		even := c.start(at) + width*(wanted-before)/max(c.members[at].account.work(), 1)
		ends[i] = c.members[i].end + (even-c.members[i].end)/damping
	}
	for i := range len(c.members) - 1 {
		c.members[i].end = ends[i]
	}
}

// grow starts another worker from a position. If there is none, or the worker doesn't start, the crew stays as it is for good.
func (c *crew) grow(position []byte) {
	c.sinceHire = 0
	var session *sandbox.Session
	if len(position) > 0 {
		session, _ = c.hire() // The others can do without it.
	}
	if session == nil {
		c.most = len(c.members)
		return
	}
	session.Send(append([]byte{restoreCommand}, position...))
	for _, m := range c.members {
		m.end = m.end * len(c.members) / (len(c.members) + 1)
	}
	c.members = append(c.members, &member{session: session, end: wholeTeam})
}
