package app

import (
	"fmt"
	"maps"
	"slices"

	"regolith/engine/settings"
	"regolith/engine/words"
	"regolith/render/ui"
)

// values returns every setting as the form has it.
func (f *form) values() settings.Values {
	all, _ := f.arena.Settings.Complete(f.Settings) // The form takes only what is in range.
	return all
}

// preset returns the index of the preset that the settings amount to, or -1.
func (f *form) preset() int {
	all := f.values()
	return slices.IndexFunc(f.arena.Settings.Presets, func(p settings.Preset) bool {
		theirs, _ := f.arena.Settings.Complete(p.Values)
		return maps.Equal(all, theirs)
	})
}

// rulesName names the settings in a few words.
func (f *form) rulesName() string {
	if i := f.preset(); i >= 0 {
		return f.arena.Settings.Presets[i].Name
	}
	return fmt.Sprintf("%d changed", len(f.arena.Settings.Changed(f.values())))
}

// showRules shows the presets, and under them every setting with its help and range.
func (f *form) showRules(c *ui.Context, r ui.Rect) {
	presets := make([]ui.Option, len(f.arena.Settings.Presets))
	for i, preset := range f.arena.Settings.Presets {
		presets[i] = ui.Option{Label: preset.Name, Detail: preset.Help}
	}
	chosen := f.preset()
	if chosen < 0 {
		chosen = len(presets)
		presets = append(presets, ui.Option{Label: "custom", Detail: f.rulesName()})
	}
	row := r.TakeTop(ui.Control)
	c.Text(row.TakeLeft(6*ui.Unit), "Preset", ui.Body.In(ui.Muted))
	if c.Dropdown(row, "Preset", presets, &chosen) && chosen < len(f.arena.Settings.Presets) {
		f.Settings = maps.Clone(f.arena.Settings.Presets[chosen].Values)
	}
	all := f.values()
	c.Pane(r, &f.rulesScroll, func(column *ui.Rect) {
		for _, setting := range f.arena.Settings.Settings {
			f.showSetting(c, column, setting, all)
		}
	})
}

func (f *form) showSetting(c *ui.Context, column *ui.Rect, setting settings.Setting, all settings.Values) {
	value, usual := all[setting.Name], setting.Default
	if setting.Follows != "" {
		usual = all[setting.Follows]
	}
	c.Fill(column.CutTop(1), ui.Raised)
	column.CutTop(ui.Unit)
	row := column.CutTop(ui.Control - ui.Unit/2)
	field := row.TakeRight(max(min(row.W*0.3, 14*ui.Unit), c.Measure(fmt.Sprint(setting.Default), ui.Body)+3*ui.Unit))
	if ui.NumberField(c, field, setting.Name, &value, setting.Min, setting.Max) {
		if f.Settings == nil {
			f.Settings = settings.Values{}
		}
		f.Settings[setting.Name] = value
	}
	style := ui.Mono.Sized(12.5)
	if value != usual {
		style = style.In(ui.Accent)
		reset := ui.Button{Label: "Reset " + setting.Name, Tip: "Back to " + words.Number(usual), Icon: ui.IconUndo, Kind: ui.Quiet}
		if c.IconButton(row.CutRight(3*ui.Unit), reset) {
			delete(f.Settings, setting.Name)
		}
	}
	c.Text(row, setting.Name, style)
	column.CutTop(ui.Unit / 4)
	c.Paragraph(
		column,
		fmt.Sprintf("%s (%s\u00a0to\u00a0%s)", setting.Help, words.Number(setting.Min), words.Number(setting.Max)),
		ui.Small,
	)
	column.CutTop(ui.Unit)
}
