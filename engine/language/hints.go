package language

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"regolith/engine/reference"
	"regolith/engine/words"
)

// GlobalHint says what to do instead of changing a global.
const GlobalHint = "globals are frozen once the script has loaded; keep what changes in local variables " +
	"(a list or dict can be passed to other functions), or in me.drive for a robot"

const (
	noneHint   = "the value is None, which means nothing is there"
	importHint = "a bot is one file and imports nothing; "
	tryHint    = "there are no exceptions; test first, as in `if key in table` or `if text.isdigit()`, and call fail(\"why\") to give up"
	powerHint  = "there is no power operator; write pow(x, n), or math.sqrt(x) for a square root"
	formatHint = "% and .format() work without widths or precisions, as in \"%d of %s\" % (n, name); " +
		"for those write format(n, \"06x\") or format(x, \".2f\")"
	logicHint = "write and, or and not"
	boolHint  = "True and False are not the numbers 1 and 0; write int(condition), as in int(x > 0) - int(x < 0)"
	textHint  = "str(n) turns a number into text, and int(text) turns it back"
	jsonHint  = "to keep a list, a dict or a pair as text, write it with json.dumps(value) and read it with json.loads(text)"
	queueHint = "deque() makes a queue, and heapq.heappush and heapq.heappop keep a list as a heap"
	tableHint = "use a dict, with table.get(key, 0) or table.setdefault(key, [])"
	copyHint  = "list(x), dict(x) and set(x) make copies"
)

// habit is a piece of an error's message that gives away a habit from Python, and what to write instead.
type habit struct{ symptom, hint string }

var failureHabits = [...]habit{
	{symptom: " frozen ", hint: GlobalHint + "; list(x) or dict(x) makes a copy that can change"},
	{symptom: "string value is not iterable", hint: "loop over text.elems()"},
	{symptom: "int value is not iterable", hint: "to go round so many times, write `for i in range(n):`"},
	{symptom: "invalid call of non-function", hint: notAFunctionHint},
	{symptom: "got string, want iterable", hint: "pass text.elems()"},
	{symptom: "list has no .sort ", hint: "write items = sorted(items)"},
	{symptom: "list has no .reverse ", hint: "write items = reversed(items)"},
	{symptom: "list has no .count ", hint: "write len([x for x in items if x == wanted])"},
	{symptom: "list has no .popleft ", hint: queueHint},
	{symptom: "list has no .appendleft ", hint: queueHint},
	{symptom: "has no .copy ", hint: copyHint},
	{symptom: "string has no .zfill ", hint: `write format(n, "03d")`},
	{symptom: "string has no .ljust ", hint: `write format(text, "<10")`},
	{symptom: "string has no .rjust ", hint: `write format(text, ">10")`},
	{symptom: "string has no .center ", hint: `write format(text, "^10")`},
	{
		symptom: "W, not None",
		hint:    "None means that there is no way to go, as when a robot stands on the square already; ask `if ... != None:` first",
	},
	{symptom: "W, not a square", hint: "put `.direction` after the square, for the way to it"},
	{symptom: "too many arguments", hint: "there are more things between the brackets than this function takes"},
	{symptom: ": d is missing", hint: "put a direction between the brackets: N, E, S or W"},
	{symptom: "NoneType", hint: noneHint + "; ask `if ... != None:` first, or see whether a function lacks its `return`"},
	{symptom: "builtin_function_or_method", hint: "a function gives its answer only with brackets after its name"},
	{symptom: "op: string + int", hint: textHint},
	{symptom: "op: int + string", hint: textHint},
	{symptom: "got float, want int", hint: "/ always gives a float; // divides whole numbers, and round(x) gives the nearest"},
	{symptom: "got bool, want int", hint: boolHint},
	{symptom: "unknown conversion %", hint: formatHint},
	{symptom: "format spec features", hint: formatHint},
	{symptom: "int: invalid literal", hint: "int takes only digits, with no spaces or brackets; " + jsonHint},
	{symptom: "float: invalid float literal", hint: "float takes only a number, with no spaces or brackets; " + jsonHint},
	{symptom: "must be a string, not a ", hint: jsonHint},
	{symptom: "argument is an empty sequence", hint: "give it a default, as in min(items, default = None)"},
	{symptom: "unhashable type: list", hint: "a list can't be a key, but tuple(x) can; json.loads gives tuples back as lists"},
	{symptom: "list during iteration", hint: "a list can't change while a for loop goes over it; loop over a copy, list(items), " +
		"or for a search write `queue = deque([start])`, `while queue:` and `queue.popleft()`"},
	{symptom: "deque during iteration", hint: "write `while queue:` and take each item with queue.popleft()"},
	{symptom: "during iteration", hint: "loop over a copy, as in `for key in list(table)`"},
}

