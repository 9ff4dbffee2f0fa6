// Package viewer is the shell of the screen that shows a game: its playhead, stage, commands and panels.
//
// It knows no arena and starts no bot. What differs between the arenas is behind [View].
// Everything that the user can do is a [Command], from which the buttons, the keys and the page
// of help are all made.
package viewer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/engine/words"
	"regolith/render/prefs"
	"regolith/render/session"
	"regolith/render/sound"
	"regolith/render/ui"
)

// Viewer is the screen. It outlasts the games that it shows, and so do the user's choices in it.
type Viewer struct {
	host    *Host
	newView func(*Host, engine.Arena) View
	tools   []Tool
	// own is nil unless the viewer is alone.
	own func() []Command

	panels   panels
	notices  notices
	captions captions
	series   series
	help     help
	legend   legend
	hearing  hearing
}

// New returns a viewer with no game. Give its Session one.
func New(app ui.App, parts Parts) *Viewer {
	var home files.Home
	if app != nil {
		home = app.Home()
	}
	host := &Host{App: app, Session: session.New(home, parts.Games)}
	host.Sound = cmp.Or[sound.Output](parts.Sound, sound.Silence{})
	host.Settings = cmp.Or(parts.Settings, new(prefs.Defaults()))
	host.Head.pacing.obey(host.Settings, &host.Head.Clock)
	host.Stage.directed = true
	v := &Viewer{host: host, newView: parts.NewView}
	for _, newTool := range parts.Tools {
		tool := newTool(host)
		v.tools = append(v.tools, tool)
		if pane, ok := tool.(CodePane); ok {
			host.Code = pane
		}
	}
	if parts.NewGuide != nil {
		host.Guide = parts.NewGuide(host)
		host.Stage.directed = false
	}
	return v
}

// Session returns what keeps the viewer's game.
func (v *Viewer) Session() *session.Session { return v.host.Session }

// Title implements ui.Screen.
func (v *Viewer) Title() string {
	switch {
	case v.host.Guide != nil:
		return v.host.Guide.Title()
	case v.host.View != nil:
		return v.host.View.Describe().Title
	case v.Session().Problem != nil:
		return "No game"
	}
	return "Loading"
}

// Save implements ui.Saver.
func (v *Viewer) Save() error {
	err := v.Session().Keep()
	if v.host.Code != nil {
		return cmp.Or(err, v.host.Code.Save())
	}
	return err
}

// Keep implements ui.Keeper.
func (v *Viewer) Keep() {
	_ = v.Session().Keep() // Leaving tries again, and tells of a failure.
}

// Close implements ui.Closer. It returns when the bots have stopped and any save has finished.
func (v *Viewer) Close() {
	if v.host.Guide != nil {
		v.host.Guide.Close()
	}
	for _, tool := range v.tools {
		tool.Close()
	}
	if v.host.View != nil {
		v.host.View.Close()
	}
	v.Session().Close()
}

// Frame implements ui.Screen.
func (v *Viewer) Frame(c *ui.Context, r ui.Rect) {
	c.SetTopic("viewer.md")
	host := v.host
	v.takeNews(c)
	if host.View != nil {
		v.advance(c)
		c.SetTopic(host.View.Describe().Topic)
	}
	if host.Guide != nil {
		c.SetTopic(host.Guide.Topic())
	}
	if host.Code != nil {
		host.Code.Update(c)
	}
	switch {
	case host.Guide != nil:
		v.showGuided(c, r)
	case host.View == nil:
		v.showWithoutGame(c, r)
	default:
		v.showGame(c, r)
	}
	host.doChosen()
}

func (v *Viewer) showWithoutGame(c *ui.Context, r ui.Rect) {
	host := v.host
	host.cutTopBar(c, &r, v.Title(), 0)
	if host.Code == nil {
		showWaiting(c, r, host)
		return
	}
	host.listen(c, append(host.Code.Commands().Commands, host.Code.Command()))
	host.Code.ShowBeside(c, &r)
	showWaiting(c, r, host)
	host.Code.ShowOver(c)
}

