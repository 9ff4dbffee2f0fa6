package guide

import (
	"context"
	"fmt"
	"hash/crc32"
	"math"
	"strings"

	"regolith/engine/words"
	"regolith/infsabot/evolve"
	"regolith/infsabot/missions"
	"regolith/infsabot/strategy"
	"regolith/render/job"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// breeder evolves a strategy for the mission, and puts the best in the editor.
type breeder struct {
	*guide
	work *job.Job[evolve.Progress]
	// pending tells that the work's best has yet to be played.
	pending bool
}

func (b *breeder) start() {
	m := b.Mission
	// An evolution goes on from its checkpoint, which a change to the mission's game would make useless.
	game := crc32.ChecksumIEEE(fmt.Append(nil, m.Opponent, m.Rounds()[0].Map, m.Settings))
	out := fmt.Sprintf("%s-bred-%08x%s", strings.TrimSuffix(b.journal.progress.CodePath(m), strategy.Ext), game, strategy.Ext)
	options := missions.Breeding(m, out, 1)
	options.Generations = math.MaxInt32
	b.pending = true
	b.panel.open(breedPage)
	b.work = job.Start(func(ctx context.Context, publish func(evolve.Progress)) error {
		options.Progress = publish
		_, err := evolve.Run(ctx, options)
		return err
	})
}

func (b *breeder) update(c *ui.Context) {
	if !b.pending || !b.work.Ended() {
		return
	}
	b.pending = false
	if err := b.work.Failure(); err != nil {
		c.Fail(err)
	} else if progress := b.work.State(); progress != nil {
		b.pupil.Replace(progress.Best)
		b.pupil.Run()
	}
}

func (b *breeder) showButton(c *ui.Context, row ui.Rect) {
	command := viewer.Command{Label: "Start breeding", Icon: ui.IconEvolve, Do: b.start}
	if b.work.Running() {
		command = viewer.Command{Label: "Stop, and play the best", Icon: ui.IconStop, Do: b.work.Stop}
	}
	b.host.ShowButton(c, row.TakeLeft(c.ButtonWidth(command.Button(ui.Primary))), command, ui.Primary)
	if progress := b.work.State(); progress != nil {
		c.Text(row, "Generation "+words.Number(progress.Generation), ui.Body.In(ui.Muted))
	}
}

func (b *breeder) show(c *ui.Context, r ui.Rect) {
	b.showButton(c, r.TakeBottom(buttonHeight))
	var history []float64
	if progress := b.work.State(); progress != nil {
		history = progress.History
	}
	c.Chart(r.CutTop(min(r.H, 30*ui.Unit)), ui.Chart{
		Label: "Fitness; 0.5 is level with the rival", XName: "Generation", Span: 10, Cursor: -1, Marks: []float64{0.5, 1},
		Lines: []ui.Line{ui.Values("best", ui.Accent, history)},
	})
}
