package api_test

//go:generate go test -run TestManualHasTheReference -update

import (
	"testing"

	"regolith/engine/reference/referencetest"
	"regolith/infsabot/api"
)

func TestManualHasTheReference(t *testing.T) {
	referencetest.CheckPage(t, "infsabot-scripts.md", api.Groups())
}
