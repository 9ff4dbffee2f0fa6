package strategy

import "regolith/engine"

// The five types of tree. With these and the constructors below, Go's compiler checks a tree's types.
type (
	// RP is a robot's program: a tree whose value is an action.
	RP struct{ *Node }
	// ExprInt is a tree whose value is an exact fraction.
	ExprInt struct{ *Node }
	// ExprBool is a tree whose value is true or false.
	ExprBool struct{ *Node }
	// ExprDir is a tree whose value is a direction.
	ExprDir struct{ *Node }
	// ExprPath is a tree whose value is a square, as steps from the robot.
	ExprPath struct{ *Node }
)

// DefaultRepresentation is an action to the north, with half the robot's material and its own appearance.
func DefaultRepresentation(t ActionType) RP { return RP{leaf(OpDefaultRepresentation, int64(t))} }

// ModifyMaterial sets the amount of a Fire or a Spawn.
func ModifyMaterial(amount ExprInt, p RP) RP { return RP{New(OpModifyMaterial, amount.Node, p.Node)} }

// ModifyDirection sets the direction of a Move, a Fire or a Spawn.
func ModifyDirection(d ExprDir, p RP) RP { return RP{New(OpModifyDirection, d.Node, p.Node)} }

// ModifyAppearance sets the appearance of the child of a Spawn.
func ModifyAppearance(rgb ExprInt, p RP) RP { return RP{New(OpModifyAppearance, rgb.Node, p.Node)} }

// IfRP chooses between two programs.
func IfRP(c ExprBool, yes, no RP) RP { return RP{New(OpIfRP, c.Node, yes.Node, no.Node)} }

// ConstInt is a whole number.
func ConstInt(n int64) ExprInt { return ExprInt{leaf(OpConstInt, n)} }

// RobAppear is the appearance of the robot seen at a square, or else the other number.
func RobAppear(at ExprPath, other ExprInt) ExprInt {
	return ExprInt{New(OpRobAppear, at.Node, other.Node)}
}

// MaterialLevel is the material that the robot holds.
func MaterialLevel() ExprInt { return ExprInt{New(OpMaterialLevel)} }

// Age is the robot's age.
func Age() ExprInt { return ExprInt{New(OpAge)} }

// Mul is a :* b.
func Mul(a, b ExprInt) ExprInt { return ExprInt{New(OpMul, a.Node, b.Node)} }

// Add is a :+ b.
func Add(a, b ExprInt) ExprInt { return ExprInt{New(OpAdd, a.Node, b.Node)} }

// Sub is a :- b.
func Sub(a, b ExprInt) ExprInt { return ExprInt{New(OpSub, a.Node, b.Node)} }

// Div is a :/ b, which is exact, and 0 if b is.
func Div(a, b ExprInt) ExprInt { return ExprInt{New(OpDiv, a.Node, b.Node)} }

// Mod is the remainder of a by b, which has the sign of b, and is 0 if b is.
func Mod(a, b ExprInt) ExprInt { return ExprInt{New(OpMod, a.Node, b.Node)} }

// IfInt chooses between two numbers.
func IfInt(c ExprBool, yes, no ExprInt) ExprInt {
	return ExprInt{New(OpIfInt, c.Node, yes.Node, no.Node)}
}

// SwitchInt chooses a number by a direction. Its branches come in the order N, S, E, W.
func SwitchInt(d ExprDir, n, s, e, w ExprInt) ExprInt {
	return ExprInt{New(OpSwitchInt, d.Node, n.Node, s.Node, e.Node, w.Node)}
}

// SwitchBranch returns the index, among the subtrees of a SwitchInt, of its branch for a direction.
func SwitchBranch(d engine.Dir) int {
	return [...]int{engine.N: 1, engine.S: 2, engine.E: 3, engine.W: 4}[d]
}

// Here is the robot's own square.
func Here() ExprPath { return ExprPath{New(OpHere)} }

// Offset is the square one step from another.
func Offset(d ExprDir, from ExprPath) ExprPath { return ExprPath{New(OpOffset, d.Node, from.Node)} }

// ConstDir is a direction in the robot's own compass.
func ConstDir(d engine.Dir) ExprDir { return ExprDir{leaf(OpConstDir, int64(d))} }

// IfDir chooses between two directions.
func IfDir(c ExprBool, yes, no ExprDir) ExprDir {
	return ExprDir{New(OpIfDir, c.Node, yes.Node, no.Node)}
}

// ConstBool is True or False.
func ConstBool(b bool) ExprBool {
	if b {
		return ExprBool{leaf(OpConstBool, 1)}
	}
	return ExprBool{leaf(OpConstBool, 0)}
}

// CanSee is whether a square is in sight and on the board.
func CanSee(at ExprPath) ExprBool { return ExprBool{New(OpCanSee, at.Node)} }

// MaterialAt is whether the robot sees material at a square.
func MaterialAt(at ExprPath) ExprBool { return ExprBool{New(OpMaterialAt, at.Node)} }

// RobotAt is whether the robot sees a robot, itself included, at a square.
func RobotAt(at ExprPath) ExprBool { return ExprBool{New(OpRobotAt, at.Node)} }

// EqualInt is whether two numbers are exactly equal.
func EqualInt(a, b ExprInt) ExprBool { return ExprBool{New(OpEqualInt, a.Node, b.Node)} }

// GreaterInt is whether a is greater than b.
func GreaterInt(a, b ExprInt) ExprBool { return ExprBool{New(OpGreaterInt, a.Node, b.Node)} }

// EqualDir is whether two directions are the same.
func EqualDir(a, b ExprDir) ExprBool { return ExprBool{New(OpEqualDir, a.Node, b.Node)} }

// Not is the opposite of a condition.
func Not(c ExprBool) ExprBool { return ExprBool{New(OpNot, c.Node)} }

// And is a :& b. It looks at b only if a is true.
func And(a, b ExprBool) ExprBool { return ExprBool{New(OpAnd, a.Node, b.Node)} }

// Or is a :| b. It looks at b only if a is false.
func Or(a, b ExprBool) ExprBool { return ExprBool{New(OpOr, a.Node, b.Node)} }
