package app

import (
	"errors"
	"io/fs"
	"os"

	"regolith/engine/files"
	"regolith/render/arenas"
	"regolith/render/ui"
)

const welcomeHeight = 47 * ui.Unit

// isFirstLaunch reports whether no version of the app has been used with this folder.
func isFirstLaunch(home files.Home) bool {
	_, err := os.Stat(home.Path(preferencesFile))
	return errors.Is(err, fs.ErrNotExist)
}

// showWelcome stands in place of the menu until a new player has chosen a way in.
func (h *homeScreen) showWelcome(c *ui.Context, r ui.Rect) {
	r.CutTop(4 * ui.Unit)
	learn := ui.Button{Label: "Learn to play", Icon: ui.IconStar, Key: "Enter", Kind: ui.Primary}
	if c.Card(r.TakeTop(11*ui.Unit), learn, "Short missions. No experience needed.") {
		h.welcoming = false
		h.app.enterMission(h.standing.Next())
	}
	if c.Card(r.TakeTop(11*ui.Unit), ui.Button{Label: "Just watch", Icon: ui.IconEye, Key: "W"}, "Two swarms fight it out.") {
		h.welcoming = false
		h.app.Watch(setupForm(h.app, arenas.Infsabot()).plan())
	}
	if c.Button(r.TakeTop(bigControl), ui.Button{Label: "Show me everything", Key: "Esc", Kind: ui.Quiet}) {
		h.welcoming = false
	}
}
