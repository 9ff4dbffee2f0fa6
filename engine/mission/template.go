package mission

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"regolith/engine"
)

// template is a map whose squares may be symbols for chance to fill in. One with no rows names a generator.
type template struct {
	name string
	rows []string
}

func (f *freshMaps) parseTemplate(file engine.Source, alphabet string) (template, error) {
	alphabet += string(slices.Sorted(maps.Keys(f.pick))) + string(slices.Sorted(maps.Keys(f.shuffle)))
	grid, err := engine.ParseGrid[uint8](file.Path, file.Text, alphabet)
	if err != nil {
		return template{}, err
	}
	if max(grid.Width, grid.Height) > MaxSide {
		return template{}, fmt.Errorf("%s:1: a mission's map has at most %d squares a side", file.Path, MaxSide)
	}
	for _, symbol := range slices.Sorted(maps.Keys(f.shuffle)) {
		if count := strings.Count(file.Text, string(symbol)); count > 0 && count < len(f.shuffle[symbol]) {
			line := 1 + strings.Count(file.Text[:strings.IndexByte(file.Text, symbol)], "\n")
			return template{}, fmt.Errorf("%s:%d: %q can't be dealt among only %d of %c", file.Path, line, f.shuffle[symbol], count, symbol)
		}
	}
	return template{name: file.Path, rows: grid.Rows(func(cell uint8) byte { return alphabet[cell] })}, nil
}

// largest returns the size of a template at its most stretched.
func (f *freshMaps) largest(t template) (width, height int) {
	if t.rows == nil {
		return 0, 0
	}
	return len(t.rows[0]) + len(f.columns)*(f.stretch-1), len(t.rows) + len(f.rows)*(f.stretch-1)
}

// draw fills in a template's symbols. Only a fresh round is also stretched, turned and mirrored.
func (f *freshMaps) draw(t template, seed uint64, fresh bool) Round {
	round := Round{Map: t.name, Seed: seed, Fresh: fresh}
	if t.rows == nil {
		return round
	}
	random := engine.NewRand(seed, "template")
	rows := make([][]byte, len(t.rows))
	for y, row := range t.rows {
		rows[y] = []byte(row)
	}
	if fresh {
		rows = f.stretched(transposed(f.stretched(transposed(rows), f.columns, &random)), f.rows, &random)
	}
	f.fill(rows, &random)
	if fresh {
		rows = f.turned(rows, &random)
	}
	round.Text = string(bytes.Join(rows, []byte("\n"))) + "\n"
	return round
}

func (f *freshMaps) stretched(rows [][]byte, places []int, random *engine.Rand) [][]byte {
	var longer [][]byte
	for y, row := range rows {
		times := 1
		if slices.Contains(places, y) {
			times += random.IntN(f.stretch)
		}
		for range times {
			longer = append(longer, slices.Clone(row))
		}
	}
	return longer
}

func (f *freshMaps) fill(rows [][]byte, random *engine.Rand) {
	dealtAmong := map[byte][]*byte{}
	for _, row := range rows {
		for x, symbol := range row {
			if choices, picked := f.pick[symbol]; picked {
				row[x] = choices[random.IntN(len(choices))]
			} else if f.shuffle[symbol] != "" {
				dealtAmong[symbol] = append(dealtAmong[symbol], &row[x])
			}
		}
	}
	for _, symbol := range slices.Sorted(maps.Keys(dealtAmong)) {
		squares, deck := dealtAmong[symbol], f.shuffle[symbol]
		engine.Shuffle(random, squares)
		for i, square := range squares {
			*square = deck[min(i, len(deck)-1)]
		}
	}
}

func (f *freshMaps) turned(rows [][]byte, random *engine.Rand) [][]byte {
	if f.mirror && random.IntN(2) == 1 {
		for _, row := range rows {
			slices.Reverse(row)
		}
	}
	if f.turn {
		for range random.IntN(4) {
			rows = transposed(rows)
			slices.Reverse(rows)
		}
	}
	return rows
}

func transposed(rows [][]byte) [][]byte {
	columns := make([][]byte, len(rows[0]))
	for _, row := range rows {
		for x, square := range row {
			columns[x] = append(columns[x], square)
		}
	}
	return columns
}
