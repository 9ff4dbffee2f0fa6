package script

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/infsabot"
)

// action is what dig(), move(d) and the rest return.
type action struct {
	sandbox.Object
	wish
	// line is where it was made, if the decision is being traced.
	line int
}

type wish struct {
	infsabot.Action
	// inherits marks a spawn whose child looks like its parent, who is known only when it is returned.
	inherits bool
}

func newAction(chosen infsabot.Action) *action { return &action{wish: wish{Action: chosen}} }

func (a *action) Type() string { return "action" }

func (a *action) String() string {
	switch a.Kind {
	case infsabot.Move:
		return fmt.Sprintf("move(%s)", a.Dir)
	case infsabot.Fire, infsabot.Spawn:
		return fmt.Sprintf("%s(%s, %d)", a.Kind, a.Dir, a.Amount)
	case infsabot.Message:
		return fmt.Sprintf("message(%s, %q)", a.Dir, a.Text)
	}
	return a.Kind.String() + "()"
}

func (a *action) CompareSameType(op syntax.Token, other starlark.Value, _ int) (bool, error) {
	return compare(op, &a.wish, &other.(*action).wish)
}

// compare tests values that can be equal, but have no order.
func compare[T comparable](op syntax.Token, a, b *T) (bool, error) {
	if op != syntax.EQL && op != syntax.NEQ {
		return false, fmt.Errorf("these values have no order for %s; compare their fields, or give a key function", op)
	}
	return (*a == *b) == (op == syntax.EQL), nil
}

// actionFunctions returns the globals that make actions.
func actionFunctions(worker *sandbox.Worker) starlark.StringDict {
	globals := starlark.StringDict{}
	define := func(signature string, body func(starlark.Tuple) (*action, error)) {
		function := sandbox.NewFunction(signature, func(args starlark.Tuple) (starlark.Value, error) {
			made, err := body(args)
			if line := worker.TracedLine(); line > 0 && err == nil {
				made = &action{wish: made.wish, line: line}
			}
			return made, err
		})
		globals[function.Name()] = function
	}
	for _, kind := range []infsabot.Kind{infsabot.Noop, infsabot.Die, infsabot.Dig} {
		plain := newAction(infsabot.Action{Kind: kind})
		define(kind.String(), func(starlark.Tuple) (*action, error) { return plain, nil })
	}
	var moves [len(engine.Dirs)]action
	for _, d := range engine.Dirs {
		moves[d].Action = infsabot.Action{Kind: infsabot.Move, Dir: d}
	}
	define("move d", func(args starlark.Tuple) (*action, error) {
		d, err := sandbox.Dir(args[0])
		return &moves[d], err
	})
	define("fire d amount", func(args starlark.Tuple) (*action, error) { return aimed(infsabot.Fire, args) })
	define("message d text", message)
	define("spawn d amount appearance? drive?", spawn)
	return globals
}

// aimed makes an action from a direction and an amount.
func aimed(kind infsabot.Kind, args starlark.Tuple) (a *action, err error) {
	a = newAction(infsabot.Action{Kind: kind})
	a.Dir, err = sandbox.Dir(args[0])
	if err == nil {
		a.Amount, err = sandbox.Int(args[1])
	}
	return a, err
}

func message(args starlark.Tuple) (*action, error) {
	d, err := sandbox.Dir(args[0])
	if err != nil {
		return nil, err
	}
	text, ok := args[1].(starlark.String)
	if !ok {
		return nil, notText("the text", args[1])
	}
	// A slice of a huge string would keep all of it alive in the receiver's inbox.
	return newAction(infsabot.Action{Kind: infsabot.Message, Dir: d, Text: strings.Clone(string(text))}), nil
}

func spawn(args starlark.Tuple) (*action, error) {
	a, err := aimed(infsabot.Spawn, args)
	if err != nil {
		return nil, err
	}
	a.inherits = args[2] == nil
	a.Appearance, err = readAppearance("appearance", args[2], 0)
	if err != nil {
		return nil, err
	}
	if args[3] != nil {
		dict, ok := args[3].(*starlark.Dict)
		if !ok {
			return nil, fmt.Errorf("the drive must be a dict, not %s", sandbox.Show(args[3]))
		}
		a.Drive, err = packDrive(dict, infsabot.Drive{})
	}
	return a, err
}

func notText(what string, value starlark.Value) error {
	return fmt.Errorf("%s must be a string, not %s; str(x) makes one", what, sandbox.Show(value))
}
