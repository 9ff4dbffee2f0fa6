package guide

import (
	"context"
	"slices"
	"time"

	"regolith/engine"
	"regolith/engine/mission"
	"regolith/engine/timeline"
	"regolith/render/job"
	"regolith/render/session"
	"regolith/render/sound"
	"regolith/render/ui"
	"regolith/render/viewer"
	"regolith/rover/record"
)

// lookTime is how long the end of one game shows before the map that failed takes its place.
const lookTime = 900 * time.Millisecond

// attempt judges the code of the game on show, and keeps the verdict back until that game has been watched.
type attempt struct {
	*guide
	game *session.Game
	// source is the code that is being judged.
	source engine.Source
	// watching gives the game on show in the terms of goals, and checking the verdict on its code over all the maps.
	watching *job.Job[mission.Game]
	checking *job.Job[mission.Verdict]
	observed *mission.Game
	verdict  *mission.Verdict
	// outcome is nil until the verdict has been told.
	outcome *outcome
	// idle tells that the game is only there to be looked at, as when the mission has just opened.
	idle bool
	// begun tells that the code has loaded or failed to, so any game from now on is one that the player asked for.
	begun bool
	// visiting is the failure that the next game is being played to show.
	visiting *mission.Failure
	// starsShown and bestShown are the record, less what has not been told yet.
	starsShown int
	bestShown  *int
	// ticked counts the goals that are met at the turn on show, and edits the actions by hand that have been judged.
	ticked, edits int
}

func (a *attempt) update(c *ui.Context) {
	if a.game == nil {
		a.starsShown = a.journal.record.Stars
		a.bestShown = a.journal.record.Best
		a.begun = a.begun || a.host.Session.Problem != nil
	}
	if game := a.host.Session.Game; game != a.game {
		a.adopt(game)
	}
	if a.game == nil {
		return
	}
	a.host.Head.WantAll()
	a.idle = a.idle && !a.host.Head.Playing && a.host.Head.Turn() == 0
	if a.Mission.ByHand {
		a.followHand()
	} else {
		a.takeWork(c)
	}
	a.chime()
	judged := a.verdict != nil && a.observed != nil // Either job may finish first.
	if a.outcome == nil && judged && a.host.Head.AtEnd() && !a.idle && !a.host.Session.Loading() {
		a.tell(c)
	}
	if a.outcome != nil && a.outcome.leavesAt > 0 {
		c.Animate()
		if c.Now() >= a.outcome.leavesAt {
			a.showFailure()
		}
	}
}

func (a *attempt) adopt(game *session.Game) {
	first, visiting := !a.begun, a.visiting
	a.begun = true
	a.game = game
	a.visiting = nil
	a.observed = nil
	a.edits = -1
	a.idle = first && !a.Mission.ByHand
	if a.Mission.ByHand {
		return
	}
	m, round, bot := a.Mission, a.maps.round(game.Recording.Plan().Seed), a.maps.takeBot(game.Recording)
	a.watching.Stop()
	a.watching = job.Compute(func(ctx context.Context) (mission.Game, error) {
		timeline.PlayTo(ctx, game.Recording, viewer.TheEnd)
		return m.Observe(round, game.Recording, bot.Source), ctx.Err()
	})
	switch {
	case visiting != nil && visiting.Round == round && a.outcome != nil && a.source == bot.Source:
		a.host.Head.Jump(visiting.Turn)
		return
	case first:
		a.host.Head.Jump(0)
	}
	a.panel.makeRoom(!first)
	a.withdraw()
	a.source = bot.Source
	a.checking.Stop()
	a.checking = job.Compute(func(ctx context.Context) (mission.Verdict, error) { return check(ctx, m, bot, round) })
}

// check draws other fresh maps each time, but keeps the one on show, which the player may be at work on.
func check(ctx context.Context, m *mission.Mission, bot mission.Bot, shown mission.Round) (mission.Verdict, error) {
	return m.Check(ctx, bot, func() ([]mission.Round, error) {
		rounds, err := m.Deal(ctx, engine.RandomSeed())
		if err == nil && shown.Fresh {
			rounds[0] = shown
		}
		return rounds, err
	})
}