func firstHint(message string, habits []habit) string {
	for _, habit := range habits {
		if strings.Contains(message, habit.symptom) {
			return habit.hint
		}
	}
	return ""
}

// hintForError explains an error of the running script, with the help of the code at its place.
func (s *Script) hintForError(e *Error) string {
	if strings.HasPrefix(e.Message, "fail: ") {
		return "" // The words are the script's own.
	}
	hint := s.hintForFailure(e.Message)
	switch {
	case strings.HasSuffix(e.Message, " referenced before assignment"):
		eachAround(s.file, e.Line, func(use *syntax.Ident) {
			if int(use.NamePos.Line) == e.Line && int(use.NamePos.Col) == e.Column {
				hint = s.hintForUnset(use)
			}
		})
	case strings.HasPrefix(e.Message, "NoneType has no ."):
		eachAround(s.file, e.Line, func(dot *syntax.DotExpr) {
			if int(dot.Dot.Line) == e.Line && int(dot.Dot.Col) == e.Column {
				hint = fmt.Sprintf("%s; use `%s.%s` only under `if %[2]s != None:`", noneHint, s.textOf(dot.X), dot.Name.Name)
			}
		})
	}
	return hint
}

// hintForFailure recognises, by the message that it causes as the script runs, a habit that Starlark lacks.
func (s *Script) hintForFailure(message string) string {
	if mixesBools(message) {
		return boolHint
	}
	if _, rest, ok := strings.Cut(message, " has no ."); ok {
		member, _, _ := strings.Cut(rest, " ")
		if name, _ := s.names.Find("", member); name.Gives == reference.Action && !strings.HasPrefix(message, "NoneType") {
			return "an action has no name and dot in front; write `return " + name.Signature + "`"
		}
	}
	return firstHint(message, failureHabits[:])
}

// mixesBools recognises arithmetic on True or False, as in "unknown binary op: bool - bool" or "bool < int not implemented".
func mixesBools(message string) bool {
	_, operation, isArithmetic := strings.Cut(message, "ary op: ")
	if !isArithmetic {
		operation = strings.TrimSuffix(message, " not implemented")
	}
	if operation == message {
		return false
	}
	rest := strings.NewReplacer("bool", "", "int", "", "float", "").Replace(operation)
	return strings.Contains(operation, "bool") && strings.IndexFunc(rest, isWordRune) < 0
}

// hintForResolver explains a name that is not defined, or a statement that is out of place.
func (s *Script) hintForResolver(message string) string {
	if message == "return statement not within a function" {
		return "push this line in, so that it belongs to `" + s.Usage() + "`"
	}
	rest, undefined := strings.CutPrefix(message, "undefined: ")
	if !undefined {
		return ""
	}
	name, suggestion, _ := strings.Cut(rest, " ")
	if name == s.names.Parameter {
		return name + " is known only inside `" + s.Usage() + "`, so start this line with four spaces to put it there; " +
			"a function of your own needs `" + name + "` between its brackets"
	}
	if hint := cmp.Or(hintForDirection(name), s.hintForCapitals(name)); hint != "" {
		return hint
	}
	for _, owner := range []string{s.names.Parameter, "math", "json", "heapq"} {
		// A name as short as e or x is more likely a slip for a variable.
		if _, isMember := s.names.Find(owner, name); isMember && len(name) > 1 {
			return "write " + owner + "." + name
		}
	}
	if _, canWait := s.names.Find("", "noop"); canWait && slices.Contains([]string{"wait", "stay", "skip", "sleep"}, name) {
		return "a robot waits with `return noop()`"
	}
	if _, isPart := s.names.Find("square", name); isPart {
		return "that is a part of a square, so name the square first, as in `goal." + name + "`"
	}
	if hint := hintForName(name); hint != "" || suggestion != "" {
		return hint
	}
	if near, ok := words.Suggest(name, s.names.Names("")); ok && len(name) >= 3 {
		return "did you mean " + near + "?"
	}
	return "nothing has this name; check its spelling, or give it a value first with `" + name + " = ...`"
}

