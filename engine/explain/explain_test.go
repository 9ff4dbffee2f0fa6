package explain_test

import (
	"encoding/json"
	"image"
	"reflect"
	"strings"
	"testing"

	"regolith/engine/explain"
)

func TestSteppingThroughATrace(t *testing.T) {
	x := explain.Variable{Name: "x", Value: "1"}
	y := explain.Variable{Name: "y", Value: `"a"`}
	trace := explain.Trace{
		Calls: []explain.Call{{Function: "turn", Caller: -1}, {Function: "f", Line: 2, Depth: 1}},
		Statements: []explain.Statement{
			{Line: 2, Locals: explain.Locals{y}}, {Line: 6, Call: 1}, {Line: 7, Call: 1}, {Line: 3, Locals: explain.Locals{y, x}},
		},
	}
	if got, want := trace.Chain(2), []explain.Frame{{Function: "f", Line: 7}, {Function: "turn", Line: 2}}; !reflect.DeepEqual(got, want) {
		t.Errorf("the chain is %v", got)
	}
	over, _ := trace.Over(0, false)
	back, _ := trace.Over(3, true)
	out, _ := trace.Out(1, false)
	if _, further := trace.Out(0, false); over != 3 || back != 0 || out != 3 || further {
		t.Errorf("over %d, back %d, out %d, further %v", over, back, out, further)
	}
	if !reflect.DeepEqual(trace.Changes(0), explain.Locals{x}) || trace.Changes(2) != nil {
		t.Errorf("the changes are %v and %v", trace.Changes(0), trace.Changes(2))
	}
	data, err := json.Marshal(trace.Statements[2:])
	if want := `[{"line":7,"call":1,"locals":{}},{"line":3,"call":0,"locals":{"y":"\"a\"","x":"1"}}]`; string(data) != want {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestOutputIsBounded(t *testing.T) {
	var out explain.Output
	for range 2 * explain.MaxMarks {
		out.Draw(explain.Mark{Shape: explain.Line, To: image.Pt(1<<40, 0)})
		out.Draw(explain.Mark{Shape: explain.Label, Text: "a\n" + strings.Repeat("é", 1000)})
		out.Print(strings.Repeat("x", 5000))
	}
	label := out.Marks[0].Text
	if len(out.Marks) != explain.MaxMarks || len(label) > explain.MaxLabel || !strings.HasPrefix(label, `a\né`) ||
		out.Marks[1].To.X > 1<<12 {
		t.Errorf("%d marks, starting with %v", len(out.Marks), out.Marks[:2])
	}
	if len(out.Printed) != explain.MaxPrinted || len(out.Printed[0]) > 1000 || out.Dropped != 2001 {
		t.Errorf("%d lines, and %d dropped", len(out.Printed), out.Dropped)
	}
}
