package campaign

import (
	"context"
	"errors"
	"slices"
	"time"

	"regolith/engine/timeline"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/infsabot/ladder"
	"regolith/infsabot/roster"
	"regolith/render/job"
	"regolith/render/sound"
	"regolith/render/ui"
)

// lookInterval is how often the bot's file is looked at, for a change made in another editor.
const lookInterval = 2 * time.Second

// climb is the section of the ladder: a tower of rungs, the player's bot, and the rung that is chosen.
type climb struct {
	screen *Screen
	rungs  []roster.Rung
	chosen int
	picker picker

	reading *job.Job[ladder.Record]
	record  ladder.Record
	looking *job.Job[ladder.Lineage]
	lineage ladder.Lineage
	// missing says why the bot's file can't be read.
	missing  error
	nextLook time.Duration
	// versions is never empty. The first is what the file holds, and shown the one whose record is on screen.
	versions []ladder.Version
	shown    int

	playing *job.Job[ladder.Challenge]
	// live is the last state of the challenge that has been taken in, and over whether its end has been.
	live *ladder.Challenge
	over bool

	backdrop backdrop
	previews previews
	about    ui.Scroll
}

func newClimb(screen *Screen) *climb {
	l := &climb{screen: screen, rungs: roster.Ladder(), chosen: -1, previews: previews{}}
	l.recount()
	return l
}

func (*climb) Name() string { return "Ladder" }

// forget makes the next frame read the record and the bots again.
func (l *climb) forget() {
	l.reading.Close()
	l.reading = nil
	l.nextLook = 0
	if l.over {
		l.playing = nil // What it failed with may have been mended.
	}
}

func (l *climb) close() {
	l.playing.Close()
	l.reading.Close()
	l.looking.Close()
}

func (l *climb) store() versions.Store { return versions.In(l.screen.app.Home()) }

func (l *climb) Show(c *ui.Context, r ui.Rect) {
	c.SetTopic("missions.md#the-ladder")
	l.backdrop.show(c, r, launchSite())
	l.update(c)
	if l.chosen < 0 {
		return
	}
	if c.Key("Up") {
		l.choose(c, l.chosen+1)
	}
	if c.Key("Down") {
		l.choose(c, l.chosen-1)
	}
	r = r.Centred(min(r.W-4*ui.Unit, 156*ui.Unit), r.H)
	scene := tower{rungs: l.rungs, record: l.record, version: l.versions[l.shown], rated: l.lastRated(), chosen: l.chosen}
	if l.playing.Running() {
		scene.live = l.live
	}
	if clicked := scene.show(c, r.CutLeft(r.W*0.37)); clicked >= 0 {
		l.choose(c, clicked)
	}
	r.CutLeft(2 * ui.Unit)
	r = r.Centred(r.W, min(r.H-4*ui.Unit, 56*ui.Unit+r.W/8))
	l.showClimber(c, c.Panel(r.CutTop(13*ui.Unit)))
	r.CutTop(1.5 * ui.Unit)
	l.showRung(c, c.Panel(r))
	if l.picker.showBrowser(c) {
		l.botChanged()
	}
}

func (l *climb) choose(c *ui.Context, rung int) {
	l.chosen = max(min(rung, len(l.rungs)-1), 0)
	c.Blur()
}

// lastRated returns the version on screen, or if that has no rating the latest before it that has.
func (l *climb) lastRated() ladder.Version {
	return l.versions[l.shown+max(slices.IndexFunc(l.versions[l.shown:], ladder.Version.Rated), 0)]
}

// update takes in the work that has gone on in the background.
func (l *climb) update(c *ui.Context) {
	if l.reading == nil {
		book := ladder.BookIn(l.screen.app.Home())
		l.reading = job.Start(func(_ context.Context, publish func(ladder.Record)) error {
			publish(book.Read())
			return nil
		})
		l.picker.stale = true
	}
	if l.picker.stale && l.reading.Finished() {
		l.takeRecord(c, *l.reading.State())
	}
	l.follow(c)
	l.lookAtFile(c)
}

func (l *climb) takeRecord(c *ui.Context, record ladder.Record) {
	if len(record.Unreadable) > len(l.record.Unreadable) {
		c.Fail(errors.New(words.Printable(record.Warning())))
	}
	l.record = record
	if l.live != nil {
		l.record = record.With(*l.live)
	}
	if l.chosen < 0 {
		l.chosen = record.Next(l.rungs)
	}
	l.picker.fill(l.screen, record)
	l.recount()
}

func (l *climb) lookAtFile(c *ui.Context) {
	if l.looking.Ended() {
		l.missing = l.looking.Failure()
		if now := l.looking.State(); now != nil && (now.Now != l.lineage.Now || !slices.Equal(now.History, l.lineage.History)) {
			l.lineage = *now
			l.shown = 0
			l.recount()
		}
		l.looking = nil
	}
	if l.looking == nil && l.picker.bot != "" && c.Now() >= l.nextLook {
		store, bot := l.store(), l.picker.bot
		l.nextLook = c.Now() + lookInterval
		l.looking = job.Compute(func(context.Context) (ladder.Lineage, error) { return ladder.ReadLineage(store, bot) })
	}
}

func (l *climb) recount() {
	l.versions = l.record.Versions(l.lineage, l.rungs)
	l.shown = min(l.shown, len(l.versions)-1)
}

// botChanged begins again with the bot that has just been picked. A challenge by the last one stops.
func (l *climb) botChanged() {
	l.playing.Close()
	l.looking.Close()
	if state := l.playing.State(); state != nil && state.Tally().Played() > 0 {
		l.record = l.record.With(*state)
	}
	l.playing, l.live, l.looking, l.missing = nil, nil, nil, nil
	l.lineage = ladder.Lineage{}
	l.nextLook = 0
	l.recount()
}

func (l *climb) challenge() {
	home, bot, rung := l.screen.app.Home(), l.picker.bot, l.rungs[l.chosen]
	l.shown, l.live, l.over = 0, nil, false
	l.playing = job.Start(func(ctx context.Context, publish func(ladder.Challenge)) error {
		return ladder.Play(ctx, home, bot, rung, publish)
	})
}

// follow takes in the challenge's news, with a sound for each win and for the end.
func (l *climb) follow(c *ui.Context) {
	ended, now := l.playing.Ended(), l.playing.State()
	if now != nil && now != l.live {
		if l.live == nil {
			l.nextLook = 0 // It may have built a new version.
		} else if now.Tally().Won > l.live.Tally().Won {
			l.screen.Sound.Play(sound.Cue{Sound: sound.Goal})
		}
		l.live = now
		if now.Tally().Played() > 0 {
			l.record = l.record.With(*now)
			l.recount()
		}
	}
	if !ended || l.over {
		return
	}
	l.over = true
	if now != nil && now.Tally().Played() == 0 {
		l.live = nil
	}
	switch {
	case l.playing.Failure() != nil && now != nil:
		c.Fail(l.playing.Failure())
	case l.playing.Finished() && now.Taken:
		l.screen.Sound.Play(sound.Cue{Sound: sound.Success})
	case l.playing.Finished():
		l.screen.Sound.Play(sound.Cue{Sound: sound.Failure})
	}
}

// watch shows a match with the editor beside it, played by the version that is on screen.
func (l *climb) watch(c ladder.Challenge, m ladder.Match) {
	bot, store := l.picker.bot, l.store()
	if l.versions[l.shown].Now {
		l.screen.Watch(m.Plan(bot, c.Rung))
		return
	}
	l.screen.Revisit(func(ctx context.Context) (timeline.Recording, error) { return ladder.Revisit(ctx, store, bot, c, m) })
}
