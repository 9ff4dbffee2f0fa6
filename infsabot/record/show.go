package record

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"regolith/infsabot"
)

// shownPosition and shownRobot are the small parts of a position's JSON. The rest can be far larger
// than the file, since a few bytes copy a whole drive, so it is written as it is put together.
type shownPosition struct {
	Turn int `json:"turn"`
	// Map has the terrain only.
	Map []string        `json:"map"`
	Dug infsabot.ByTeam `json:"dug"`
}

type shownRobot struct {
	ID              int                 `json:"id"`
	Parent          int                 `json:"parent,omitempty"`
	X               int16               `json:"x"`
	Y               int16               `json:"y"`
	Team            infsabot.Team       `json:"team"`
	Material        int                 `json:"material"`
	HP              int32               `json:"hp"`
	Age             int32               `json:"age"`
	Appearance      infsabot.Appearance `json:"appearance"`
	DriveUnrecorded bool                `json:"drive_unrecorded,omitempty"`
}

// WriteJSON writes the position at a recorded turn, with its robots in reading
// order. The last turn of a finished match also has the result.
func (m *Match) WriteJSON(to io.Writer, turn int) error {
	position := m.Cursor().Frame(turn).After
	robots := position.Robots // The cursor is done with, so they may be sorted.
	slices.SortFunc(robots, func(a, b infsabot.Robot) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })

	out := newJSONWriter(to)
	out.open(shownPosition{
		Turn: position.Turn, Map: position.Terrain().Rows(infsabot.Tile.Symbol),
		Dug: infsabot.ByTeam{A: position.Dug[infsabot.A], B: position.Dug[infsabot.B]},
	})
	out.raw(`,"robots":[`)
	for i := 0; i < len(robots) && out.err == nil; i++ {
		out.separate(i)
		writeRobot(out, &robots[i], m.Memory(robots[i].ID, position.Turn))
	}
	out.raw("]")
	if result := m.Result(); result.End != "" && position.Turn == m.Turns() {
		out.raw(`,"result":`)
		out.value(result.Report().WithErrors(m.Log))
	}
	if gaps := m.Gaps(); len(gaps) > 0 {
		out.raw(`,"unrecorded":`)
		out.value(gaps)
	}
	out.raw(`,"chance_a":`)
	out.value(m.Chances()[position.Turn])
	out.raw(`,"ledger":`)
	out.value(position.Ledgers)
	out.raw("}\n")
	return out.to.Flush()
}

func writeRobot(out *jsonWriter, r *infsabot.Robot, memory Memory) {
	out.open(shownRobot{
		ID: r.ID, Parent: r.Parent, X: r.X, Y: r.Y, Team: r.Team, Material: r.Material, HP: r.HP, Age: r.Age, Appearance: r.Appearance,
		DriveUnrecorded: memory.DriveUnrecorded,
	})
	if memory.DriveUnrecorded {
		out.raw(`,"drive":null`)
	} else {
		out.raw(`,"drive":{`)
		i := 0
		for key, value := range memory.Drive.All() {
			out.separate(i)
			out.value(key)
			out.raw(":")
			out.value(value)
			i++
		}
		out.raw("}")
	}
	out.raw(`,"messages":[`)
	for i := 0; i < memory.Inbox.Len() && out.err == nil; i++ {
		out.separate(i)
		out.value(memory.Inbox.At(i))
	}
	out.raw("]}")
}

// jsonWriter writes one long JSON value in pieces. err is its first failure.
type jsonWriter struct {
	to      *bufio.Writer
	err     error
	piece   bytes.Buffer
	encoder *json.Encoder
}

func newJSONWriter(to io.Writer) *jsonWriter {
	w := &jsonWriter{to: bufio.NewWriterSize(to, 64<<10)}
	w.encoder = json.NewEncoder(&w.piece)
	w.encoder.SetEscapeHTML(false)
	return w
}

func (w *jsonWriter) raw(text string) { _, w.err = w.to.WriteString(text) }

// separate writes the comma before each item of a list but the first.
func (w *jsonWriter) separate(index int) {
	if index > 0 {
		w.raw(",")
	}
}

func (w *jsonWriter) value(value any) { w.write(value, "\n") }

// open writes an object without its closing brace, for more fields to follow.
func (w *jsonWriter) open(object any) { w.write(object, "}\n") }

func (w *jsonWriter) write(value any, without string) {
	w.piece.Reset()
	_ = w.encoder.Encode(value) // Plain numbers and strings can't fail.
	_, w.err = w.to.Write(bytes.TrimSuffix(w.piece.Bytes(), []byte(without)))
}
