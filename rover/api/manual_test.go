package api_test

//go:generate go test -run TestManualHasTheReference -update

import (
	"testing"

	"regolith/engine/reference/referencetest"
	"regolith/rover/api"
)

func TestManualHasTheReference(t *testing.T) {
	referencetest.CheckPage(t, "rover-scripts.md", api.Groups())
}
