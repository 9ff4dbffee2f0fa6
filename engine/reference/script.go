package reference

import (
	"strings"

	"regolith/engine/settings"
)

// Script returns the language of an arena's scripts: its own groups, its settings as the fields of rules, and then Shared.
func Script(arena Language, schema *settings.Schema) *Language {
	rules := Group{Title: "rules.", Owner: "rules"}
	for _, setting := range schema.Settings {
		rules.Names = append(rules.Names, Name{Signature: setting.Name, Help: setting.Meaning() + "."})
	}
	arena.Keywords = strings.Fields("and break continue def elif else for if in lambda not or pass return while")
	arena.Groups = append(append(arena.Groups, rules), Shared()...)
	return &arena
}

// Shared returns the groups that the scripts of both arenas have.
func Shared() []Group {
	return []Group{
		constants(), functions(), conversions(), mathModule(), jsonModule(), heapModule(),
		dequeMethods(), listMethods(), dictMethods(), setMethods(), stringMethods(),
	}
}

func constants() Group {
	return Group{Title: "constants", Names: []Name{
		{Signature: "N", Help: "North. It is the string `\"N\"`."},
		{Signature: "E", Help: "East. It is the string `\"E\"`."},
		{Signature: "S", Help: "South. It is the string `\"S\"`."},
		{Signature: "W", Help: "West. It is the string `\"W\"`."},
		{Signature: "True", Help: "Yes. It is not the number 1, but `int(True)` is."},
		{Signature: "False", Help: "No. It is not the number 0, but `int(False)` is."},
		{Signature: "None", Help: "No value at all. Test for it with `x == None`."},
		{Signature: "rules", Help: "The settings of this game, such as what each action costs.", Gives: "rules"},
		{Signature: "math", Help: "Square roots, angles and other mathematics.", Gives: "math"},
		{Signature: "json", Help: "Turns lists and dicts into text, and back.", Gives: "json"},
		{Signature: "heapq", Help: "Keeps a list so that its smallest item is always quick to take.", Gives: "heapq"},
	}}
}

func functions() Group {
	return Group{Title: "functions", Names: []Name{
		{Signature: "abs(x)", Help: "The number without its minus sign."},
		{Signature: "all(items)", Help: "Whether every item is true.", Gives: Bool},
		{Signature: "any(items)", Help: "Whether at least one item is true.", Gives: Bool},
		{Signature: "dir(x)", Help: "The names of a value's fields and methods.", Gives: "[]string"},
		{Signature: "divmod(a, b)", Help: "The pair `a // b` and `a % b`."},
		{Signature: "enumerate(items, start = 0)", Help: "A list of pairs: each item's number, and the item.", Gives: "list"},
		{Signature: "fail(why)", Help: "Stops with an error that says why."},
		{Signature: "getattr(x, name, default)", Help: "The field whose name is in a string, or the default if there is none."},
		{Signature: "hasattr(x, name)", Help: "Whether a value has a field or method of that name.", Gives: Bool},
		{Signature: "hash(text)", Help: "A number made from a string, always the same for the same string."},
		{Signature: "len(x)", Help: "How many items a list, dict, set or deque has, or how many bytes a string has."},
		{
			Signature: "max(items, key = None, default = None)",
			Help:      "The largest item, or the one with the largest `key(item)`. An empty list needs a `default`. `max(a, b)` works too.",
		},
		{
			Signature: "min(items, key = None, default = None)",
			Help:      "The smallest item, or the one with the smallest `key(item)`. An empty list needs a `default`. `min(a, b)` works too.",
		},
		{Signature: "pow(x, y, mod = None)", Help: "`x` to the power `y`, or the remainder of that divided by `mod`."},
		{Signature: "print(a, b, sep = \" \")", Help: "Writes any number of values as one line of the bot's log."},
		{Signature: "range(start, stop, step)", Help: "The whole numbers from `start` up to just before `stop`. `range(3)` is 0, 1 and 2."},
		{Signature: "reversed(items)", Help: "A new list of the items, last first.", Gives: "list"},
		{
			Signature: "round(x, ndigits = None)",
			Help:      "The nearest whole number, or the nearest with so many decimals. A half goes to the even one.",
		},
		{
			Signature: "sorted(items, key = None, reverse = False)",
			Help:      "A new list of the items, smallest first, or in the order of `key(item)`.",
			Gives:     "list",
		},
		{Signature: "steps_left()", Help: "How many more steps this decision may take. A long search can stop before it runs out."},
		{Signature: "sum(items, start = 0)", Help: "All the items added up. `True` counts as 1."},
		{Signature: "type(x)", Help: "The name of a value's type, such as `\"int\"`, `\"string\"` or `\"list\"`.", Gives: "string"},
		{Signature: "zip(a, b)", Help: "A list of pairs: the first items of both lists, then the second items, and so on.", Gives: "list"},
	}}
}

func conversions() Group {
	return Group{Title: "making values", Names: []Name{
		{Signature: "bool(x)", Help: "`False` for 0, `None` and anything empty, and `True` for the rest.", Gives: Bool},
		{Signature: "bytes(x)", Help: "The bytes of a string, or of a list of numbers from 0 to 255."},
		{Signature: "chr(n)", Help: "The character with a number: `chr(65)` is `\"A\"`.", Gives: "string"},
		{
			Signature: "deque(items = [], maxlen = None)",
			Help:      "A queue that is quick at both ends. Past `maxlen` items it drops one from the other end.",
			Gives:     "deque",
		},
		{Signature: "dict(pairs)", Help: "A new dict, from another or from a list of pairs.", Gives: "dict"},
		{Signature: "float(x)", Help: "A number with a fraction, from a whole number or from text."},
		{
			Signature: "format(value, spec = \"\")",
			Help:      "A value as neat text: `format(7, \"03d\")` is `\"007\"`, `format(255, \"x\")` is `\"ff\"` and `format(0.5, \".2f\")` is `\"0.50\"`.",
			Gives:     "string",
		},
		{Signature: "int(x, base = 10)", Help: "A whole number, from text or by dropping a fraction."},
		{Signature: "list(items)", Help: "A new list of the items.", Gives: "list"},
		{Signature: "ord(character)", Help: "The number of a character: `ord(\"A\")` is 65."},
		{Signature: "repr(x)", Help: "A value as it is written in a script, with quotes around a string.", Gives: "string"},
		{Signature: "set(items)", Help: "A new set, which holds each item once and finds it quickly.", Gives: "set"},
		{Signature: "str(x)", Help: "A value as text.", Gives: "string"},
		{Signature: "tuple(items)", Help: "A list that can't change, and so can be a key."},
	}}
}

// ColourHelp says what both arenas take for the colour of a mark.
const ColourHelp = "A colour is a number such as `0xFF8800`, or `\"red\"`, `\"orange\"`, `\"yellow\"`, `\"green\"`, `\"cyan\"`, " +
	"`\"blue\"`, `\"purple\"`, `\"pink\"`, `\"white\"`, `\"grey\"` or `\"black\"`."
