package arenas

import (
	"regolith/engine/mission"
	matchmissions "regolith/infsabot/missions"
	runmissions "regolith/rover/missions"
)

// Missions returns each arena's part in missions, in the order of the campaign.
func Missions() []*mission.Arena { return []*mission.Arena{runmissions.Arena(), matchmissions.Arena()} }
