package mission

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"regolith/engine/words"
)

const maxAdvice = 20

// advice is a mission's word on one way of going wrong.
type advice struct {
	// when must all hold at the end of the game.
	when []comparison
	// text may have the names of measures between braces.
	text string
}

// comparison is one such as "power < 10".
type comparison struct {
	measure, sign string
	number        int
}

var comparisonPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*(\w+)\s*([<>]=?|[=!]=)\s*(-?\d{1,12})\s*$`) })

func (m loader) readAdvice(root table) {
	for _, t := range root.tables("advice", maxAdvice) {
		t.allow([]string{"when", "text"})
		t.require("when", "text")
		entry := advice{text: m.readFilledText(t, "text")}
		for part := range strings.SplitSeq(strings.ToLower(t.text("when")), " and ") {
			match := comparisonPattern().FindStringSubmatch(part)
			if match == nil {
				t.failf(
					"when",
					`when compares measures with numbers, as in "turns > 5 and lines == 3", and %q doesn't`,
					words.Shorten(part, 60),
				)
				return
			}
			measure, err := m.Arena.measure(match[1])
			t.fail("when", err)
			number, _ := strconv.Atoi(match[3])
			entry.when = append(entry.when, comparison{measure: measure.Name, sign: match[2], number: number})
		}
		m.advice = append(m.advice, entry)
	}
}

// readFilledText reads a text that may have the names of measures between braces.
func (m loader) readFilledText(t table, key string) string {
	fillIn(t.text(key), func(name string) string {
		_, err := m.Arena.measure(name)
		t.fail(key, err)
		return ""
	})
	return t.text(key)
}

func (c comparison) holds(g Game) bool {
	values := g.Values[c.measure]
	switch {
	case values == nil:
		return false
	case values[g.Turns] < c.number:
		return c.sign == "<" || c.sign == "<=" || c.sign == "!="
	case values[g.Turns] > c.number:
		return c.sign == ">" || c.sign == ">=" || c.sign == "!="
	}
	return c.sign == "==" || c.sign == "<=" || c.sign == ">="
}

// advise returns the first of the mission's advice that fits the game, or else the goal's own for a turn.
func (g Game) advise(goal Goal, turn int) string {
	fails := func(c comparison) bool { return !c.holds(g) }
	for _, entry := range g.advice {
		if !slices.ContainsFunc(entry.when, fails) && !slices.Contains(CodeMeasures(), goal.Measure) {
			return g.filledIn(entry.text, g.Turns)
		}
	}
	return g.filledIn(goal.advice, turn)
}

// filledIn puts in the values that measures had at a turn.
func (g Game) filledIn(text string, turn int) string {
	return fillIn(text, func(name string) string {
		if g.Values[name] == nil {
			return "?"
		}
		return words.Number(g.Values[name][turn])
	})
}

// fillIn replaces each word between braces.
func fillIn(text string, value func(name string) string) string {
	parts := strings.Split(text, "{")
	for i := 1; i < len(parts); i++ {
		name, rest, closed := strings.Cut(parts[i], "}")
		if closed && name != "" && strings.Trim(strings.ToLower(name), "abcdefghijklmnopqrstuvwxyz_") == "" {
			parts[i] = value(strings.ToLower(name)) + rest
		} else {
			parts[i] = "{" + parts[i]
		}
	}
	return strings.Join(parts, "")
}
