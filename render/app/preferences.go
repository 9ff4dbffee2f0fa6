package app

import (
	"encoding/json"

	"regolith/engine"
	"regolith/engine/files"
	"regolith/render/prefs"
	"regolith/render/ui/window"
	"regolith/render/viewer/workshop"
)

const (
	preferencesFile     = "preferences.json"
	maxPreferencesBytes = 1 << 20
)

// preferences is what the app remembers between runs.
type preferences struct {
	Window   window.Placement `json:"window"`
	Settings prefs.Settings   `json:"settings"`
	Workshop workshop.Layout  `json:"workshop"`
	// Folder is where a bot or a map was last browsed for.
	Folder string `json:"folder,omitempty"`
	// Setups holds what was last started from each form, by the form's name.
	Setups map[string]choices `json:"setups"`
}

// choices is what the user has filled in on a form.
type choices struct {
	engine.Plan
	// KeepSeed is false while each game gets a fresh seed.
	KeepSeed bool `json:"keep_seed"`
	// Count is the number of runs, maps or generations, on a form that has one.
	Count int `json:"count,omitempty"`
	// Minutes is a tournament's time limit, and Focus the one bot that plays the rest.
	Minutes int    `json:"minutes,omitempty"`
	Focus   string `json:"focus,omitempty"`
}

// readPreferences gives the defaults if the file is missing or damaged.
func readPreferences(home files.Home) preferences {
	defaults := preferences{Settings: prefs.Defaults()}
	p := defaults
	text, err := files.ReadText(home.Path(preferencesFile), maxPreferencesBytes)
	if err != nil || json.Unmarshal([]byte(text), &p) != nil {
		p = defaults
	}
	p.Settings = p.Settings.Mended()
	if p.Setups == nil {
		p.Setups = map[string]choices{}
	}
	return p
}

// remember makes a change here and in the file. The file is read afresh, so that what another copy
// of the app has put there is kept.
func (a *app) remember(change func(*preferences)) {
	change(&a.preferences)
	stored := readPreferences(a.home)
	change(&stored)
	if data, err := json.MarshalIndent(stored, "", "  "); err == nil {
		// Preferences are a convenience: a folder that can't be written must not get in a game's way.
		_ = files.Write(a.home.Path(preferencesFile), append(data, '\n'))
	}
}
