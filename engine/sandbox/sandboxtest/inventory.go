package sandboxtest

import (
	"maps"
	"strings"
	"testing"

	"regolith/engine/reference"
)

// Inventory returns a line of a script that uses every global name of a language, and prints what members each
// kind of value really has; and the lines that it should print. samples has an expression for each of the arena's own kinds.
func Inventory(t testing.TB, language *reference.Language, samples map[string]string) (code string, want []string) {
	t.Helper()
	all := map[string]string{
		"rules": "rules", "math": "math", "json": "json", "heapq": "heapq",
		"deque": "deque()", "list": "[]", "dict": "{}", "set": "set()", "string": "''",
	}
	maps.Copy(all, samples)
	code = "_ = [" + strings.Join(language.Names(""), ", ") + "]"
	for _, owner := range language.Owners() {
		sample := all[owner]
		if sample == "" {
			t.Fatalf("there is no sample of a %s", owner)
		}
		code += "; print('" + owner + ":', ' '.join([n for n in dir(" + sample + ") if getattr(" + sample + ", n) != dir]) + '.')"
		want = append(want, owner+": "+strings.Join(language.Names(owner), " ")+".")
	}
	return code, want
}
