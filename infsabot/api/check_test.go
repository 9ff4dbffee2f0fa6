package api_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"regolith/engine"
	"regolith/infsabot/api"
	"regolith/infsabot/script"
)

// check returns a line for each mistake.
func check(text string) string {
	var lines []string
	for _, m := range api.Check(engine.Source{Path: "bot.star", Text: text}) {
		kind := map[bool]string{true: "warning", false: "error"}[m.Warning]
		lines = append(lines, fmt.Sprintf("%s %d:%d-%d %s; %s", kind, m.Line, m.Column, m.EndColumn, m.Message, m.Hint))
	}
	return strings.Join(lines, "\n")
}

func TestEachMistakeGetsItsOwnHint(t *testing.T) {
	for body, want := range map[string]string{
		"if me.hp: dig()\n    return noop()": "error 2:15-18 this action needs `return`",
		"dig() if me.hp else noop()":         "error 2:5-8 this action needs `return`",
		"chosen = move(N)":                   "error 2:14-18 this action needs `return`",
		"dig":                                "error|`return` and brackets",
		"go()\ndef go(): return on()\ndef on(): return dig()": "error 2:5-7 this action needs `return`",
		"go()\n    return noop()\ndef go(): return dig()":     "warning 2:5-7|thrown away",
		"me.robots":                                 "warning|brackets|me.robots()",
		"return type(me.hp) == int":                 `error|never equal|type(x) == "int"`,
		"return str != type(me)":                    `error|type(x) == "string"`,
		"return type(me) in (int, float)":           "error|never equal",
		"return type(me) == 'str'":                  `error|type(x) == "string"`,
		"return (me.hp > 0) == 1":                   "error|int(condition)",
		"return me.look(0, 0).material != 0":        "error|int(condition)",
		"return me.materail":                        "warning 2:15-23|did you mean .material?",
		"return rules.fire_rang + math.sqrt(2)":     "warning|did you mean .fire_range?",
		"return me.move(N)":                         "warning|write `return move(d)`",
		"return look(0, 0)":                         "error 2:12-16 undefined: look|write me.look",
		"return sqrt(2)":                            "write math.sqrt",
		"return spwan(N, 1)":                        "did you mean spawn?",
		"return random.choice([])":                  "write me.random",
		"return defaultdict(int)":                   "table.get(key, 0)",
		"return eval('1')":                          "json.loads",
		"return (3 * 3) ** 0.5":                     "math.sqrt",
		"return {1: 2 ** 3}":                        "no power operator",
		"return {**a, 'k': 1}":                      `a | {"key": 1}`,
		"return {\n        'k': 1,\n        **a}":   "merge them",
		"return [*a, 1]":                            "join lists with +",
		"first, *rest = [1]":                        "items[1:]",
		"return {s.east for s in me.robots()}":      "no set comprehensions",
		"return sum(len('{') for s in me.robots())": "no generator expressions",
		"return [1, 2 for s in []]":                 "parentheses around a pair",
		"from collections import deque":             "deque() makes a queue|heapq",
		"import heapq":                              "built in",
		"from math import sqrt":                     "math is built in",
		"x = 1\n\tx = 2":                            "error 3:|mixes tabs and spaces",
		"if me:\n\t\tx = 1\n      x = 2":            "mixes tabs and spaces",
		"x = 1\n      x = 2":                        "same column",
		"if me:\n    x = 1":                         "are pushed in",
		"if me\n        pass":                       "error 2:10|colon",
		"if me.look(0, 0) = None: pass":             "compare with ==",
		"return move(e)":                            "write E, in capitals",
		"return wait()":                             "return noop()",
		"pass\nme.random(2)":                        "start this line with four spaces",
		"pass\nreturn dig()":                        "belongs to `def turn(me):`",
		"if me.hp = 1: pass":                        "compare with ==",
		"x = max(1, 2\n    return x":                "error 2:12-13 this ( is never closed|missing `)`",
		"pass\n```":                                 "error 3:1|code fence",
		"pass\n~~~":                                 "code fence",
	} {
		got := check("def turn(me):\n    " + body + "\n")
		for part := range strings.SplitSeq(strings.ReplaceAll(want, " | ", " \x00 "), "|") {
			if !strings.Contains(got, strings.ReplaceAll(part, "\x00", "|")) || strings.Contains(got, "\n") {
				t.Errorf("%q: got %s\nwant only %s", body, got, want)
			}
		}
	}
}

func TestSoundScriptsHaveNoMistakes(t *testing.T) {
	for _, text := range []string{
		script.Starter,
		"def turn(me):\n    noop()",
		"def dig(): pass\ndef turn(me):\n    dig()",
		"def turn(me):\n    pass\ndef later(me):\n    return dig()",
		"int = 'int'\ndef turn(me):\n    print(type(1) == int, type('') in ('str', 'string'), me.material == 1, (me.hp or me.age) == 1)",
		"math = {'pi': 3}\ndef turn(me):\n    print(math.get('pi'))",
	} {
		if got := check(text); got != "" {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestEveryMistakeIsFoundAtOnce(t *testing.T) {
	got := check(`import math
TABLE = [1,
    2 3,
    4]
def helper(a b):
    return a + TABLE[0] + nowhere
def turn(me):
    x = 2 ** 3
    for d in [N, E]
        if d is None:
            continue
        else:
            dig()
    return helper(x, missing)
`)
	var places []string
	for line := range strings.Lines(got) {
		places = append(places, strings.Split(strings.Fields(line)[1], ":")[0])
	}
	if want := "1 3 5 6 8 9 10 13 14"; strings.Join(places, " ") != want {
		t.Errorf("got\n%s\nwant lines %s", got, want)
	}
}

func TestCheckPlacesMistakesInAnyText(t *testing.T) {
	pieces := []string{
		"\n",
		"    ",
		"\t",
		"(",
		")",
		"{",
		"]",
		"'",
		`"""`,
		"\\",
		"é",
		"\xff",
		"\r",
		"#",
		"def ",
		"else:",
		"**",
		" for ",
		".",
		"load('a', 'b')",
	}
	rapid.Check(t, func(t *rapid.T) {
		text := script.Starter
		for range rapid.IntRange(1, 6).Draw(t, "edits") {
			at := rapid.IntRange(0, len(text)).Draw(t, "at")
			end := min(at+rapid.IntRange(0, 30).Draw(t, "cut"), len(text))
			text = text[:at] + rapid.SampledFrom(pieces).Draw(t, "piece") + text[end:]
		}
		for _, m := range api.Check(engine.Source{Path: "bot.star", Text: text}) {
			if m.Line < 1 || m.Column < 1 || m.EndColumn <= m.Column || m.Message == "" {
				t.Fatalf("got %+v", m)
			}
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	for name, text := range map[string]string{"starter": script.Starter, "5000 lines": strings.Repeat(script.Starter, 500)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				check(text)
			}
		})
	}
}
