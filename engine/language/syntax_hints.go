package language

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"regolith/engine/words"

	"go.starlark.net/syntax"
)

var syntaxHabits = [...]habit{
	{symptom: "does not associate with", hint: "comparisons don't chain; write a < b and b < c"},
	{symptom: "newline in string", hint: "a quote is opened and never closed"},
	{symptom: "unexpected ')'", hint: "this bracket closes nothing; delete it, or add the missing `(`"},
	{symptom: "character '@'", hint: "there are no decorators; write f = wrap(f) after the def"},
	{symptom: "character '!'", hint: logicHint},
	{symptom: "character '`'", hint: "backquotes are no part of a script; delete them"},
	{symptom: "character '?'", hint: "write a if condition else b"},
	{symptom: "character '$'", hint: "a name has only letters, digits and _"},
	{
		symptom: "unexpected input character",
		hint:    "retype it in a plain text editor; web pages and word processors put in curly quotes and special spaces",
	},
}

// wordSyntax puts an error of the parser in plain words.
func wordSyntax(message string) string {
	if strings.HasPrefix(message, "unindent does not match") {
		return "this line is not lined up with the lines above it"
	}
	rest, unexpected := strings.CutPrefix(message, "got ")
	token, wanted, _ := strings.Cut(rest, ", want ")
	switch {
	case !unexpected:
		return message
	case wanted == "indent":
		return "a line that is pushed in was expected here"
	case token == "indent":
		return "this line is pushed in too far"
	case token == "newline" || token == "outdent" || token == "end of file":
		return "the line ends too soon"
	}
	kinds := map[string]string{
		"identifier":     "a name",
		"int literal":    "a number",
		"float literal":  "a number",
		"string literal": "text in quotes",
	}
	return cmp.Or(kinds[token], "'"+strings.Trim(token, "'")+"'") + " was not expected here"
}

// hintForSyntax explains an error of the parser. opened is the bracket that it is in.
func (s *Script) hintForSyntax(message string, at syntax.Position, opened opening) string {
	before, after := s.split(at)
	line := strings.TrimSpace(before + after)
	switch {
	case strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~"):
		return words.FenceHint
	case strings.HasPrefix(line, ">>>"):
		return "this is a prompt from Python's console; delete the >>> and ... that start the lines"
	case strings.Contains(message, "indent") || strings.Contains(message, "outdent"):
		return s.hintForIndent(message, int(at.Line))
	}
	rest, unexpected := strings.CutPrefix(message, "got ")
	if !unexpected {
		return firstHint(message, syntaxHabits[:])
	}
	token, _, _ := strings.Cut(rest, ", want")
	hint := cmp.Or(hintForToken(token, line), hintForSpread(token, line, opened.bracket), s.hintForKeyword(line), hintForLine(line))
	if hint != "" {
		return hint
	}
	switch {
	case opened.bracket != 0 && opened.line < int(at.Line):
		return opened.hint()
	case strings.HasSuffix(message, "got newline, want ':'"):
		return "end the line with a colon"
	case strings.HasSuffix(message, "got '=', want ':'"):
		return "compare with ==; a single = stores a value"
	case token == "'.'":
		return "a dot needs a name in front of it, to say whose part this is, as in `goal.direction` or `" + s.names.Parameter + ".random(3)`"
	case strings.HasSuffix(message, "want '('"):
		return "a function's name is followed by brackets, as in `" + s.Usage() + "`"
	case token == "identifier" || strings.HasSuffix(token, " literal"):
		return "two things stand side by side; is a dot, a comma or a pair of brackets missing?"
	case token == "newline":
		return "something is missing at the end of the line"
	case token == "':'" && strings.HasSuffix(message, "want newline"):
		return "only a line that starts with def, if, elif, else, for or while ends in a colon"
	}
	return ""
}

var quotedOrComment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"]*"|'[^']*'|#.*`) })

// hintForKeyword explains a word of the language that has the wrong capitals, or that starts a line and is misspelled.
func (s *Script) hintForKeyword(line string) string {
	code := quotedOrComment().ReplaceAllString(line, `""`)
	for word := range strings.FieldsFuncSeq(code, func(r rune) bool { return !isWordRune(r) }) {
		if lower := strings.ToLower(word); lower != word && slices.Contains(s.names.Keywords, lower) {
			return s.hintForCapitals(word)
		}
	}
	rest := strings.TrimLeftFunc(code, isWordRune)
	first := strings.TrimSuffix(code, rest)
	next, _ := utf8.DecodeRuneInString(strings.TrimSpace(rest))
	if near, ok := words.Suggest(first, s.names.Keywords); ok && near != first && len(first) > 1 && (isWordRune(next) || next == ':') {
		return "did you mean `" + near + "`?"
	}
	return ""
}

