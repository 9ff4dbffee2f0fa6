package sandbox

import (
	"encoding/binary"

	"regolith/engine/settings"
	"regolith/engine/wire"
)

// Terms is the part of a request for a game that both arenas have.
type Terms[R any] struct {
	Seed  uint64
	Rules R
	// Settings is the Rules by name, as Load takes them.
	Settings settings.Values
}

// AppendTerms appends a game's seed and rules to a request.
func AppendTerms[R any](data []byte, table settings.Table[R], rules R, seed uint64) []byte {
	data = binary.LittleEndian.AppendUint64(wire.AppendInt(data, 8), seed)
	values := table.Values(rules)
	for _, setting := range table.Settings {
		data = wire.AppendInt(data, values[setting.Name])
	}
	return data
}

// ReadTerms reads what AppendTerms wrote.
func ReadTerms[R any](r *wire.Reader, table settings.Table[R]) (terms Terms[R], err error) {
	terms.Seed = binary.LittleEndian.Uint64(r.Bytes())
	terms.Settings = make(settings.Values, len(table.Settings))
	for _, setting := range table.Settings {
		terms.Settings[setting.Name] = r.Int()
	}
	terms.Rules, err = table.Rules(terms.Settings)
	return terms, err
}
