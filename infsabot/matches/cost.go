package matches

import (
	"math/bits"
	"time"

	"regolith/engine/batch"
	"regolith/engine/cache"
	"regolith/engine/files"
	"regolith/engine/wire"
)

// Until a bot has been timed, its side is taken to cost what these do on the default board.
const (
	scriptCost = 5 * time.Second
	otherCost  = 20 * time.Millisecond
	// defaultWork is the default board's squares times its turns.
	defaultWork = 75 * 75 * 1000
)

// average is the mean of some durations.
type average struct {
	sum   time.Duration
	count int
}

func (a average) with(d time.Duration) average { return average{sum: a.sum + d, count: a.count + 1} }

func (a average) mean() time.Duration { return a.sum / time.Duration(a.count) }

func (b *Bot) isScript() bool { return files.Ext(b.Source.Path) == ".star" }

// costKey goes by name, since an edit seldom changes a bot's speed much.
func (b *Bot) costKey() cache.Key { return cache.KeyOf("cost", b.Name) }

// Costs returns about how long each bot's side of a match keeps a core busy.
// timed is false if that is only a guess for some bot that is not out.
func (u *Umpire) Costs(bots []*Bot) (costs []time.Duration, timed bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	costs = make([]time.Duration, len(bots))
	timed = true
	for i, bot := range bots {
		cost, known := u.costOf(bot)
		costs[i] = cost
		timed = timed && (known || bot.Out())
	}
	return costs, timed
}

func (u *Umpire) costOf(bot *Bot) (cost time.Duration, timed bool) {
	if bot.cost.count > 0 {
		return bot.cost.mean(), true
	}
	if data, ok := u.cache.Get(bot.costKey(), 0); ok {
		return max(time.Duration(wire.NewReader(data).Int()), 1), true
	}
	if usual := u.usual[bot.isScript()]; usual.count > 0 {
		return usual.mean(), true
	}
	guess := otherCost
	if bot.isScript() {
		guess = scriptCost
	}
	// Few matches last much longer than the default limit, however high theirs is.
	work := float64(u.rules.Size*u.rules.Size) * float64(min(u.rules.TurnLimit, 5000))
	return time.Duration(float64(guess)*work/defaultWork) + time.Microsecond, false
}

// learn shares the time that a match took between its bots, as their costs so far suggest.
func (u *Umpire) learn(f Fixture, took time.Duration) {
	took = took * time.Duration(batch.Cores(u.terms.Jobs)) / time.Duration(batch.Jobs(u.terms.Jobs))
	u.mu.Lock()
	defer u.mu.Unlock()
	var costs [2]time.Duration
	for team, bot := range f.Bots {
		costs[team], _ = u.costOf(bot)
	}
	for team, bot := range f.Bots {
		share := time.Duration(float64(took)*float64(costs[team])/float64(costs[0]+costs[1])) + 1
		bot.cost = bot.cost.with(share)
		u.usual[bot.isScript()] = u.usual[bot.isScript()].with(share)
		if bits.OnesCount(uint(bot.cost.count)) == 1 { // Ever less often, as the mean settles.
			u.cache.Put(bot.costKey(), 0, wire.AppendInt(nil, int(bot.cost.mean())))
		}
	}
}
