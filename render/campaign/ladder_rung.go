package campaign

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"regolith/engine/words"
	"regolith/infsabot/ladder"
	"regolith/render/ui"
	"regolith/sprites"
)

// attempt returns the challenge to show for the chosen rung, and whether it is being played. It may be one that is yet to be made.
func (l *climb) attempt() (c ladder.Challenge, live bool) {
	rung, v := l.rungs[l.chosen], l.versions[l.shown]
	if l.playing.Running() && l.live != nil && l.live.Rung == rung.Name && v.Now {
		return *l.live, true
	}
	if standing, met := v.Against[rung.Name]; met {
		return standing.Latest, false
	}
	return ladder.Challenge{Version: v.Hash, Rung: rung.Name, Matches: ladder.Deal(0)}, false
}

// showRung shows the chosen rung, and the latest challenge to it.
func (l *climb) showRung(c *ui.Context, r ui.Rect) {
	attempt, live := l.attempt()
	r = r.Inset(ui.Unit / 2)
	foot := r.TakeBottom(5 * ui.Unit)
	tiles := r.TakeBottom(tilesHeight(r.W))
	status := r.TakeBottom(4.5 * ui.Unit)
	l.showHolder(c, r)
	if failure := l.failure(); failure != nil {
		tiles.H += tiles.Y - status.Y
		tiles.Y = status.Y
		l.showFailure(c, tiles, failure)
	} else {
		l.showStatus(c, status, attempt, live)
		l.showTiles(c, tiles, attempt, live)
	}
	l.showButtons(c, foot, attempt)
}

func (l *climb) showHolder(c *ui.Context, r ui.Rect) {
	rung := l.rungs[l.chosen]
	head := r.TakeTop(7 * ui.Unit)
	portrait := head.TakeLeft(head.H)
	c.Sprite(portrait.Inset(-2*ui.Unit), sprites.Glow, 0, sprites.TeamB.Light(0.3))
	showHolder(c, portrait, l.chosen, len(l.rungs))
	head.CutLeft(ui.Unit / 2)
	if _, readable := rung.Source(); readable {
		row := head.Centred(head.W, ui.Control)
		readButton := ui.Button{Label: "Read its code", Icon: ui.IconBook, Key: "R", Tip: "Read its code, and edit a copy if you like"}
		if c.ButtonRight(&row, readButton) {
			l.screen.Watch(ladder.Deal(0)[0].Plan(rung.Name, l.rungs[0].Name))
		}
		head.W = row.W
	}
	caption := fmt.Sprintf("RUNG %d · RATING %s", l.chosen+1, words.Number(rung.Rating))
	if l.record.Taken(rung.Name) {
		caption += " · TAKEN"
	}
	c.Text(head.CutTop(2.5*ui.Unit), caption, ui.Caption.In(ui.Accent))
	c.Text(head, rung.Name, ui.Display)
	c.Note("rung", rung.Name)
	c.Pane(r, &l.about, func(column *ui.Rect) {
		c.Paragraph(column, rung.Style+".", ui.Body)
		column.CutTop(ui.Unit / 2)
		if rung.Hint != "" {
			c.Paragraph(column, "Hint: "+rung.Hint, ui.Body.In(ui.Muted))
		}
	})
}

// failure returns why the bot can't play, or nil.
func (l *climb) failure() error {
	if l.playing.State() != nil || l.shown > 0 {
		return l.missing
	}
	return cmp.Or(l.missing, l.playing.Failure())
}

func (l *climb) showFailure(c *ui.Context, r ui.Rect, failure error) {
	c.Round(r, ui.Radius, ui.Mix(ui.Backdrop, ui.Bad, 0.1))
	r = r.Inset(1.5 * ui.Unit)
	c.Text(r.CutTop(3*ui.Unit), "Your bot can't play", ui.Strong.In(ui.Bad))
	message := strings.ReplaceAll(failure.Error(), filepath.Dir(l.picker.bot)+string(filepath.Separator), "")
	c.Paragraph(&r, words.PrintableLines(message), ui.Mono.Sized(12))
}

