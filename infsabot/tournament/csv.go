package tournament

import (
	"io"
	"strings"

	"regolith/engine/batch"
	"regolith/engine/stats"
	"regolith/infsabot"
	"regolith/infsabot/matches"
)

// Row is a match as CSV and JSON show it. The first five fields are enough to play it again.
type Row struct {
	A          string           `json:"a"`
	B          string           `json:"b"`
	Map        string           `json:"map"`
	Seed       uint64           `json:"seed"`
	Settings   string           `json:"settings"`
	Winner     string           `json:"winner"`
	End        infsabot.End     `json:"end"`
	Turns      int              `json:"turns"`
	RobotTurns int              `json:"robot_turns"`
	RobotsA    int              `json:"robots_a"`
	RobotsB    int              `json:"robots_b"`
	DugA       int              `json:"dug_a"`
	DugB       int              `json:"dug_b"`
	ErrorsA    int              `json:"errors_a"`
	ErrorsB    int              `json:"errors_b"`
	Fault      string           `json:"fault"`
	Replay     string           `json:"replay"`
	Ledger     infsabot.Ledgers `json:"ledger"`
}

// rowOf returns the row of a match, given the settings that differ from the defaults.
func rowOf(match matches.Match, changed string) Row {
	const a, b = infsabot.A, infsabot.B
	plan, result := match.Plan, match.Result
	row := Row{
		A: plan.Bots[a], B: plan.Bots[b], Map: plan.Map, Seed: plan.Seed, Settings: changed,
		End: result.End, Turns: result.Turns, RobotTurns: result.RobotTurns, RobotsA: result.Robots[a], RobotsB: result.Robots[b],
		DugA: result.Dug[a], DugB: result.Dug[b], ErrorsA: result.Errors[a], ErrorsB: result.Errors[b],
		Fault: result.Fault(), Replay: match.Replay, Ledger: result.Ledgers,
	}
	if team, ok := result.Winner(); ok {
		row.Winner = team.String()
	}
	return row
}

// standingRow is a Standing as CSV shows it.
type standingRow struct {
	Rank     int          `json:"rank"`
	Bot      string       `json:"bot"`
	Label    string       `json:"label"`
	Rating   stats.Figure `json:"rating"`
	Low      stats.Figure `json:"rating_low"`
	High     stats.Figure `json:"rating_high"`
	Wins     int          `json:"wins"`
	Draws    int          `json:"draws"`
	Losses   int          `json:"losses"`
	Faults   int          `json:"faults"`
	Errors   int          `json:"errors"`
	SameAs   string       `json:"same_as"`
	Problems string       `json:"problems"`
}

// WriteCSV writes the standings.
func (t Table) WriteCSV(w io.Writer) error {
	rows := make([]standingRow, len(t.Standings))
	for i, s := range t.Standings {
		rows[i] = standingRow{
			Rank:     i + 1,
			Bot:      s.Bot,
			Label:    s.Label,
			Rating:   s.Elo,
			Low:      s.Low,
			High:     s.High,
			Wins:     s.Wins,
			Draws:    s.Draws,
			Losses:   s.Losses,
			Faults:   s.Faults,
			Errors:   s.Errors,
			SameAs:   s.SameAs,
			Problems: strings.Join(s.Problems(), "; "),
		}
	}
	return batch.WriteCSV(w, rows)
}
