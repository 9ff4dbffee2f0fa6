package api_test

import (
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/language"
	"regolith/infsabot/api"
)

func FuzzCheck(f *testing.F) {
	f.Add("RICH = 400\ndef turn(me):\n    if me.material > RICH:\n        return spawn(N, 100)\n    return dig()\n", "RICH=1..9..4")
	f.Add("WAY, B = N, 0.5\nclass A:\n  pass\ndef turn(me):\n\twhile (f'{me}' is None:\n\t\timport x\n", "WAY=N,S:B=1e3")
	f.Fuzz(func(t *testing.T, text, constants string) {
		source := engine.Source{Path: "bot.star", Text: text}
		lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
		for _, mistake := range api.Check(source) {
			if mistake.Message == "" || mistake.Line > lines+1 {
				t.Errorf("in %d lines, it found %+v", lines, mistake)
			}
		}
		swept, _ := language.Sweep(constants)
		for _, settings := range swept[:min(len(swept), 3)] {
			set, err := language.WithConstants(source, settings)
			if err == nil && strings.Count(set.Text, "\n") != strings.Count(text, "\n") {
				t.Errorf("setting %q moved the lines: %q", settings, set.Text)
			}
		}
	})
}
