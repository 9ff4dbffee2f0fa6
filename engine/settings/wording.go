package settings

import (
	"maps"
	"slices"
	"strings"

	"regolith/engine/words"
)

// Meaning returns the label, with the help if there is any.
func (s Setting) Meaning() string {
	if s.Help == "" {
		return s.Label
	}
	return s.Label + ". " + s.Help
}

// Range words the values that are allowed.
func (s Setting) Range() string { return words.Number(s.Min) + " to " + words.Number(s.Max) }

// Groups returns the settings that share each heading, in the order in which the headings first come.
func (s *Schema) Groups() [][]Setting {
	var groups [][]Setting
	for _, setting := range s.Settings {
		i := slices.IndexFunc(groups, func(group []Setting) bool { return group[0].Group == setting.Group })
		if i < 0 {
			i = len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], setting)
	}
	return groups
}

// PresetOf returns the index of the preset that a full set of values amounts to, or -1.
func (s *Schema) PresetOf(all Values) int {
	return slices.IndexFunc(s.Presets, func(preset Preset) bool {
		theirs, _ := s.Complete(preset.Values) // A preset is in range.
		return maps.Equal(all, theirs)
	})
}

// Describe words a full set of values for a player: as the preset that it amounts to, or else as its changes.
func (s *Schema) Describe(all Values) string {
	if i := s.PresetOf(all); i >= 0 {
		return s.Presets[i].Label
	}
	var changes []string
	for _, setting := range s.changed(all) {
		changes = append(changes, setting.Label+": "+words.Number(all[setting.Name]))
	}
	return strings.Join(changes, " · ")
}

// Labelled returns a message with a label in place of each name that is no ordinary word.
func (s *Schema) Labelled(message string) string {
	parts := strings.Split(message, " ")
	for i, part := range parts {
		if setting, err := s.Find(part); err == nil && strings.Contains(part, "_") {
			parts[i] = "“" + setting.Label + "”"
		}
	}
	return strings.Join(parts, " ")
}
