package sandbox

import (
	"regexp"
	"strings"
)

const (
	importHint = "a bot is one file and imports nothing; abs, min, max and sorted are built in, and the bot's own random(n) gives random numbers"
	globalHint = "globals are frozen once the script has loaded; keep what changes in local variables (a list or dict can be passed to other functions), or in me.drive for a robot"
	tryHint    = "there are no exceptions; test first, as in `if key in table` or `if text.isdigit()`, and call fail(\"why\") to give up"
	powerHint  = "there is no power operator; write x * x, or 1 << n for a power of two"
	formatHint = "write \"%d of %s\" % (n, name) or \"{} of {}\".format(n, name), without widths or precisions"
	logicHint  = "write and, or and not"
)

// hintFor recognises, by the message that it causes, a habit from Python that Starlark lacks.
func hintFor(message string) string {
	if rest, ok := strings.CutPrefix(message, "got "); ok {
		token, _, _ := strings.Cut(rest, ", want")
		return hintForToken(token)
	}
	if rest, ok := strings.CutPrefix(message, "undefined: "); ok {
		name, _, _ := strings.Cut(rest, " ")
		return hintForName(name)
	}
	for _, habit := range [...]struct{ symptom, hint string }{
		{symptom: "load is not", hint: importHint},
		{symptom: " frozen ", hint: globalHint + "; list(x) or dict(x) makes a copy that can change"},
		{symptom: "local variable ", hint: "assigning to a name makes it local to the whole function, and " + globalHint},
		{symptom: "string value is not iterable", hint: "loop over text.elems()"},
		{symptom: "got string, want iterable", hint: "pass text.elems()"},
		{symptom: "does not associate with", hint: "comparisons don't chain; write a < b and b < c"},
		{symptom: "list has no .sort ", hint: "write items = sorted(items)"},
		{symptom: "list has no .reverse ", hint: "write items = reversed(items)"},
		{symptom: "list has no .count ", hint: "write len([x for x in items if x == wanted])"},
		{symptom: "has no .copy ", hint: "list(x), dict(x) and set(x) make copies"},
		{symptom: "NoneType has no .", hint: "the value is None; test it first, as in `if square and square.material`"},
		{symptom: "op: string + int", hint: "str(n) turns a number into text, and int(text) turns it back"},
		{symptom: "op: int + string", hint: "str(n) turns a number into text, and int(text) turns it back"},
		{symptom: "got float, want int", hint: "/ always gives a float; // divides whole numbers"},
		{symptom: "unknown conversion %", hint: formatHint},
		{symptom: "format spec features", hint: formatHint},
		{symptom: "character '@'", hint: "there are no decorators; write f = wrap(f) after the def"},
		{symptom: "character '!'", hint: logicHint},
		{symptom: "unexpected input character", hint: "retype it in a plain text editor; web pages and word processors put in curly quotes and special spaces"},
		{symptom: "during iteration", hint: "loop over a copy, as in `for key in list(table)`; and globals are frozen once the script has loaded"},
	} {
		if strings.Contains(message, habit.symptom) {
			return habit.hint
		}
	}
	return ""
}

// hintForToken explains a word of Python that the parser did not expect.
func hintForToken(token string) string {
	switch token {
	case "import", "from":
		return importHint
	case "class":
		return "there are no classes; keep the data in a dict, and write functions that take it"
	case "global", "nonlocal":
		return globalHint
	case "try", "except", "finally", "raise":
		return tryHint
	case "is":
		return "write == or != instead, as in `x == None`"
	case "del":
		return "write table.pop(key) or items.pop(index)"
	case "yield":
		return "there are no generators; build a list and return it"
	case "for":
		return "there are no generator expressions; put brackets around it, as in max([x for x in items])"
	case "with", "async", "await":
		return "Starlark has no " + token + "; call the function directly"
	case "'**'":
		return powerHint
	}
	return ""
}

// hintForName explains a name that Python defines and Starlark does not.
func hintForName(name string) string {
	switch name {
	case "sum":
		return "there is no sum; add up in a loop, as in `for x in items: total += x`"
	case "pow":
		return powerHint
	case "round":
		return "there is no round; int(x + 0.5) rounds a positive number"
	case "divmod":
		return "write a // b, a % b"
	case "map", "filter":
		return "write a comprehension, as in [f(x) for x in items if wanted(x)]"
	case "isinstance":
		return "write type(x) == \"int\""
	case "hex":
		return "write \"%x\" % n"
	case "math", "random", "time", "collections", "deque", "heapq", "json":
		return importHint
	case "open", "input":
		return "a script reaches no file or keyboard; put the data in the script"
	case "true", "false", "none", "null":
		return "write True, False or None"
	case "dig", "move", "fire", "spawn", "message", "noop", "die":
		return "that is an action of Infsabot scripts; a rover's are methods, as in rover.move(N)"
	case "HERE", "IMPASSABLE", "SMOOTH", "ROUGH", "SMOOTH_SAMPLED", "ROUGH_SAMPLED":
		return "only a rover's script has that; is this bot in the right arena?"
	case "__name__":
		return "leave this test out; the game calls the script's function itself"
	}
	return ""
}

// hintForLine recognises the habits that a parser's message alone does not give away.
func hintForLine(message, code string) string {
	if !strings.HasPrefix(message, "got ") {
		return ""
	}
	for _, habit := range [...]struct{ pattern, hint string }{
		{pattern: `(^|[^\w"'%])(?i:f|rf|fr)["']`, hint: "there are no f-strings; " + formatHint},
		{pattern: `^\s*assert\b`, hint: "there is no assert; write `if not ok: fail(\"why\")`"},
		{pattern: `^\s*print\s+[^\s(]`, hint: "write print(...) with parentheses"},
		{pattern: `^\s*else\s+if\b`, hint: "write elif"},
		{pattern: `^\s*match\s.*:\s*$`, hint: "there is no match; write if and elif"},
		{pattern: `&&|\|\|`, hint: logicHint},
		{pattern: `\w(\+\+|--)\s*$`, hint: "write n += 1 or n -= 1"},
		{pattern: `:=`, hint: "there is no := operator; assign on a line of its own"},
		{pattern: `\b\d+_\d`, hint: "write numbers without underscores"},
		{pattern: `^\s*def\s.*(->|[(,]\s*\w+\s*:)|^\s*\w+\s*:\s*[\w\[\], ]+=`, hint: "there are no type annotations; leave them out"},
		{pattern: `\{[^:{}]+\}`, hint: "there are no set literals; write set([1, 2])"},
	} {
		if regexp.MustCompile(habit.pattern).MatchString(code) {
			return habit.hint
		}
	}
	return ""
}
