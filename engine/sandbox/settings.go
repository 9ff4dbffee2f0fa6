package sandbox

import (
	"regolith/engine/settings"
	"regolith/engine/wire"
)

// AppendRules appends a game's rules to a request.
func AppendRules[R any](data []byte, table settings.Table[R], rules R) []byte {
	values := table.Values(rules)
	for _, setting := range table.Settings {
		data = wire.AppendInt(data, values[setting.Name])
	}
	return data
}

// ReadRules reads what AppendRules wrote, both as the engine and as Load take them.
func ReadRules[R any](r *wire.Reader, table settings.Table[R]) (R, settings.Values, error) {
	values := make(settings.Values, len(table.Settings))
	for _, setting := range table.Settings {
		values[setting.Name] = r.Int()
	}
	rules, err := table.Rules(values)
	return rules, values, err
}
