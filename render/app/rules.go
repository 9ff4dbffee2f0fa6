package app

import (
	"fmt"
	"maps"

	"regolith/engine/settings"
	"regolith/engine/words"
	"regolith/render/ui"
)

// values returns every setting as the form has it.
func (f *form) values() settings.Values {
	all, _ := f.arena.Settings.Complete(f.Settings) // The form takes only what is in range.
	return all
}

// rulesName names the settings in a few words.
func (f *form) rulesName() string {
	schema := f.arena.Settings
	if i := schema.PresetOf(f.values()); i >= 0 {
		return schema.Presets[i].Label
	}
	return fmt.Sprintf("%d changed", len(schema.Changed(f.values())))
}

// showRules shows the presets, and under them every setting, group by group.
func (f *form) showRules(c *ui.Context, r ui.Rect) {
	schema := f.arena.Settings
	presets := make([]ui.Option, len(schema.Presets))
	for i, preset := range schema.Presets {
		presets[i] = ui.Option{Label: preset.Label, Detail: preset.Help}
	}
	chosen := schema.PresetOf(f.values())
	if chosen < 0 {
		chosen = len(presets)
		presets = append(presets, ui.Option{Label: "Your own", Detail: f.rulesName()})
	}
	row := r.TakeTop(ui.Control)
	c.Text(row.TakeLeft(6*ui.Unit), "Preset", ui.Body.In(ui.Muted))
	if c.Dropdown(row, "Preset", presets, &chosen) && chosen < len(schema.Presets) {
		f.Settings = maps.Clone(schema.Presets[chosen].Values)
	}
	all := f.values()
	c.Pane(r, &f.rulesScroll, func(column *ui.Rect) {
		for _, group := range schema.Groups() {
			c.Section(column, group[0].Group)
			for _, setting := range group {
				f.showSetting(c, column, setting, all)
			}
		}
	})
}

func (f *form) showSetting(c *ui.Context, column *ui.Rect, setting settings.Setting, all settings.Values) {
	value, usual := all[setting.Name], setting.Usual(all)
	row := column.CutTop(ui.Control - ui.Unit/2)
	// The field is as wide as its number, so that the label has all the room that is left.
	field := row.CutRight(min(max(7*ui.Unit, c.Measure(fmt.Sprint(value), ui.Body)+2.5*ui.Unit), row.W/2))
	if ui.NumberField(c, field, setting.Label, &value, setting.Min, setting.Max) {
		if f.Settings == nil {
			f.Settings = settings.Values{}
		}
		f.Settings[setting.Name] = value
	}
	c.Tip(field, "From "+setting.Range(), "")
	style := ui.Body
	if value != usual {
		style = style.In(ui.Accent)
		reset := ui.Button{Label: "Reset " + setting.Label, Tip: "Back to " + words.Number(usual), Icon: ui.IconUndo, Kind: ui.Quiet}
		if c.IconButton(row.CutRight(3*ui.Unit), reset) {
			delete(f.Settings, setting.Name)
		}
	}
	c.Text(row, setting.Label, style)
	if setting.Help != "" {
		c.Paragraph(column, setting.Help, ui.Small)
	}
	name := column.CutTop(2 * ui.Unit)
	c.Text(name, "rules."+setting.Name, ui.Mono.Sized(11).In(ui.Fade(ui.Muted, 0.75)))
	c.Tip(name, "Its name in a script", "")
	column.CutTop(ui.Unit)
}
