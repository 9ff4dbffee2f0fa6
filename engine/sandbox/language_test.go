package sandbox_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"go.starlark.net/starlark"

	"regolith/engine/sandbox"
	"regolith/engine/sandbox/sandboxtest"
)

func TestWhileRecursionAndSets(t *testing.T) {
	script := open(t, `
SQUARES = {}
for i in range(5):
    SQUARES[i] = i * i
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
def f(n):
    seen = set()
    while n > 0:
        seen.add(fib(n))
        n -= 1
    return sorted(seen), SQUARES[4], N + E + S + W`)
	if got, want := call(t, script, 6), `([1, 2, 3, 5, 8], 16, "NESW")`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNothingCanBeKeptBetweenCalls(t *testing.T) {
	const selfCalling = "def make():\n  def again(n): return again(n - 1) if n else 0\n  return again\nAGAIN = [make()]\n"
	for name, text := range map[string]string{
		"list":           "L = []\ndef f(n): L.append(n)",
		"nested":         "L = ({1: [set()]},)\ndef f(n): L[0][1][0].add(n)",
		"default":        "def f(n, d = {}): d[n] = n",
		"keyword only":   "def f(n, *rest, d = [], **more): d.append(n)",
		"closure":        "def make():\n  l = []\n  return lambda n: l.append(n)\nf = make()",
		"method":         "add = [].append\ndef f(n): add(n)",
		"key":            "D = {[].append: 1}\ndef f(n): D.keys()[0](n)",
		"in place":       "L = []\ndef f(n):\n  l = L\n  l += [n]",
		"queue":          "Q = deque([1])\ndef f(n): Q.append(n)",
		"in a queue":     "Q = deque([[]])\ndef f(n): Q[0].append(n)",
		"queue's item":   "Q = deque([1])\ndef f(n): Q[0] = n",
		"queue's method": "take = deque([1]).popleft\ndef f(n): take()",
		"heap":           "H = [1]\ndef f(n): heapq.heappush(H, n)",
		"heap's top":     "H = [1]\ndef f(n): heapq.heappop(H)",
		"unmade heap":    "H = [2, 1]\ndef f(n): heapq.heapify(H)",
		"loop var":       "F = [lambda n: l.append(n) for l in [[]]]\ndef f(n): F[0](n)",
	} {
		t.Run(name, func(t *testing.T) {
			for _, prefix := range []string{"", selfCalling} {
				sandboxtest.Contains(t, call(t, open(t, prefix+text), 1), "bot.star:", "cannot", "globals are frozen")
			}
		})
	}
}

func TestTopLevelFollowsTheSettings(t *testing.T) {
	script := open(t, "print('loading', rules.n)\nTENTH = 10 // rules.n\ndef f(n): return TENTH")
	for _, c := range []struct {
		n    int
		want string
	}{{2, "loading 2\n5"}, {2, "loading 2\n5"}, {5, "loading 5\n2"}, {0, "fault: bot.star:2:12: floored division by zero"}, {1, "loading 1\n10"}} {
		sandboxtest.Contains(t, call(t, script, c.n), c.want)
	}
	script = open(t, "def f(n): return rules.n")
	if got := call(t, script, 1) + call(t, script, 2); got != "12" {
		t.Errorf("the settings of two games were %s", got)
	}
}

func TestLoadErrorShowsTheLine(t *testing.T) {
	_, err := sandbox.Open(arena, sandboxtest.Bot("def f(n):\n\treturn 'é' + nn\n"))
	want := "bot.star:2:15: undefined: nn\n     return 'é' + nn\n                  ^\n" +
		"hint: nothing has this name; check its spelling, or give it a value first with `nn = ...`"
	if failure, ok := errors.AsType[*sandbox.Error](err); !ok || failure.Error() != want {
		t.Errorf("got:\n%v\nwant:\n%s", err, want)
	}
}

func TestLoadErrors(t *testing.T) {
	for text, want := range map[string]string{
		"import math":                     "1:1: 'import' was not expected|imports nothing",
		"from random import choice":       "imports nothing",
		"load('a.star', 'b')":             "1:6: load is not available|imports nothing",
		"class Bot:\n  pass":              "1:1|no classes",
		"x = f'{1}'":                      "no f-strings",
		"x = 2 ** 3":                      "no power operator",
		"x = 2\nx **= 3":                  "no power operator",
		"def f(n):\n  global x":           "2:3|globals are frozen",
		"try:\n  pass":                    "no exceptions",
		"x = 1 is None":                   "x == None",
		"x = map(str, [1])":               "write a comprehension",
		"x = max(i for i in [])":          "no generator expressions",
		"x = 1 < 2 < 3":                   "don't chain",
		"x = {1, 2}":                      "no set literals",
		"def f(n: int):\n  pass":          "no type annotations",
		"x = 1_000":                       "without underscores",
		"x = “a”":                         "curly quotes",
		"def f(n): pass\n# \x00\nx = 1":   "2:3: there is a NUL character",
		"x = true":                        "write `True`",
		"def f(n)\n  pass":                "1:9: the line ends too soon|def f(n)",
		"":                                "does not define f|def f(n):",
		"f = 3":                           "1:1: f must be a function of one argument",
		"def f(): pass":                   "must be a function of one argument",
		"def f(a, b): pass":               "must be a function of one argument",
		"def f(n): pass\nfail('no')":      "2:5: fail: no|fail('no')",
		"def f(n): pass\nwhile 1: pass":   "too many steps",
		"def f(n): pass\n[0]*900000000":   "bot.star|out of memory",
		"x = " + strings.Repeat("(", 5e3): "excessive nesting",
	} {
		t.Run(text[:min(len(text), 30)], func(t *testing.T) {
			_, err := sandbox.Open(arena, sandboxtest.Bot(text))
			if err == nil {
				t.Fatal("it loaded")
			}
			sandboxtest.Contains(t, err.Error(), strings.Split(want, "|")...)
		})
	}
}

func TestErrorsLeaveTheWorkerUsable(t *testing.T) {
	cases := [][2]string{
		{"for c in 'abc': pass", "text.elems()"},
		{"list('abc')", "text.elems()"},
		{"[2, 1].sort()", "sorted(items)"},
		{"COUNT += 1", "globals are frozen"},
		{"'n' + n", "str(n)"},
		{"[1][n / n]", "// divides"},
		{"'%.2f' % 1.0", "without widths"},
		{"'%06x' % n", `format(n, "06x")`},
		{"'{:>5}'.format(n)", `format(n, "06x")`},
		{"int(' 4')", "json.dumps"},
		{"(n > 0) - (n < 0)", "int(condition)"},
		{"10 * (n > 0)", "int(condition)"},
		{"(n > 0) < 1", "int(condition)"},
		{"[1, 2][n > 0]", "int(condition)"},
		{"-(n > 0)", "int(condition)"},
		{"q = [0]; [q.append(1) for x in q]", "deque([start])"},
		{"d = {1: 1}; [d.pop(x) for x in d]", "loop over a copy"},
		{"best += 1", "no line that sets best has run yet"},
		{"round = round(1.5)", "hides the built-in"},
		{"sum(range(1 << 50))", "too many steps"},
		{"while True: pass", "too many steps: the limit is 100000"},
		{"while True: print('x' * 100)", "too many steps"},
		{"f(n)", "too many steps"},
		{"fail('x' * 1000000)", "…"},
	}
	text := "COUNT = 0\ndef f(n):\n"
	for i, c := range cases {
		text += fmt.Sprintf("  if n == %d:\n    %s\n", i+1, c[0])
	}
	script := open(t, text+"  return pid")
	worker := call(t, script, 0)
	for i, c := range cases {
		sandboxtest.Contains(t, call(t, script, i+1), "bot.star:", c[1])
	}
	if again := call(t, script, 0); again != worker {
		t.Errorf("worker %s was replaced by %s", worker, again)
	}
}

func TestAScriptMayDefineTheNewNamesItself(t *testing.T) {
	script := open(t, `
def total(items): return sum(items)
def sum(items): return "own sum"
max, plain_max = min, max
math = {"pi": 3}
def format(json, round = 2):
    pow = [deque for deque in [json, round]]
    return pow
for divmod in range(2):
    steps_left = divmod
def f(n):
    heapq = n
    return total([]), max(1, 2), plain_max(1, 2), math["pi"], format(1), steps_left, heapq`)
	if got, want := call(t, script, 6), `("own sum", 1, 2, 3, [1, 2], 1, 6)`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestStepsLeftLetsASearchStopInTime(t *testing.T) {
	script := open(t, "def f(n):\n  first = steps_left()\n  while steps_left() > 20: n += 1\n  return first > 99990, n > 5000")
	for range 2 {
		sandboxtest.Contains(t, call(t, script, 0), "(True, True)")
	}
}

func TestReferenceHasAllOfStarlarksNames(t *testing.T) {
	names := namesOf(nil)
	for name := range starlark.Universe {
		if _, listed := names.Find("", name); !listed {
			t.Errorf("%s is missing", name)
		}
	}
}

func TestShiftsByALiteralAreStarlarksOwn(t *testing.T) {
	script := open(t, `
def f(n):
    if n == 1:
        return 1.5 >> 2
    zero, three, most = 0, 3, 31
    for size in [0, 1, 5, (1 << 31) - 1, 1 << 31, 1 << 32, (1 << 63) - 1, 1 << 63, 1 << 70]:
        for x in [size, -size, -size - 1]:
            if [x >> 0, x >> 3, x >> 31, x << 0, x << 3, x << 31] != [x >> zero, x >> three, x >> most, x << zero, x << three, x << most]:
                return x
    return 1024 >> 2 >> 1 << 3, dict(len = len([1])), [max for max in [2]]`)
	sandboxtest.Contains(t, call(t, script, 0), `(1024, {"len": 1}, [2])`)
	sandboxtest.Contains(t, call(t, script, 1), "bot.star:4:20: unknown binary op: float >> int")
}
