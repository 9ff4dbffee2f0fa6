package rover_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"

	"regolith/engine/settings"
	"regolith/rover"
)

// TestRecordedCases plays runs that were recorded from a separate model of the rules. The
// project has a sample; more, and some from RoverSim, are played if they lie beside it.
func TestRecordedCases(t *testing.T) {
	const sample = "testdata/rover.jsonl"
	for suite, preset := range map[string]string{
		sample: "default", "../../shared/cases/rover.jsonl": "default", "../../shared/cases/roversim.jsonl": "roversim",
	} {
		data, err := os.ReadFile(suite)
		if err != nil && suite == sample {
			t.Fatal(err)
		} else if err != nil {
			continue
		}
		for i, line := range bytes.Split(bytes.TrimSpace(data), []byte("\n")) {
			var c struct {
				Map     []string
				Actions string
				Set     settings.Values
				Result  map[string]any
			}
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			chosen, err := rover.Settings().Choose(preset, nil)
			if err != nil {
				t.Fatal(err)
			}
			maps.Copy(chosen, c.Set)
			g := newGame(t, strings.Join(c.Map, " "), chosen)
			do(g, c.Actions)
			g.Stop()
			var got map[string]any
			if text, err := json.Marshal(g.Result().Report(g.Ground())); err != nil || json.Unmarshal(text, &got) != nil {
				t.Fatalf("the report isn't JSON: %v", err)
			}
			for field, want := range c.Result {
				if !reflect.DeepEqual(got[field], want) {
					t.Errorf("%s line %d: %s is %v, want %v", suite, i+1, field, got[field], want)
				}
			}
		}
	}
}
