package manual_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"regolith/engine/reference/referencetest"
	"regolith/engine/settings"
	"regolith/engine/words"
	"regolith/infsabot"
	"regolith/rover"
)

//go:generate go test -run TestTables -update

func settingsTable(schema *settings.Schema) string {
	table := "| rules. | meaning | standard | range |\n|---|---|--:|---|\n"
	for _, group := range schema.Groups() {
		for _, setting := range group {
			table += fmt.Sprintf(
				"| `%s` | %s. | %s | %s |\n",
				setting.Name,
				setting.Meaning(),
				words.Number(setting.Default),
				setting.Range(),
			)
		}
	}
	return table
}

func TestTablesHaveEverySetting(t *testing.T) {
	referencetest.CheckTables(t, "rover-rules.md", settingsTable(rover.Settings().Schema))
	referencetest.CheckTables(t, "infsabot-rules.md", settingsTable(infsabot.Settings().Schema))
}

// expectFigures fails unless a page has each phrase with its figure, however its lines are broken.
func expectFigures(t *testing.T, page string, figures map[string]int) {
	t.Helper()
	source, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(string(source)), " ")
	for phrase, figure := range figures {
		if want := strings.Replace(phrase, "#", words.Number(figure), 1); !strings.Contains(text, want) {
			t.Errorf("%s doesn't say %q", page, want)
		}
	}
}

func TestHowToPlayInfsabotHasTheRealFigures(t *testing.T) {
	rules := infsabot.Settings().Defaults()
	expectFigures(t, "infsabot.md", map[string]int{
		"after # turns, the one":              rules.TurnLimit,
		"starts with # material":              rules.Material,
		"digs gets # material":                rules.DigYield,
		"grows back after # turns":            rules.RegrowTurns,
		"does nothing | # |":                  rules.Cost(infsabot.Noop),
		"south or west | # |":                 rules.Cost(infsabot.Move),
		"if there is one | # |":               rules.Cost(infsabot.Dig),
		"| #, plus what you give the child":   rules.Cost(infsabot.Spawn),
		"| #, plus what you put into":         rules.Cost(infsabot.Fire),
		"squares | # | | Die":                 rules.Cost(infsabot.Message),
		"for good | # |":                      rules.Cost(infsabot.Die),
		"shoots in a straight line, up to # ": rules.FireRange,
		"text in a straight line, up to # ":   rules.MessageRange,
		"has # **hit points**":                rules.HP,
		"into it, plus #.":                    rules.DamageBase,
		"sees only # squares":                 rules.Sight,
	})
}

func TestHowToPlayRoverHasTheRealFigures(t *testing.T) {
	rules := rover.DefaultRules()
	expectFigures(t, "rover.md", map[string]int{
		"which holds #.":             rules.HopperSize,
		"takes up to # samples":      rules.ProcessBatch,
		"starts with # **power**":    rules.Power,
		"and # **moves**":            rules.Moves,
		"the next tile | # |":        rules.MoveCost,
		"the hard way | # |":         rules.RoughMoveCost,
		"drills one sample | # |":    rules.SampleCost,
		"makes samples ready | # |":  rules.ProcessCost,
		"samples home | # |":         rules.TransmitCost,
		"streak into power | # |":    rules.ChargeCost,
		"| # | You pass":             rover.MarkPass,
		"| # | You have a good":      rover.MarkGood,
		"| # | Your run was perfect": rover.MarkPerfect,
	})
}
