package script_test

import (
	"strings"
	"testing"

	"regolith/engine/sandbox/sandboxtest"
	"regolith/rover/api"
)

func TestReferenceListsJustWhatThereIs(t *testing.T) {
	code, want := sandboxtest.Inventory(t, api.Script(), map[string]string{"rover": "r"})
	result, lines := watch(t, "def drive(r):\n  "+code, nil)
	sandboxtest.Contains(t, strings.Join(lines, "\n")+result.Fault, want...)
}

func TestPathGoesByTheScriptsOwnMap(t *testing.T) {
	// The real map, of the same size, is all but closed.
	result, lines := watch(t, `
ROWS = [[SMOOTH, SMOOTH, SMOOTH], [SMOOTH_SAMPLED, SMOOTH_SAMPLED, ROUGH], [IMPASSABLE, None, SMOOTH_SAMPLED]]
KNOWN = {(x, y): ROWS[y][x] for x in range(3) for y in range(3) if ROWS[y][x]}
def drive(r):
    print(r.path(KNOWN, (2, 2)), r.path(KNOWN, (1, 1)), r.path(KNOWN, (0, 2)), r.path(KNOWN, (9, 9)), r.path({}, (0, 0)))
    print(r.path(KNOWN, ROUGH), r.path(KNOWN, (SMOOTH, ROUGH)), r.path(KNOWN, None), r.path(KNOWN, [(0, 0), ROUGH_SAMPLED], start = (2, 0)))
    print(r.path(KNOWN, (2, 2), {ROUGH: 5, None: 2}), r.path(KNOWN, (2, 2), {ROUGH: 2, None: 5}), r.path(KNOWN, (2, 2), {SMOOTH: 1}))
    r.mark(0, 0, "red")
    r.line(0, 0, 1, 1)
    r.label("hello")
    while True:
        r.path(KNOWN, (2, 2))`, nil)
	want := `["E", "S"] [] None None None
["E"] ["N"] ["S"] ["W", "W"]
["S", "E"] ["E", "S"] None`
	if got := strings.Join(lines, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	sandboxtest.Contains(t, result.Fault, "too many steps", "they went to line 12 (")
}

func TestAFaultGivesTheChainOfCalls(t *testing.T) {
	result, _ := watch(
		t,
		"def pick(n):\n  return pick(n - 1) if n else [][0]\ndef plan():\n  return max([50], key = pick)\ndef drive(r):\n  plan()",
		nil,
	)
	sandboxtest.Contains(
		t,
		result.Fault,
		"bot.star:2:",
		"in pick, called by pick on line 2, called by plan on line 4, called by drive on line 6",
	)
}
