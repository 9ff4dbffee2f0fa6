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
	OpDefaultRepresentation: {name: "DefaultRepresentation", result: TypeRP, params: []Type{literalAction}, precedence: 0},
	OpModifyMaterial:        {name: "ModifyMaterial", result: TypeRP, params: []Type{TypeInt, TypeRP}, precedence: 0},
	OpModifyDirection:       {name: "ModifyDirection", result: TypeRP, params: []Type{TypeDir, TypeRP}, precedence: 0},
	OpModifyAppearance:      {name: "ModifyAppearance", result: TypeRP, params: []Type{TypeInt, TypeRP}, precedence: 0},
	OpIfRP:                  {name: "IfRP", result: TypeRP, params: []Type{TypeBool, TypeRP, TypeRP}, precedence: 0},
	OpConstInt:              {name: "ConstInt", result: TypeInt, params: []Type{literalInt}, precedence: 0},
	OpRobAppear:             {name: "RobAppear", result: TypeInt, params: []Type{TypePath, TypeInt}, precedence: 0},
	OpMaterialLevel:         {name: "MaterialLevel", result: TypeInt, params: nil, precedence: 0},
	OpAge:                   {name: "Age", result: TypeInt, params: nil, precedence: 0},
	OpMul:                   {name: ":*", result: TypeInt, params: []Type{TypeInt, TypeInt}, precedence: 4},
	OpAdd:                   {name: ":+", result: TypeInt, params: []Type{TypeInt, TypeInt}, precedence: 3},
	OpSub:                   {name: ":-", result: TypeInt, params: []Type{TypeInt, TypeInt}, precedence: 3},
	OpDiv:                   {name: ":/", result: TypeInt, params: []Type{TypeInt, TypeInt}, precedence: 4},
	OpMod:                   {name: "Mod", result: TypeInt, params: []Type{TypeInt, TypeInt}, precedence: 4},
	OpIfInt:                 {name: "IfInt", result: TypeInt, params: []Type{TypeBool, TypeInt, TypeInt}, precedence: 0},
	OpSwitchInt: {
		name:       "SwitchInt",
		result:     TypeInt,
		params:     []Type{TypeDir, TypeInt, TypeInt, TypeInt, TypeInt},
		precedence: 0,
	},
	OpHere:       {name: "Here", result: TypePath, params: nil, precedence: 0},
	OpOffset:     {name: "Offset", result: TypePath, params: []Type{TypeDir, TypePath}, precedence: 0},
	OpConstDir:   {name: "ConstDir", result: TypeDir, params: []Type{literalDir}, precedence: 0},
	OpIfDir:      {name: "IfDir", result: TypeDir, params: []Type{TypeBool, TypeDir, TypeDir}, precedence: 0},
	OpConstBool:  {name: "ConstBool", result: TypeBool, params: []Type{literalBool}, precedence: 0},
	OpCanSee:     {name: "CanSee", result: TypeBool, params: []Type{TypePath}, precedence: 0},
	OpMaterialAt: {name: "MaterialAt", result: TypeBool, params: []Type{TypePath}, precedence: 0},
	OpRobotAt:    {name: "RobotAt", result: TypeBool, params: []Type{TypePath}, precedence: 0},
	OpEqualInt:   {name: "EqualInt", result: TypeBool, params: []Type{TypeInt, TypeInt}, precedence: 0},
	OpGreaterInt: {name: "GreaterInt", result: TypeBool, params: []Type{TypeInt, TypeInt}, precedence: 0},
	OpEqualDir:   {name: "EqualDir", result: TypeBool, params: []Type{TypeDir, TypeDir}, precedence: 0},
	OpNot:        {name: "Not", result: TypeBool, params: []Type{TypeBool}, precedence: 0},
	OpAnd:        {name: ":&", result: TypeBool, params: []Type{TypeBool, TypeBool}, precedence: 2},
	OpOr:         {name: ":|", result: TypeBool, params: []Type{TypeBool, TypeBool}, precedence: 1},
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
