package viewer

import "regolith/render/ui"

// The icons that only the viewer has.
const (
	iconPanels    ui.Icon = "L 3 5 21 5 21 19 3 19 3 5; L 15 5 15 19"
	iconZoomIn    ui.Icon = "O 10.5 10.5 7; L 16 16 21 21; L 8 10.5 13 10.5; L 10.5 8 10.5 13"
	iconZoomOut   ui.Icon = "O 10.5 10.5 7; L 16 16 21 21; L 8 10.5 13 10.5"
	iconSkull     ui.Icon = "A 12 10.5 8 130 410; L 7 17 7 21 17 21 17 17; D 8.8 11.5 2; D 15.2 11.5 2; L 12 18 12 21"
	iconMask      ui.Icon = "L 3 7 21 7 20 15 16 17 12 14 8 17 4 15 3 7; D 8 11.5 1.7; D 16 11.5 1.7"
	iconSwords    ui.Icon = "L 4 4 19 19; L 20 4 5 19; L 14 20 20 14; L 4 14 10 20"
	iconBolt      ui.Icon = "F 14 3 6 13 11 13 10 21 18 11 13 11"
	iconAerial    ui.Icon = "D 12 9 2.2; L 12 10 12 21; A 12 9 7 -45 45; A 12 9 7 135 225"
	iconPath      ui.Icon = "L 5 19 5 12 12 12 12 5 19 5; D 5 19 2.6; D 19 5 2.6"
	iconHatch     ui.Icon = "L 4 4 20 4 20 20 4 20 4 4; L 4 13 13 4; L 5 20 20 5; L 13 20 20 13"
	iconArrowUp   ui.Icon = "L 12 20 12 5; L 6 11 12 5 18 11"
	iconArrowDown ui.Icon = "L 12 4 12 19; L 6 13 12 19 18 13"
	iconArrowOn   ui.Icon = "L 4 12 19 12; L 13 6 19 12 13 18"
)
