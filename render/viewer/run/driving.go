package run

import (
	"regolith/engine/timeline"
	"regolith/render/viewer"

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
	{action: rover.Sample, label: "Sample", key: "S", tip: "Put a sample of this tile in the hopper"},
	{action: rover.Process, label: "Process", key: "P", tip: "Process a batch of the samples in the hopper"},
	{action: rover.Transmit, label: "Transmit", key: "T", tip: "Send all processed samples. Only these score"},
	{action: rover.Charge, label: "Charge", key: "C", tip: "Gain the cube of the streak as power, and end the streak"},
}

// driver lets the user drive the rover.
type driver struct{ *shown }

// addCommands adds what can be done by hand now.
func (a *driver) addCommands(all *viewer.ViewCommands) {
	if a.host.Alone() {
		return
	}
	if a.hand != nil {
		all.Restart = func() { a.takeOver(0) }
	}
	if a.driving() {
		commands := a.drivingCommands()
		all.Controls = &viewer.Controls{
			Group:   viewer.Group{Name: "Driving", Commands: commands},
			Show:    func(c *ui.Context, bar ui.Rect) { a.showCockpit(c, bar, commands) },
			Caption: viewer.Caption{Icon: ui.IconWheel, Colour: ui.Accent, Text: a.advice()},
		}
		return
	}
	if a.host.Guide == nil {
		all.Own.Commands = append(all.Own.Commands, a.takeOverCommand())
	}
	if a.hand == nil {
		return
	}
	all.Own.Commands = append(all.Own.Commands, a.undoCommand())
	// Arrows that were meant for the rover must not rewind the run and hide its result.
	if a.frame.Turn == a.run.Turns() && !a.host.ResultClosed() {
		for _, control := range controls {
			all.Muted = append(all.Muted, control.key)
		}
	}
}

func (a *driver) takeOverCommand() viewer.Command {
	turn, state := a.frame.Turn, a.frame.After
	return viewer.Command{
		Label: "Take over from here", Icon: ui.IconWheel, Key: "H", Tip: "Drive on by hand from this turn",
		Disabled: state.Power == 0 || state.Moves == 0, Do: func() { a.takeOver(turn) },
	}
}

// drivingCommands returns a command for each of controls, and then Undo and Finish.
func (a *driver) drivingCommands() []viewer.Command {
	var commands []viewer.Command
	for _, control := range controls {
		commands = append(commands, viewer.Command{
			Label: control.label, Icon: control.icon, Key: control.key, Tip: control.tip, Do: func() { a.act(control.action) },
		})
	}
	finish := viewer.Command{
		Label: "Finish",
		Icon:  ui.IconFlag,
		Key:   "Enter",
		Tip:   "End the run here, and see how you did",
		Do: func() {
			a.edit(func(hand *record.Hand) bool {
				hand.Stop()
				return true
			})
		},
	}
	if a.host.Guide != nil {
		finish.Key = "" // Enter is what opens a mission, and a beginner presses it after anything.
	}
	return append(commands, a.undoCommand(), finish)
}

func (a *driver) undoCommand() viewer.Command {
	return viewer.Command{
		Label: "Undo", Icon: ui.IconUndo, Key: "Z", Also: []string{"Ctrl+Z", "Backspace"}, Tip: "Take back the last action",
		Disabled: a.driving() && a.run.Turns() == 0,
		Do:       func() { a.edit((*record.Hand).Undo) },
	}
}

func (a *driver) act(action rover.Action) {
	a.edit(func(hand *record.Hand) bool { return hand.Act(action).UsedMove() })
}

// edit changes the run by hand, and takes the playhead along. A run that is being replaced has
// been saved for the last time, and so stays as it is.
func (a *driver) edit(change func(*record.Hand) (changed bool)) {
	before := a.hand.Turns()
	if a.host.Session.Loading() || !change(a.hand) {
		return
	}
	a.game.Edited()
	a.host.Head.Jump(min(before, a.hand.Turns()))
	if a.hand.Turns() > before {
		a.host.Head.Step()
	}
	a.host.Stage.KeepInView(a.hand.Result().At)
}

// advice returns what the driver should know now, if anything.
func (a *driver) advice() string {
	state := a.hand.Result()
	_, processing := a.hand.Preview(rover.Process)
	switch {
	case a.game.Edits() == 0:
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
func (a *driver) takeOver(turn int) {
	run := a.run
	a.host.Session.Branch(func() timeline.Recording { return run.TakeOver(turn).Run }, resumable(run) && turn == run.Turns())
}
