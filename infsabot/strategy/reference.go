package strategy

import (
	"errors"
	"unicode/utf8"

	"regolith/engine"
	"regolith/engine/reference"
)

// Check returns the first mistake in a strategy's text, if it has one.
func Check(src engine.Source) []engine.Mistake {
	_, err := Parse(src)
	e, failed := errors.AsType[*Error](err)
	if !failed {
		return nil
	}
	line := []rune(e.text)
	word := leadingWord(string(line[min(e.Column-1, len(line)):]))
	return []engine.Mistake{
		{Line: e.Line, Column: e.Column, EndColumn: e.Column + max(utf8.RuneCountInString(word), 1), Message: e.Message},
	}
}

// Reference returns every word of the language. Its keywords are the names of the types.
func Reference() *reference.Language {
	return &reference.Language{
		Keywords: typeNames[:],
		Groups:   []reference.Group{actionWords(), kindWords(), numberWords(), conditionWords(), placeWords()},
	}
}

func actionWords() reference.Group {
	return reference.Group{Title: "actions", Names: []reference.Name{
		{
			Signature: "DefaultRepresentation kind",
			Help:      "An action of that kind, with direction N, half the robot's material rounded down, its own appearance and an empty drive.",
		},
		{Signature: "ModifyDirection dir rp", Help: "Sets the direction of a move, a shot or a spawn."},
		{Signature: "ModifyMaterial int rp", Help: "Sets the amount of a shot or a spawn."},
		{Signature: "ModifyAppearance int rp", Help: "Sets a child's colour, 0xRRGGBB, modulo 2²⁴."},
		{Signature: "IfRP bool rp rp", Help: "The first action if the condition holds, and otherwise the second."},
	}}
}

func kindWords() reference.Group {
	return reference.Group{Title: "kinds of action", Names: []reference.Name{
		{Signature: "TNoop", Help: "Wait."},
		{Signature: "TDig", Help: "Dig up the material under the robot."},
		{Signature: "TMoveIn", Help: "Move one square."},
		{Signature: "TFire", Help: "Shoot the first robot in a direction."},
		{Signature: "TSpawn", Help: "Make a child on the next square."},
		{Signature: "TDie", Help: "Leave the board for good."},
	}}
}

func numberWords() reference.Group {
	return reference.Group{Title: "numbers", Names: []reference.Name{
		{Signature: "ConstInt 42", Help: "A 64-bit number, decimal or `0x2A`. A negative one goes in parentheses: `ConstInt (-3)`."},
		{Signature: "MaterialLevel", Help: "How much material the robot holds."},
		{Signature: "Age", Help: "How many turns it has decided before."},
		{Signature: "RobAppear path int", Help: "The colour of the robot seen there, or the number if there is none."},
		{Word: ":+", Signature: "a :+ b", Help: "The sum."},
		{Word: ":-", Signature: "a :- b", Help: "The difference."},
		{Word: ":*", Signature: "a :* b", Help: "The product."},
		{Word: ":/", Signature: "a :/ b", Help: "The exact quotient, or 0 if `b` is 0."},
		{Word: "Mod", Signature: "a `Mod` b", Help: "The remainder, with the sign of `b`, or 0 if `b` is 0."},
		{Signature: "IfInt bool int int", Help: "The first number if the condition holds, and otherwise the second."},
		{Signature: "SwitchInt dir n s e w", Help: "One of four numbers, chosen by a direction. Their order is N, S, E, W."},
	}}
}

func conditionWords() reference.Group {
	return reference.Group{Title: "conditions", Names: []reference.Name{
		{Signature: "CanSee path", Help: "Whether that square is in sight and on the board."},
		{Signature: "MaterialAt path", Help: "Whether the robot sees material there."},
		{Signature: "RobotAt path", Help: "Whether it sees a robot there. `Here` holds the robot itself."},
		{Signature: "EqualInt a b", Help: "Whether two numbers are exactly equal."},
		{Signature: "GreaterInt a b", Help: "Whether `a` is more than `b`."},
		{Signature: "EqualDir a b", Help: "Whether two directions are the same. Each is an `ExprDir`, or a bare `N`, `E`, `S` or `W`."},
		{Signature: "Not a", Help: "Whether `a` does not hold."},
		{Word: ":&", Signature: "a :& b", Help: "Whether both hold."},
		{Word: ":|", Signature: "a :| b", Help: "Whether at least one holds."},
		{Signature: "ConstBool True", Help: "A condition that is always the same."},
		{Signature: "True", Help: "Yes, for `ConstBool`."},
		{Signature: "False", Help: "No, for `ConstBool`."},
	}}
}

func placeWords() reference.Group {
	return reference.Group{Title: "directions and squares", Names: []reference.Name{
		{Signature: "ConstDir N", Help: "A direction that is always the same."},
		{Signature: "IfDir bool dir dir", Help: "The first direction if the condition holds, and otherwise the second."},
		{Signature: "N", Help: "North, away from home."},
		{Signature: "E", Help: "East, away from home."},
		{Signature: "S", Help: "South, towards home."},
		{Signature: "W", Help: "West, towards home."},
		{Signature: "Here", Help: "The robot's own square."},
		{Signature: "Offset dir path", Help: "One step on from a square. Only the sum of the steps matters."},
	}}
}
