package strategy

import (
	"math"
	"sync"

	"regolith/engine"
	"regolith/infsabot"
)

// Program is a compiled strategy. It is an infsabot.Bot, and any number of games may use it at once.
type Program struct {
	tree    RP
	text    string // The file that it came from, if any.
	path    string
	start   *step
	mayFail bool
	outline func() *outline
}

// Load reads and compiles a strategy file. A mistake in it is an *Error.
func Load(src engine.Source) (*Program, error) {
	tree, err := Parse(src)
	if err != nil {
		return nil, err
	}
	program, err := Compile(tree)
	if err == nil {
		program.path = src.Path
		program.text = src.Text
	}
	return program, err
}

// Compile prepares a tree to play. It refuses one that is past MaxNodes or MaxDepth.
func Compile(tree RP) (*Program, error) {
	if err := tree.checkLimits(); err != nil {
		return nil, err
	}
	p := &Program{tree: tree, start: compileProgram(tree.Node, action{}), mayFail: mayFail(tree.Node)}
	p.outline = sync.OnceValue(func() *outline { return newOutline(engine.Source{Path: p.path, Text: p.text}, tree.Node) })
	return p, nil
}

// Tree returns what the program was compiled from.
func (p *Program) Tree() RP { return p.tree }

// Turn decides one robot's action.
func (p *Program) Turn(me *infsabot.View) infsabot.Action {
	if !p.mayFail {
		return p.start.follow(me).action.take(me)
	}
	chosen, err := attempt(p.start, me)
	if err != nil {
		me.FailWith(engine.LogEntry{Text: err.Error(), Place: engine.Place{File: p.path}})
	}
	return chosen
}

// attempt makes a decision that may need too large a number.
func attempt(start *step, me *infsabot.View) (chosen infsabot.Action, err error) {
	defer func() {
		if cause := recover(); cause == (tooLarge{}) {
			err = errTooLarge
		} else if cause != nil {
			panic(cause)
		}
	}()
	return start.follow(me).action.take(me), nil
}

// question is what a step asks. The commonest are answered without a call.
type question uint8

const (
	answered question = iota // The step is an end, and holds a result.
	askMaterialAt
	askRobotAt
	askCanSee
	askRicher
	askFunc
)

// step is a node of a decision graph. Conditionals, Not, :& and :| all become its edges, and so cost nothing to evaluate.
type step struct {
	question    question
	dir         engine.Dir // The result in a graph that picks a direction.
	east, north int32
	threshold   int64
	yes, no     *step
	holds       func(*infsabot.View) bool
	number      numberFunc // The result in a graph that picks a number.
	action      *action    // The result in a graph that picks an action.
}

// follow walks the graph to an end.
func (s *step) follow(me *infsabot.View) *step {
	for {
		var yes bool
		switch s.question {
		case answered:
			return s
		case askMaterialAt:
			yes = me.MaterialAt(int(s.east), int(s.north))
		case askRobotAt:
			yes = me.RobotAt(int(s.east), int(s.north))
		case askCanSee:
			yes = me.CanSee(int(s.east), int(s.north))
		case askRicher:
			yes = int64(me.Material()) > s.threshold
		case askFunc:
			yes = s.holds(me)
		}
		if yes {
			s = s.yes
		} else {
			s = s.no
		}
	}
}

// action is a DefaultRepresentation with the outermost of each Modify above it. A field that has none is nil.
type action struct {
	kind               infsabot.Kind
	dir                *step
	amount, appearance numberFunc
}

// take works out the fields that the action has, and no others.
func (a *action) take(me *infsabot.View) infsabot.Action {
	var dir engine.Dir
	var amount int
	var appearance infsabot.Appearance
	switch a.kind {
	case infsabot.Spawn:
		appearance = me.Appearance()
		if a.appearance != nil {
			appearance = infsabot.Appearance(a.appearance(me).colour())
		}
		fallthrough
	case infsabot.Fire:
		amount = me.Material() / 2
		if a.amount != nil {
			amount = int(min(a.amount(me).amount(), math.MaxInt))
		}
		fallthrough
	case infsabot.Move:
		if a.dir != nil {
			dir = a.dir.follow(me).dir
		}
	}
	return infsabot.Action{Kind: a.kind, Dir: dir, Amount: amount, Appearance: appearance}
}
