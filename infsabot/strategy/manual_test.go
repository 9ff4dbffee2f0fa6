package strategy_test

//go:generate go test -run TestManualHasTheReference -update

import (
	"testing"

	"regolith/engine/reference/referencetest"
	"regolith/infsabot/strategy"
)

func TestManualHasTheReference(t *testing.T) {
	referencetest.CheckPage(t, "strategies.md", strategy.Reference().Groups)
}
