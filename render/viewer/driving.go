package viewer

import (
	"context"

	"regolith/engine/words"
	"regolith/render/ui"
	"regolith/rover"
	"regolith/rover/record"
)

// controls lists the rover's actions as the cockpit lays them out.
var controls = [...]struct {
	action          rover.Action
	label, key, tip string
	icon            ui.Icon
}{
	{action: rover.MoveW, label: "Move west", key: "Left", tip: "Move west", icon: ui.IconBack},
	{action: rover.MoveN, label: "Move north", key: "Up", tip: "Move north", icon: iconArrowUp},
	{action: rover.MoveS, label: "Move south", key: "Down", tip: "Move south", icon: iconArrowDown},
	{action: rover.MoveE, label: "Move east", key: "Right", tip: "Move east", icon: iconArrowOn},
	{action: rover.Sample, label: "Sample", key: "S", tip: "Put a sample of this tile in the hopper", icon: ""},
	{action: rover.Process, label: "Process", key: "P", tip: "Process a batch of the samples in the hopper", icon: ""},
	{action: rover.Transmit, label: "Transmit", key: "T", tip: "Send all processed samples. Only these score", icon: ""},
	{action: rover.Charge, label: "Charge", key: "C", tip: "Gain the cube of the streak as power, and end the streak", icon: ""},
}

// drivingCommands returns a command for each of controls, and then Undo and Finish.
func (v *viewer) drivingCommands() []command {
	if !v.game.driving() {
		return nil
	}
	var commands []command
	for _, control := range controls {
		commands = append(commands, command{
			label: control.label, icon: control.icon, key: control.key, tip: control.tip, do: func() { v.act(control.action) },
		})
	}
	finish := command{
		label: "Finish",
		icon:  ui.IconFlag,
		key:   "Enter",
		tip:   "End the run here, and see how the built-in bots do",
		do: func() {
			v.edit(func(hand *record.Hand) bool {
				hand.Stop()
				return true
			})
		},
	}
	return append(commands, v.undoCommand(), finish)
}

func (v *viewer) undoCommand() command {
	return command{
		label: "Undo", icon: ui.IconUndo, key: "Z", also: []string{"Ctrl+Z", "Backspace"}, tip: "Take back the last action",
		disabled: v.game.driving() && v.game.recording.Turns() == 0,
		do:       func() { v.edit((*record.Hand).Undo) },
	}
}

func (v *viewer) act(action rover.Action) {
	v.edit(func(hand *record.Hand) bool { return hand.Act(action).UsedMove() })
}

// edit changes the run by hand, and takes the playhead along. A run that is being replaced has
// been saved for the last time, and so stays as it is.
func (v *viewer) edit(change func(*record.Hand) (changed bool)) {
	g := v.game
	before := g.hand.Turns()
	if v.loading != nil || !change(g.hand) {
		return
	}
	g.edits++
	v.head.jump(min(before, g.hand.Turns()))
	if g.hand.Turns() > before {
		v.head.Step()
	}
	v.stage.keepInView(g.hand.Result().At)
}

// advice returns what the driver should know now, if anything.
func (v *viewer) advice() string {
	state := v.game.hand.Result()
	_, processing := v.game.hand.Preview(rover.Process)
	switch {
	case v.game.edits == 0:
		return "Drive with the arrow keys, or click a tile beside the rover"
	case state.Processed > 0 && state.Moves == 1:
		return "The last move: transmit, or nothing more will score"
	case state.Processed > 0 && state.Power <= 2*processing:
		return "Power is nearly out: charge, or transmit what you have"
	}
	return ""
}

// resumable reports whether a run was left by its driver before the end.
func resumable(run *record.Run) bool { return run.ByHand() && run.Result().End == rover.Running }

// takeOver gives the user the rover as it was at a turn. That begins a run of its own, unless it
// resumes one that was left there.
func (v *viewer) takeOver(turn int) {
	from := v.game
	run := from.recording.(*record.Run)
	v.load(func(context.Context) (*game, error) {
		g := newDrivenGame(run.TakeOver(turn))
		if resumable(run) && turn == run.Turns() {
			g.file.inherit(&from.file)
		}
		return g, nil
	}, func(*ui.Context) {
		v.plan = v.game.recording.Plan()
		v.watchFiles(nil)
		v.head.jump(turn)
	})
}

// showCockpit is the bottom bar while the user drives: every action, with what it would cost now.
func (v *viewer) showCockpit(c *ui.Context, bar ui.Rect, commands []command) {
	const gap, moveWidth, actionWidth, endWidth = ui.Unit / 2, 8.5 * ui.Unit, 14 * ui.Unit, 11.5 * ui.Unit
	bar = bar.Centred(4*(moveWidth+gap)+4*(actionWidth+gap)+2*endWidth+gap+2*ui.Unit, 5.5*ui.Unit)
	power := v.game.hand.Result().Power
	for i, control := range controls {
		width := actionWidth
		if _, isMove := control.action.Dir(); isMove {
			width = moveWidth
		}
		outcome, cost := v.game.hand.Preview(control.action)
		v.showControl(c, bar.CutLeft(width), commands[i], priceTag(outcome, cost, power))
		bar.CutLeft(gap)
		if control.action == rover.MoveE || control.action == rover.Charge {
			bar.CutLeft(ui.Unit)
		}
	}
	for i, cmd := range commands[len(controls):] {
		v.showButton(c, bar.Column(i, 2, gap), cmd, ui.Plain)
	}
}

// price is what an action would come to, in a word or two.
type price struct {
	text   string
	colour ui.Colour
}

func priceTag(outcome rover.Outcome, cost, power int) price {
	switch {
	case outcome == rover.Blocked:
		return price{text: "blocked", colour: ui.Fade(ui.Muted, 0.6)}
	case cost >= power:
		return price{text: "runs flat", colour: ui.Bad}
	case outcome == rover.AlreadySampled:
		return price{text: words.Signed(-cost) + ", sampled", colour: ui.Bad}
	case outcome == rover.HopperFull:
		return price{text: words.Signed(-cost) + ", hopper full", colour: ui.Bad}
	case outcome == rover.NothingToDo:
		return price{text: words.Signed(-cost) + ", none to do", colour: ui.Muted}
	case cost < 0:
		return price{text: words.Signed(-cost) + " power", colour: ui.Good}
	}
	return price{text: words.Signed(-cost) + " power", colour: ui.Ink}
}

func (v *viewer) showControl(c *ui.Context, r ui.Rect, cmd command, p price) {
	h := c.Widget(r, cmd.label)
	fill := ui.Raised
	if h.Hover && !h.Held {
		fill = ui.Mix(fill, ui.White, 0.1)
	}
	c.Round(r, ui.Radius, fill)
	c.Stroke(r, ui.Radius, 1, ui.Border)
	c.FocusRing(r, h)
	c.Tip(r, cmd.tip, cmd.key)
	c.Note(cmd.label+" cost", p.text)
	r = r.Inset(ui.Unit / 2)
	if top := r.CutTop(20); cmd.icon != "" {
		c.Icon(top.Centred(ui.IconSize, ui.IconSize), cmd.icon, ui.Accent)
	} else {
		top = top.Centred(c.KeyCapWidth(cmd.key)+ui.Unit+c.Measure(cmd.label, ui.Strong), top.H)
		c.KeyCap(top.TakeLeft(c.KeyCapWidth(cmd.key)), cmd.key)
		c.Text(top, cmd.label, ui.Strong)
	}
	c.Text(r.Pad(-tight, 0), p.text, ui.Small.In(p.colour).Centre())
	if h.Activated {
		v.chosen = cmd.do
	}
}
