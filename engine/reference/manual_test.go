package reference_test

//go:generate go test -run TestManualHasTheReference -update

import (
	"testing"

	"regolith/engine/reference"
	"regolith/engine/reference/referencetest"
)

func TestManualHasTheReference(t *testing.T) {
	referencetest.CheckPage(t, "language.md", reference.Shared())
}
