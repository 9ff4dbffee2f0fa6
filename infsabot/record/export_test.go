package record

import (
	"context"

	"regolith/infsabot"
)

// Budget is a smaller budget than the usual. A zero leaves a part as it is.
type Budget struct {
	Drives, Messages int
	// Memory is what the recording may take beyond the reserve for snapshots.
	Memory int
}

// StartWithin is Start with a Budget.
func StartWithin(ctx context.Context, setup infsabot.Setup, a, b Entrant, small Budget) (*Match, error) {
	within := usualBudget
	if small.Drives > 0 {
		within.drives = small.Drives
	}
	if small.Messages > 0 {
		within.messages = small.Messages
	}
	if small.Memory > 0 {
		within.memory = snapshotReserve + small.Memory
	}
	return start(ctx, setup, "test", [2]Entrant{a, b}, within)
}
