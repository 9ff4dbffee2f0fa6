package evolve

import (
	"os"
	"testing"

	"regolith/infsabot/script"
)

func TestMain(m *testing.M) {
	script.ServeWorker()
	os.Exit(m.Run())
}
