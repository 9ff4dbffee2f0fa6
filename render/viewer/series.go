package viewer

import (
	"time"

	"regolith/engine"
)

// interval is how long a result stays up when one game follows another.
const interval = 5 * time.Second

// series is the state of "Keep playing".
type series struct {
	on       bool
	endedFor time.Duration
}

// due lets time pass, and reports whether the result has been waiting for long enough.
func (s *series) due(elapsed time.Duration, waiting bool) bool {
	if !waiting {
		s.endedFor = 0
		return false
	}
	s.endedFor += elapsed
	return s.endedFor >= interval
}

func nextSeed(plan engine.Plan) engine.Plan {
	plan.Seed = (plan.Seed + 1) % (engine.MaxSeed + 1)
	return plan
}
