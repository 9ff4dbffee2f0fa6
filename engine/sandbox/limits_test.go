package sandbox_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"regolith/engine"
	"regolith/engine/sandbox"
	"regolith/engine/sandbox/sandboxtest"
)

const hang = "def f(n):\n  announce()\n  max(range(1 << 40))"

func TestFaults(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"built-in", "return max(range(1 << 40))", "bot.star:3:13: out of time"},
		{"doubling", "s = 'x'\n  while True: s = s + s", "bot.star:4:21: out of"},
		{"huge list", "return [0] * 900000000", "out of memory"},
		{"refused by the system", "s = 'x' * 1000000\n  s.replace('x', s)", "out of memory"},
		{"beyond any machine", "list(range(1 << 60))", "out of memory"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			script := open(t, "def f(n):\n  if n == 0: return 'fine'\n  "+c.body)
			sandboxtest.Contains(t, call(t, script, 1), "fault: bot.star", c.want)
			sandboxtest.Contains(t, call(t, script, 0), "fine")
		})
	}
}

func TestGarbageAndTheGameAreNotTheScriptsMemory(t *testing.T) {
	t.Parallel()
	script := open(t, "def f(n):\n  for i in range(20 if n == 0 else 0): litter()\n  sleep(50)\n  return 'fine'")
	for _, gameBytes := range []int{0, sandbox.MaxMemory + 1} {
		sandboxtest.Contains(t, call(t, script, gameBytes), "fine")
	}
}

func TestWaitingIsNotCPU(t *testing.T) {
	t.Parallel()
	sandboxtest.Contains(t, call(t, open(t, "def f(n):\n  sleep(n)\n  return 'fine'"), int(sandbox.MaxCPU.Milliseconds())+200), "fine")
}

func TestCancellingIsNoFault(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	session, err := open(t, hang).Begin(ctx)
	if err != nil {
		t.Fatal(err)
	}
	session.Send([]byte("1"))
	if _, err := session.Receive(); err != nil {
		t.Fatal(err)
	}
	cancel()
	if _, err := session.Receive(); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestCPUMustBeInProportionToSteps(t *testing.T) {
	for _, c := range []struct {
		name, work string
		caught     bool
	}{
		{name: "few steps", work: "pass", caught: true},
		{name: "many steps", work: "for j in range(10000): pass"},
		{name: "the game's work", work: "earn(60000)"},
		{name: "sorts", work: "sorted(range(5000))"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			text := "def f(n):\n  for i in range(20):\n    " + c.work + "\n    burn(20)\n    next_decision()\n  return 'fine'"
			script, err := sandbox.Open(arena, engine.Source{Path: impatient, Text: text})
			if err != nil {
				t.Fatal(err)
			}
			session := begin(t, script, 1)
			defer session.Kill()
			var answer []byte
			for len(answer) == 0 && err == nil {
				answer, err = session.Receive()
			}
			fault, caught := errors.AsType[*sandbox.Fault](err)
			if caught != c.caught || !caught && string(answer) != "fine" {
				t.Fatalf("got %q and %v", answer, err)
			}
			if caught && (fault.Overrun != engine.OutOfTime || !strings.Contains(fault.Error(), "out of proportion")) {
				t.Errorf("got %v, of kind %d", fault, fault.Overrun)
			}
		})
	}
}

func TestEachGameHasItsOwnTime(t *testing.T) {
	t.Parallel()
	script, err := sandbox.Open(
		arena,
		engine.Source{Path: impatient, Text: "def f(n):\n  earn(n)\n  burn(80 if n else 400)\n  return 'fine'"},
	)
	if err != nil {
		t.Fatal(err)
	}
	for _, earned := range []int{1, 1, 1, 5_000_000} {
		sandboxtest.Contains(t, call(t, script, earned), "fine")
	}
	sandboxtest.Contains(t, call(t, script, 0), "out of proportion")
}
