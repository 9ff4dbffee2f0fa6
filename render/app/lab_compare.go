package app

import (
	"slices"

	"regolith/engine/files"
	"regolith/engine/versus"
	"regolith/render/comparing"
	"regolith/render/ui"
)

// showCompareButton cuts its room off the right of the top bar.
func (s *labScreen) showCompareButton(c *ui.Context, bar *ui.Rect) {
	button := ui.Button{
		Label: "Compare", Icon: comparing.Icon, Key: "Ctrl+K", Disabled: len(s.Bots) == 0,
		Tip: "Is a bot better than an earlier version of itself, or than another that is switched on?",
	}
	if !c.ButtonRight(bar, button) {
		return
	}
	s.work.Stop() // The two would share the cores.
	plan := s.commit()
	request := comparing.Request{
		Arena:   s.arena,
		Options: versus.Options{Map: plan.Map, Settings: plan.Settings, Seed: plan.Seed, Maps: min(s.Count, versus.MaxMaps)},
	}
	isBuiltin := func(bot string) bool { return !files.LooksLikePath(bot) }
	own := slices.DeleteFunc(slices.Clone(plan.Bots), isBuiltin)
	for _, bot := range slices.Concat(own, slices.DeleteFunc(plan.Bots, files.LooksLikePath)) {
		request.Subjects = append(request.Subjects, comparing.Subject{Bot: bot})
	}
	s.comparison = comparing.New(s.app, request)
}

func (s *labScreen) showComparison(c *ui.Context) {
	if s.comparison != nil && s.comparison.Show(c) {
		s.comparison.Close()
		s.comparison = nil
	}
}