func (l *climb) showStatus(c *ui.Context, r ui.Rect, attempt ladder.Challenge, live bool) {
	tally := attempt.Tally()
	icon, colour, text := ui.IconTarget, ui.Muted, fmt.Sprintf("Win %d of %d matches to take this rung.", ladder.WinsNeeded, ladder.Maps)
	switch {
	case live:
		icon, colour = ui.IconPlay, ui.Accent
		text = fmt.Sprintf("Playing. You have won %d of the %d that it takes.", min(tally.Won, ladder.WinsNeeded), ladder.WinsNeeded)
	case l.playing.Running() && l.live == nil:
		text = "Getting your bot ready…"
	case attempt.Taken:
		icon, colour, text = ui.IconFlag, ui.Good, attempt.Verdict()
	case tally.Played() == len(attempt.Matches):
		icon, colour, text = ui.IconClose, ui.Bad, attempt.Verdict()
	case tally.Played() > 0:
		icon, text = ui.IconStop, attempt.Verdict()
	default:
		text += l.earlierAttempt()
	}
	c.Round(r, ui.Radius, ui.Mix(ui.Backdrop, colour, 0.12))
	c.Stroke(r, ui.Radius, 1, ui.Fade(colour, 0.45))
	r = r.Pad(1.5*ui.Unit, 0)
	c.Icon(r.TakeLeft(ui.IconSize), icon, colour)
	c.Text(r, text, ui.Strong)
}

// earlierAttempt tells of the latest older version that has challenged the chosen rung.
func (l *climb) earlierAttempt() string {
	for _, v := range l.versions[l.shown:] {
		if standing, met := v.Against[l.rungs[l.chosen].Name]; met {
			return fmt.Sprintf(" Version %d won %s.", v.Number, standing.Latest.Tally())
		}
	}
	return ""
}

func (l *climb) showButtons(c *ui.Context, row ui.Rect, attempt ladder.Challenge) {
	place := row.TakeRight(20 * ui.Unit)
	main := ui.Button{Label: "Challenge", ID: "Go", Icon: ui.IconPlay, Key: "Enter", Kind: ui.Primary}
	do := l.challenge
	switch {
	case l.picker.bot == "":
		main.Label, main.Icon, do = "Begin a bot", ui.IconPlus, l.screen.NewBot
	case l.playing.Running():
		main = ui.Button{Label: "Stop", ID: "Go", Icon: ui.IconStop, Key: "Esc", Tip: "Stop. The matches that are over still count"}
		do = l.playing.Stop
	case attempt.Taken && l.versions[l.shown].Now && l.chosen < len(l.rungs)-1:
		if c.ButtonRight(&row, ui.Button{Label: "Again", Icon: ui.IconRestart, Key: "A", Tip: "Play it again, with other new maps"}) {
			l.challenge()
		}
		main.Label, main.Icon, do = "Next rung", ui.IconUp, func() { l.chosen++ }
	}
	if c.Button(place, main) {
		do()
	}
	if l.picker.bot == "" {
		return
	}
	edit := ui.Button{Label: "Edit", Icon: ui.IconBrush, Key: "E", Tip: "Work on your bot, beside a match with this rung"}
	if c.ButtonLeft(&row, edit) {
		l.screen.Watch(attempt.Matches[0].Plan(l.picker.bot, attempt.Rung))
	}
	watch := ui.Button{
		Label: "Watch a loss",
		Icon:  ui.IconEye,
		Key:   "W",
		Tip:   "Watch the loss that has most to teach, with your code beside it",
	}
	if lesson := attempt.Lesson(); lesson >= 0 && c.ButtonLeft(&row, watch) {
		l.watch(attempt, attempt.Matches[lesson])
	}
}
