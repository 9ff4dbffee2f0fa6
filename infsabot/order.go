package infsabot

import (
	"context"
	"fmt"
	"slices"

	"regolith/engine"
)

// order is one robot's decision, and then what came of it. It is small and
// holds no pointer, since every turn goes through all of them.
type order struct {
	kind    Kind
	dir     engine.Dir
	outcome Outcome
	fate    Fate
	// parcel is an index in Game.parcels; 0 is the empty one.
	parcel int32
	// follower is the index plus one of the robot that moves or spawns onto this one's square.
	follower int32
	// leaves marks a mover that has not been cancelled.
	leaves bool
	// hitBy has a bit for each team that shot this robot.
	hitBy uint8
	reach uint16
}

// parcel is the part of a decision that most don't have.
type parcel struct {
	asked, amount int
	appearance    Appearance
	// size is that of the text, which is missing if it is unrecorded.
	size                 int32
	rewrites, unrecorded bool
	// other is the id of the robot that was hit, told or born.
	other        int
	text         string
	child, drive Drive
}

// expectOrders makes room for the next turn's orders.
func (g *Game) expectOrders() {
	g.orders = slices.Grow(g.orders[:0], len(g.now.Robots))[:len(g.now.Robots)]
	g.parcels = append(g.parcels[:0], parcel{})
	g.census.taken = false
}

func (g *Game) addParcel(p parcel) int32 {
	g.parcels = append(g.parcels, p)
	return int32(len(g.parcels) - 1)
}

// parcelOf returns the parcel of the robot of an index.
func (g *Game) parcelOf(index int32) *parcel { return &g.parcels[g.orders[index].parcel] }

// Bot decides for one robot at a time. The same Bot serves all robots of a
// team, perhaps in several games at once, so it must keep nothing between
// calls: a robot's memory is its hard drive. A panic is that robot's error.
type Bot interface {
	Turn(me *View) Action
}

// BotFunc is a Bot that is just a function.
type BotFunc func(me *View) Action

// Turn calls f.
func (f BotFunc) Turn(me *View) Action { return f(me) }

// Poll takes a team's orders for this turn from bot. It fails only with the cause of ctx, if that ends.
func (g *Game) Poll(ctx context.Context, team Team, bot Bot) error {
	const batch = 128 // robots between looks at ctx
	view, squad := g.teamView(team), g.squads[team]
	for len(squad) > 0 {
		some := squad[:min(len(squad), batch)]
		squad = squad[g.pollSome(view, some, bot):]
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	return nil
}

// pollSome returns how many robots it asked, which is all unless the bot panicked.
func (g *Game) pollSome(view *View, squad []int32, bot Bot) (asked int) {
	defer func() {
		if problem := recover(); problem != nil {
			view.Fail(fmt.Sprint("panic: ", problem))
			g.orders[squad[asked]] = order{outcome: Erred}
			asked++
		}
	}()
	robots, orders := g.now.Robots, g.orders
	for _, index := range squad {
		view.become(&robots[index])
		action := bot.Turn(view)
		if action.Kind <= Move && !view.failed && !view.wrote {
			orders[index] = order{kind: action.Kind, dir: action.Dir & 3}
		} else {
			orders[index] = g.orderWithParcel(view, action)
		}
		asked++
	}
	return asked
}

// Check returns the error that action, with the drive as it now stands, would be.
func (v *View) Check(action Action) error {
	rules := &v.game.rules
	switch {
	case action.Kind > Spawn:
		return fmt.Errorf("%d is no kind of action", action.Kind)
	case action.Kind == Message && len(action.Text) > rules.MessageBytes:
		return fmt.Errorf("the message has %d bytes, but message_bytes is %d", len(action.Text), rules.MessageBytes)
	case action.Kind == Message && v.game.Silenced(v.robot.Team):
		return fmt.Errorf("the team's messages have passed team_bytes, %d, so it can send no more", rules.TeamBytes)
	case action.Kind == Spawn && action.Drive.exceeds(rules.DriveBytes):
		return fmt.Errorf("the child's drive has %d bytes, but drive_bytes is %d", action.Drive.Bytes(), rules.DriveBytes)
	case v.wrote && v.drive.exceeds(rules.DriveBytes):
		return fmt.Errorf("the drive has %d bytes, but drive_bytes is %d", v.drive.Bytes(), rules.DriveBytes)
	}
	return nil
}

func (g *Game) orderWithParcel(view *View, action Action) order {
	if err := view.Check(action); err != nil {
		view.Fail(err.Error())
	}
	if view.failed {
		return order{outcome: Erred}
	}
	var p parcel
	r := view.robot
	// Text that the robot can't pay to send goes nowhere, so it is neither kept nor counted.
	affordable := r.Material >= g.costs[action.Kind]
	switch action.Kind {
	case Fire:
		p.asked = max(action.Amount, 0)
	case Message:
		if affordable {
			p.text = action.Text
			p.size = int32(len(action.Text))
		}
	case Spawn:
		p.asked = max(action.Amount, 0)
		p.appearance = action.Appearance & appearanceMask
		if affordable {
			p.child = action.Drive
		}
	}
	if view.wrote {
		p.rewrites = true
		p.drive = view.drive
	}
	return order{kind: action.Kind, dir: action.Dir & 3, parcel: g.addParcel(p)}
}
