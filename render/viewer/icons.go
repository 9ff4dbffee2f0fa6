package viewer

import "regolith/render/ui"

// The icons that only the viewer has.
const (
	iconPanels  ui.Icon = "L 3 5 21 5 21 19 3 19 3 5; L 15 5 15 19"
	iconZoomIn  ui.Icon = "O 10.5 10.5 7; L 16 16 21 21; L 8 10.5 13 10.5; L 10.5 8 10.5 13"
	iconZoomOut ui.Icon = "O 10.5 10.5 7; L 16 16 21 21; L 8 10.5 13 10.5"
)
