package script

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"regolith/engine/sandbox"
	"regolith/infsabot"
)

// A script earns the time to split, sort and join all that is on its drive, and to search its messages.
const driveBytesPerStep, messageBytesPerStep = 2, 32

// me is the argument of turn. One value stands for each robot in turn, which
// is safe because a script has nowhere to keep it.
type me struct {
	sandbox.Object
	*senses
	methods methods

	// These are made when the script first asks for them, and last for one decision.
	drive                 *starlark.Dict
	messages, newMessages *starlark.List

	// spare is the dict that serves one small drive after another.
	spare    *starlark.Dict
	unpacker unpacker
	memos    memos
}

type methods struct {
	look, deposits, robots, random               *sandbox.Function
	freeDirections, freeDeposits, nearestDeposit *sandbox.Function
	firstRobot, strangers, targets, stepTowards  *sandbox.Function
	sandbox.Drawing
}

func newMe(worker *sandbox.Worker, game *infsabot.Game) *me {
	m := &me{senses: newSenses(worker), memos: memos{game: game}}
	m.methods = methods{
		look:           sandbox.NewFunction("look east north", m.look),
		deposits:       sandbox.NewFunction("deposits", m.deposits),
		robots:         sandbox.NewFunction("robots", m.robots),
		random:         sandbox.NewRandom(func(n int) int { return m.view.Random(n) }),
		freeDirections: sandbox.NewFunction("free_directions", m.freeDirections),
		freeDeposits:   sandbox.NewFunction("free_deposits", m.freeDeposits),
		nearestDeposit: sandbox.NewFunction("nearest_deposit", m.nearestDeposit),
		firstRobot:     sandbox.NewFunction("first_robot d reach?", m.firstRobot),
		strangers:      sandbox.NewFunction("strangers colour? mask?", m.strangers),
		targets:        sandbox.NewFunction("targets colour? mask?", m.targets),
		stepTowards:    sandbox.NewFunction("step_towards east north", m.stepTowards),
		Drawing:        sandbox.NewDrawing("east", "north", func() sandbox.Canvas { return m.view }),
	}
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
	drive, err := packDrive(m.drive, m.view.Drive())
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
		"first_robot",
		"free_deposits",
		"free_directions",
		"hp",
		"label",
		"line",
		"look",
		"mark",
		"material",
		"messages",
		"nearest_deposit",
		"new_messages",
		"north",
		"random",
		"robots",
		"step_towards",
		"strangers",
		"targets",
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
	}
	return m.methods.named(name), nil
}

// named returns nil if there is no such method. A switch is quicker than a map.
func (m *methods) named(name string) starlark.Value {
	switch name {
	case "look":
		return m.look
	case "deposits":
		return m.deposits
	case "robots":
		return m.robots
	case "random":
		return m.random
	case "free_directions":
		return m.freeDirections
	case "free_deposits":
		return m.freeDeposits
	case "nearest_deposit":
		return m.nearestDeposit
	case "first_robot":
		return m.firstRobot
	case "strangers":
		return m.strangers
	case "targets":
		return m.targets
	case "step_towards":
		return m.stepTowards
	case "mark":
		return m.Mark
	case "line":
		return m.Line
	case "label":
		return m.Label
	}
	return nil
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
