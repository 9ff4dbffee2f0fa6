package library_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
	"pgregory.net/rapid"

	"regolith/engine/sandbox/library"
)

type meter struct{ left int }

func (m *meter) Left() int  { return m.left }
func (m *meter) Sorted(int) {}

func (m *meter) Charge(steps int) error {
	m.left -= max(steps, 0)
	if m.left < 0 {
		return library.ErrSteps
	}
	return nil
}

// run runs statements, the last of which is an expression, and returns its value as JSON.
func run(code string) (string, error) {
	last := strings.LastIndexByte(code, '\n') + 1
	options := syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true}
	text := code[:last] + "result = json.dumps(" + code[last:] + ")"
	globals, err := starlark.ExecFileOptions(&options, new(starlark.Thread), "test", text, library.New(&meter{left: 100_000}))
	result, _ := starlark.AsString(globals["result"])
	return result, err
}

// What each wants is what CPython 3.11 gives.
func TestPythonsMeaning(t *testing.T) {
	for _, c := range []struct{ code, want string }{
		{code: `sum([1, 2.5, True], 10)`,
			want: `14.5`},
		{code: `sum([[1], [2]], [])`,
			want: `[1, 2]`},
		{code: `sum([0.1] * 10)`,
			want: `0.9999999999999999`},
		{code: `[round(0.5), round(1.5), round(-2.5), round(2.675, 2), round(25, -1), round(35, -1), round(1234.5, -2), round(7, 1), round(1e20)]`,
			want: `[0, 2, -2, 2.67, 20, 40, 1200.0, 7, 100000000000000000000]`},
		{code: `[divmod(7, -2), divmod(-7, 2), divmod(1, 0.1), divmod(-3.0, -10)]`,
			want: `[[-4, -1], [-4, 1], [9.0, 0.09999999999999995], [0.0, -3.0]]`},
		{code: `[pow(2, 100), pow(2, -1), pow(9, 0.5), pow(-1, 1 << 70), pow(3, 1000, 7), pow(3, -1, 7), pow(3, 2, -7), pow(0, 0)]`,
			want: `[1267650600228229401496703205376, 0.5, 3.0, 1, 4, 5, -5, 1]`},
		{code: `[min([], default = 3), max([1, 5], default = 9), min([], key = abs, default = None), max(1, 1.0), min(2, 1), max([1, -3], key = None)]`,
			want: `[3, 5, null, 1, 1, 1]`},
		{code: `list(enumerate(["a", "b"], start = 1))`,
			want: `[[1, "a"], [2, "b"]]`},
		{code: `sorted([2, 1], key = None)`,
			want: `[1, 2]`},
		{code: `[format(255, "06x"), format(-255, "#010_X"), format(5, "+b"), format(1234567, ","), format(1234, "08,"), format(65, "c"), format(True), format(True, "d")]`,
			want: `["0000ff", "-0X00_00FF", "+101", "1,234,567", "0,001,234", "A", "True", "1"]`},
		{code: `[format(0.5, ".2f"), format(1e6), format(1e16), format(0.256, ".1%"), format(1234.5, "12,.3e"), format(100.0, ".3"), format(1e-5, "g"), format(2, "5.1f")]`,
			want: `["0.50", "1000000.0", "1e+16", "25.6%", "   1.234e+03", "1e+02", "1e-05", "  2.0"]`},
		{code: `[format("ab", "*^5"), format("héllo", ">4.2"), format(None), format(-0.001, "z.1f"), format(math.inf, "06F"), format(3.0, "#.0f")]`,
			want: `["*ab**", "  h\u00e9", "None", "0.0", "000INF", "3."]`},
		{code: `[math.sqrt(2), math.hypot(3, 4), math.dist((1, 1), (4, 5)), math.floor(-0.5), math.ceil(1.2), math.trunc(-1.7), math.floor(1 << 70), math.fmod(-7, 2)]`,
			want: `[1.4142135623730951, 5.0, 5.0, -1, 2, -1, 1180591620717411303424, -1.0]`},
		{code: `[math.log(8, 2), math.log(math.e), math.exp(2), math.sin(1), math.cos(math.tau), math.atan2(-1, -1), math.degrees(math.pi), math.radians(30), math.pow(2, 10)]`,
			want: `[3.0, 1.0, 7.38905609893065, 0.8414709848078965, 1.0, -2.356194490192345, 180.0, 0.5235987755982988, 1024.0]`},
		{code: `[math.gcd(12, -18), math.lcm(4, 6), math.isqrt(99), math.factorial(20), math.comb(52, 5), math.perm(5, 2), math.prod([2, 3, 4]), math.fsum([0.1] * 10)]`,
			want: `[6, 12, 9, 2432902008176640000, 2598960, 20, 24, 1.0]`},
		{code: `[math.isclose(0.1 + 0.2, 0.3), math.isclose(0, 1e-12), math.isinf(-math.inf), math.isnan(math.nan), math.copysign(2, -0.0), math.fabs(-2)]`,
			want: `[true, false, true, true, -2.0, 2.0]`},
		{code: `json.dumps({"b": (1, 2.0), "a": None, 3: True, "é\n": math.inf})`,
			want: `"{\"b\": [1, 2.0], \"a\": null, \"3\": true, \"\\u00e9\\n\": Infinity}"`},
		{code: `json.dumps({"b": [1, []], "a": {}}, sort_keys = True, indent = 1)`,
			want: `"{\n \"a\": {},\n \"b\": [\n  1,\n  []\n ]\n}"`},
		{code: `json.dumps(["é", {"a": 1}], separators = (",", ":"), ensure_ascii = False)`,
			want: `"[\"\u00e9\",{\"a\":1}]"`},
		{code: `json.loads(' {"z": [1, -2.5e1, 123456789012345678901234567890], "a": "\\u00e9\\"", "n": null, "i": -Infinity} ')`,
			want: `{"z": [1, -25.0, 123456789012345678901234567890], "a": "\u00e9\"", "n": null, "i": -Infinity}`},
		{code: "h = [5, 1, 4, 1, 3]\nheapq.heapify(h)\nheapq.heappush(h, 2)\n[heapq.heappop(h), h]", want: "[1, [1, 3, 2, 5, 4]]"},
		{
			code: "q = deque([1, 2, 3], maxlen = 4)\nq.extendleft([7, 8])\nq.rotate(-1)\nq.remove(2)\nq[0] = 9\n[str(q), q[-1], 8 in q, 2 not in q, len(q)]",
			want: `["deque([9, 1, 8], maxlen=4)", 8, true, true, 3]`,
		},
		{code: "q = deque([1])\nq.extend(q)\nr = deque()\nr.append([r])\n[q == deque([1, 1]), bool(deque()), str(r)]", want: `[true, false, "deque([[[...]]])"]`},
	} {
		if got, err := run(c.code); got != c.want {
			t.Errorf("%s\ngot  %s %v\nwant %s", c.code, got, err, c.want)
		}
	}
}

