package workshop

import (
	"context"
	"fmt"
	"slices"

	"regolith/engine"
	"regolith/engine/versions"
	"regolith/engine/words"
	"regolith/render/code"
	"regolith/render/comparing"
	"regolith/render/job"
	"regolith/render/ui"
	"regolith/render/viewer"
)

// history is the dialog of a bot's earlier versions.
type history struct {
	sheet   *sheet
	store   versions.Store
	reading *job.Job[[]versions.Version] // newest first
	list    ui.List

	// chosen is the index of the version that text and diff are of.
	chosen int
	text   string
	diff   *code.Diff
	// compare, unless nil, compares the text with a version.
	compare func(engine.Hash)
}

func newHistory(store versions.Store, s *sheet) *history {
	path := s.document.Path()
	return &history{sheet: s, store: store, chosen: -1, reading: job.Compute(func(context.Context) ([]versions.Version, error) {
		all := store.History(path)
		slices.Reverse(all)
		return all, nil
	})}
}

// show reports whether the dialog is over.
func (h *history) show(c *ui.Context, look code.Look) bool {
	over := false
	c.SetTopic("code.md#your-work-is-kept")
	dismissed := c.Dialog("History of "+words.Name(h.sheet.path), 140*ui.Unit, 80*ui.Unit, func(r ui.Rect) {
		all := h.reading.State()
		switch {
		case all == nil:
			c.Animate()
		case len(*all) == 0:
			c.Paragraph(&r, "Each version that you run is kept here, with its results.", ui.Body.In(ui.Muted))
		default:
			over = h.showVersions(c, r, *all, look)
		}
	})
	return over || dismissed
}

func (h *history) showVersions(c *ui.Context, r ui.Rect, all []versions.Version, look code.Look) (over bool) {
	if h.chosen < 0 {
		// What the user has come to see is most likely the version before this one.
		typed := h.sheet.typed().Hash()
		h.list.Selected = max(slices.IndexFunc(all, func(v versions.Version) bool { return v.Hash != typed }), 0)
		c.Focus("Versions")
	}
	side := r.TakeLeft(33 * ui.Unit)
	c.Round(side, ui.Radius, ui.Backdrop)
	c.List(side.Inset(ui.Unit/2), "Versions", &h.list, len(all), 5.5*ui.Unit, func(i int, row ui.Rect) {
		showVersion(c, row.Pad(ui.Unit, ui.Unit/2), all[i], len(all)-i)
	})
	h.choose(all, max(h.list.Selected, 0))
	version := all[h.chosen]

	foot := r.TakeBottom(ui.Control)
	same := h.diff == nil || h.diff.Added+h.diff.Removed == 0
	restored := c.ButtonRight(&foot, ui.Button{
		Label:    "Restore",
		Icon:     ui.IconUndo,
		Key:      "Enter",
		Kind:     ui.Primary,
		Disabled: same,
		Tip:      "Put this version in the editor. Undo takes that back",
	})
	if restored {
		h.sheet.keepTyped(h.store)
		h.sheet.replace(h.text)
	}
	compare := ui.Button{
		Label:    "Compare",
		Icon:     comparing.Icon,
		Key:      "Ctrl+K",
		Disabled: same,
		Tip:      "Is your code better than this version?",
	}
	compared := h.compare != nil && c.ButtonRight(&foot, compare)
	if compared {
		h.compare(version.Hash)
	}
	const mostResults = 3
	for _, result := range version.Results[:min(len(version.Results), mostResults)] {
		text := fmt.Sprintf("%s · %s, seed %d", words.Capital(resultWords(result)), words.Name(result.Plan.Map), result.Plan.Seed)
		c.Text(r.CutTop(viewer.RowHeight), text, ui.Small.In(ui.Ink))
	}
	switch {
	case h.diff == nil:
		c.Paragraph(&r, "The text of this version is no longer kept.", ui.Body.In(ui.Muted))
	case same:
		c.Paragraph(&r, "This is the code that you have now.", ui.Body.In(ui.Muted))
	default:
		c.Text(
			foot,
			fmt.Sprintf("Since then you have added %s and removed %d.", words.Count(h.diff.Added, "line"), h.diff.Removed),
			ui.Small,
		)
		h.diff.Look = look
		r.CutTop(ui.Unit / 2)
		h.diff.Show(c, r)
	}
	return restored || compared
}

func (h *history) choose(all []versions.Version, index int) {
	if index == h.chosen {
		return
	}
	h.chosen = index
	h.diff = nil
	kept, found := h.store.Text(all[index].Hash)
	if found {
		h.text, found = engine.Source{Text: kept}.Written()
	}
	if found {
		h.diff = code.NewDiff("Differences", syntaxOf(h.sheet.language), h.text, h.sheet.document.Text())
	}
}

func showVersion(c *ui.Context, row ui.Rect, version versions.Version, number int) {
	top := row.CutTop(row.H / 2)
	date := version.FirstPlayed.Local().Format("2 Jan, 15:04")
	c.Text(top.TakeRight(c.Measure(date, ui.Small)), date, ui.Small)
	c.Text(top, fmt.Sprint("Version ", number), ui.Strong)
	if len(version.Results) == 0 {
		c.Text(row, "No finished game", ui.Small)
		return
	}
	c.Text(row, words.Capital(resultWords(version.Results[0])), ui.Small.In(ui.Ink))
}

func resultWords(result versions.Result) string {
	text := outcomeWords(result.Outcome)
	if bots := result.Plan.Bots; len(bots) == 2 && result.Seat < len(bots) {
		text += ", against " + words.Name(bots[1-result.Seat])
	}
	return text
}
