package app

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"regolith/engine/mission"
	"regolith/engine/timeline"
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
	var screen *campaign.Screen
	arena := arenas.Infsabot()
	screen = campaign.New(a, campaign.Options{
		Settings: &a.preferences.Settings,
		Sound:    a.sound,
		Play:     func(m *mission.Mission) { a.playMission(m, a.Push) },
		Watch:    a.edit,
		Revisit:  func(start func(context.Context) (timeline.Recording, error)) { a.pushViewer(true).Revisit(start) },
		OwnBots: func() (paths []string) {
			for _, bot := range ownBeginnings(arena.Bots, a.home.Bots(arena.Name), nil) {
				paths = append(paths, bot.own)
			}
			return paths
		},
		NewBot: func() {
			a.Push(newNewBot(a, []*arenas.Arena{arena}, func(_ *arenas.Arena, path string) {
				screen.Drop(path)
				a.Back()
			}))
		},
	})
	return campaignScreen{Screen: screen}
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
