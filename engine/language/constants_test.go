package language_test

import (
	"fmt"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/language"
)

const tunable = `É = "é"; RICH = 400  # a comment
LOW, HIGH = -1, 0x10
SHARE = 0.5
BOLD = True
WAY = N
TWICE = 1
if BOLD:
    TWICE = 2
TOP = rules.size - 1
def turn(me):
    RICH = 3
`

func TestSettingConstantsChangesOnlyTheirValues(t *testing.T) {
	source := engine.Source{Path: "bot.star", Text: tunable}
	got, err := language.WithConstants(source, `rich=-07:LOW=0xFF:HIGH=5:SHARE=2:BOLD=false:WAY=e:É=a"); fail("`)
	want := strings.NewReplacer(`"é"`, `"a\"); fail(\""`, "400", "-7", "-1, 0x10", "255, 5", "0.5", "2.0", "= True", "= False", "= N", "= E").
		Replace(tunable)
	if err != nil || got.Text != want || got.Path != source.Path {
		t.Errorf("got %v and\n%s", err, got.Text)
	}
	for settings, want := range map[string]string{
		"RICK=1": "did you mean RICH?", "TWICE=3": "unknown constant", "TOP=3": "unknown constant", "RICH=1.5": "must be a whole number",
		"RICH=": "must be a whole number", "SHARE=inf": "must be a number", "BOLD=1": "True or False", "WAY=up": "N, E, S or W",
		"RICH": "NAME=VALUE", "RICH=1:rich=2": "set twice", "RICH=1,2": "several bots",
	} {
		if _, err := language.WithConstants(source, settings); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", settings, err, want)
		}
	}
}

func TestSweep(t *testing.T) {
	for settings, want := range map[string]string{
		"A=1": "[A=1]", "A=1,2:B=x,y": "[A=1:B=x A=1:B=y A=2:B=x A=2:B=y]", "A=-1..1,9": "[A=-1 A=0 A=1 A=9]",
		"A=100..350..100": "[A=100 A=200 A=300]", "A=0.1..0.3..0.1": "[A=0.1 A=0.2 A=0.3]", "A=-0.5..0.5": "[A=-0.5 A=0.5]",
		"A=3..1": "write a range", "A=1..2..0": "write a range", "A=1..": "write a range", "A=1..1e999999999": "write a range",
		"A=1..999999999999": "more than 1,000", "A=1..40:B=1..40": "more than 1,000", "A": "NAME=VALUE",
	} {
		if got, err := language.Sweep(settings); !strings.Contains(fmt.Sprint(got, err), want) {
			t.Errorf("%s: got %v and %v", settings, got, err)
		}
	}
}
