package campaign

import (
	"fmt"
	"math"

	"regolith/engine/mission"
	"regolith/engine/words"
	"regolith/render/ui"
)

const (
	// A page of a track has so many stops in a row, and so many rows.
	perRow, rowsOnPage = 8, 3
	perPage            = perRow * rowsOnPage
	footHeight         = 10 * ui.Unit
)

// track is a section of missions along a path. After them come the folders that didn't load.
type track struct {
	screen   *Screen
	name     string
	scenery  scenery
	missions []*mission.Mission
	broken   []error
	// next is the stop to go on with, and chosen the one that the foot tells of.
	next, chosen int
	backdrop     backdrop
	details      ui.Scroll
}

func (t *track) Name() string { return t.name }

func (t *track) stops() int { return len(t.missions) + len(t.broken) }

func (t *track) Show(c *ui.Context, r ui.Rect) {
	foot := r.CutBottom(footHeight)
	t.backdrop.show(c, r, t.scenery)
	t.steer(c)
	first := t.chosen / perPage * perPage
	count := min(t.stops()-first, perPage)
	land := r
	land.CutTop(r.H * horizon)
	way := wayAcross(land)
	for i := 1; i < count; i++ {
		travelled := first+i <= len(t.missions) && t.screen.standing.recordOf(t.missions[first+i-1]).Stars > 0
		way.showPath(c, i-1, travelled)
	}
	for i := range count {
		t.showStop(c, way, first+i)
	}
	heading := r.Inset(2 * ui.Unit)
	t.showHeading(c, heading.CutTop(6*ui.Unit))
	c.Fill(foot, ui.Surface)
	c.Fill(foot.CutTop(1), ui.Border)
	t.showFoot(c, foot.Centred(min(foot.W-4*ui.Unit, 130*ui.Unit), foot.H-3*ui.Unit))
}

// steer moves the choice with the arrows, the way that the path runs on screen.
func (t *track) steer(c *ui.Context) {
	row, along := t.chosen%perPage/perRow, t.chosen%perRow
	forward := 1 - 2*(row%2)
	steps := map[string]int{"Right": forward, "Left": -forward, "Down": 2*(perRow-along) - 1, "Up": -2*along - 1}
	for key, step := range steps {
		if c.Key(key) {
			t.chosen = max(min(t.chosen+step, t.stops()-1), 0)
			c.Blur()
		}
	}
}

func (t *track) showHeading(c *ui.Context, r ui.Rect) {
	if pages := (t.stops() + perPage - 1) / perPage; pages > 1 {
		row, page := r.Centred(r.W, ui.Control), t.chosen/perPage
		nextButton := ui.Button{Label: "Next page", Icon: ui.IconNext, Key: "PageDown", Disabled: page == pages-1}
		if c.IconButton(row.TakeRight(ui.Control), nextButton) {
			t.chosen = (page + 1) * perPage
		}
		previousButton := ui.Button{Label: "Previous page", Icon: ui.IconPrevious, Key: "PageUp", Disabled: page == 0}
		if c.IconButton(row.TakeRight(ui.Control), previousButton) {
			t.chosen = (page - 1) * perPage
		}
	}
	shadowed(c, r.CutTop(3.5*ui.Unit), t.scenery.title, ui.Display.Sized(22))
	shadowed(c, r, t.scenery.motto, ui.Body)
}

// shadowed paints text that can be read against the scenery.
func shadowed(c *ui.Context, r ui.Rect, text string, style ui.Style) {
	under := r
	under.Y++
	under.X += (r.W - c.Measure(text, style)) * style.Align
	c.Letters(under, text, style.In(ui.Fade(ui.Backdrop, 0.85)))
	c.Text(r, text, style)
}

func (t *track) showStop(c *ui.Context, way way, i int) {
	stop := stop{at: way.place(float64(i % perPage)), size: way.size, room: way.step, number: i + 1, chosen: i == t.chosen}
	if i >= len(t.missions) {
		stop.title = "Broken"
		stop.broken = true
		if stop.show(c) {
			t.chosen = i
		}
		return
	}
	m := t.missions[i]
	stop.title = words.Printable(m.Title)
	stop.tip = words.Printable(m.Teaches)
	stop.stars = t.screen.standing.recordOf(m).Stars
	stop.challenge = m.Score != nil
	stop.next = i == t.next
	if stop.show(c) {
		t.chosen = i
		t.screen.Play(m)
	}
	if stop.next {
		bob := 0.0
		if !t.screen.Settings.Calm {
			// It steps, as pixel art does, so an idle window needs no more frames than it gets anyway.
			bob = math.Mod(math.Floor(c.Now().Seconds()*2), 2) * way.size / 16
		}
		side := way.size * 0.8
		t.scenery.showTraveller(c, ui.Rect{X: stop.at.X - way.size/2 - side - 2, Y: stop.at.Y - side*0.75 - bob, W: side, H: side})
	}
}

func (t *track) showFoot(c *ui.Context, r ui.Rect) {
	if t.chosen >= len(t.missions) {
		t.showFolder(c, r)
		return
	}
	m := t.missions[t.chosen]
	record := t.screen.standing.recordOf(m)
	play := ui.Button{Label: "Play", Icon: ui.IconPlay, Key: "Enter", Kind: ui.Primary}
	if c.Button(r.TakeRight(20*ui.Unit).Centred(20*ui.Unit, 5.5*ui.Unit), play) {
		t.screen.Play(m)
	}
	c.Stars(r.TakeRight(13*ui.Unit).Centred(10.5*ui.Unit, 3.5*ui.Unit), record.Stars, mission.MaxStars)
	caption := fmt.Sprintf("MISSION %d", t.chosen+1)
	if t.chosen == t.next {
		caption = "UP NEXT: " + caption
	}
	c.Text(r.CutTop(1.75*ui.Unit), caption, ui.Caption.In(ui.Accent))
	c.Text(r.CutTop(3*ui.Unit), words.Printable(m.Title), ui.Heading)
	about := words.Printable(m.Teaches)
	if m.Score != nil {
		about += " · par " + words.Number(m.Score.Par)
	}
	if m.Score != nil && record.Best != nil {
		about += " · your best " + words.Number(*record.Best)
	}
	c.Text(r, about, ui.Body.In(ui.Muted))
}

// showFolder says what is wrong with a mission, or else how to add one.
func (t *track) showFolder(c *ui.Context, r ui.Rect) {
	row := r.Centred(r.W, ui.Control)
	if c.ButtonRight(&row, ui.Button{Label: "Look again", Icon: ui.IconRestart, Key: "F5"}) {
		t.screen.reread()
	}
	if c.ButtonRight(&row, ui.Button{Label: "Show the folder", Icon: ui.IconFolder}) {
		t.screen.showOwnFolder(c)
	}
	r.W = row.W
	c.Pane(r, &t.details, func(column *ui.Rect) {
		if t.stops() == 0 {
			c.Paragraph(column, "Missions that you or a teacher write appear here. Drop a mission's folder on this window, "+
				"or put it in your missions folder. The manual shows how to write one.", ui.Body.In(ui.Muted))
			return
		}
		problem := t.screen.withoutOwnFolder(t.broken[t.chosen-len(t.missions)].Error())
		c.Paragraph(column, words.PrintableLines(problem), ui.Mono.Sized(12).In(ui.Mix(ui.Bad, ui.White, 0.3)))
	})
}