func (v *Viewer) showGame(c *ui.Context, r ui.Rect) {
	host := v.host
	all := v.commands()
	c.Key(all.Muted...)
	for _, group := range all.groups() {
		host.listen(c, group.Commands)
	}
	showTopBar(c, &r, host, host.View.Describe(), all)
	showFoot(c, &r, host, all)
	if host.Code != nil {
		host.Code.ShowBeside(c, &r)
	}
	withPanels := r
	v.panels.show(c, &r, host, all.Controls == nil)
	showRail(c, &r, host, all.camera, all.Layers)
	host.Stage.director.Cuts = host.Settings.Calm
	beside := v.legend.beside(r)
	host.Stage.show(c, beside, &host.Head, !host.showsResult())
	v.legend.show(c, r, host.View.Board())
	v.captions.show(c, beside, host, all.Controls)
	v.notices.show(c, &r, host)
	showSettled(c, v.legend.beside(r), host)
	if onPhone(c) {
		r = withPanels
	}
	v.showResult(c, r, all)
	v.finishFrame(c, all)
}

// finishFrame shows the dialogs, and what only tests read.
func (v *Viewer) finishFrame(c *ui.Context, all *commandSet) {
	host := v.host
	for _, tool := range v.tools {
		tool.ShowOver(c)
	}
	v.help.show(c, all)
	if all.Escape != nil && c.Key("Esc") {
		all.Escape()
	}
	if c.Outlining {
		c.Note("turn", strconv.Itoa(host.Head.Turn()))
		c.Note("position", host.View.Describe().Digest())
	}
}

func (v *Viewer) takeNews(c *ui.Context) {
	news := v.Session().Update(c.Now())
	if news.Arrived {
		v.adopt(c, v.Session().Game)
	}
	if news.FilesChanged && !v.busy() {
		v.host.Reload()
	}
	if news.Saved != "" {
		c.Toast(fmt.Sprintf("Saved as “%s” in Saved games", words.Name(news.Saved)))
	}
	if news.SaveFailure != nil {
		c.Fail(news.SaveFailure)
	}
}

func (v *Viewer) busy() bool { return slices.ContainsFunc(v.tools, Tool.Busy) }

// adopt shows a game in place of the last.
func (v *Viewer) adopt(c *ui.Context, game *session.Game) {
	host, head := v.host, &v.host.Head
	if host.View == nil {
		host.View = v.newView(host, game.Recording.Plan().Arena)
		host.Stage.board = host.View.Board()
	}
	v.notices = notices{}
	v.captions = captions{}
	v.hearing.heard = 0
	v.series.endedFor = 0
	v.panels.log.errors = errorLines{}
	head.follow(game.Recording)
	if game.Origin != session.Reloaded && game.Origin != session.Branched {
		v.panels.rewind()
		head.begin(game.Origin == session.Opened)
		host.Stage.begin()
	}
	if game.Origin == session.Opened && game.Bookmark() > 0 {
		head.Jump(min(game.Bookmark(), head.Reached()))
		news := "Paused where you saved it. Space plays on; R restarts"
		if host.Alone() {
			news = "Paused at turn " + words.Number(head.Turn())
		}
		v.captions.announce(news, c.Now()+2*captionTime)
	}
	if game.Origin == session.Reloaded {
		v.captions.announce("Reloaded, with the same seed", c.Now()+captionTime)
	}
	host.View.Adopt(game)
	host.View.Show(head.Turn())
	// A result that was put away to see the board stays away after a reload, unless it now tells of a fault.
	host.resultClosed = host.resultClosed && game.Origin == session.Reloaded && host.View.Verdict().Fault == ""
}

// advance lets the frame's time pass.
func (v *Viewer) advance(c *ui.Context) {
	host := v.host
	pacing := &host.Head.pacing
	pacing.obey(host.Settings, &host.Head.Clock)
	pacing.pace.TurnLimit = host.View.Describe().TurnLimit
	pacing.automatic = pacing.automatic && host.Guide == nil // A guide sets the speed itself.
	if host.Head.advance(c.Elapsed()) || v.Session().Loading() {
		c.Animate()
	}
	host.Stage.followReel(&host.Head)
	host.resultClosed = host.resultClosed && host.Head.AtEnd()
	host.View.Show(host.Head.Turn())
	v.hearing.follow(host, host.View.Sounds(), c.Now())
	if v.series.due(c.Elapsed(), v.playingOn() && host.Head.AtEnd()) && !v.Session().Loading() {
		// A new seed is not enough, since some maps ignore it.
		plan := nextSeed(v.Session().Plan)
		plan.Map = host.View.NextMap()
		v.Session().Play(plan)
	}
}

// playingOn reports whether another game will follow this one by itself.
func (v *Viewer) playingOn() bool {
	return v.series.on && !v.host.Manual && v.Session().Problem == nil && !v.busy() && !v.host.resultClosed
}
