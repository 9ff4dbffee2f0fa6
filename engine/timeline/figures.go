package timeline

import "slices"

// Figure names something that is counted at every turn, in a lower-case word
// such as "robots" or "power". Each arena's record package has its constants.
type Figure string

// Series is one figure at every turn.
type Series struct {
	Name Figure
	// Team is "A" or "B" in Infsabot, and empty for the rover.
	Team   string
	Values []int
}

// Figures holds all the series of a game, from turn 0 on.
type Figures []Series

// Names lists each figure once, in the order for showing them.
func (f Figures) Names() []Figure {
	var names []Figure
	for _, series := range f {
		if !slices.Contains(names, series.Name) {
			names = append(names, series.Name)
		}
	}
	return names
}

// Values returns a figure of a team, which is empty for the rover. It is nil if there is no such series.
func (f Figures) Values(name Figure, team string) []int {
	for _, series := range f {
		if series.Name == name && series.Team == team {
			return series.Values
		}
	}
	return nil
}
