package workshop

import (
	"context"
	"fmt"
	"math"

	"regolith/engine/explain"
	"regolith/engine/timeline"
	"regolith/engine/words"
	"regolith/render/code"
	"regolith/render/job"
	"regolith/render/ui"
	"regolith/render/viewer"
	"regolith/sprites"
)

// profiling is how a profile stands: the share of the turns that it has been through, and at its end the profile.
type profiling struct {
	share   float64
	profile *explain.Profile
}

// profiler finds where the steps of a whole game went.
type profiler struct {
	job *job.Job[profiling]
	// editor is the one whose text is profiled.
	editor *code.Editor
}

func (p *profiler) on() bool { return p.job != nil }

func (p *profiler) stop() {
	p.job.Stop()
	*p = profiler{}
}

func (p *profiler) toggle(explainer explain.Explainer, game timeline.Recording, editor *code.Editor) {
	if p.on() {
		p.stop()
		return
	}
	p.editor = editor
	p.job = job.Start(func(ctx context.Context, publish func(profiling)) error {
		timeline.PlayTo(ctx, game, viewer.TheEnd)
		profile, err := explainer.Profile(ctx, func(done, total int) { publish(profiling{share: shareOf(done, total)}) })
		publish(profiling{share: 1, profile: profile})
		return err
	})
}

func (p *profiler) update(c *ui.Context, head *viewer.Playhead, editor *code.Editor) {
	if err := p.job.Failure(); err != nil {
		c.Fail(err)
		p.stop()
	}
	if editor != p.editor {
		p.stop()
	}
	if p.job.Running() {
		head.WantAll()
	}
}

// profile returns nil until there is one.
func (p *profiler) profile() *explain.Profile {
	if !p.job.Finished() {
		return nil
	}
	return p.job.State().profile
}

// profileSummary is a profile in a line.
func profileSummary(profile *explain.Profile) string {
	text := words.Number(profile.Steps()/max(profile.Decisions, 1)) + " steps a decision. "
	if never := len(profile.NeverRan()); never > 0 {
		text += words.Count(never, "line") + " never ran."
	} else {
		text += "Every line ran."
	}
	return text + " " + profile.Caveat
}

// profileMarks shades each line by its steps.
func profileMarks(profile *explain.Profile) map[int]code.Mark {
	total, most := max(profile.Steps(), 1), 1
	for _, cost := range profile.Lines {
		most = max(most, cost.Steps)
	}
	marks := map[int]code.Mark{}
	for line, cost := range profile.Lines {
		if cost.Runs == 0 {
			marks[line] = code.Mark{
				Dim:    true,
				Icon:   ui.IconClose,
				Colour: ui.Muted,
				Note:   "never ran",
				Inline: true,
				Tip:    "This line never ran",
			}
			continue
		}
		share := words.Percent(float64(cost.Steps)/float64(total), 0)
		mark := code.Mark{
			// The root lets a line with a few percent still show.
			Background: ui.Fade(sprites.Rust.Opaque(), 0.55*math.Sqrt(float64(cost.Steps)/float64(most))),
			Tip:        fmt.Sprintf("Ran %s, for %s: %s of all", words.Count(cost.Runs, "time"), words.Count(cost.Steps, "step"), share),
		}
		if 100*cost.Steps >= total {
			mark.Note = share + " of the steps"
			mark.Inline = 20*cost.Steps < total
		}
		marks[line] = mark
	}
	return marks
}