// withdraw takes back the verdict, which was of another game.
func (a *attempt) withdraw() {
	a.verdict = nil
	a.outcome = nil
}

func (a *attempt) takeWork(c *ui.Context) {
	if a.observed == nil && a.watching.Finished() {
		a.observed = a.watching.State()
		a.pace(a.observed.Turns)
	}
	if a.verdict == nil && a.checking.Finished() {
		a.verdict = a.checking.State()
		if !a.idle {
			a.journal.add(mission.Earn(*a.verdict)) // It counts even if the player doesn't watch to the end.
		}
	}
	if a.watching.Running() || a.checking.Running() {
		c.Animate()
	}
}

// followHand judges a run by hand after each action, and ends it once nothing is left to do.
func (a *attempt) followHand() {
	if a.edits == a.game.Edits() {
		return
	}
	a.edits = a.game.Edits()
	run := a.game.Recording.(*record.Run)
	advanced := a.observed != nil && run.Turns() > a.observed.Turns
	observe := func() *mission.Game { return new(a.Mission.Observe(a.maps.own[0], run, engine.Source{})) }
	a.observed = observe()
	toReach := func(goal mission.Goal) bool { return !goal.AtMost && !a.observed.Standing(goal).Met }
	if advanced && !slices.ContainsFunc(a.Mission.Goals, toReach) {
		run.Hand().Stop()
		a.observed = observe()
	}
	asItStands := *a.observed
	asItStands.Over = true
	a.withdraw()
	a.verdict = new(a.Mission.Judge([]mission.Game{asItStands}, nil))
	a.journal.add(mission.Earn(*a.verdict))
}

// chime sounds each goal as it is met.
func (a *attempt) chime() {
	ticked := 0
	for i := range a.Mission.Goals {
		if a.liveMark(i) == met {
			ticked++
		}
	}
	if ticked > a.ticked && a.outcome == nil && !a.idle && !a.host.Head.AtEnd() {
		a.host.Sound.Play(sound.Cue{Sound: sound.Goal})
	}
	a.ticked = ticked
}

func (a *attempt) tell(c *ui.Context) {
	a.journal.add(mission.Earn(*a.verdict))
	a.outcome = newOutcome(a, c.Now())
	a.starsShown = a.journal.record.Stars
	a.bestShown = a.journal.record.Best
	a.panel.open(resultPage)
	if a.verdict.Stars == 0 {
		a.host.Sound.Play(sound.Cue{Sound: sound.Failure})
	}
	sound.Stars(a.host.Sound, a.verdict.Stars, starGap, starGap)
	// The worst game of an average is no failure in itself, so that one waits to be asked for.
	if failure := a.verdict.Failure; failure != nil && failure.Round != a.observed.Round && !failure.OnAverage {
		a.outcome.leavesAt = c.Now() + lookTime
	}
}

// showFailure goes to the map and the turn that the verdict speaks of.
func (a *attempt) showFailure() {
	failure := a.outcome.Failure
	a.outcome.leavesAt = 0
	if failure.Round.Seed == a.game.Recording.Plan().Seed {
		a.host.Head.Jump(failure.Turn)
	} else {
		a.playOn(failure.Round, failure)
	}
}

// playOn plays the code on another map. To show a failure, the verdict stays.
func (a *attempt) playOn(round mission.Round, toShow *mission.Failure) {
	a.visiting = toShow
	a.host.Session.Play(a.maps.plan(a.host.Session.Plan, round))
}

// problem returns why there can be no verdict, if there can't.
func (a *attempt) problem() error {
	if a.host.Session.Loading() {
		return nil
	}
	if a.host.Session.Problem != nil {
		return a.host.Session.Problem
	}
	return a.checking.Failure()
}

func (a *attempt) close() {
	a.watching.Close()
	a.checking.Close()
}
