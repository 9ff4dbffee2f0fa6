package app

import (
	"context"
	"time"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/infsabot/evolve"
	"regolith/infsabot/record"
	infsaroster "regolith/infsabot/roster"
	"regolith/infsabot/strategy"
	"regolith/render/job"
	"regolith/render/quads"
	"regolith/render/scene"
	"regolith/render/ui"
	"regolith/render/viewport"
)

const (
	// A sample is small enough to read in its panel, and short enough to keep up with the breeding.
	sampleSize, sampleTurns = 22, 200
	// sampleSpeed is a turn for each frame that an idle window draws anyway. More frames would take the breeding's time.
	sampleSpeed   = 10
	sampleStill   = 5 * sampleSpeed
	sampleRest    = time.Second
	sampleCaption = 5 * ui.Unit // The height of the words under the board.
)

// sampleMatch shows the best strategy so far in one short match after another.
type sampleMatch struct {
	next    *job.Job[sample]
	current *job.Job[sample] // Its context keeps the match alive.
	started int
	clock   timeline.Clock
	rested  time.Duration
	camera  viewport.Camera
	list    quads.List
}

// sample is a match with the strategy of some generation as team A.
type sample struct {
	generation int
	opponent   string
	match      *record.Match
	cursor     *record.Cursor
	scene      *scene.Match
}

// startSample starts the match of a number. The opponents and the kinds of map take turns.
func startSample(ctx context.Context, options evolve.Options, progress evolve.Progress, number int) (sample, error) {
	rules, err := infsabot.Settings().Rules(options.Settings)
	if err != nil {
		return sample{}, err
	}
	rules.Size = min(rules.Size, sampleSize)
	rules.TurnLimit = min(rules.TurnLimit, sampleTurns)
	mix, err := infsabot.LoadMix(options.Map)
	if err != nil {
		return sample{}, err
	}
	best, err := strategy.Load(engine.Source{Text: progress.Best})
	if err != nil {
		return sample{}, err
	}
	name := options.Against[number%len(options.Against)]
	opponent, err := infsaroster.Load(ctx, name)
	if err != nil {
		return sample{}, err
	}
	generator := mix[number/len(options.Against)%len(mix)]
	bred := record.Entrant{Name: files.Stem(progress.Out), Player: infsabot.Each(best)}
	match, err := record.Start(ctx, generator.Setup(rules, engine.RandomSeed()), generator.Name, bred, opponent)
	if err != nil {
		return sample{}, err
	}
	return sample{
		generation: progress.Generation, opponent: words.Name(name), match: match, cursor: match.Cursor(), scene: scene.NewMatch(match),
	}, nil
}

func endSample(work *job.Job[sample]) {
	work.Close()
	if ended := work.State(); ended != nil {
		ended.match.Close()
	}
}

func (m *sampleMatch) close() {
	endSample(m.next)
	endSample(m.current)
}

// keepUp replaces a match that has been over for a while, or that couldn't start. The last stays up until the next is ready.
func (m *sampleMatch) keepUp(options evolve.Options, progress evolve.Progress) {
	if m.next.Ended() {
		endSample(m.current)
		m.current = m.next
		m.next = nil
		m.rested = 0
		m.clock = timeline.Clock{Speed: sampleSpeed, Playing: true}
	}
	if m.next == nil && (m.current == nil || m.rested > sampleRest) {
		number := m.started
		m.started++
		m.next = job.Compute(func(ctx context.Context) (sample, error) { return startSample(ctx, options, progress, number) })
	}
}

func (m *sampleMatch) show(c *ui.Context, r ui.Rect, options evolve.Options, progress evolve.Progress, calm bool) {
	m.keepUp(options, progress)
	shown := m.current.State()
	if shown == nil {
		if m.current != nil {
			m.rested += c.Elapsed()
			c.Text(r, "The match can't be shown", ui.Small.Centre())
		}
		return
	}
	done, last := shown.match.Done(), shown.match.Turns()
	shown.match.Want(m.clock.Turn() + sampleSpeed)
	m.clock.Advance(c.Elapsed(), last)
	if done && m.clock.Turn() >= last {
		m.rested += c.Elapsed()
	}
	turn, fraction := m.clock.Turn(), m.clock.Fraction()
	if calm { // A few stills of the match.
		turn -= turn % sampleStill
		fraction = 1
	}
	frame := shown.cursor.Frame(turn)

	caption := r.CutBottom(sampleCaption)
	names := [2]string{"Best of generation " + words.Number(shown.generation), words.Printable(shown.opponent)}
	for team, name := range names {
		row := caption.CutTop(sampleCaption / 2)
		teamMarker(c, &row, infsabot.Team(team))
		c.Text(row.TakeRight(7*ui.Unit), "dug "+words.Number(frame.After.Dug[team]), ui.Small.Right())
		c.Text(row, name, ui.Small.In(ui.Ink))
	}
	r.CutBottom(ui.Unit / 2)
	c.Tip(r, "A short match of the best so far", "")
	side := min(r.W, r.H)
	m.camera.Resize(c.Device(r.Centred(side, side)), shown.scene.Board())
	look := scene.MatchOptions{Territory: true, Playback: scene.Playback{Speed: sampleSpeed, Calm: calm}}
	shown.scene.Draw(&m.list, frame, fraction, m.camera, look)
	c.Scene(&m.list)
}
