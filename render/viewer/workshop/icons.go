package workshop

import "regolith/render/ui"

// The icons that only the workshop has.
const (
	iconCode     ui.Icon = "L 8 7 3 12 8 17; L 16 7 21 12 16 17; L 13.5 5 10.5 19"
	iconHistory  ui.Icon = "A 12 12 8.5 200 510; L 3 4.5 4 9.2 8.6 8.2; L 12 7.5 12 12.5 15.5 14.5"
	iconProfile  ui.Icon = "L 4 5 15 5; L 4 9.7 21 9.7; L 4 14.3 9 14.3; L 4 19 17 19"
	iconStepOn   ui.Icon = "L 12 4 12 15; L 7.5 11 12 15.5 16.5 11; D 12 20 1.8"
	iconStepBack ui.Icon = "L 12 20 12 9; L 7.5 13 12 8.5 16.5 13; D 12 4 1.8"
	iconOverOn   ui.Icon = "A 12 15 8 190 345; L 20.5 7.5 20 13.3 14.5 12; D 12 18 1.8"
	iconOverBack ui.Icon = "A 12 15 8 195 350; L 3.5 7.5 4 13.3 9.5 12; D 12 18 1.8"
	iconOut      ui.Icon = "L 20 18 9 18 9 6; L 4.5 10 9 5.5 13.5 10"
	iconTeam     ui.Icon = "O 7 8 3; O 17 8 3; O 12 17 3"
	iconLock     ui.Icon = "L 5 11 19 11 19 20 5 20 5 11; A 12 8 4.5 180 360; L 7.5 8 7.5 11; L 16.5 8 16.5 11"
)
