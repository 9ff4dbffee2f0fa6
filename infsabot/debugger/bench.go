package debugger

import (
	"context"

	"regolith/engine/explain"
	"regolith/infsabot"
	"regolith/infsabot/record"
)

// bench is what one goroutine needs to go through a match.
type bench struct {
	*Debugger
	cursor   *record.Cursor
	recall   *record.Recall
	game     *infsabot.Game
	position infsabot.Position
}

func newBench(d *Debugger) *bench {
	return &bench{Debugger: d, cursor: d.match.Cursor(), recall: d.match.Recall(), game: infsabot.NewGame(d.match.Setup())}
}

// turn returns the position that a turn was decided from, and its deeds unless it was never played.
func (b *bench) turn(turn int) (*infsabot.Position, []infsabot.Deed) {
	frame := b.cursor.Frame(turn)
	if frame.Turn < turn {
		return frame.After, nil
	}
	return frame.Before, frame.Deeds
}

// remind gives a robot as much as the bot can read of what it remembered when it
// decided a turn. If the recording lacks some of that, it says which part.
func (b *bench) remind(robot *infsabot.Robot, turn int) (lacking string) {
	if b.abilities.Drive {
		var recorded bool
		robot.Drive, recorded = b.recall.Drive(robot.ID, turn-1)
		if !recorded {
			return "hard drive"
		}
	}
	if !b.abilities.NewLetters {
		return ""
	}
	robot.Inbox = b.recall.Inbox(robot.ID, turn-1)
	if !b.abilities.OldLetters {
		robot.Inbox = robot.Inbox.Since(int(robot.Age))
	}
	for letter := range robot.Inbox.All() {
		if letter.Unrecorded {
			return "messages"
		}
	}
	return ""
}

// examined is the findings of one turn, with how many decisions were made, and how many could not be.
type examined struct {
	infsabot.Findings
	decisions, skipped int
}

// examine puts an inquiry about the robot with an id, or for 0 the whole team.
func (b *bench) examine(ctx context.Context, turn, id int, inquiry infsabot.Inquiry) (found examined, err error) {
	before, _ := b.turn(turn)
	position := &b.position
	if index, alive := before.Find(id); alive {
		position = before.CloneAround(before.Robots[index].At(), b.match.Setup().Rules.Sight)
	} else {
		before.CopyTo(position)
	}
	for index := range position.Robots {
		switch robot := &position.Robots[index]; {
		case robot.Team != b.team || id != 0 && robot.ID != id:
		case b.remind(robot, turn) != "":
			found.skipped++
		default:
			inquiry.Robots = append(inquiry.Robots, index)
		}
	}
	found.decisions = len(inquiry.Robots)
	if found.decisions > 0 {
		found.Findings, err = b.game.Examine(ctx, b.player, position, inquiry)
	}
	return found, err
}

// compare sets how a decision compares with the recorded deed, as far as the recording has that, and returns the recorded choice.
func (b *bench) compare(decision *explain.Decision, again infsabot.Choice, deed *infsabot.Deed) infsabot.Choice {
	recorded := deed.Choice()
	if deed.Unrecorded {
		again.Text = ""
	}
	// A child's drive is recorded only if the child was born.
	kept := false
	if deed.Kind == infsabot.Spawn && deed.Outcome == infsabot.Done {
		var child infsabot.Drive
		child, kept = b.recall.Drive(deed.Other, decision.Turn)
		recorded.ChildDrive = child.Flat()
	}
	if !kept && deed.Kind == infsabot.Spawn {
		recorded.ChildDrive = again.ChildDrive
	}
	after, known := b.recall.Drive(decision.Robot, decision.Turn)
	if !b.abilities.Drive {
		before, _ := b.recall.Drive(decision.Robot, decision.Turn-1)
		again.Drive = before.Flat()
	}
	decision.DriveDiffers = known && again.Drive != after.Flat()
	again.Drive = ""
	decision.Same = again == recorded
	return recorded
}
