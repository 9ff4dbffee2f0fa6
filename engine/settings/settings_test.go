package settings_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"regolith/engine/settings"
)

type rules struct {
	Cost   int `setting:"cost" default:"10" min:"0" max:"99" group:"Costs" label:"A cost" help:"Of anything"`
	Failed int `setting:"failed" default:"10" min:"0" max:"99" group:"Costs" label:"Another" follows:"cost"`
}

var table = settings.For[rules](settings.Preset{Name: "cheap", Label: "Bargain", Values: settings.Values{"cost": 1}})

// choose reads base as a preset's name, or if it has several lines as a file's text.
func choose(t *testing.T, base string, assignments ...string) (rules, error) {
	t.Helper()
	if strings.Contains(base, "\n") {
		t.Chdir(t.TempDir())
		if err := os.WriteFile("r.toml", []byte(base), 0o666); err != nil {
			t.Fatal(err)
		}
		base = "r.toml"
	}
	chosen, err := table.Choose(base, assignments)
	if err != nil {
		return rules{}, err
	}
	return table.Rules(chosen)
}

func TestChoose(t *testing.T) {
	for _, c := range []struct {
		base string
		set  []string
		want rules
	}{
		{"Cheap", []string{"failed=3", " FAILED = 4"}, rules{1, 4}},
		{"cheap", nil, rules{1, 1}},
		{"", nil, rules{10, 10}},
		{"\ufeff\r\n# mine\r\nCost =\u00a07  \r\n", nil, rules{7, 7}},
		{table.TOML(table.Values(rules{2, 3})), []string{"cost=5"}, rules{5, 3}},
	} {
		if got, err := choose(t, c.base, c.set...); got != c.want || err != nil {
			t.Errorf("%q %v: got %v, %v; want %v", c.base, c.set, got, err, c.want)
		}
	}
}

func TestErrorsSayWhatIsAllowed(t *testing.T) {
	for _, c := range []struct{ base, set, want string }{
		{"", "cots=1", `unknown setting "cots" (did you mean cost?); choose from: cost, failed`},
		{"", "cost=100", "cost must be a whole number from 0 to 99, not 100"},
		{"", "cost=1.5", `cost must be a whole number from 0 to 99, not "1.5"`},
		{"", "cost", "NAME=VALUE"},
		{"dear", "", "choose from: default, cheap, a .toml file"},
		{"cost = 1\n\nfailed = -1\n", "", "r.toml:3: failed must be"},
		{"cost = 1\nCOST = 2\n", "", "r.toml:2: cost is set twice"},
		{"cost = '1'\n", "", `not the quoted text "1"`},
		{"\n[rules]\ncost = 1\n", "", `r.toml:2: unknown setting "rules"`},
		{"\ncost: 1\n", "", "r.toml:2:5: "},
	} {
		if _, err := choose(t, c.base, c.set); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestChanged(t *testing.T) {
	if got := table.Changed(table.Values(rules{3, 10})); !slices.Equal(got, []string{"cost=3", "failed=10"}) {
		t.Errorf("got %v", got)
	}
}

func TestSettingsAreWordedForAPlayer(t *testing.T) {
	for values, want := range map[rules]string{
		{Cost: 10, Failed: 10}: "Standard",
		{Cost: 1, Failed: 1}:   "Bargain",
		{Cost: 2, Failed: 2}:   "A cost: 2",
		{Cost: 2, Failed: 3}:   "A cost: 2 · Another: 3",
	} {
		if got := table.Describe(table.Values(values)); got != want {
			t.Errorf("%v is worded as %q, want %q", values, got, want)
		}
	}
	if file := table.TOML(table.Values(table.Defaults())); !strings.Contains(file, "# A cost. Of anything (0 to 99)") {
		t.Errorf("the file lacks the label and the help:\n%s", file)
	}
}
