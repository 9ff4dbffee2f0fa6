package campaign

import (
	"fmt"
	"os"
	"slices"

	"regolith/engine/mission"
	"regolith/engine/words"
	"regolith/infsabot/ladder"
	"regolith/render/arenas"
	"regolith/render/ui"
	"regolith/sprites"
)

// picker is the choice among the player's Infsabot bots.
type picker struct {
	// bot is empty while the player has none.
	bot     string
	paths   []string
	options []ui.Option
	// stale is set until it has been filled with what is on disk now.
	stale   bool
	browser *ui.Browser
}

// fill lists the bots that have made a challenge, the latest first, then the others, and then the code of missions with stars.
func (p *picker) fill(s *Screen, record ladder.Record) {
	p.paths, p.options, p.stale = nil, nil, false
	for _, c := range slices.Backward(record.Challenges) {
		p.offer(c.Bot, "")
	}
	for _, path := range s.OwnBots() {
		p.offer(path, "")
	}
	for _, m := range slices.Backward(s.standing.Missions) {
		if m.Arena.Name == arenas.Infsabot().Name && s.standing.recordOf(m).Stars > 0 {
			p.offer(mission.ProgressIn(s.app.Home()).CodePath(m), "Your code for “"+words.Printable(m.Title)+"”")
		}
	}
	if p.bot == "" && len(p.paths) > 0 {
		p.bot = p.paths[0]
	}
	p.offer(p.bot, "")
}

func (p *picker) offer(path, detail string) {
	if slices.Contains(p.paths, path) {
		return
	}
	if _, err := os.Stat(path); err == nil {
		p.paths = append(p.paths, path)
		p.options = append(p.options, ui.Option{Label: words.Printable(words.Base(path)), Detail: detail})
	}
}

func (p *picker) pick(path string) {
	p.offer(path, "")
	p.bot = path
}

// show reports whether another bot was picked.
func (p *picker) show(c *ui.Context, row ui.Rect, newBot func()) bool {
	browse, add := row.TakeRight(ui.Control), row.TakeRight(ui.Control)
	chosen := slices.Index(p.paths, p.bot)
	changed := false
	if len(p.paths) == 0 {
		c.Text(row, "You have no swarm yet.", ui.Strong)
	} else if c.Dropdown(row, "Your bot", p.options, &chosen) {
		changed = p.bot != p.paths[chosen]
		p.bot = p.paths[chosen]
		c.Blur() // So that Enter is the challenge's again.
	}
	if c.IconButton(add, ui.Button{Label: "New bot", Icon: ui.IconPlus, Key: "N"}) {
		newBot()
	}
	if c.IconButton(browse, ui.Button{Label: "Browse for a bot", Icon: ui.IconFolder}) {
		p.browser = &ui.Browser{Title: "Choose a bot", Folder: ".", Endings: arenas.Infsabot().Bots.Endings()}
	}
	return changed
}

// showBrowser shows the file dialog while it is open, and reports whether a bot was picked.
func (p *picker) showBrowser(c *ui.Context) bool {
	if p.browser == nil {
		return false
	}
	path, answer := c.Browse(p.browser)
	if answer != ui.Undecided {
		p.browser = nil
	}
	if answer == ui.Yes {
		p.pick(path)
	}
	return answer == ui.Yes
}

// showClimber shows the player's bot, its versions and its rating.
func (l *climb) showClimber(c *ui.Context, r ui.Rect) {
	portrait := r.TakeLeft(7*ui.Unit).Centred(7*ui.Unit, 7*ui.Unit)
	c.Sprite(portrait.Inset(-2*ui.Unit), sprites.Glow, 0, sprites.TeamA.Light(0.3))
	showRobot(c, portrait)
	r.CutLeft(ui.Unit / 2)
	l.showRating(c, r.TakeRight(21*ui.Unit))
	r = r.Centred(r.W, 2*ui.Control+ui.Unit)
	if l.picker.show(c, r.TakeTop(ui.Control), l.screen.NewBot) {
		l.botChanged()
	}
	if l.picker.bot == "" {
		c.Text(r, "Begin one, or drop its file here.", ui.Body.In(ui.Muted))
		return
	}
	options := make([]ui.Option, len(l.versions))
	for i, v := range l.versions {
		options[i] = ui.Option{Label: v.Title(), Detail: v.Summary()}
	}
	if c.Dropdown(r, "Version", options, &l.shown) {
		c.Blur()
	}
}

func (l *climb) showRating(c *ui.Context, r ui.Rect) {
	v, colour := l.versions[l.shown], ui.Accent
	note := v.RangeText()
	if !v.Rated() {
		colour = ui.Muted
	}
	if earlier := l.lastRated(); earlier.Number != v.Number {
		note = fmt.Sprintf("Version %d had %s", earlier.Number, earlier.RatingText())
	}
	c.Tip(r, "It comes from this version's matches, on the scale of the rungs. A lead of 200 wins about three matches in four.", "")
	c.Note("rating", v.RatingText())
	r = r.Centred(r.W, 8.5*ui.Unit)
	c.Text(r.CutTop(2*ui.Unit), "RATING", ui.Caption.Centre())
	c.Text(r.CutTop(4.5*ui.Unit), words.Capital(v.RatingText()), ui.Display.In(colour).Centre())
	c.Text(r, note, ui.Small.Centre())
}
