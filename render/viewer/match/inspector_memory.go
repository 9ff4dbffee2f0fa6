package match

import (
	"fmt"

	"regolith/render/viewer"

	"regolith/engine/words"
	"regolith/render/ui"
	"regolith/sprites"
)

const codeRow = 2.25 * ui.Unit

func showDrive(c *ui.Context, column *ui.Rect, d *dossier) {
	c.Section(column, "Hard drive")
	if d.memory.DriveUnrecorded {
		viewer.ShowHint(c, column, "Not recorded: the recording had no room for more of this team's drives. The robot still had it.")
	} else if len(d.drive) == 0 {
		viewer.ShowHint(c, column, "Empty.")
	}
	for _, entry := range d.drive {
		row := column.CutTop(codeRow)
		mark, colour, note := "", ui.Ink, ""
		switch entry.change {
		case added:
			mark = "+"
			colour = ui.Good
			note = "new"
		case altered:
			mark = "~"
			colour = ui.Accent
			note = "was " + entry.was
		case removed:
			mark = "−"
			colour = ui.Bad
			note = "removed"
		}
		if mark != "" {
			c.Round(row.Pad(-viewer.Tight, 0.5), 3, ui.Fade(colour, 0.1))
			c.Text(row.TakeRight(min(c.Measure(note, ui.Small), row.W/3)), note, ui.Small)
		}
		c.Text(row.CutLeft(1.5*ui.Unit), mark, viewer.CodeStyle.In(colour))
		c.Text(row.TakeLeft(min(max(c.Measure(entry.key, viewer.CodeStyle), 8*ui.Unit), row.W/2)), entry.key, viewer.CodeStyle.In(ui.Muted))
		c.Text(row, entry.value, viewer.CodeStyle.In(colour))
	}
	if d.unlisted > 0 {
		viewer.ShowHint(c, column, fmt.Sprintf("And %s more, which are too many to list here.", words.Number(d.unlisted)))
	}
	column.CutTop(ui.Unit / 2)
}

// showMessages shows what a robot has received, newest first.
func showMessages(c *ui.Context, column *ui.Rect, d *dossier) {
	c.Section(column, "Messages")
	inbox := d.memory.Inbox
	if inbox.Len() == 0 {
		viewer.ShowHint(c, column, "None received.")
	}
	for i := inbox.Len() - 1; i >= max(inbox.Len()-viewer.MostLines, 0); i-- {
		letter := inbox.At(i)
		row := column.CutTop(codeRow)
		style := viewer.CodeStyle
		when := "age " + words.Number(letter.Age)
		if i >= d.oldLetters {
			when = "new"
			style = viewer.CodeStyle.In(sprites.Radio.Opaque())
		}
		origin := fmt.Sprintf("from %s, %s", heading(d.life.Team, letter.Direction), when)
		c.Text(row.TakeRight(c.Measure(origin, ui.Small)), origin, ui.Small)
		if letter.Unrecorded {
			c.Text(row, "Text not recorded", ui.Small)
			c.Tip(row, "The recording had no room for more of the sender's team's messages. The robot still got it.", "")
		} else {
			c.Text(row, excerpt(letter.Text), style)
		}
	}
	if earlier := inbox.Len() - viewer.MostLines; earlier > 0 {
		viewer.ShowHint(c, column, "And "+words.Count(earlier, "earlier message")+".")
	}
	column.CutTop(ui.Unit / 2)
}
