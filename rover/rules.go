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
	Width             int `setting:"width" default:"32" min:"1" max:"1024" help:"Columns of the map, with its border"`
	Height            int `setting:"height" default:"23" min:"1" max:"1024" help:"Rows of the map, with its border"`
	ImpassablePercent int `setting:"impassable_percent" default:"10" min:"0" max:"100" help:"Share of a random map that is impassable"`
	RoughPercent      int `setting:"rough_percent" default:"30" min:"0" max:"100" help:"Share of a random map that is rough"`
	Power             int `setting:"power" default:"500" min:"1" max:"1000000000000" help:"Power at the start"`
	Moves             int `setting:"moves" default:"1000" min:"1" max:"1000000" help:"Actions in a run; sensing is free"`
	HopperSize        int `setting:"hopper_size" default:"10" min:"1" max:"1000000" help:"Unprocessed samples that the rover can hold"`
	ProcessBatch      int `setting:"process_batch" default:"3" min:"1" max:"1000000" help:"Samples that one Process takes from the hopper"`
	StreakStart       int `setting:"streak_start" default:"0" min:"0" max:"1000" help:"What the streak begins at and goes back to"`
	MoveCost          int `setting:"move_cost" default:"10" min:"0" max:"1000000" help:"Power to move onto smooth or sampled ground"`
	RoughMoveCost     int `setting:"rough_move_cost" default:"50" min:"0" max:"1000000" help:"Power to move onto unsampled rough ground"`
	SampleCost        int `setting:"sample_cost" default:"10" min:"0" max:"1000000" help:"Power to take a sample"`
	FailedSampleCost  int `setting:"failed_sample_cost" default:"10" min:"0" max:"1000000" follows:"sample_cost" help:"Power for a Sample that fails"`
	ProcessCost       int `setting:"process_cost" default:"30" min:"0" max:"1000000" help:"Power to process a batch"`
	TransmitCost      int `setting:"transmit_cost" default:"50" min:"0" max:"1000000" help:"Power to transmit all that is processed"`
	ChargeCost        int `setting:"charge_cost" default:"0" min:"0" max:"1000000" help:"Taken from the streak cubed that Charge gives"`
}

// Settings returns the table of the settings, their ranges and the presets.
var Settings = sync.OnceValue(func() settings.Table[Rules] {
	return settings.For[Rules](settings.Preset{
		Name: "roversim", Help: "Plays like the C# program RoverSim",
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
