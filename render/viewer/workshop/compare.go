package workshop

import (
	"slices"

	"regolith/engine"
	"regolith/engine/catalogue"
	"regolith/engine/versus"
	"regolith/render/comparing"
)

// compare opens the dialog that compares the text, as it is typed, with a version: the latest other one if hash is empty.
func (w *Workshop) compare(hash engine.Hash) {
	s, plan := w.current(), w.host.Session.Plan
	subject := comparing.Subject{Bot: s.path}
	switch {
	case !s.unsaved():
	case s.language.Kit == nil:
		subject.Unsaved = new(s.typed().Text)
	case !s.save(): // A compiler reads the file.
		return
	}
	request := comparing.Request{
		Arena: w.arena, Subjects: []comparing.Subject{subject}, Version: hash,
		Options: versus.Options{Map: plan.Map, Settings: plan.Settings, Seed: 1},
		Watch: func(plan engine.Plan, seat int) {
			w.host.Choose(func() {
				if s.save() {
					w.seat = seat
					w.host.Session.Play(plan)
				}
			})
		},
	}
	if other := w.sheets[len(w.sheets)-1-w.seat]; other != s {
		request.Opponent = plan.Bots[len(w.sheets)-1-w.seat]
	}
	if len(w.arena.Seats) > 1 && slices.Contains(catalogue.Names(w.arena.Maps), plan.Map) {
		request.Options.Map = "" // Many maps say more than one kind, and the default is the same for every seed.
	}
	w.comparison = comparing.New(w.host.App, request)
}