// hintForIndent explains a line whose indentation fits no block.
func (s *Script) hintForIndent(message string, line int) string {
	var tabs, spaces bool
	for _, text := range s.lines[:min(line, len(s.lines))] {
		if !isBlank(text) {
			tabs = tabs || strings.Contains(indentOf(text), "\t")
			spaces = spaces || strings.Contains(indentOf(text), " ")
		}
	}
	switch {
	case tabs && spaces:
		return "the script mixes tabs and spaces, which may look alike; indent every line with spaces"
	case strings.HasSuffix(message, "want indent"):
		return "the lines under a colon are pushed in four spaces more; write `pass` if there is nothing to do yet"
	}
	return "lines that belong together start in the same column, and only those under a colon are pushed in further"
}

// hintForToken explains a word of Python that the parser did not expect.
func hintForToken(token, line string) string {
	switch token {
	case "import", "from":
		return importHint + adviceOnImport(line)
	case "class":
		return "there are no classes; keep the data in a dict, and write functions that take it"
	case "global", "nonlocal":
		return GlobalHint
	case "try", "except", "finally", "raise":
		return tryHint
	case "is":
		return "write == or != instead, as in `x == None`"
	case "del":
		return "write table.pop(key) or items.pop(index)"
	case "yield":
		return "there are no generators; build a list and return it"
	case "with", "async", "await":
		return "Starlark has no " + token + "; call the function directly"
	}
	return ""
}

// adviceOnImport goes by the last name in an import that it knows of.
func adviceOnImport(line string) string {
	for _, word := range slices.Backward(strings.FieldsFunc(line, func(r rune) bool { return !isWordRune(r) })) {
		if advice := adviceOnModule(word); advice != "" {
			return advice
		}
	}
	return "math, json, deque and heapq are built in"
}

var dictSpread = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[{,])\s*\*\*`) })

// hintForSpread explains the tokens whose meaning depends on the bracket that they are in.
func hintForSpread(token, line string, bracket byte) string {
	switch {
	case token == "for" && bracket == '{':
		return "there are no set comprehensions; write set([x for x in items])"
	case token == "for" && bracket == '(':
		return "there are no generator expressions; put brackets around it, as in max([x for x in items])"
	case token == "for" && bracket == '[':
		return "put parentheses around a pair, as in [(x, y) for x in items]"
	case token == "'**'" && bracket == '{' && dictSpread().MatchString(line):
		return `** can't spread a dict into another; merge them with |, as in a | {"key": 1}`
	case token == "'**'":
		return powerHint
	case token == "'*'" && starredName().MatchString(line):
		return "* spreads a list only in a call; join lists with +, and take one apart with slices, as in items[0] and items[1:]"
	}
	return ""
}

var starredName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[\[{(,]|\bfor)\s*\*\s*[\w(\[]`) })

type lineHabit struct {
	pattern *regexp.Regexp
	hint    string
}

var lineHabits = sync.OnceValue(func() (habits []lineHabit) {
	for _, h := range [...]habit{
		{symptom: `(^|[^\w"'%])(?i:f|rf|fr)["']`, hint: "there are no f-strings; " + formatHint},
		{symptom: `^assert\b`, hint: "there is no assert; write `if not ok: fail(\"why\")`"},
		{symptom: `^print\s+[^\s(]`, hint: "write print(...) with brackets"},
		{symptom: `^else\s+if\b`, hint: "write elif"},
		{symptom: `^else\s*:`, hint: "else goes only with an if, in the same column; a loop has none"},
		{symptom: `^match\s.*:$`, hint: "there is no match; write if and elif"},
		{symptom: `^(if|elif|while)\b[^"']*=[!<>]`, hint: "the = comes second, as in !=, <= and >="},
		{symptom: `&&|\|\|`, hint: logicHint},
		{symptom: `\w(\+\+|--)$`, hint: "write n += 1 or n -= 1"},
		{symptom: `:=`, hint: "there is no := operator; assign on a line of its own"},
		{symptom: `\b\d+_\d`, hint: "write numbers without underscores"},
		{symptom: `^def\s.*(->|[(,]\s*\w+\s*:)|^\w+\s*:\s*[\w\[\], ]+=`, hint: "there are no type annotations; leave them out"},
		{symptom: `\{[^:{}]+\}`, hint: "there are no set literals; write set([1, 2])"},
		{symptom: `^(if|elif|while)\b[^(]*[^=!<>]=[^=]`, hint: "compare with ==; a single = stores a value"},
		{symptom: `^\w+\s*=\s*\w+\s*=[^=]`, hint: "assign to one name at a time"},
	} {
		habits = append(habits, lineHabit{pattern: regexp.MustCompile(h.symptom), hint: h.hint})
	}
	return habits
})

// hintForLine recognises the habits that a parser's message alone does not give away.
func hintForLine(line string) string {
	for _, habit := range lineHabits() {
		if habit.pattern.MatchString(line) {
			return habit.hint
		}
	}
	return ""
}
