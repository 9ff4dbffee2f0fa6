package mission

import (
	"fmt"
	"slices"
	"strings"

	"regolith/engine"
	"regolith/engine/words"
)

// The limits of a mission's maps.
const (
	maxOwnMaps, maxFreshMaps = 10, 20
	// MaxSide is the most squares along a side of a mission's board.
	MaxSide    = 128
	maxStretch = 32
	// sampleDraws is how often each template is drawn to see that it gives a map.
	sampleDraws = 4
)

// Round is one game of a mission, less its bot.
type Round struct {
	// Map names a generator, or the file that Text was drawn from.
	Map string
	// Text is as a map file. It is empty for a generator.
	Text string
	Seed uint64
	// Fresh tells that the round is drawn anew for each check.
	Fresh bool
}

// freshMaps is how a mission's fresh maps are drawn.
type freshMaps struct {
	count        int
	templates    []template
	turn, mirror bool
	// Each of these columns and rows, counted from 0, stands from 1 to stretch times.
	columns, rows []int
	stretch       int
	// pick gives what each square with a symbol may become, and shuffle what is dealt among such squares.
	pick, shuffle map[byte]string
}

func (m loader) readMaps(root table) {
	fresh := root.table("fresh")
	fresh.allow([]string{"count", "maps", "turn", "mirror", "stretch", "stretch_columns", "stretch_rows", "pick", "shuffle"})
	m.fresh = freshMaps{
		count: fresh.number("count", 1, maxFreshMaps), turn: fresh.flag("turn"), mirror: fresh.flag("mirror"),
		stretch: fresh.number("stretch", 2, maxStretch),
		pick:    m.readSymbols(fresh.table("pick")), shuffle: m.readSymbols(fresh.table("shuffle")),
	}
	if root.has("fresh") {
		fresh.require("count")
	}
	root.require("maps")
	m.own = m.readTemplates(root)
	m.fresh.templates = m.own
	if fresh.has("maps") {
		m.fresh.templates = m.readTemplates(fresh)
	}
	m.fresh.columns = m.readStretched(fresh, "stretch_columns", func(t template) int { return len(t.rows[0]) })
	m.fresh.rows = m.readStretched(fresh, "stretch_rows", func(t template) int { return len(t.rows) })
}

func (m loader) readSymbols(symbols table) map[byte]string {
	choices := map[byte]string{}
	for _, symbol := range symbols.keys() {
		squares, _ := symbols.values[symbol].(string)
		switch {
		case len(symbol) != 1 || symbol[0] <= ' ' || strings.Contains(m.Arena.Alphabet, symbol):
			symbols.failf(symbol, "a symbol is one character that maps don't have, such as \"?\" or \"1\", and %q is not", symbol)
		case squares == "" || strings.Trim(squares, m.Arena.Alphabet) != "":
			symbols.failf(symbol, "%s must stand for text made of map characters: %s", symbol, m.Arena.Alphabet)
		default:
			choices[symbol[0]] = squares
		}
	}
	return choices
}

func (m loader) readTemplates(t table) []template {
	names := t.texts("maps", maxOwnMaps)
	if len(names) == 0 {
		t.failf("maps", "maps must name at least one map")
	}
	var templates []template
	for _, name := range names {
		if generator := strings.ToLower(strings.TrimSpace(name)); slices.Contains(m.Arena.Generators, generator) {
			templates = append(templates, template{name: generator})
			continue
		}
		if !strings.ContainsAny(name, `./\`) {
			t.fail("maps", words.Unknown("map", name, append(slices.Clone(m.Arena.Generators), "a file in the mission's folder")))
		}
		file, err := m.Folder.text(name)
		t.fail("maps", err)
		if t.mistake != nil {
			return nil
		}
		drawing, err := m.fresh.parseTemplate(file, m.Arena.Alphabet)
		t.mistake = err // It has a file and a line of its own.
		templates = append(templates, drawing)
	}
	return templates
}

func (m loader) readStretched(fresh table, key string, size func(template) int) []int {
	var places []int
	for _, place := range listOf[int64](fresh, key, "whole numbers", MaxSide) {
		fresh.require("stretch")
		for _, drawing := range m.fresh.templates {
			if drawing.rows != nil && (place < 0 || int(place) >= size(drawing)) {
				fresh.failf(key, "%s counts from 0, and %d is outside %s", key, place, words.Base(drawing.name))
			}
		}
		places = append(places, int(place))
	}
	return places
}

// checkMaps draws some rounds, so that a map which can't be played is found out at once.
func (m loader) checkMaps() error {
	rounds := m.Rounds()
	for _, drawing := range m.fresh.templates {
		if width, height := m.fresh.largest(drawing); max(width, height) > MaxSide {
			return fmt.Errorf("%s:1: stretched, this map may be %d by %d, and the limit is %d a side", drawing.name, width, height, MaxSide)
		}
		for seed := range uint64(min(m.fresh.count, sampleDraws)) {
			rounds = append(rounds, m.fresh.draw(drawing, seed, true))
		}
	}
	for _, round := range rounds {
		if err := m.Arena.CheckRound(m.Mission, round); err != nil {
			return err
		}
	}
	return nil
}

// Rounds returns the mission's own rounds, which are the same for everyone. The first is the one that the app shows.
func (m *Mission) Rounds() []Round {
	rounds := make([]Round, len(m.own))
	for i, drawing := range m.own {
		rounds[i] = m.fresh.draw(drawing, uint64(i+1), false)
	}
	return rounds
}

// FreshCount returns how many fresh maps a check has.
func (m *Mission) FreshCount() int { return m.fresh.count }

// freshRound draws the fresh round of a place in a check. The templates take turns.
func (m *Mission) freshRound(place int, random *engine.Rand) Round {
	const ownSeeds = maxOwnMaps + 1
	drawing := m.fresh.templates[place%len(m.fresh.templates)]
	return m.fresh.draw(drawing, ownSeeds+uint64(random.IntN(engine.MaxSeed-ownSeeds)), true)
}
