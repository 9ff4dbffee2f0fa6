package infsabot

import (
	"fmt"

	"regolith/engine"
	"regolith/engine/words"
)

// Choice is a decision as the game took it, in a form that == compares. Fields that its kind lacks are zero.
type Choice struct {
	// Erred marks a decision that was an error, and so Noop.
	Erred      bool
	Kind       Kind
	Dir        engine.Dir
	Amount     int
	Appearance Appearance
	// Text is empty, and so is ChildDrive, if the robot could not pay for the action.
	Text string
	// ChildDrive and Drive, the robot's own afterwards, are in their Flat form.
	ChildDrive, Drive string
}

// Flat returns the drive as AppendBinary writes it.
func (d Drive) Flat() string {
	flat, _ := d.AppendBinary(nil) // It never fails.
	return string(flat)
}

// Choice returns the deed as it was chosen, without the robot's own drive.
func (d *Deed) Choice() Choice {
	choice := Choice{
		Erred: d.Outcome == Erred, Kind: d.Kind, Amount: d.Asked, Appearance: d.Appearance, Text: d.Text, ChildDrive: d.Drive.Flat(),
	}
	if d.Kind >= Move {
		choice.Dir = d.Dir
	}
	return choice
}

// choiceOf returns the order that the robot of an index has just been given.
func (g *Game) choiceOf(index int) Choice {
	o, p := &g.orders[index], g.parcelOf(int32(index))
	deed := Deed{
		Action:  Action{Kind: o.kind, Dir: o.dir, Appearance: p.appearance, Text: p.text, Drive: p.child},
		Asked:   p.asked,
		Outcome: o.outcome,
	}
	choice := deed.Choice()
	choice.Drive = g.now.Robots[index].Drive.Flat()
	if p.rewrites {
		choice.Drive = p.drive.Flat()
	}
	return choice
}

// Words describes the choice of a robot of some colour, as in "move N" or "fire E with 98".
func (c Choice) Words(own Appearance) string {
	const room = 60
	switch {
	case c.Erred:
		return "noop, after an error"
	case c.Kind < Move:
		return c.Kind.String()
	}
	text := c.Kind.String() + " " + c.Dir.String()
	if c.Kind == Fire || c.Kind == Spawn {
		text += " with " + words.Number(c.Amount)
	}
	if c.Text != "" {
		text += fmt.Sprintf(" %q", words.Shorten(c.Text, room))
	}
	if c.Kind == Spawn && c.Appearance != own {
		text += ", coloured " + c.Appearance.String()
	}
	var child Drive
	if c.ChildDrive != "" && child.UnmarshalBinary([]byte(c.ChildDrive)) == nil {
		text += ", and a drive of " + words.Count(child.Len(), "key")
	}
	return text
}
