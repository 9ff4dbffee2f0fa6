package viewer

import (
	"slices"

	"regolith/render/ui"
)

// Guide makes a lesson of the viewer. It takes the place of the panels, the notices, the result, and the commands that choose or keep games.
type Guide interface {
	Title() string
	// Topic links to the part of the manual that helps with the lesson.
	Topic() string
	// Update is called in each frame before anything is shown, also while there is no game.
	Update(c *ui.Context)
	Commands() Group
	// Play returns what stands in place of the usual command to play or pause.
	Play(usual Command) Command
	// ShowBar fills what is left of the top bar.
	ShowBar(c *ui.Context, bar ui.Rect)
	// ShowBeside cuts its room off r. It may show the viewer's pages among its own.
	ShowBeside(c *ui.Context, r *ui.Rect, pages []Page)
	Close()
}

// TakePage returns the name of the page that has been opened since the last call, or "". It is for a Guide.
func (h *Host) TakePage() string {
	page := h.page
	h.page = ""
	return page
}

// SpeedFor returns the slowest speed that plays so many turns in so many seconds.
func SpeedFor(turns, seconds int) int {
	i, _ := slices.BinarySearch(speeds[:], (turns+seconds-1)/seconds)
	return speeds[i]
}

// roomForRail is the least of a guided board that is worth a rail beside it.
var roomForRail = ui.Point{X: 50 * ui.Unit, Y: 50 * ui.Unit}

func (v *Viewer) showGuided(c *ui.Context, r ui.Rect) {
	host, guide := v.host, v.host.Guide
	guide.Update(c)
	bar := c.TopBar(&r, host.App, guide.Title())
	if host.View == nil {
		host.listen(c, slices.Concat(guide.Commands().Commands, host.Code.Commands().Commands))
		guide.ShowBar(c, bar)
		host.Code.ShowBeside(c, &r)
		guide.ShowBeside(c, &r, nil)
		host.Code.ShowOver(c)
		return
	}
	all := v.commands()
	all.guide = guide.Commands()
	all.play = guide.Play(all.play)
	c.Key(all.Muted...)
	for _, group := range all.groups() {
		host.listen(c, group.Commands)
	}
	for _, cmd := range []Command{all.help, all.settings, v.legend.command()} {
		host.ShowIcon(c, bar.CutRight(ui.Control), cmd, ui.Quiet)
	}
	c.Fill(bar.TakeRight(ui.Unit).Centred(1, 2.5*ui.Unit), ui.Border)
	guide.ShowBar(c, bar)
	showFoot(c, &r, host, all)
	host.Code.ShowBeside(c, &r)
	besideCode := r
	guide.ShowBeside(c, &r, v.panels.guidedPages(host, all.Controls == nil))
	if r.W >= roomForRail.X && r.H >= roomForRail.Y {
		showRail(c, &r, host, all.camera, all.Layers)
		besideCode = r
	}
	host.Stage.director.Cuts = host.Settings.Calm
	host.Stage.show(c, r, &host.Head, true)
	if all.Controls != nil {
		v.captions.show(c, r, host, all.Controls)
	}
	v.legend.show(c, besideCode, host.View.Board())
	v.finishFrame(c, all)
}

// guidedPages returns the view's pages, and the log if it has anything.
func (p *panels) guidedPages(host *Host, seekable bool) []Page {
	pages := host.View.Panels().Pages
	if len(host.View.Log()) == 0 {
		return pages
	}
	return append(pages, Page{Name: LogPage, Show: func(c *ui.Context, r ui.Rect) { p.log.show(c, r, host, seekable) }})
}
