package run

import "regolith/render/ui"

// The icons that only a rover's run has.
const (
	iconBolt      ui.Icon = "F 14 3 6 13 11 13 10 21 18 11 13 11"
	iconAerial    ui.Icon = "D 12 9 2.2; L 12 10 12 21; A 12 9 7 -45 45; A 12 9 7 135 225"
	iconPath      ui.Icon = "L 5 19 5 12 12 12 12 5 19 5; D 5 19 2.6; D 19 5 2.6"
	iconHatch     ui.Icon = "L 4 4 20 4 20 20 4 20 4 4; L 4 13 13 4; L 5 20 20 5; L 13 20 20 13"
	iconArrowUp   ui.Icon = "L 12 20 12 5; L 6 11 12 5 18 11"
	iconArrowDown ui.Icon = "L 12 4 12 19; L 6 13 12 19 18 13"
	iconArrowOn   ui.Icon = "L 4 12 19 12; L 13 6 19 12 13 18"
)
