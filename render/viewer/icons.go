package viewer

import "regolith/render/ui"

// The icons that only the viewer has.
const (
	iconPanels     ui.Icon = "L 3 5 21 5 21 19 3 19 3 5; L 15 5 15 19"
	iconLegend     ui.Icon = "F 5.5 4 8 8 3 8; F 4 11 7 11 7 14 4 14; D 5.5 19 2.2; L 12 6.5 21 6.5; L 12 12.5 21 12.5; L 12 19 21 19"
	iconHighlights ui.Icon = "L 3 5 21 5 21 19 3 19 3 5; F 10 8.5 16 12 10 15.5; L 6.5 5 6.5 19"
	iconZoomIn     ui.Icon = "O 10.5 10.5 7; L 16 16 21 21; L 8 10.5 13 10.5; L 10.5 8 10.5 13"
	iconZoomOut    ui.Icon = "O 10.5 10.5 7; L 16 16 21 21; L 8 10.5 13 10.5"
)
