package api_test

import (
	"strings"
	"testing"
)

func TestABeginnersSlipsAreNamed(t *testing.T) {
	const goal = "goal = me.nearest_deposit()\n"
	for _, c := range [][2]string{
		{"return dig()\nreturn move(E)", "warning 3:5-11 this line never runs|`return` on line 2 ends the robot's turn"},
		{"if me.hp:\n    return dig()\nelif me.age:\n    return dig()\nelse:\n    return noop()\nprint(1)", "warning 8:|`if` on line 2"},
		{"for d in [N]:\n    continue\n    print(d)", "warning 4:|`continue` on line 3"},
		{"def f():\n    return 1\n    print(1)", "warning 4:|ends the function"},

		{"return move(goal.direction) if 0 else noop()\n", "error|nothing has this name"},
		{"if me.hp:\n    return move(goal.direction)\n" + goal, "warning 3:21-25 goal has no value yet|only on line 4"},

		{"if me.first_robot(N) != me.appearance: pass", "warning 2:26|never equal|`me.first_robot(N).robot`"},
		{"first = me.first_robot(N)\nif me.appearance == first: pass", "warning 3:|`first.robot`"},
		{"for t in me.targets():\n    if t == me.appearance: pass", "warning 3:|`t.robot`"},
		{"print(me.robots()[0] == 0xFF)", "`me.robots()[0].robot`"},
		{goal + "print(goal == N)", "`goal.direction`"},
		{"print(me.look(0, 0) == True)", "`me.look(0, 0).material`"},
		{"print([m for m in me.messages if m == 'hi'])", "`m.text`"},
		{"if me.targets() != None: pass", "warning|`if me.targets():`"},
		{goal + "print(goal.robot == 'blue')", "warning|a colour is a number"},
		{goal + "print(goal.directon)", "warning|did you mean .direction?"},
		{"return fire(me.targets().direction, 1)", "warning|`for square in me.targets():`"},
		{goal + "if goal.direction == N or S: pass", "warning|S alone always counts as true"},

		{"if me.random == 0: pass", "warning 2:8|random needs its brackets|`me.random(n)`"},
		{"if me.random < 1: pass", "random needs its brackets"},
		{"if me.hp and not me.targets: pass", "`me.targets()`"},
		{"while me.robots: pass", "`me.robots()`"},
		{"for t in me.targets: pass", "`me.targets()`"},
		{"goal = me.nearest_deposit\nif goal == None: pass\nreturn move(goal.direction)", "warning 2:12|`me.nearest_deposit()`"},
		{"return dig", "warning|write `dig()`"},
		{"def rich(): return True\nif rich: pass", "warning 3:|write `rich()`"},
		{"def hop(d): pass\nhop", "warning 3:|does nothing|`hop(...)`"},
		{"if me.material() > 5: pass", "warning|leave out the brackets"},

		{"While me.hp:\n    pass", "error 2:|write `while`"},
		{"If (me.hp):\n    pass", "write `if`"},
		{"if me.hp AND me.age: pass", "write `and`"},
		{"retrun dig()", "a name was not expected here|did you mean `return`?"},
		{"Return dig()", "write `return`"},
		{"print(Me.hp)", "write `me`"},
		{"return Dig()", "write `dig`"},
		{"print(none)", "write `None`"},
		{"return move(.direction)", "'.' was not expected here|a dot needs a name"},
		{"return move(NE)", "a diagonal takes two moves"},
		{"return move(direction)", "`goal.direction`"},
		{"if me.hp => 1: pass", "the = comes second"},
		{"if me.look(0, 0): pass", "warning|`me.look(0, 0).material`"},
		{"return move(up)", "write N"},
		{"return move E", "a pair of brackets missing"},
		{"return move(E))", "closes nothing"},
		{"print('hi)", "quote is opened"},
		{"x = 1 +", "the line ends too soon|missing at the end"},

		{"print(1\nprint(2)\nreturn dig()", "error 2:10-11 this ( is never closed"},
		{"print(1)\nreturn move(E\n\n# the end", "error 3:16-17 this ( is never closed"},
		{"if me.look(0, 0.material:\n    return dig()\nreturn noop()", "error 2:15-16 this ("},
		{"print(max(1, 2), ')'\nreturn dig()", "error 2:10-11 this ("},
		{"x = [1,\n    2,\n    3\nreturn dig()", "error 2:9-10 this [|missing `]`"},
		{"x = [1,\n    2 3]", "error 3:|the [ on line 2 is still open"},
	} {
		got := check(inTurn(c[0]))
		for part := range strings.SplitSeq(c[1], "|") {
			if !strings.Contains(got, part) || strings.Contains(got, "\n") {
				t.Errorf("%q: got %s\nwant only %s", c[0], got, c[1])
				break
			}
		}
	}
}

func inTurn(body string) string {
	return "def turn(me):\n    " + strings.ReplaceAll(body, "\n", "\n    ") + "\n"
}

func TestWhatLooksLikeASlipMayBeMeant(t *testing.T) {
	for _, body := range []string{
		"if me.hp:\n    return dig()\nreturn noop()",
		"for t in me.targets():\n    return fire(t.direction, 9)\nreturn noop()",
		"look = me.look\nif look and look(0, 0) and me.look(0, 1): pass",
		"act = dig if me.hp else noop\nif act == dig: return act()",
		"print(sorted([], key = len), '%s' % len, None or len)",
		"for i in range(2):\n    if i: print(last)\n    last = i",
		"x = me.look(0, 0)\nx = x.robot\nprint(x == me.appearance)",
		"found = None\nif me.hp: found = me.targets()\nprint(found == None)",
		"a = me.look(0, 0)\nprint(a == None, a == me.look(0, 1), a.robot == me.appearance)",
		"rich = me.look(0, 0).material\nprint(rich == 1, me.robots()[0].material == 1)",
		"def f(square):\n    print(square == 1)\n    square = me.look(0, 0)",
		"a = 1\na, b = me.look(0, 0), a\nprint(a == 1)",
		"d = me.step_towards(1, 1) or N\nreturn move(d)",
	} {
		if got := check(inTurn(body)); got != "" {
			t.Errorf("%q: %s", body, got)
		}
	}
}
