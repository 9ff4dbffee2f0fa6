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

// TestRecordedCases plays runs that were recorded from other programs, where they are at hand.
func TestRecordedCases(t *testing.T) {
	for suite, preset := range map[string]string{"roversim": "roversim", "rover": "default"} {
		data, err := os.ReadFile("../../shared/cases/" + suite + ".jsonl")
		if err != nil {
			t.Skip("no recorded cases beside the project")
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
