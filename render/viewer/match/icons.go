package match

import (
	"regolith/engine/timeline"
	"regolith/infsabot/story"
	"regolith/render/ui"
)

// The icons that only a match has.
const (
	iconSkull    ui.Icon = "A 12 10.5 8 130 410; L 7 17 7 21 17 21 17 17; D 8.8 11.5 2; D 15.2 11.5 2; L 12 18 12 21"
	iconMask     ui.Icon = "L 3 7 21 7 20 15 16 17 12 14 8 17 4 15 3 7; D 8 11.5 1.7; D 16 11.5 1.7"
	iconSwords   ui.Icon = "L 4 4 19 19; L 20 4 5 19; L 14 20 20 14; L 4 14 10 20"
	iconUnmasked ui.Icon = iconMask + "; L 3 21 21 3"
	iconBowl     ui.Icon = "A 12 10 9 0 180; L 3 10 21 10; L 8 21 16 21"
	iconPick     ui.Icon = "L 4 20 16 8; A 10 14 11 250 380"
	iconBreach   ui.Icon = "L 3 12 20 12; L 15 7 20 12 15 17; L 10 3 10 8; L 10 16 10 21"
)

func iconOf(kind timeline.EventKind) ui.Icon {
	switch kind {
	case story.ContactKind:
		return ui.IconEye
	case story.FirstKillKind, story.LastStandKind, story.QuittingKind:
		return iconSkull
	case story.BattleKind:
		return iconSwords
	case story.DisguiseKind:
		return iconMask
	case story.SeenThroughKind:
		return iconUnmasked
	case story.GrowthKind:
		return ui.IconEvolve
	case story.LeadKind:
		return iconPick
	case story.FamineKind, story.WasteKind:
		return iconBowl
	case story.FriendlyFireKind, story.ErrorsKind:
		return ui.IconWarning
	case story.BreakthroughKind:
		return iconBreach
	case story.TurningPointKind, story.ReopenedKind:
		return ui.IconChart
	case story.SettledKind:
		return ui.IconTrophy
	}
	return ui.IconFlag
}
