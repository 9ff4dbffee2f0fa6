package record

import (
	"cmp"
	"encoding/json"
	"slices"

	"regolith/infsabot"
)

// Shown is a position in the shape of its JSON.
type Shown struct {
	Turn int `json:"turn"`
	// Map has the terrain only.
	Map []string        `json:"map"`
	Dug infsabot.ByTeam `json:"dug"`
	// Robots is in reading order.
	Robots []ShownRobot `json:"robots"`
	// Result is there at the last turn of a finished match.
	Result *infsabot.Report `json:"result,omitempty"`
}

// ShownRobot is a robot in the shape of its JSON.
type ShownRobot struct {
	ID         int                 `json:"id"`
	Parent     int                 `json:"parent,omitempty"`
	X          int16               `json:"x"`
	Y          int16               `json:"y"`
	Team       infsabot.Team       `json:"team"`
	Material   int                 `json:"material"`
	HP         int32               `json:"hp"`
	Age        int32               `json:"age"`
	Appearance infsabot.Appearance `json:"appearance"`
	Drive      shownDrive          `json:"drive"`
	Messages   []infsabot.Letter   `json:"messages"`
}

type shownDrive struct{ infsabot.Drive }

// MarshalJSON writes an object in the drive's own order, which a map would lose.
func (d shownDrive) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for key, value := range d.All() {
		if len(out) > 1 {
			out = append(out, ',')
		}
		quotedKey, _ := json.Marshal(key) // A string can't fail.
		quotedValue, _ := json.Marshal(value)
		out = append(append(append(out, quotedKey...), ':'), quotedValue...)
	}
	return append(out, '}'), nil
}

// Show returns the position at a recorded turn.
func (m *Match) Show(turn int) Shown {
	position := m.Cursor().Frame(turn).After
	shown := Shown{
		Turn: position.Turn, Map: position.Terrain().Rows(infsabot.Tile.Symbol),
		Dug:    infsabot.ByTeam{A: position.Dug[infsabot.A], B: position.Dug[infsabot.B]},
		Robots: make([]ShownRobot, len(position.Robots)),
	}
	for i, r := range position.Robots {
		shown.Robots[i] = ShownRobot{
			ID: r.ID, Parent: r.Parent, X: r.X, Y: r.Y, Team: r.Team, Material: r.Material, HP: r.HP, Age: r.Age, Appearance: r.Appearance,
			Drive: shownDrive{r.Drive}, Messages: slices.AppendSeq([]infsabot.Letter{}, r.Inbox.All()),
		}
	}
	slices.SortFunc(shown.Robots, func(a, b ShownRobot) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
	if result := m.Result(); result.End != "" && result.Turns == position.Turn {
		shown.Result = new(result.Report().WithErrors(m.Log))
	}
	return shown
}