func hintForDirection(name string) string {
	letters := map[string]string{"up": "N", "right": "E", "down": "S", "left": "W"}
	switch name := strings.ToLower(strings.ReplaceAll(name, "_", "")); name {
	case "n", "e", "s", "w", "north", "east", "south", "west":
		return "if that is a direction, write " + strings.ToUpper(name[:1]) + ", in capitals"
	case "up", "right", "down", "left":
		return "if that is a direction, write " + letters[name] + ", as on a compass"
	case "ne", "nw", "se", "sw", "northeast", "northwest", "southeast", "southwest":
		return "the only directions are N, E, S and W, so a diagonal takes two moves"
	}
	return ""
}

// hintForCapitals explains a word that would be right with other capitals.
func (s *Script) hintForCapitals(word string) string {
	for _, right := range slices.Concat([]string{s.names.Parameter}, s.names.Keywords, s.names.Names("")) {
		if word != right && strings.EqualFold(word, right) {
			return "capitals matter, so write `" + right + "`"
		}
	}
	return ""
}

// hintForName explains a name that Python defines and Starlark does not.
func hintForName(name string) string {
	switch name {
	case "map", "filter":
		return "write a comprehension, as in [f(x) for x in items if wanted(x)]"
	case "next", "iter":
		return "there are no iterators; make a list, and take its first item if it has one"
	case "isinstance":
		return "write type(x) == \"int\""
	case "hex", "bin", "oct":
		return `write format(n, "#x"), format(n, "#b") or format(n, "#o")`
	case "eval", "ast", "pickle":
		return jsonHint
	case "frozenset":
		return "write tuple(sorted(items)) for a key, or set(items)"
	case "open", "input":
		return "a script reaches no file or keyboard; put the data in the script"
	case "null", "nil":
		return "write True, False or None"
	case "dig", "move", "fire", "spawn", "message", "noop", "die":
		return "that is an action of Infsabot scripts; a rover's are methods, as in rover.move(N)"
	case "HERE", "IMPASSABLE", "SMOOTH", "ROUGH", "SMOOTH_SAMPLED", "ROUGH_SAMPLED":
		return "only a rover's script has that; is this bot in the right arena?"
	case "__name__":
		return "leave this test out; the game calls the script's function itself"
	}
	if advice := adviceOnModule(name); advice != "" {
		return importHint + advice
	}
	return ""
}

// adviceOnModule says what stands for one of Python's modules, or for a name in one.
func adviceOnModule(name string) string {
	switch name {
	case "math":
		return "math is built in, so delete this line and write math.sqrt(x)"
	case "json":
		return "json is built in, so delete this line and write json.dumps(value)"
	case "collections", "deque", "heapq", "queue", "Queue", "PriorityQueue":
		return queueHint + "; both are built in"
	case "defaultdict", "Counter", "OrderedDict":
		return tableHint
	case "random", "randint", "randrange", "choice", "shuffle":
		return "me.random(n) or rover.random(n) gives a number from 0 to n-1, so items[me.random(len(items))] picks one"
	case "time", "datetime":
		return "there is no clock, but steps_left() tells how much more a decision may do"
	case "copy", "deepcopy":
		return copyHint
	case "itertools", "functools":
		return "write a loop or a comprehension"
	}
	return ""
}
