package engine

import "testing"

func TestAModuleKeepsTheTextThatItWasBuiltFrom(t *testing.T) {
	module := Source{Text: "\x00asm\x01\x00\x00\x00"}
	for _, want := range []string{"", "fn turn() {}", writtenName + "\x00\x00\x00\x00"} {
		if got, found := module.BuiltFrom(want).Written(); got != want || !found {
			t.Errorf("%q came back as %q", want, got)
		}
	}
	for _, bare := range []Source{module, {Text: "\x00asm"}} {
		if got, found := bare.Written(); found {
			t.Errorf("%q has the text %q", bare.Text, got)
		}
	}
}
