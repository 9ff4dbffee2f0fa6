package strategy

import "slices"

// The limits past which a strategy is refused.
const (
	// MaxBytes is the size of the largest strategy file.
	MaxBytes = 1 << 20
	// MaxNodes is the size of the largest tree, with every definition written out where it is used.
	MaxNodes = 20_000
	// MaxDepth is how deeply a tree, or the parentheses of a file, may nest.
	MaxDepth = 1_000
	// MaxBits is the width of the largest numerator or denominator. A wider one fails that decision.
	MaxBits = 512
)

// Type is the type of an expression.
type Type uint8

// The five types of tree, then the four types of literal that their leaves hold.
const (
	TypeRP Type = iota
	TypeInt
	TypeBool
	TypeDir
	TypePath
	literalAction
	literalInt
	literalBool
	literalDir
	noType
)

var typeNames = [...]string{
	"RP", "ExprInt", "ExprBool", "ExprDir", "ExprPath", "ActionType", "Int", "Bool", "RDirection",
}

// String returns the type's name in the language.
func (t Type) String() string { return typeNames[t] }

// literalNames spells the values of each type of literal but Int, in order of value.
var literalNames = [noType][]string{
	literalAction: {"TDie", "TNoop", "TFire", "TDig", "TMoveIn", "TSpawn"},
	literalBool:   {"False", "True"},
	literalDir:    {"N", "E", "S", "W"},
}

// ActionType is a kind of action that a strategy can take.
type ActionType uint8

// The kinds of action.
const (
	TDie ActionType = iota
	TNoop
	TFire
	TDig
	TMoveIn
	TSpawn
)

// Op is a constructor of the language.
type Op uint8

// The constructors. OpMul, OpAdd, OpSub, OpDiv, OpAnd and OpOr are written :* :+ :- :/ :& and :|.
const (
	OpDefaultRepresentation Op = iota
	OpModifyMaterial
	OpModifyDirection
	OpModifyAppearance
	OpIfRP
	OpConstInt
	OpRobAppear
	OpMaterialLevel
	OpAge
	OpMul
	OpAdd
	OpSub
	OpDiv
	OpMod
	OpIfInt
	OpSwitchInt
	OpHere
	OpOffset
	OpConstDir
	OpIfDir
	OpConstBool
	OpCanSee
	OpMaterialAt
	OpRobotAt
	OpEqualInt
	OpGreaterInt
	OpEqualDir
	OpNot
	OpAnd
	OpOr
	opCount
)

// constructor describes an Op. One with a precedence is an infix operator; higher binds tighter.
type constructor struct {
	name       string
	result     Type
	params     []Type
	precedence int
}

var constructors = [opCount]constructor{
	OpDefaultRepresentation: {"DefaultRepresentation", TypeRP, []Type{literalAction}, 0},
	OpModifyMaterial:        {"ModifyMaterial", TypeRP, []Type{TypeInt, TypeRP}, 0},
	OpModifyDirection:       {"ModifyDirection", TypeRP, []Type{TypeDir, TypeRP}, 0},
	OpModifyAppearance:      {"ModifyAppearance", TypeRP, []Type{TypeInt, TypeRP}, 0},
	OpIfRP:                  {"IfRP", TypeRP, []Type{TypeBool, TypeRP, TypeRP}, 0},
	OpConstInt:              {"ConstInt", TypeInt, []Type{literalInt}, 0},
	OpRobAppear:             {"RobAppear", TypeInt, []Type{TypePath, TypeInt}, 0},
	OpMaterialLevel:         {"MaterialLevel", TypeInt, nil, 0},
	OpAge:                   {"Age", TypeInt, nil, 0},
	OpMul:                   {":*", TypeInt, []Type{TypeInt, TypeInt}, 4},
	OpAdd:                   {":+", TypeInt, []Type{TypeInt, TypeInt}, 3},
	OpSub:                   {":-", TypeInt, []Type{TypeInt, TypeInt}, 3},
	OpDiv:                   {":/", TypeInt, []Type{TypeInt, TypeInt}, 4},
	OpMod:                   {"Mod", TypeInt, []Type{TypeInt, TypeInt}, 4},
	OpIfInt:                 {"IfInt", TypeInt, []Type{TypeBool, TypeInt, TypeInt}, 0},
	OpSwitchInt:             {"SwitchInt", TypeInt, []Type{TypeDir, TypeInt, TypeInt, TypeInt, TypeInt}, 0},
	OpHere:                  {"Here", TypePath, nil, 0},
	OpOffset:                {"Offset", TypePath, []Type{TypeDir, TypePath}, 0},
	OpConstDir:              {"ConstDir", TypeDir, []Type{literalDir}, 0},
	OpIfDir:                 {"IfDir", TypeDir, []Type{TypeBool, TypeDir, TypeDir}, 0},
	OpConstBool:             {"ConstBool", TypeBool, []Type{literalBool}, 0},
	OpCanSee:                {"CanSee", TypeBool, []Type{TypePath}, 0},
	OpMaterialAt:            {"MaterialAt", TypeBool, []Type{TypePath}, 0},
	OpRobotAt:               {"RobotAt", TypeBool, []Type{TypePath}, 0},
	OpEqualInt:              {"EqualInt", TypeBool, []Type{TypeInt, TypeInt}, 0},
	OpGreaterInt:            {"GreaterInt", TypeBool, []Type{TypeInt, TypeInt}, 0},
	OpEqualDir:              {"EqualDir", TypeBool, []Type{TypeDir, TypeDir}, 0},
	OpNot:                   {"Not", TypeBool, []Type{TypeBool}, 0},
	OpAnd:                   {":&", TypeBool, []Type{TypeBool, TypeBool}, 2},
	OpOr:                    {":|", TypeBool, []Type{TypeBool, TypeBool}, 1},
}

// Ops lists the constructors of a type of tree.
func Ops(t Type) []Op {
	var ops []Op
	for op := range opCount {
		if op.Type() == t {
			ops = append(ops, op)
		}
	}
	return ops
}

// String returns the constructor's name in the language.
func (op Op) String() string { return constructors[op].name }

// Type returns the type of tree that the constructor makes.
func (op Op) Type() Type { return constructors[op].result }

// HasLiteral reports whether the constructor holds a literal, as ConstInt does, instead of subtrees.
func (op Op) HasLiteral() bool {
	params := constructors[op].params
	return len(params) == 1 && params[0] > TypePath
}

// Params returns the types of the constructor's subtrees. The caller must not change them.
func (op Op) Params() []Type {
	if op.HasLiteral() {
		return nil
	}
	return constructors[op].params
}

// IsIf reports whether the constructor is IfRP, IfInt or IfDir.
func (op Op) IsIf() bool { return op == OpIfRP || op == OpIfInt || op == OpIfDir }

// opNamed finds a constructor by its name.
func opNamed(name string) (Op, bool) {
	i := slices.IndexFunc(constructors[:], func(c constructor) bool { return c.name == name })
	return Op(i), i >= 0
}

// precedence returns how tightly the named operator binds, or 0 for anything that is not an operator.
func precedence(name string) int {
	if op, ok := opNamed(name); ok {
		return constructors[op].precedence
	}
	return 0
}
