package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"regolith/engine/sandbox"
	"regolith/infsabot"
)

// letter is a message that a robot has received.
type letter struct {
	sandbox.Object
	infsabot.Letter
}

// appendLetters adds those of inbox that values does not have yet.
func appendLetters(values []starlark.Value, inbox infsabot.Inbox) []starlark.Value {
	known := len(values)
	letters := make([]letter, inbox.Len()-known)
	values = slices.Grow(values, len(letters))
	for i := range letters {
		letters[i].Letter = inbox.At(known + i)
		values = append(values, &letters[i])
	}
	return values
}

func (l *letter) Type() string { return "message" }

func (l *letter) String() string {
	return fmt.Sprintf("message(text = %q, direction = %s, age = %d)", l.Text, l.Direction, l.Age)
}

func (l *letter) Hash() (uint32, error) { return uint32(l.Age)<<2 | uint32(l.Direction), nil }

func (l *letter) CompareSameType(op syntax.Token, other starlark.Value, _ int) (bool, error) {
	return compare(op, l, other.(*letter))
}

func (l *letter) AttrNames() []string { return []string{"age", "direction", "text"} }

func (l *letter) Attr(name string) (starlark.Value, error) {
	switch name {
	case "text":
		return starlark.String(l.Text), nil
	case "direction":
		return sandbox.DirValue(l.Direction), nil
	case "age":
		return starlark.MakeInt(l.Age), nil
	}
	return nil, nil
}
