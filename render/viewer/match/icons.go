package match

import "regolith/render/ui"

// The icons that only a match has.
const (
	iconSkull  ui.Icon = "A 12 10.5 8 130 410; L 7 17 7 21 17 21 17 17; D 8.8 11.5 2; D 15.2 11.5 2; L 12 18 12 21"
	iconMask   ui.Icon = "L 3 7 21 7 20 15 16 17 12 14 8 17 4 15 3 7; D 8 11.5 1.7; D 16 11.5 1.7"
	iconSwords ui.Icon = "L 4 4 19 19; L 20 4 5 19; L 14 20 20 14; L 4 14 10 20"
)
