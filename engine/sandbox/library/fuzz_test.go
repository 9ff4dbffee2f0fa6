package library_test

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"go.starlark.net/syntax"
)

func FuzzJSONAndFormats(f *testing.F) {
	f.Add(`{"a": [1, -2.5e3, true, null, "\u00e9\n"]}`, "*^+#012,.3f")
	f.Add(`123456789012345678901234567890`, "_x")
	f.Fuzz(func(t *testing.T, text, specification string) {
		if !utf8.ValidString(text) || !utf8.ValidString(specification) {
			return
		}
		loaded := "json.loads(" + syntax.Quote(text, false) + ")"
		once, err := run(loaded)
		if err != nil {
			return
		}
		if !json.Valid([]byte(text)) && json.Valid([]byte(once)) {
			t.Errorf("%q is no JSON, and was read as %s", text, once)
		}
		if twice, err := run("json.loads(" + syntax.Quote(once, false) + ")"); err != nil || twice != once {
			t.Errorf("%s was read back as %s, %v", once, twice, err)
		}
		if shown, err := run("format(" + loaded + ", " + syntax.Quote(specification, false) + ")"); err == nil && shown[0] != '"' {
			t.Errorf("format gave %s", shown)
		}
	})
}