func TestErrors(t *testing.T) {
	for code, want := range map[string]string{
		"math.sqrt(-1)": "sqrt: math domain error", "math.log(0)": "domain", "math.exp(1000)": "range", "pow(0, -1)": "domain",
		"math.sin('1')": "want a number", "round(math.nan)": "NaN", "pow(2, 1, 0)": "modulus", "pow(2, -1, 4)": "inverse",
		"sum(['a'], '')": "join", "divmod(1, 0)": "division by zero", "min([])": "empty", "min(1, 2, default = 0)": "single list",
		"format(1, '.2d')": "no decimal places", "format(1.5, 'd')": "does not go with a float", "format(1, '%d')": "is no format",
		"format([], '5')": "no formats", "json.dumps(set())": "no way to write a set", "json.dumps({(1, 2): 3})": "key in JSON",
		"l = []\nl.append(l)\nl": "holds itself", "json.loads('[1,]')": "want a value at index 3", "json.loads('01')": "not JSON",
		"json.loads('(3, 4)')": "not JSON", "json.loads('{1: 2}')": "double quotes", "json.loads('\"a')": "closing quote",
		"json.loads('[' * 1000)": "nested", "deque().popleft()": "empty", "heapq.heappop([])": "empty",
		"q = deque([1])\n[q.append(x) for x in q]": "during iteration", "heapq.heapify([1, 'a'])": "not implemented",
	} {
		if got, err := run(code); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %s and %v, want %q", code, got, err, want)
		}
	}
	if got, _ := run(`[json.loads(text, default = 0) for text in ["", "{", "[1] 2", "\"\\\\", "[7]"]]`); got != "[0, 0, 0, 0, [7]]" {
		t.Errorf("with a default: %s", got)
	}
}

func TestHugeWorkRunsOutOfStepsAtOnce(t *testing.T) {
	for _, code := range []string{
		"sum(range(1 << 60))", "sum([[0] * 10000] * 10000, [])", "math.prod(range(1, 1 << 60))", "pow(2, 1 << 40)", "pow(7, 10000000)",
		"pow(3, pow(2, 20000), pow(2, 20000) + 1)", "math.factorial(1 << 70)", "math.comb(1 << 40, 1 << 39)", "math.fsum(range(1 << 60))",
		"format(1, '999999999')", "format(1.0, '.999999999f')", "deque(range(1 << 60))", "'x' * 1000000", "json.loads('0' * 1000000, 0)",
		"l = [0]\nfor i in range(60): l = [l, l]\nl", "json.dumps([0] * 1000, separators = ('x' * 100000, ':'))",
	} {
		if _, err := run(code); !errors.Is(err, library.ErrSteps) {
			t.Errorf("%s: got %v", code, err)
		}
	}
}

func TestDequeAndHeapAgreeWithASlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code, model := "q, h = deque(), []\n", []int{}
		var all []int
		for i, op := range rapid.SliceOfN(rapid.IntRange(0, 5), 0, 100).Draw(t, "ops") {
			item := i * 37 % 101
			text := starlark.MakeInt(item).String()
			all = append(all, item)
			code += "heapq.heappush(h, " + text + ")\n"
			switch {
			case op < 2:
				code += "q.append(" + text + ")\n"
				model = append(model, item)
			case op < 4 || len(model) == 0:
				code += "q.appendleft(" + text + ")\n"
				model = slices.Insert(model, 0, item)
			case op == 4:
				code += "q.pop()\n"
				model = model[:len(model)-1]
			default:
				code += "q.popleft()\n"
				model = model[1:]
			}
		}
		slices.Sort(all)
		got, err := run(code + "[list(q), [heapq.heappop(h) for _ in range(len(h))]]")
		if want := fmt.Sprint([][]int{model, all}); strings.ReplaceAll(got, ",", "") != want {
			t.Fatalf("got %s and %v, want %s", got, err, want)
		}
	})
}
