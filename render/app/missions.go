package app

import (
	"os"
	"path/filepath"
	"slices"

	"regolith/engine/mission"
	"regolith/engine/words"
	"regolith/render/arenas"
	"regolith/render/campaign"
	"regolith/render/ui"
	"regolith/render/viewer/guide"
)

// campaignScreen is the map of the missions, as one of the app's screens.
type campaignScreen struct{ *campaign.Screen }

func (s campaignScreen) resume() { s.Resume() }

func newCampaign(a *app) campaignScreen {
	play := func(m *mission.Mission) { a.playMission(m, a.Push) }
	return campaignScreen{Screen: campaign.New(a, campaign.Options{Settings: &a.preferences.Settings, Play: play})}
}

// enterMission shows a mission, with the campaign under it to go back to.
func (a *app) enterMission(m *mission.Mission) {
	if !slices.ContainsFunc(a.stack, func(screen ui.Screen) bool {
		_, isCampaign := screen.(campaignScreen)
		return isCampaign
	}) {
		a.Push(newCampaign(a))
	}
	a.playMission(m, a.Push)
}

// playMission gives the screen of a mission to show. A user's mission is read afresh, since its author may be at work on it.
func (a *app) playMission(m *mission.Mission, show func(ui.Screen)) {
	m, err := mission.Load(m.Folder, arenas.Missions())
	if err != nil {
		a.failures = append(a.failures, err)
		return
	}
	options := guide.Options{Mission: m, Parts: a.viewerParts(), Workshop: a.workshopOptions()}
	options.Earlier, options.Next = mission.Gather(arenas.Missions(), a.home).Around(m)
	options.Open = func(next *mission.Mission) { a.playMission(next, a.Replace) }
	screen, err := guide.New(a, options)
	if err != nil {
		a.failures = append(a.failures, err)
		return
	}
	show(screen)
}

// openMission plays a folder that was dropped, and adds a copy to the user's missions if they have none of its name.
func (a *app) openMission(c *ui.Context, folder mission.Folder) {
	m, err := mission.Load(folder, arenas.Missions())
	if err != nil {
		c.Fail(err)
		return
	}
	known := slices.ContainsFunc(mission.Gather(arenas.Missions(), a.home).Missions, func(other *mission.Mission) bool {
		return other.Key() == m.Key()
	})
	kept := filepath.Join(mission.OwnFolder(a.home), filepath.Base(folder.Path))
	if _, err := os.Stat(kept); err != nil && !known {
		if err := m.CopyTo(kept); err != nil {
			c.Fail(err)
		} else {
			c.Toast(words.Printable(m.Title) + " is now in the campaign, under Your own")
		}
	}
	a.enterMission(m)
}
