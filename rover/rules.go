// Package rover is the Rover arena: one rover on a map that it can only sense
// from next door, sampling as much as its power and moves allow.
//
// A [Bot] drives through a [Rover], and [Play] plays it once. A [Game] is the
// engine beneath, for code that is trusted with the map.
package rover

import (
	"sync"

	"regolith/engine/settings"
)

const (
	// RulesVersion changes whenever the same actions on the same map would give another run.
	RulesVersion = 1
	// OldestRules is the first version whose recorded actions give the same run under these rules.
	OldestRules = 1
)

// Rules holds every setting. The ranges keep all sums within 64 bits: the
// longest streak is about a million, so no run gains much over 10¹⁸ power.
type Rules struct {
	Width             int `setting:"width" default:"32" min:"1" max:"1024" group:"The map" label:"Width" help:"Tiles across, with the border"`
	Height            int `setting:"height" default:"23" min:"1" max:"1024" group:"The map" label:"Height" help:"Tiles down, with the border"`
	ImpassablePercent int `setting:"impassable_percent" default:"10" min:"0" max:"100" group:"The map" label:"Rocks" help:"Percent of a random map that is impassable"`
	RoughPercent      int `setting:"rough_percent" default:"30" min:"0" max:"100" group:"The map" label:"Rough ground" help:"Percent of a random map that is rough"`
	Power             int `setting:"power" default:"500" min:"1" max:"1000000000000" group:"The rover" label:"Starting power"`
	Moves             int `setting:"moves" default:"1000" min:"1" max:"1000000" group:"The rover" label:"Moves in a run" help:"Each action uses one; sensing is free"`
	HopperSize        int `setting:"hopper_size" default:"10" min:"1" max:"1000000" group:"The rover" label:"Size of the hopper" help:"Samples that can wait to be processed"`
	ProcessBatch      int `setting:"process_batch" default:"3" min:"1" max:"1000000" group:"The rover" label:"Samples in a batch" help:"How many are processed at a time"`
	StreakStart       int `setting:"streak_start" default:"0" min:"0" max:"1000" group:"The rover" label:"Start of a streak" help:"What it begins at, and goes back to"`
	MoveCost          int `setting:"move_cost" default:"10" min:"0" max:"1000000" group:"Costs in power" label:"Cost of a move" help:"Onto smooth or sampled ground"`
	RoughMoveCost     int `setting:"rough_move_cost" default:"50" min:"0" max:"1000000" group:"Costs in power" label:"Cost of a rough move" help:"Onto rough ground that is not sampled"`
	SampleCost        int `setting:"sample_cost" default:"10" min:"0" max:"1000000" group:"Costs in power" label:"Cost of a sample"`
	FailedSampleCost  int `setting:"failed_sample_cost" default:"10" min:"0" max:"1000000" follows:"sample_cost" group:"Costs in power" label:"Cost of a failed sample"`
	ProcessCost       int `setting:"process_cost" default:"30" min:"0" max:"1000000" group:"Costs in power" label:"Cost of processing"`
	TransmitCost      int `setting:"transmit_cost" default:"50" min:"0" max:"1000000" group:"Costs in power" label:"Cost of transmitting"`
	ChargeCost        int `setting:"charge_cost" default:"0" min:"0" max:"1000000" group:"Costs in power" label:"Cost of charging" help:"Taken from what a charge gives"`
}

// Settings returns the table of the settings, their ranges and the presets.
var Settings = sync.OnceValue(func() settings.Table[Rules] {
	return settings.For[Rules](settings.Preset{
		Name: "roversim", Label: "Like RoverSim", Help: "Plays like the original program, with cheaper samples",
		Values: settings.Values{"streak_start": 1, "sample_cost": 1, "failed_sample_cost": 10, "process_batch": 10},
	})
})

// DefaultRules returns the standard rules.
func DefaultRules() Rules { return Settings().Defaults() }

// The scores that a run under the default rules is measured against.
const (
	MarkPass    = 150
	MarkGood    = 200
	MarkPerfect = 427
)

// StepCost returns the power that a move onto a passable tile costs.
func (r *Rules) StepCost(onto Terrain) int {
	// With both at hand the choice needs no branch, which on random ground the processor would often guess wrong.
	cost, roughCost := r.MoveCost, r.RoughMoveCost
	if onto == Rough {
		cost = roughCost
	}
	return cost
}

// ChargeGain returns the power that Charge adds at a streak. It may be negative.
func (r *Rules) ChargeGain(streak int) int { return streak*streak*streak - r.ChargeCost }
