package export

import (
	"strconv"
	"strings"

	"regolith/engine/timeline"
	"regolith/infsabot"
	"regolith/infsabot/record"
)

// encodeCSV returns a row of the game's figures for each turn of a clip. A match's rows go on with
// its chance of winning and its ledgers. Every cell is a number or a figure's own name, so none needs quoting.
func encodeCSV(game timeline.Recording, turns clip) []byte {
	last := turns.last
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
	beginRow := func(turn int) {
		data = strconv.AppendInt(append(data, '\n'), int64(turn), 10)
		for _, series := range figures {
			data = appendCell(data, series.Values[turn])
		}
	}
	match, isMatch := game.(*record.Match)
	if !isMatch {
		for turn := turns.first; turn <= last; turn++ {
			beginRow(turn)
		}
		return append(data, '\n')
	}
	data = append(data, ",chance_a,"+strings.Join(infsabot.Ledgers{}.ColumnNames(), ",")...)
	chances := match.Chances()
	var entries []int
	for position := range match.Positions() {
		if position.Turn > last {
			break
		}
		if position.Turn < turns.first {
			continue
		}
		beginRow(position.Turn)
		data = append(append(data, ','), chances[position.Turn].String()...)
		entries = position.Ledgers.AppendColumns(entries[:0])
		for _, entry := range entries {
			data = appendCell(data, entry)
		}
	}
	return append(data, '\n')
}

func appendCell(data []byte, figure int) []byte {
	return strconv.AppendInt(append(data, ','), int64(figure), 10)
}
