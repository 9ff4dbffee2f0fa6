package export

import (
	"strconv"
	"strings"

	"regolith/engine/timeline"
)

// encodeCSV returns a row of the game's figures for each turn up to the last.
// Every cell is a number or a figure's own name, so none needs quoting.
func encodeCSV(game timeline.Recording, last int) []byte {
	figures := game.Figures()
	data := []byte("turn")
	for _, series := range figures {
		data = append(append(data, ','), series.Name...)
		if series.Team != "" {
			data = append(append(data, '_'), strings.ToLower(series.Team)...)
		}
		// An undo may have shortened a hand-driven run since the export began.
		last = min(last, len(series.Values)-1)
	}
	for turn := range last + 1 {
		data = strconv.AppendInt(append(data, '\n'), int64(turn), 10)
		for _, series := range figures {
			data = strconv.AppendInt(append(data, ','), int64(series.Values[turn]), 10)
		}
	}
	return append(data, '\n')
}
