package script

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"regolith/engine/sandbox"
	"regolith/infsabot"
)

const (
	// A script earns the time to split, sort and join all that is on its drive, and to search its messages.
	driveBytesPerStep, messageBytesPerStep = 2, 32
	// squaresPerStep is how many squares the game looks through in the time of a step.
	squaresPerStep = 16
)

// me is the argument of turn. One value stands for each robot in turn, which
// is safe because a script has nowhere to keep it.
type me struct {
	sandbox.Object
	worker                         *sandbox.Worker
	view                           *infsabot.View
	look, deposits, robots, random *sandbox.Function

	// These are made when the script first asks for them, and last for one decision.
	drive                 *starlark.Dict
	messages, newMessages *starlark.List

	// spare is the dict that serves one small drive after another.
	spare    *starlark.Dict
	unpacker unpacker
	memos    memos
	squares  squares
	found    []starlark.Value
}

func newMe(worker *sandbox.Worker, game *infsabot.Game) *me {
	m := &me{worker: worker, memos: memos{game: game}}
	m.look = sandbox.NewFunction("look east north", m.lookAt)
	m.deposits = sandbox.NewFunction("deposits", func(starlark.Tuple) (starlark.Value, error) {
		for seen := range m.view.Deposits() {
			m.found = append(m.found, m.squares.of(seen))
		}
		return m.takeFound(), nil
	})
	m.robots = sandbox.NewFunction("robots", func(starlark.Tuple) (starlark.Value, error) {
		for seen := range m.view.Robots() {
			m.found = append(m.found, m.squares.of(seen))
		}
		return m.takeFound(), nil
	})
	m.random = sandbox.NewRandom(func(n int) int { return m.view.Random(n) })
	return m
}

// become starts the decision of the robot with an id.
func (m *me) become(view *infsabot.View, id int) {
	m.view = view
	m.drive = nil
	m.messages = nil
	m.newMessages = nil
	m.memos.id = id
}

// forget drops every value that the script has had a hand in.
func (m *me) forget() {
	m.drive = nil
	m.messages = nil
	m.newMessages = nil
	m.memos.forget()
}

// conclude turns what the script returned into an action, and writes the drive back.
func (m *me) conclude(result starlark.Value) (infsabot.Action, error) {
	var chosen infsabot.Action
	switch result := result.(type) {
	case *action:
		chosen = result.Action
		if result.inherits {
			chosen.Appearance = m.view.Appearance()
		}
	case starlark.NoneType:
	default:
		return chosen, fmt.Errorf("turn must return an action, such as dig() or move(N), not %s", sandbox.Show(result))
	}
	if m.drive != nil {
		if err := m.saveDrive(); err != nil {
			return chosen, err
		}
	} else if chosen.Kind <= infsabot.Fire {
		return chosen, nil // There is no text to be too long.
	}
	return chosen, m.view.Check(chosen)
}

func (m *me) openDrive() *starlark.Dict {
	m.worker.Earn(m.view.Drive().Bytes() / driveBytesPerStep)
	if dict := m.memos.takeDict(m.view.Drive()); dict != nil {
		return dict
	}
	dict := m.spare
	m.spare = nil
	if dict == nil {
		dict = new(starlark.Dict)
	}
	m.unpacker.fill(dict, m.view.Drive())
	return dict
}

func (m *me) saveDrive() error {
	drive, err := packDrive(m.drive)
	if err != nil {
		return err
	}
	m.view.SetDrive(drive)
	if m.drive.Len() > smallDrive {
		m.memos.keepDict(m.drive, drive)
	} else if m.drive.Clear() == nil {
		m.spare = m.drive
	}
	return nil
}

func (m *me) lookAt(args starlark.Tuple) (starlark.Value, error) {
	east, err := sandbox.Int(args[0])
	if err != nil {
		return nil, err
	}
	north, err := sandbox.Int(args[1])
	if err != nil {
		return nil, err
	}
	if seen, ok := m.view.Look(east, north); ok {
		return m.squares.of(seen), nil
	}
	return starlark.None, nil
}

// takeFound returns the squares in found as a list of the script's own.
func (m *me) takeFound() *starlark.List {
	items := make([]starlark.Value, len(m.found))
	copy(items, m.found)
	m.worker.Earn(len(m.found) + m.view.SquaresInSight()/squaresPerStep)
	m.found = m.found[:0]
	return starlark.NewList(items)
}

func (m *me) listLetters(letters []starlark.Value) *starlark.List {
	bytes := 0
	for _, heard := range letters {
		bytes += len(heard.(*letter).Text)
	}
	m.worker.Earn(len(letters) + bytes/messageBytesPerStep)
	return starlark.NewList(letters)
}

func (m *me) String() string { return "me" }
func (m *me) Type() string   { return "robot" }

func (m *me) AttrNames() []string {
	return []string{
		"age",
		"appearance",
		"deposits",
		"drive",
		"east",
		"hp",
		"look",
		"material",
		"messages",
		"new_messages",
		"north",
		"random",
		"robots",
	}
}

func (m *me) Attr(name string) (starlark.Value, error) {
	switch name {
	case "material":
		return starlark.MakeInt(m.view.Material()), nil
	case "hp":
		return starlark.MakeInt(m.view.HP()), nil
	case "age":
		return starlark.MakeInt(m.view.Age()), nil
	case "appearance":
		return starlark.MakeInt(int(m.view.Appearance())), nil
	case "east":
		east, _ := m.view.Place()
		return starlark.MakeInt(east), nil
	case "north":
		_, north := m.view.Place()
		return starlark.MakeInt(north), nil
	case "drive":
		if m.drive == nil {
			m.drive = m.openDrive()
		}
		return m.drive, nil
	case "messages":
		if m.messages == nil {
			m.messages = m.listLetters(m.memos.allLetters(m.view.Messages()))
		}
		return m.messages, nil
	case "new_messages":
		if m.newMessages == nil {
			m.newMessages = m.listLetters(appendLetters(nil, m.view.NewMessages()))
		}
		return m.newMessages, nil
	case "look":
		return m.look, nil
	case "deposits":
		return m.deposits, nil
	case "robots":
		return m.robots, nil
	case "random":
		return m.random, nil
	}
	return nil, nil
}

// SetField lets `me.drive |= more` through, which assigns the same dict again, and explains any other assignment.
func (m *me) SetField(name string, value starlark.Value) error {
	if name != "drive" {
		return fmt.Errorf("can't assign to me.%s; a robot remembers things in me.drive", name)
	}
	if dict, ok := value.(*starlark.Dict); !ok || dict != m.drive {
		return errors.New("me.drive is changed in place; use me.drive[key] = text, .update() or .clear()")
	}
	return nil
}
