// Package infsabot is the arena where two swarms act at once and no robot can
// see another's team. Write a Bot, adapt it with Each, and call Play.
package infsabot

import (
	"sync"

	"regolith/engine/settings"
)

const (
	// RulesVersion changes whenever the same bots would play another game. Version 2 ended the fault for team_bytes.
	RulesVersion = 2
	// OldestRules is the first version whose recorded orders give the same game under these rules.
	OldestRules = 1
)

// Rules holds every setting of a match. No value in range can overflow.
type Rules struct {
	Size         int `setting:"size" default:"75" min:"2" max:"1024" group:"The match" label:"Size of the board" help:"Squares along each side"`
	Material     int `setting:"material" default:"100" min:"0" max:"1000000000" group:"Robots" label:"Starting material" help:"What each of the first robots holds"`
	HP           int `setting:"hp" default:"100" min:"1" max:"1000000" group:"Robots" label:"Hit points" help:"The damage that destroys a new robot"`
	Sight        int `setting:"sight" default:"5" min:"0" max:"32" group:"Robots" label:"Range of sight"`
	FireRange    int `setting:"fire_range" default:"3" min:"0" max:"1024" group:"Robots" label:"Range of a shot"`
	MessageRange int `setting:"message_range" default:"4" min:"0" max:"1024" group:"Robots" label:"Range of a message"`
	DamageBase   int `setting:"damage_base" default:"2" min:"0" max:"1000000" group:"Robots" label:"Extra damage" help:"What a shot does on top of its amount"`
	NoopCost     int `setting:"noop_cost" default:"1" min:"0" max:"1000000" group:"Costs in material" label:"Cost of waiting"`
	MessageCost  int `setting:"message_cost" default:"1" min:"0" max:"1000000" group:"Costs in material" label:"Cost of a message"`
	MoveCost     int `setting:"move_cost" default:"5" min:"0" max:"1000000" group:"Costs in material" label:"Cost of a move"`
	DigCost      int `setting:"dig_cost" default:"10" min:"0" max:"1000000" group:"Costs in material" label:"Cost of digging"`
	SpawnCost    int `setting:"spawn_cost" default:"20" min:"0" max:"1000000" group:"Costs in material" label:"Cost of a child" help:"Paid on top of what the child is given"`
	FireCost     int `setting:"fire_cost" default:"5" min:"0" max:"1000000" group:"Costs in material" label:"Cost of a shot" help:"Paid on top of its amount"`
	DigYield     int `setting:"dig_yield" default:"250" min:"0" max:"1000000" group:"The match" label:"Material in a deposit"`
	RegrowTurns  int `setting:"regrow_turns" default:"50" min:"0" max:"1000000" group:"The match" label:"Turns to grow back" help:"How long a deposit takes to return; 0 is never"`
	TurnLimit    int `setting:"turn_limit" default:"1000" min:"1" max:"1000000" group:"The match" label:"Turns in a match" help:"After these, the team that dug more wins"`
	MessageBytes int `setting:"message_bytes" default:"256" min:"0" max:"65536" group:"Limits on bots" label:"Longest message" help:"In bytes; a plain letter takes one"`
	DriveBytes   int `setting:"drive_bytes" default:"65536" min:"0" max:"1048576" group:"Limits on bots" label:"Size of a hard drive" help:"In bytes, keys included"`
	TeamSteps    int `setting:"team_steps" default:"10000000000" min:"1" max:"1000000000000000" group:"Limits on bots" label:"Thinking in a match" help:"Steps of code that a team may take in all"`
	TeamBytes    int `setting:"team_bytes" default:"256000000" min:"0" max:"4000000000" group:"Limits on bots" label:"Talking in a match" help:"Bytes of messages that a team may send in all"`
}

// Settings returns the names, ranges and presets of the Rules.
var Settings = sync.OnceValue(func() settings.Table[Rules] {
	return settings.For[Rules](settings.Preset{
		Name:   "finite",
		Label:  "Nothing grows back",
		Help:   "Each deposit can be dug once, and robots start poorer",
		Values: settings.Values{"regrow_turns": 0, "material": 50},
	})
})

// Cost returns what an action costs, besides the amount of a Fire or a Spawn.
func (r *Rules) Cost(kind Kind) int {
	return [...]int{Noop: r.NoopCost, Die: 0, Dig: r.DigCost, Move: r.MoveCost, Fire: r.FireCost, Message: r.MessageCost, Spawn: r.SpawnCost}[kind]
}
